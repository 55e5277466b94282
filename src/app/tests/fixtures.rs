//! Units walk a level with shapes, sides and teleporters as `check` says that they can.

use bevy::prelude::*;

use super::Rig;
use crate::app::Start;
use crate::crowd::UnitState;
use crate::grid::Tile;
use crate::level::Level;

/// Sends the squad to `goal`, and gives the hero's state and its track in tiles.
fn send(keys: &str, goal: Tile) -> (UnitState, Vec<Vec2>) {
    let text = format!("map = '''\nS....\n.....\n.....\n'''\n{keys}");
    let mut rig = Rig::game(Start::Play(Level::from_bytes("a.toml", text.as_bytes()).unwrap()));
    rig.dismiss_squad();
    rig.click_tile(MouseButton::Right, goal);
    let scale = rig.crowd().grid().width() as f32 / 5.0;
    let track = rig.walk().into_iter().map(|point| point / scale).collect();
    (rig.hero().state(), track)
}

#[test]
fn the_hero_walks_round_a_fence_between_two_rows() {
    let (state, track) = send("shapes = [{ line = [[0, 1], [4, 1]] }]", Tile::new(0, 1));
    assert_eq!((state, Tile::under(track[track.len() - 1])), (UnitState::Arrived, Tile::new(0, 1)));
    assert!(track.iter().any(|point| point.x > 4.2));
}

#[test]
fn the_hero_gets_through_a_door_off_the_grid_but_not_through_a_slit() {
    let door = |end| {
        format!("shapes = [{{ line = [[2, 0], [2, 0.5]] }}, {{ line = [[2, {end}], [2, 3]] }}]")
    };
    assert_eq!(send(&door(1.5), Tile::new(4, 0)).0, UnitState::Arrived);
    assert_eq!(send(&door(1.1), Tile::new(4, 0)).0, UnitState::Unreachable);
}

#[test]
fn a_ledge_is_crossed_only_downwards() {
    let ledge = |side| {
        let tile = |x| format!("{{ at = [{x}, 1], enter_from = ['{side}'] }},");
        format!("sides = [{}]", (0..5).map(tile).collect::<String>())
    };
    assert_eq!(send(&ledge("up"), Tile::new(0, 2)).0, UnitState::Arrived);
    assert_eq!(send(&ledge("down"), Tile::new(0, 2)).0, UnitState::Unreachable);
}

#[test]
fn a_click_on_a_teleporter_takes_the_hero_to_its_far_end() {
    let link = "links = [{ from = [1, 0], to = [4, 2], one_way = true, on_touch = true }]";
    let (_, track) = send(link, Tile::new(1, 0));
    assert_eq!(Tile::under(track[track.len() - 1]), Tile::new(4, 2));
}
