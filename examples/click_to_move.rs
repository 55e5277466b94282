//! A Bevy game of its own, with Footwork's click-to-move. Right-click to send the squares.
//!
//! `cargo run --release --example click_to_move`

use bevy::prelude::*;
use footwork::{
    game::{ClickToMovePlugin, Ground, Selected, Walker},
    grid::{Corners, Grid, GridError},
};

const TILE_SIZE: f32 = 48.0;
const MAP: [&str; 7] = [
    "......#.......",
    "......#..###..",
    "......#....#..",
    "...........#..",
    "......#....#..",
    "......#..###..",
    "......#.......",
];

fn main() -> Result<AppExit, GridError> {
    let ground = Ground::new(Grid::from_rows(&MAP)?, Corners::Never, TILE_SIZE);
    Ok(App::new()
        .add_plugins((DefaultPlugins, ClickToMovePlugin::default()))
        .insert_resource(ground)
        .add_systems(Startup, set_up)
        .run())
}

fn set_up(mut commands: Commands, ground: Res<Ground>) {
    commands.spawn(Camera2d);
    for tile in ground.grid().tiles().filter(|&tile| ground.grid().terrain(tile).is_open()) {
        commands.spawn((
            Sprite::from_color(Color::srgb(0.88, 0.78, 0.56), Vec2::splat(TILE_SIZE - 1.0)),
            Transform::from_translation(ground.centre_of(tile).extend(0.0)),
        ));
    }
    for _ in 0..6 {
        commands.spawn((
            Walker::default(),
            Selected,
            Sprite::from_color(Color::srgb(0.2, 0.45, 0.9), Vec2::splat(TILE_SIZE / 2.0)),
            Transform::from_xyz(-240.0, 0.0, 1.0),
        ));
    }
}
