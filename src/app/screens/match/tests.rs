//! Plays the match without a window, from mouse and key messages.

use std::path::Path;

use bevy::prelude::*;

use super::{CurrentMatch, Dialog, controls::Aim};
use crate::app::Start;
use crate::app::input::Bindings;
use crate::app::render::{Figure, View};
use crate::app::replays::Recording;
use crate::app::screen::Screen;
use crate::app::tests::Rig;
use crate::grid::Tile;
use crate::moba::{Ability, Class, Fighter, Intent, Side};

fn lobby(settings: Option<&Path>) -> Rig {
    let mut rig = Rig::engine();
    settings.into_iter().for_each(|file| rig.keep_in(file.parent().unwrap()));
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
    rig.get::<CurrentMatch>().me().unwrap()
}

fn cooldown(rig: &Rig, ability: Ability) -> u64 {
    rig.get::<CurrentMatch>().game.cooldown_left(me(rig).id, ability)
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
            .filter(|figure| figure.appearance.team_colour == super::team_colour(Side::Red))
            .count()
    };
    assert_eq!(reds(&mut rig), 0);
    let goal = me(&rig).tile().offset(12, 0);
    rig.tap(KeyCode::KeyA);
    rig.click_tile(MouseButton::Left, goal);
    rig.frames(2);
    assert!(matches!(me(&rig).intent, Intent::AttackMove(point) if Tile::under(point) == goal));

    rig.set_frame_rate(15);
    let onwards = crate::moba::HeroCommand::Intend(Intent::AttackMove(Tile::new(55, 28).centre()));
    rig.world_mut().write_message(super::Commanded(onwards));
    rig.run_until(|rig| me(rig).strikes_at.is_some());
    assert!(reds(&mut rig) > 0);
    rig.set_frame_rate(240);
    let enemy = rig.get::<CurrentMatch>().game.fighters[me(&rig).target.unwrap()].position;
    let place = rig.get::<View>().to_screen(enemy);
    rig.click(MouseButton::Right, place);
    rig.frames(10);
    assert!(matches!(me(&rig).intent, Intent::Attack(_)), "{:?}", me(&rig).intent);
}

#[test]
fn pausing_stops_the_clock() {
    let mut rig = playing();
    rig.tap(KeyCode::KeyP);
    let paused_at = rig.get::<CurrentMatch>().game.now();
    rig.frames(20);
    assert_eq!(rig.get::<CurrentMatch>().game.now(), paused_at);
    rig.click_on("Resume");
    rig.frames(10);
    assert!(rig.get::<CurrentMatch>().game.now() > paused_at);
}

#[test]
fn the_end_leads_to_the_result_and_a_rematch() {
    let mut rig = playing();
    rig.world_mut().resource_mut::<CurrentMatch>().game.rules.pace.limit_seconds.ticks = 40;
    rig.run_until(|rig| rig.shows("Draw"));
    rig.frames(3);
    rig.click_on("Rematch");
    assert!(rig.get::<CurrentMatch>().game.now() < 10 && me(&rig).is_alive());
    assert_eq!(*rig.get::<Dialog>(), Dialog::None);
}

#[test]
fn a_match_on_the_screen_ends_as_it_does_without_bevy_and_looks_the_same_when_watched() {
    let mut rig = playing();
    let goal = me(&rig).tile().offset(8, 3);
    rig.click_tile(MouseButton::Right, goal);
    rig.tap(KeyCode::KeyE);
    rig.set_frame_rate(7);
    rig.frames(150);
    let replay = rig.get::<Recording>().recorders[&Screen::Match].replay();
    let fingerprint = rig.get::<CurrentMatch>().game.fingerprint(rig.crowd());
    assert_eq!(
        replay.rerun(|_| {}).unwrap().fingerprint,
        crate::replay::fingerprint_text(fingerprint)
    );

    let mut watching = Rig::game(Start::Watch(replay));
    watching.set_frame_rate(10);
    watching.tap(KeyCode::KeyS);
    watching.run_until(|rig| rig.shows("The match was left"));
    assert!(me(&watching).position.distance(me(&rig).position) < 0.02);
    let figures = watching.world_mut().query::<&Figure>().iter(watching.world()).count();
    assert_eq!(figures, rig.crowd().units().count());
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
    assert_eq!(rig.get::<CurrentMatch>().setup.player, Some(Class::Brute));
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
    rig.keep_in(folder.path());
    let mut rig = rig.with_game(Start::Menu);
    assert!(rig.shows("line 3: `Banana` is not a key"));
    rig.click_on("Play a match");
    rig.frames(3);
    rig.click_on("Hard");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn stored_settings_of_format_1_are_read_whole() {
    let stored = include_str!("../../../../tests/core/stored/settings-1.toml");
    let (_folder, file) = crate::app::tests::file_holding("settings.toml", stored);
    let rig = lobby(Some(&file));
    assert_eq!(toml::to_string(rig.get::<super::Settings>()).unwrap(), stored);
    assert_eq!(rig.get::<Bindings>().name_of(super::controls::CAST[0]), "F");
}
