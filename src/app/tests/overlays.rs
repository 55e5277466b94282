//! Findings, the congestion map and imported art, over the board.

use bevy::prelude::*;

use super::{Rig, file_holding, playing::level, tiled_map};
use crate::app::Start;
use crate::app::levels::scenery::Backdrop;
use crate::app::render::{Layer, Overlay};
use crate::grid::Tile;

const DOOR: &[&str] = &["S..#...", ".......", "...#..G"];

/// The tiles that the visible overlays of a layer colour.
fn coloured(rig: &mut Rig, layer: Layer) -> Vec<Tile> {
    let world = rig.world_mut();
    let mut overlays = world.query::<(&Overlay, &Visibility)>();
    let shown = overlays.iter(world).filter(|it| it.0.layer == layer && it.1 != Visibility::Hidden);
    shown.flat_map(|it| it.0.coloured()).collect()
}

#[test]
fn findings_follow_the_brush_before_it_is_lifted() {
    let mut rig = Rig::game(Start::Edit(level(&["S.....G"])));
    rig.wait_until(|rig| rig.shows("start to goal"));
    assert!(!rig.shows("Unreachable marker"));
    rig.point_at(rig.place_of(Tile::new(3, 0)));
    rig.holding(MouseButton::Left, |rig| {
        rig.wait_until(|rig| rig.shows("Unreachable marker at 6,0"));
    });
    assert!(coloured(&mut rig, Layer::Tint).contains(&Tile::new(5, 0)));
    rig.chord(KeyCode::KeyZ);
    rig.wait_until(|rig| !rig.shows("Unreachable marker"));
    assert!(!coloured(&mut rig, Layer::Tint).contains(&Tile::new(5, 0)));
}

#[test]
fn in_the_game_findings_come_on_request_and_count_the_walls_built_there() {
    let mut rig = Rig::with_squad(DOOR);
    assert!(!rig.shows("start to goal"));
    rig.hit(KeyCode::KeyO);
    rig.wait_until(|rig| rig.shows("start to goal"));
    rig.point_at(rig.place_of(Tile::new(3, 1)));
    rig.hit(KeyCode::KeyW);
    rig.wait_until(|rig| rig.shows("Unreachable marker at 6,2"));
    rig.click_on("Findings");
    assert!(!rig.shows("Unreachable marker"));
    assert_eq!(coloured(&mut rig, Layer::Tint), []);
}

#[test]
fn the_congestion_map_is_hot_at_a_door_and_nowhere_far_from_it() {
    let mut rooms = ["............#............"; 13];
    rooms[6] = ".S.....................G.";
    let mut rig = Rig::game(Start::Edit(level(&rooms)));
    rig.hit(KeyCode::KeyJ);
    rig.wait_until(|rig| rig.shows("arrived in"));
    assert!(rig.shows("units queue here"));
    let hot = coloured(&mut rig, Layer::Tint);
    // The other room is tinted anyway, as too narrow for large units.
    let west: Vec<_> = hot.into_iter().filter(|tile| tile.x < 12).collect();
    assert!(west.iter().any(|tile| tile.x == 11) && west.iter().all(|tile| tile.x > 3), "{west:?}");
}

#[test]
fn a_maps_own_art_is_drawn_with_edits_on_top_and_can_be_put_away() {
    let (folder, file) = file_holding("cave.tmx", &tiled_map("walls", "1,0,0"));
    let teal = image::RgbaImage::from_pixel(4, 4, image::Rgba([0, 128, 128, 255]));
    teal.save(folder.path().join("tile.png")).unwrap();
    let shown_pixel = |rig: &mut Rig| {
        let world = rig.world_mut();
        let mut sprites = world.query_filtered::<(&Sprite, &Visibility), With<Backdrop>>();
        let (sprite, visibility) = sprites.single(world).unwrap();
        let image = world.resource::<Assets<Image>>().get(&sprite.image);
        Some(image.filter(|_| visibility == Visibility::Visible)?.data.as_ref()?[..4].to_vec())
    };
    let mut rig = Rig::editing(&file);
    rig.wait_until(|rig| shown_pixel(rig) == Some(vec![0, 128, 128, 255]));

    rig.stroke([2, 0], [2, 0]);
    rig.hit(KeyCode::F5);
    assert_eq!(coloured(&mut rig, Layer::Patches), [Tile::new(2, 0)]);
    rig.hit(KeyCode::KeyV);
    assert_eq!(shown_pixel(&mut rig), None);
}
