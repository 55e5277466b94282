//! A match from the lobby to its replay.

use bevy::prelude::*;

use super::{command, cooldown, me, playing, point_ahead};
use crate::app::Start;
use crate::app::render::{Figure, View};
use crate::app::replays::Recording;
use crate::app::screen::Screen;
use crate::app::screens::r#match::{Aim, CurrentMatch, Dialog, team_colour};
use crate::app::tests::Rig;
use crate::grid::Tile;
use crate::moba::{Ability, Intent, Side};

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
            .filter(|figure| figure.appearance.team_colour == team_colour(Side::Red))
            .count()
    };
    assert_eq!(reds(&mut rig), 0);
    let goal = me(&rig).tile().offset(12, 0);
    rig.tap(KeyCode::KeyA);
    rig.click_tile(MouseButton::Left, goal);
    rig.frames(2);
    assert!(matches!(me(&rig).intent, Intent::AttackMove(point) if Tile::under(point) == goal));

    rig.set_frame_rate(15);
    command(&mut rig, Intent::AttackMove(Tile::new(55, 28).centre()));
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
fn scrubbing_a_paused_replay_leaves_its_news_behind() {
    let mut rig = playing();
    point_ahead(&mut rig);
    rig.tap(KeyCode::KeyG);
    rig.set_frame_rate(5);
    rig.frames(10);
    let replay = rig.get::<Recording>().recorders[&Screen::Match].replay();

    let mut rig = Rig::game(Start::Watch(replay));
    rig.run_until(|rig| rig.shows("is on the way"));
    rig.click_on("Pause");
    let paused_at = rig.get::<CurrentMatch>().game.now();
    assert!(rig.shows("is on the way"));
    let start_of_slider = rig.place_of_text("1×") + bevy_egui::egui::vec2(135.0, 0.0);
    rig.click(MouseButton::Left, start_of_slider);
    assert!(rig.get::<CurrentMatch>().game.now() < paused_at && !rig.shows("is on the way"));
}
