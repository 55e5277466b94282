//! The plugin, in a game that knows nothing else of Footwork.

use bevy::prelude::{
    MouseButton::{Left, Right},
    *,
};
use bevy_egui::egui::{Pos2, pos2};

use super::Rig;
use crate::{
    crowd::{Order, UnitState},
    game::{ClickToMovePlugin, Ground, Selected, WalkOrder, WalkState, Walker},
    grid::{Corners, Grid, Terrain, Tile},
};

const MAP: [&str; 3] = [
    "..#..", //
    "..#..", ".....",
];
/// The top-left and top-right tiles in the world, and the latter in a 1280 × 720 window.
const WEST: Vec3 = Vec3::new(-80.0, 40.0, 7.0);
const EAST: Vec3 = Vec3::new(80.0, 40.0, 7.0);
const EAST_ON_SCREEN: Pos2 = pos2(720.0, 320.0);

fn ground(rows: &[&str]) -> Ground {
    Ground::new(Grid::from_rows(rows).unwrap(), Corners::Never, 40.0)
}

fn host(plugin: ClickToMovePlugin) -> (Rig, Entity) {
    let mut rig = Rig::engine();
    rig.add_plugins(plugin).insert_resource(ground(&MAP));
    rig.world_mut().spawn(Camera2d);
    let walker = spawn(&mut rig, Selected);
    (rig, walker)
}

fn spawn(rig: &mut Rig, more: impl Bundle) -> Entity {
    let walker =
        rig.world_mut().spawn((Walker::default(), Transform::from_translation(WEST), more)).id();
    rig.update();
    walker
}

fn place(rig: &Rig, walker: Entity) -> Vec3 {
    rig.world().get::<Transform>(walker).unwrap().translation
}

fn state(rig: &Rig, walker: Entity) -> UnitState {
    **rig.world().get::<WalkState>(walker).unwrap()
}

fn run_until_state(rig: &mut Rig, walker: Entity, wanted: UnitState) {
    rig.run_until(|rig| state(rig, walker) == wanted);
    rig.frames(4);
}

#[test]
fn a_right_click_walks_the_selected_entity_around_a_wall_and_leaves_its_depth_alone() {
    let (mut rig, walker) = host(default());
    let bystander = spawn(&mut rig, ());
    let stood = place(&rig, bystander);
    assert_eq!(stood.distance(WEST), 40.0);
    rig.click(Right, EAST_ON_SCREEN);
    rig.run_until(|rig| place(rig, walker).y < -20.0);
    run_until_state(&mut rig, walker, UnitState::Arrived);
    assert_eq!((place(&rig, walker), place(&rig, bystander)), (EAST, stood));
}

#[test]
fn the_button_can_be_another() {
    let (mut rig, walker) = host(ClickToMovePlugin::with_button(Some(Left)));
    rig.click(Right, EAST_ON_SCREEN);
    assert_eq!(state(&rig, walker), UnitState::Idle);
    rig.click(Left, EAST_ON_SCREEN);
    assert_eq!(state(&rig, walker), UnitState::Walking);
}

#[test]
fn the_game_can_give_orders_and_close_the_way() {
    let (mut rig, walker) = host(ClickToMovePlugin::with_button(None));
    rig.world_mut()
        .write_message(WalkOrder { walkers: vec![walker], order: Order::Move(Tile::new(4, 0)) });
    rig.frames(3);
    rig.world_mut().resource_mut::<Ground>().set_terrain(Tile::new(2, 2), Terrain::Wall);
    run_until_state(&mut rig, walker, UnitState::Unreachable);
    assert_eq!(place(&rig, walker), WEST + Vec3::X * 40.0);
}

#[test]
fn a_despawned_walker_leaves_its_tile_free() {
    let (mut rig, walker) = host(default());
    rig.world_mut().despawn(walker);
    let next = spawn(&mut rig, ());
    assert_eq!(place(&rig, next), WEST);
}

#[test]
fn walkers_move_over_to_new_ground() {
    let (mut rig, walker) = host(default());
    rig.insert_resource(ground(&["#####", "#####", "#...."]));
    rig.update();
    assert_eq!(place(&rig, walker), Vec3::new(-40.0, -40.0, WEST.z));
}
