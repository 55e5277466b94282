//! Choosing the units that orders go to.

use bevy::prelude::{
    MouseButton::{Left, Right},
    *,
};

use super::{Rig, playing::YARD};
use crate::app::render::View;
use crate::crowd::Unit;
use crate::game::{Ground, Selected};
use crate::grid::Tile;

const START: Tile = Tile::new(2, 3);

/// Where the selected units stand.
fn selected(rig: &Rig) -> Vec<Tile> {
    let is_selected = |unit: &&Unit| {
        rig.world().get::<Selected>(rig.get::<Ground>().walker_of(unit.id()).unwrap()).is_some()
    };
    let mut tiles: Vec<_> = rig.crowd().units().filter(is_selected).map(Unit::tile).collect();
    tiles.sort();
    tiles
}

#[test]
fn only_the_unit_that_was_clicked_takes_the_order() {
    let mut rig = Rig::with_squad(YARD);
    rig.click_tile(Left, START);
    rig.click_tile(Right, Tile::new(10, 1));
    let ordered = rig.crowd().units().filter(|unit| unit.goal().is_some());
    assert_eq!(ordered.map(|unit| unit.id()).collect::<Vec<_>>(), [rig.hero().id()]);
}

#[test]
fn a_box_selects_those_in_it_and_shift_adds_or_takes_away() {
    let mut rig = Rig::with_squad(YARD);
    let [west, east, south] = [(-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| START.offset(dx, dy));
    let corners = [Vec2::new(0.5, 3.2), Vec2::new(2.8, 3.6)];
    let [from, to] = corners.map(|point| rig.get::<View>().to_screen(point));
    rig.drag(Left, from, to);
    assert_eq!(selected(&rig), [west, START]);
    rig.holding(KeyCode::ShiftLeft, |rig| {
        [east, south, west].into_iter().for_each(|tile| rig.click_tile(Left, tile));
    });
    assert_eq!(selected(&rig), [START, south, east]);
}

#[test]
fn a_number_brings_back_the_group_that_ctrl_or_shift_made() {
    let mut rig = Rig::with_squad(YARD);
    let everyone = selected(&rig);
    rig.holding(KeyCode::ShiftLeft, |rig| rig.tap(KeyCode::Digit9));
    rig.click_tile(Left, START);
    rig.holding(KeyCode::ControlLeft, |rig| rig.tap(KeyCode::Digit1));
    rig.tap(KeyCode::Digit9);
    assert_eq!(selected(&rig), everyone);
    rig.tap(KeyCode::Digit1);
    assert_eq!(selected(&rig), [START]);
}

#[test]
fn a_left_click_on_the_ground_gives_a_hint_and_keeps_the_selection() {
    let mut rig = Rig::with_lone_hero(YARD);
    assert!(!rig.shows("Right-click to walk there"));
    rig.click_tile(Left, Tile::new(10, 4));
    rig.frames(2);
    assert!(rig.shows("Right-click to walk there"));
    assert_eq!((selected(&rig), rig.hero().goal()), (vec![START], None));
}

#[test]
fn no_group_is_made_of_nobody() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.holding(KeyCode::ShiftLeft, |rig| rig.click_tile(Left, START));
    rig.holding(KeyCode::ControlLeft, |rig| rig.tap(KeyCode::Digit1));
    assert!(rig.shows("Select some units first") && !rig.shows("is made"));
}
