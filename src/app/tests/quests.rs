//! Keys, doors and warps, played and drawn with the mouse.

use bevy::prelude::*;

use super::{Rig, file_holding};
use crate::app::Start;
use crate::app::levels::ShownLevel;
use crate::grid::Tile;
use crate::level::Level;

impl Rig {
    /// Sends the hero to a tile of the only row, and gives the column where it stops.
    fn send_to(&mut self, x: i32) -> i32 {
        self.click_tile(MouseButton::Right, Tile::new(x, 0));
        self.walk();
        self.frames(5);
        self.hero().tile().x
    }
}

#[test]
fn a_door_blocks_until_its_key_is_taken_and_the_key_opens_only_one() {
    let text = "map = '..S......'
        markers = [{ name = 'key', at = [0, 0], gives = 'brass key' },
                   { name = 'door', at = [4, 0], needs = 'brass key', uses_up = true },
                   { name = 'gate', at = [7, 0], needs = 'brass key', uses_up = true }]";
    let mut rig = Rig::game(Start::Play(Level::from_bytes("a.toml", text.as_bytes()).unwrap()));
    assert_eq!(rig.send_to(5), 3);
    assert_eq!(rig.send_to(0), 0);
    assert!(rig.shows("CARRIED"));
    assert_eq!(rig.send_to(8), 6);
    assert!(!rig.shows("CARRIED"));
    assert_eq!(rig.send_to(3), 3);
}

#[test]
fn a_unit_walks_through_a_warp_to_the_next_map() {
    let text = "map = 'S....'
        markers = [{ name = 'stairs', at = [2, 0], warp = { level = 'cellar', to = [3, 0] } },
                   { name = 'hole', at = [4, 0], warp = { level = 'nowhere' } }]";
    let (folder, file) = file_holding("hall.toml", text);
    std::fs::write(folder.path().join("cellar.txt"), "......").unwrap();
    let mut rig = Rig::game(Start::Play(Level::open(file).unwrap()));
    rig.send_to(4);
    assert!(rig.shows("there is no such map"));
    assert_eq!((rig.send_to(2), rig.get::<ShownLevel>().name.as_str()), (3, "cellar"));
}

#[test]
fn the_editor_places_keys_and_doors_and_checks_them() {
    let mut rig = Rig::game(Start::Edit(Level::from_bytes("a.txt", b"S...#.G").unwrap()));
    rig.click_on("Door");
    rig.click_tile(MouseButton::Left, Tile::new(4, 0));
    rig.run_until(|rig| rig.shows("Locked out"));
    rig.click_on("Key");
    rig.click_tile(MouseButton::Left, Tile::new(2, 0));
    rig.run_until(|rig| !rig.shows("Locked out"));
    let [.., door, key] = &rig.get::<ShownLevel>().markers[..] else { panic!() };
    assert!(door.uses_up && door.needs == ["small key"] && key.gives == door.needs);
}
