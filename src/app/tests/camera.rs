//! Moving the view, and the tile under the cursor.

use bevy::prelude::{
    MouseButton::{Left, Middle, Right},
    *,
};
use bevy_egui::egui::{Pos2, pos2, vec2};

use super::Rig;
use crate::app::input::{Minimap, Pointer};
use crate::app::render::{Layer, View};
use crate::grid::Tile;

/// Where Bevy's own camera draws a point.
fn drawn_at(rig: &mut Rig, point: Vec2) -> Pos2 {
    let world = rig.world_mut();
    let (camera, transform) = world.query::<(&Camera, &GlobalTransform)>().single(world).unwrap();
    camera.world_to_viewport(transform, Layer::Tiles.place(point)).unwrap().to_array().into()
}

fn middle(rig: &Rig) -> Vec2 {
    let view = rig.get::<View>();
    view.to_point(view.free().center())
}

#[test]
fn the_tile_under_the_cursor_is_the_one_drawn_there_at_every_zoom_pan_size_and_scale() {
    let mut rig = Rig::on_a_plain();
    for (width, height, scale) in
        [(1280.0, 720.0, 1.0), (801.0, 1003.0, 2.0), (1920.0, 600.0, 1.25)]
    {
        rig.resize(width, height, scale);
        for (notches, slide) in
            [(-9.0, vec2(-31.0, 7.0)), (16.0, vec2(113.0, -58.0)), (-7.0, vec2(-9.0, 41.0))]
        {
            let grip = pos2(width * 0.45, height * 0.4);
            rig.point_at(grip);
            rig.turn_wheel(notches);
            rig.drag(Middle, grip, grip + slide);
            let tile = Tile::under(middle(&rig)).offset(-1, -1);
            for corner in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                let place = drawn_at(&mut rig, tile.centre() + Vec2::from(corner) * 0.48);
                rig.click(Right, place);
                assert_eq!(rig.get::<Pointer>().tile(), Some(tile));
                assert_eq!(rig.hero().goal(), Some(tile));
            }
        }
    }
}

#[test]
fn the_wheel_zooms_about_the_cursor() {
    let mut rig = Rig::on_a_plain();
    let cursor = pos2(200.0, 500.0);
    let (zoom, point) = (rig.get::<View>().zoom(), rig.get::<View>().to_point(cursor));
    rig.point_at(cursor);
    rig.turn_wheel(4.0);
    assert!(rig.get::<View>().zoom() > zoom * 2.0);
    assert!(drawn_at(&mut rig, point).distance(cursor) < 0.5);
}

#[test]
fn a_middle_drag_keeps_the_ground_under_the_cursor() {
    let mut rig = Rig::on_a_plain();
    let (from, to) = (pos2(300.0, 200.0), pos2(700.0, 450.0));
    let point = rig.get::<View>().to_point(from);
    rig.drag(Middle, from, to);
    assert!(drawn_at(&mut rig, point).distance(to) < 0.5);
}

#[test]
fn the_arrows_and_the_edges_of_the_window_pan() {
    let mut rig = Rig::on_a_plain();
    for (arrow, edge, way) in [
        (KeyCode::ArrowLeft, pos2(0.0, 300.0), Vec2::NEG_X),
        (KeyCode::ArrowRight, pos2(1279.0, 300.0), Vec2::X),
        (KeyCode::ArrowUp, pos2(600.0, 0.0), Vec2::NEG_Y),
        (KeyCode::ArrowDown, pos2(600.0, 719.0), Vec2::Y),
    ] {
        let at_first = middle(&rig);
        rig.point_at(pos2(600.0, 300.0));
        rig.tap(arrow);
        let after_key = middle(&rig);
        rig.point_at(edge);
        rig.update();
        for moved in [after_key - at_first, middle(&rig) - after_key] {
            assert!(moved.normalize_or_zero().abs_diff_eq(way, 1e-3), "{moved} is not along {way}");
        }
    }
}

#[test]
fn the_minimap_moves_the_view_and_space_follows_the_hero() {
    let mut rig = Rig::on_a_plain();
    let far = Tile::new(50, 40);
    rig.click(Left, rig.get::<Minimap>().to_screen(far.centre(), rig.crowd().grid()));
    assert_eq!(Tile::under(middle(&rig)), far);
    rig.click_tile(Right, far);
    rig.press(KeyCode::Space);
    for _ in 0..3 {
        rig.frames(20);
        assert!(middle(&rig).distance(rig.hero().position()) < 0.2);
    }
}
