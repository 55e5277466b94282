//! Every screen moves its units through the plugin.

use bevy::prelude::{MouseButton::Right, *};

use super::{Rig, playing::YARD};
use crate::app::Start;
use crate::game::{PathRequest, WalkPath, WalkSystems, WalkTick};
use crate::grid::Tile;

const GOAL: Tile = Tile::new(10, 1);

#[test]
fn a_click_becomes_a_request_even_in_a_pause_and_then_a_path_that_is_walked() {
    let mut rig = Rig::with_lone_hero(YARD);
    let (hero, start) = (rig.hero_entity(), rig.hero().tile());
    rig.tap(KeyCode::KeyP);
    rig.click_tile(Right, GOAL);
    assert_eq!(rig.world().get::<PathRequest>(hero).map(PathRequest::goal), Some(GOAL));
    rig.tap(KeyCode::KeyP);
    rig.walk();
    let tiles = rig.world().get::<WalkPath>(hero).unwrap().tiles();
    assert_eq!((tiles[0], tiles[tiles.len() - 1], rig.hero().tile()), (start, GOAL, GOAL));
    assert!(rig.world().get::<PathRequest>(hero).is_none());
}

#[test]
fn a_wall_built_in_a_pause_shows_at_once() {
    let mut rig = Rig::with_lone_hero(&["S.."]);
    rig.tap(KeyCode::KeyP);
    rig.point_at(rig.place_of(Tile::new(2, 0)));
    rig.tap(KeyCode::KeyW);
    assert_eq!(rig.board(), ["..#"]);
}

/// Whether any unit sets off within ten seconds of `begin`.
fn anyone_walks(has_search: bool, begin: fn(&mut Rig)) -> bool {
    let mut rig = Rig::engine();
    rig.configure_sets(WalkTick, WalkSystems::Search.run_if(move || has_search));
    let mut rig = rig.with_game(Start::Menu);
    begin(&mut rig);
    assert!(rig.crowd().units().count() > 0);
    rig.set_frame_rate(10);
    (0..100).any(|_| {
        rig.update();
        rig.crowd().units().any(|unit| unit.velocity() != Vec2::ZERO)
    })
}

#[test]
fn with_search_off_no_screens_units_set_off() {
    fn send_the_squad(rig: &mut Rig) {
        rig.click_tile(Right, rig.hero().tile().offset(4, 1));
    }
    let screens: [(&str, fn(&mut Rig)); 6] = [
        ("menu", |_| {}),
        ("free play", |rig| (rig.click_on("Free play"), send_the_squad(rig)).1),
        ("sandbox", |rig| rig.click_on("Sandbox")),
        ("playtest", |rig| {
            (rig.click_on("Level editor"), rig.hit(KeyCode::F5), send_the_squad(rig)).2
        }),
        ("match", |rig| (rig.click_on("Play a match"), rig.frames(3), rig.click_on("Start")).2),
        ("lesson", |rig| {
            ["Learn A*", "15.  Units in each other's way", "Walk"]
                .into_iter()
                .for_each(|it| rig.click_on(it))
        }),
    ];
    for (screen, begin) in screens {
        assert_eq!(
            [true, false].map(|has_search| anyone_walks(has_search, begin)),
            [true, false],
            "{screen}"
        );
    }
}
