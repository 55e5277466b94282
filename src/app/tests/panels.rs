//! The menu, the sandbox, and clicks that must not reach the ground.

use bevy::prelude::{MouseButton::Right, *};
use bevy_egui::egui::pos2;

use super::{Rig, playing::YARD};
use crate::app::Start;
use crate::app::input::Minimap;
use crate::app::render::Board;
use crate::app::render::View;
use crate::app::screen::Screen;
use crate::crowd::{Order, UnitState};
use crate::game::WalkOrder;
use crate::grid::Tile;
use crate::level::Level;

fn screen(rig: &Rig) -> Screen {
    **rig.get::<State<Screen>>()
}

fn sandbox() -> Rig {
    let mut rig = Rig::game(Start::Menu);
    rig.click_on("Sandbox");
    rig
}

#[test]
fn one_click_on_the_menu_puts_a_hero_and_a_squad_on_any_built_in_level() {
    let mut rig = Rig::game(Start::Menu);
    for level in Level::built_in_names().filter_map(Level::built_in) {
        rig.click_on(&level.name);
        assert_eq!((screen(&rig), rig.get::<Board>().grid()), (Screen::Play, &level.grid));
        assert!(level.start().is_none_or(|start| rig.hero().tile() == start));
        assert!(rig.crowd().units().count() > 1);
        rig.tap(KeyCode::Escape);
        rig.frames(3);
    }
}

#[test]
fn without_a_start_the_squad_begins_in_the_largest_open_area() {
    let rig = Rig::with_squad(&[
        "......#.#......", //
        "......###.#####",
        "......#.#.#####",
    ]);
    assert!(rig.crowd().units().all(|unit| unit.tile().x < 6));
    assert_eq!(rig.crowd().units().count(), 2);
}

#[test]
fn a_level_of_a_million_tiles_needs_entities_only_for_those_in_view() {
    let level = Level::open("rooms:1:1024").unwrap();
    let mut rig = Rig::game(Start::Play(level));
    assert!(rig.get::<View>().free().contains(rig.place_of(rig.hero().tile())));
    rig.tap(KeyCode::Home);
    assert!(rig.get::<View>().zoom() < 1.0);
    assert!(rig.world().entities().len() < 30_000);
}

#[test]
fn clicks_on_panels_never_reach_the_ground_not_even_on_their_blank_parts() {
    let mut rig = Rig::on_a_plain();
    rig.click_on("Sandbox");
    let free = rig.get::<View>().free();
    assert!(free.left() > 200.0 && free.bottom() < 680.0);
    let side =
        (0..12).flat_map(|row| [2.0, 120.0, free.left() - 1.0].map(|x| pos2(x, row as f32 * 55.0)));
    let bar = (0..12)
        .flat_map(|column| [free.bottom() + 1.0, 718.0].map(|y| pos2(column as f32 * 90.0, y)));
    for place in side.chain(bar) {
        rig.click(Right, place);
        assert_eq!(rig.hero().goal(), None, "at {place}");
    }
    rig.drag(Right, pos2(100.0, 20.0), free.center());
    assert_eq!(rig.hero().goal(), None);
    rig.click(Right, free.left_center() + [1.0, 0.0].into());
    assert!(rig.hero().goal().is_some());
}

#[test]
fn f1_lists_the_keys_and_shields_the_game_until_it_is_closed() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.tap(KeyCode::F1);
    assert!(rig.shows("Walk there afterwards"));
    rig.click_tile(Right, Tile::new(7, 3));
    rig.tap(KeyCode::KeyH);
    rig.tap(KeyCode::Escape);
    assert!(!rig.shows("Walk there afterwards"));
    assert_eq!((screen(&rig), rig.hero().state()), (Screen::Play, UnitState::Idle));
}

#[test]
fn the_door_scene_swaps_two_squads() {
    let mut rig = sandbox();
    let door = rig.crowd().grid().width() / 2;
    let sides =
        |rig: &Rig| rig.crowd().units().map(|unit| unit.tile().x < door).collect::<Vec<_>>();
    let swapped: Vec<_> = sides(&rig).iter().map(|is_west| !is_west).collect();
    assert!(swapped.contains(&true) && swapped.contains(&false));
    rig.set_frame_rate(5);
    rig.run_until(|rig| sides(rig) == swapped);
}

#[test]
fn the_gate_scene_flows_both_ways() {
    let mut rig = sandbox();
    rig.click_on("Gate");
    rig.set_frame_rate(5);
    let middle = Tile::new(rig.crowd().grid().width() / 2, rig.crowd().grid().height() / 2);
    rig.run_until(|rig| {
        let eastward: Vec<_> =
            (-2..=2).map(|dy| rig.crowd().flow(middle.offset(0, dy)).x).collect();
        eastward.iter().any(|&flow| flow > 1.0) && eastward.iter().any(|&flow| flow < -1.0)
    });
}

#[test]
fn boats_are_spawned_on_water() {
    let mut rig = sandbox();
    for label in ["Circle", "Remove all", "walker", "boat", "Spawn"] {
        rig.click_on(label);
    }
    let under = |unit: &crate::crowd::Unit| rig.crowd().grid().terrain(unit.tile());
    let terrains: Vec<_> = rig.crowd().units().map(under).collect();
    assert!(!terrains.is_empty() && terrains.iter().all(|&it| it == crate::grid::Terrain::Water));
}

#[test]
fn a_spawned_crowd_follows_the_cursor() {
    let mut rig = sandbox();
    for label in ["Circle", "Remove all", "Follow the cursor", "Spawn"] {
        rig.click_on(label);
    }
    assert_eq!(rig.crowd().units().count(), 100);
    assert!(rig.shows("Mean tick"));
    let lure = Tile::new(10, 16);
    rig.point_at(rig.place_of(lure));
    rig.run_until(|rig| rig.crowd().units().all(|unit| unit.goal() == Some(lure)));
}

#[test]
fn units_that_hold_do_not_stop_the_others_from_swapping_sides() {
    let mut rig = sandbox();
    let (door, holder) = (rig.crowd().grid().width() / 2, rig.hero().id());
    let walkers = vec![rig.hero_entity()];
    rig.world_mut().write_message(WalkOrder { walkers, order: Order::Hold });
    rig.set_frame_rate(5);
    let other = |rig: &Rig| rig.crowd().units().nth(9).unwrap().tile().x;
    rig.run_until(|rig| other(rig) > door);
    assert_eq!(rig.crowd().unit(holder).unwrap().state(), UnitState::Holding);
}

#[test]
fn spawning_again_and_again_leaves_half_of_the_level_free() {
    let mut rig = Rig::with_squad(YARD);
    for label in ["Sandbox", "Wait for orders", "Spawn", "Spawn", "Spawn"] {
        rig.click_on(label);
    }
    let open = YARD.concat().chars().filter(|&tile| tile != '#').count();
    assert_eq!(rig.crowd().units().count(), open / 2);
}

#[test]
fn every_button_of_the_bar_is_in_reach_in_the_smallest_window() {
    let mut rig = Rig::on_a_plain();
    rig.resize(800.0, 500.0, 1.0);
    for label in ["Menu", "Smoothing", "Build walls", "Sandbox", "Findings"] {
        let place = rig.place_of_text(label);
        assert!(place.x < rig.get::<Minimap>().0.left() && place.y < 490.0, "{label} at {place}");
    }
}
