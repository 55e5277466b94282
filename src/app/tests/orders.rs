//! From a click or a key to a unit that has arrived.

use bevy::prelude::{
    MouseButton::{Left, Right},
    *,
};

use super::{Rig, playing::YARD};
use crate::app::input::Minimap;
use crate::app::render::{Board, Figure, Pings};
use crate::crowd::{TICK_SECONDS, TICKS_PER_SECOND, UnitSpec, UnitState};
use crate::grid::{Corners, Terrain, Tile};

const BEHIND_THE_WALL: Tile = Tile::new(10, 1);
const ROAD: &[&str] = &["....................", "S...................", "...................."];
const END_OF_ROAD: Tile = Tile::new(18, 1);

fn figure_position(rig: &mut Rig) -> Vec2 {
    let world = rig.world_mut();
    world.query::<&Figure>().single(world).unwrap().position
}

#[test]
fn a_right_click_walks_the_squad_around_a_wall() {
    let mut rig = Rig::with_squad(YARD);
    rig.click_tile(Right, BEHIND_THE_WALL);
    let track = rig.walk();
    assert!(track.iter().all(|&point| rig.crowd().grid().terrain(Tile::under(point)).is_open()));
    assert!(rig.crowd().units().count() > 5);
    for unit in rig.crowd().units() {
        assert_eq!(unit.state(), UnitState::Arrived);
        assert!(unit.position().distance(BEHIND_THE_WALL.centre()) < 3.5);
    }
}

#[test]
fn a_press_shows_a_marker_at_once_and_moves_the_unit_on_the_next_tick() {
    let mut rig = Rig::with_lone_hero(YARD);
    let (start, ticks) = (rig.hero().position(), rig.crowd().ticks());
    rig.point_at(rig.place_of(BEHIND_THE_WALL));
    rig.press(Right);
    rig.update();
    assert!(
        matches!(rig.get::<Pings>().places()[..], [place] if place.distance(BEHIND_THE_WALL.centre()) < 0.01)
    );
    rig.run_until(|rig| rig.crowd().ticks() > ticks);
    assert_ne!(rig.hero().position(), start);
}

#[test]
fn a_click_counts_where_it_was_made_though_the_cursor_moves_on_within_the_frame() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.point_at(rig.place_of(BEHIND_THE_WALL));
    rig.press(Right);
    rig.release(Right);
    rig.point_at(rig.place_of(Tile::new(0, 0)));
    rig.update();
    assert_eq!(rig.hero().goal(), Some(BEHIND_THE_WALL));
}

#[test]
fn holding_the_button_steers() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.point_at(rig.place_of(BEHIND_THE_WALL));
    rig.holding(Right, |rig| {
        rig.update();
        rig.point_at(rig.place_of(Tile::new(0, 0)));
        rig.frames(10);
    });
    rig.point_at(rig.place_of(BEHIND_THE_WALL));
    rig.walk();
    assert_eq!(rig.hero().tile(), Tile::new(0, 0));
}

#[test]
fn shift_queues_a_second_walk() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.click_tile(Right, BEHIND_THE_WALL);
    rig.holding(KeyCode::ShiftLeft, |rig| rig.click_tile(Right, Tile::new(0, 6)));
    assert!(rig.walk().iter().any(|&point| Tile::under(point) == BEHIND_THE_WALL));
    assert_eq!(rig.hero().tile(), Tile::new(0, 6));
}

#[test]
fn s_stops_and_h_holds() {
    for (key, state) in [(KeyCode::KeyS, UnitState::Idle), (KeyCode::KeyH, UnitState::Holding)] {
        let mut rig = Rig::with_lone_hero(ROAD);
        rig.click_tile(Right, END_OF_ROAD);
        rig.run_until(|rig| rig.hero().tile().x == 3);
        rig.tap(key);
        rig.walk();
        assert_eq!((rig.hero().tile(), rig.hero().state()), (Tile::new(3, 1), state));
    }
}

#[test]
fn a_click_on_a_wall_or_an_island_walks_to_the_nearest_reachable_tile() {
    let mut rig = Rig::with_lone_hero(&[
        "S.....~~~~", //
        "......~..~",
        "###...~~~~",
        "###.......",
    ]);
    for (click, nearest) in [((7, 1), (5, 1)), ((0, 2), (0, 1))] {
        rig.click_tile(Right, Tile::new(click.0, click.1));
        rig.walk();
        assert_eq!(rig.hero().tile(), Tile::new(nearest.0, nearest.1));
        rig.update();
        assert!(rig.shows("no way there"));
    }
}

#[test]
fn clicking_again_never_makes_a_unit_pause_or_step_back() {
    let mut rig = Rig::with_lone_hero(ROAD);
    rig.click_tile(Right, END_OF_ROAD);
    rig.set_frame_rate(TICKS_PER_SECOND);
    for click in 0..90 {
        rig.point_at(rig.place_of(END_OF_ROAD.offset(click % 2, 0)));
        rig.press(Right);
        rig.release(Right);
        rig.update();
        let stride = rig.hero().position().x - rig.hero().previous_position().x;
        assert!(stride > UnitSpec::SPEED * TICK_SECONDS * 0.99, "a stride of {stride}");
    }
}

#[test]
fn a_figure_neither_overshoots_its_goal_nor_shivers_there() {
    let mut rig = Rig::with_lone_hero(ROAD);
    let goal = Tile::new(5, 2);
    rig.click_tile(Right, goal);
    rig.set_frame_rate(144);
    let mut distance = f32::INFINITY;
    for _ in 0..300 {
        rig.update();
        let now = figure_position(&mut rig).distance(goal.centre());
        assert!(now <= distance + 1e-4);
        distance = now;
    }
    assert!(distance < 0.01);
}

#[test]
fn the_minimap_takes_orders() {
    let mut rig = Rig::on_a_plain();
    let goal = Tile::new(12, 140);
    rig.click(Right, rig.get::<Minimap>().to_screen(goal.centre(), rig.crowd().grid()));
    assert_eq!(rig.hero().goal(), Some(goal));
}

#[test]
fn a_wall_built_ahead_of_a_walking_unit_turns_it_back_until_it_is_removed() {
    let mut rig = Rig::with_lone_hero(ROAD);
    let (top, bottom) = (rig.place_of(Tile::new(9, 0)), rig.place_of(Tile::new(9, 2)));
    rig.click_on("Build walls");
    rig.click_tile(Right, END_OF_ROAD);
    rig.drag(Left, top, bottom);
    rig.walk();
    assert_eq!((rig.hero().tile().x, rig.hero().state()), (8, UnitState::Unreachable));
    assert_eq!(rig.get::<Board>().grid().terrain(Tile::new(9, 1)), Terrain::Wall);

    rig.point_at(top);
    rig.tap(KeyCode::KeyW);
    rig.click_tile(Right, END_OF_ROAD);
    rig.walk();
    assert_eq!(rig.hero().tile(), END_OF_ROAD);
}

#[test]
fn another_corner_rule_opens_a_diagonal_gap() {
    let mut rig = Rig::with_lone_hero(&[
        "S.#.", //
        ".#..",
    ]);
    rig.click_on("Never cut corners");
    rig.click_on("Always cut corners");
    rig.click_tile(Right, Tile::new(3, 1));
    rig.walk();
    assert_eq!(rig.hero().tile(), Tile::new(3, 1));
    rig.tap(KeyCode::KeyC);
    assert_eq!(rig.crowd().corners(), Corners::NoDiagonals);
}

#[test]
fn without_smoothing_a_unit_walks_in_eight_directions_only() {
    let walks_at_any_angle = |rig: &mut Rig, goal| {
        rig.click_tile(Right, goal);
        let track = rig.walk();
        let strides = track.windows(2).map(|pair| (pair[1] - pair[0]).abs());
        let odd = strides
            .filter(|stride| stride.min_element() > 1e-3 && (stride.x - stride.y).abs() > 1e-3);
        odd.count() > 10
    };
    let mut rig = Rig::with_lone_hero(ROAD);
    assert!(walks_at_any_angle(&mut rig, Tile::new(6, 0)));
    rig.click_on("Smoothing");
    assert!(!walks_at_any_angle(&mut rig, Tile::new(12, 2)));
}

#[test]
fn a_click_inside_the_units_own_tile_moves_it_to_that_point() {
    let mut rig = Rig::with_lone_hero(YARD);
    let point = rig.hero().position() + Vec2::new(0.2, -0.3);
    rig.click(Right, rig.get::<crate::app::render::View>().to_screen(point));
    rig.walk();
    assert!(rig.hero().position().distance(point) < 0.01);
}
