//! Plays the match without a window, from mouse and key messages.

use std::path::Path;

use bevy::prelude::*;

use super::{Contest, Dialog, Role, SettingsFile, controls::Aim};
use crate::{
    game::{Start, figures::Figure, tests::Rig},
    grid::Tile,
    moba::{Ability, Class, Fighter, Intent, Side},
};

fn lobby(settings: Option<&Path>) -> Rig {
    let mut rig = Rig::engine();
    settings.into_iter().for_each(|file| _ = rig.insert_resource(SettingsFile::at(file.into())));
    let mut rig = rig.with_game(Start::Menu);
    rig.click_on("Play a match");
    rig.frames(3);
    rig
}

fn playing() -> Rig {
    let mut rig = lobby(None);
    rig.click_on("Start");
    rig.frames(30);
    rig
}

fn me(rig: &Rig) -> &Fighter {
    rig.get::<Contest>().me().unwrap()
}

fn cooldown(rig: &Rig, ability: Ability) -> u64 {
    rig.get::<Contest>().game.cooldown_left(me(rig).id, ability)
}

#[test]
fn a_right_click_walks_and_the_prompts_go_on_to_the_next_control() {
    let mut rig = playing();
    assert!(rig.shows("the ground to walk"));
    let goal = me(&rig).tile().offset(9, -4);
    rig.click_tile(MouseButton::Right, goal);
    rig.run_until(|rig| me(rig).tile() == goal);
    assert!(!rig.shows("the ground to walk"));
    rig.run_until(|rig| rig.shows("dashes towards the cursor"));
}

#[test]
fn an_ability_is_previewed_while_its_key_is_down_and_escape_calls_it_off() {
    let mut rig = playing();
    let place = rig.place_of(me(&rig).tile().offset(3, -3));
    rig.point_at(place);
    rig.holding(KeyCode::KeyW, |rig| {
        rig.frames(5);
        assert_eq!(*rig.get::<Aim>(), Aim::Held(Ability::Wall));
        rig.tap(KeyCode::Escape);
    });
    rig.frames(4);
    assert_eq!((cooldown(&rig, Ability::Wall), *rig.get::<Dialog>()), (0, Dialog::None));
    rig.tap(KeyCode::KeyW);
    rig.frames(4);
    assert!(cooldown(&rig, Ability::Wall) > 0);
}

#[test]
fn enemies_come_out_of_the_fog_and_can_then_be_clicked() {
    let mut rig = playing();
    let reds = |rig: &mut Rig| {
        let mut figures = rig.world_mut().query::<&Figure>();
        figures
            .iter(rig.world())
            .filter(|figure| figure.appearance.dye == super::dye(Side::Red))
            .count()
    };
    assert_eq!(reds(&mut rig), 0);
    let goal = me(&rig).tile().offset(12, 0);
    rig.tap(KeyCode::KeyA);
    rig.click_tile(MouseButton::Left, goal);
    rig.frames(2);
    assert_eq!(me(&rig).intent, Intent::AttackMove(goal));

    rig.set_frame_rate(15);
    let onwards = crate::moba::Command::Intend(Intent::AttackMove(Tile::new(55, 28)));
    rig.world_mut().resource_mut::<Contest>().command(onwards);
    rig.run_until(|rig| me(rig).strikes_at.is_some());
    assert!(reds(&mut rig) > 0);
    rig.set_frame_rate(240);
    let enemy = rig.get::<Contest>().game.fighters[me(&rig).target.unwrap()].position;
    let place = rig.get::<crate::game::view::View>().to_screen(enemy);
    rig.click(MouseButton::Right, place);
    rig.frames(10);
    assert!(matches!(me(&rig).intent, Intent::Attack(_)), "{:?}", me(&rig).intent);
}

#[test]
fn pausing_stops_the_clock() {
    let mut rig = playing();
    rig.tap(KeyCode::KeyP);
    let paused_at = rig.get::<Contest>().game.now();
    rig.frames(20);
    assert_eq!(rig.get::<Contest>().game.now(), paused_at);
    rig.click_on("Resume");
    rig.frames(10);
    assert!(rig.get::<Contest>().game.now() > paused_at);
}

#[test]
fn the_end_leads_to_the_result_and_a_rematch() {
    let mut rig = playing();
    rig.world_mut().resource_mut::<Contest>().game.rules.pace.limit_seconds.ticks = 40;
    rig.run_until(|rig| rig.shows("Draw"));
    rig.frames(3);
    rig.click_on("Rematch");
    assert!(rig.get::<Contest>().game.now() < 10 && me(&rig).is_alive());
    assert_eq!(*rig.get::<Dialog>(), Dialog::None);
}

#[test]
fn a_saved_match_ends_the_same_when_it_is_watched() {
    let mut rig = playing();
    let goal = me(&rig).tile().offset(8, 3);
    rig.click_tile(MouseButton::Right, goal);
    rig.tap(KeyCode::KeyE);
    rig.frames(100);
    let folder = tempfile::tempdir().unwrap();
    let file = super::saving::save_in(folder.path().into(), rig.get()).unwrap();

    let mut watching = Rig::game(Start::Watch(crate::replay::Replay::load(&file).unwrap()));
    watching.set_frame_rate(20);
    watching.tap(KeyCode::KeyS);
    watching.run_until(|rig| rig.shows("The match was left"));
    assert!(matches!(watching.get::<Contest>().role, Role::Viewer { .. }));
    assert_eq!(me(&watching).position, me(&rig).position);
}

#[test]
fn rebound_keys_swap_and_are_there_in_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new").join("settings.toml");
    let mut rig = lobby(Some(&file));
    rig.click_on("Brute");
    rig.click_on("Keys and settings");
    rig.click_on("Q");
    rig.tap(KeyCode::KeyR);

    let mut rig = lobby(Some(&file));
    rig.click_on("Start");
    assert_eq!(rig.get::<Contest>().recording.setup.player, Some(Class::Brute));
    for (key, ability) in [(KeyCode::KeyR, Ability::Bolt), (KeyCode::KeyQ, Ability::Mire)] {
        assert_eq!(cooldown(&rig, ability), 0);
        let place = rig.place_of(me(&rig).tile().offset(3, -3));
        rig.point_at(place);
        rig.tap(key);
        rig.frames(4);
        assert!(cooldown(&rig, ability) > 0);
    }
}

#[test]
fn a_settings_file_with_a_mistake_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) =
        (folder.path().join("settings.toml"), "hero = \"mage\"\n[keys]\nmatch-bolt = \"Banana\"\n");
    std::fs::write(&file, text).unwrap();
    let mut rig = Rig::engine();
    rig.insert_resource(SettingsFile::at(file.clone()));
    let mut rig = rig.with_game(Start::Menu);
    assert!(rig.shows("line 3: `Banana` is not a key"));
    rig.click_on("Play a match");
    rig.frames(3);
    rig.click_on("Hard");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}
