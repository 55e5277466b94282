//! Changes the rules and the walls while units walk, pauses, and leaves.

use bevy::prelude::*;

use super::{Game, Issued, Playing, is_playing};
use crate::{
    game::{
        Screen,
        gui::{GuiApp, Keys, Notices, widgets},
        input::{Action, Actions, BACK, PAUSE, Pointer, SELECT},
        view::swept,
    },
    grid::{Corners, Terrain, Tile},
    replay::Command,
};

const WALL: Action = Action::key("wall", KeyCode::KeyW);
const CORNERS: Action = Action::key("corners", KeyCode::KeyC);
const SMOOTHING: Action = Action::key("smoothing", KeyCode::KeyM);
const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(WALL), "Build or remove walls at the cursor"),
    (Keys::Of(CORNERS), "Next corner rule"),
    (Keys::Of(SMOOTHING), "Smoothing on or off"),
    (Keys::Of(PAUSE), "Pause"),
    (Keys::Of(BACK), "Leave"),
];

pub(super) fn plugin(app: &mut App) {
    let systems = ((build_walls, switch_rules).run_if(is_playing), pause_or_leave);
    app.init_resource::<WallTool>()
        .list_keys(Screen::Play, "The level", KEYS)
        .add_systems(OnEnter(Screen::Play), |mut tool: ResMut<WallTool>| *tool = default())
        .add_systems(RunFixedMainLoop, systems.in_set(Playing::Decide));
}

#[derive(Resource, Default)]
pub(super) struct WallTool {
    /// Whether the left button builds, rather than selects.
    pub is_on: bool,
    stroke: Option<Stroke>,
}

/// A stroke that begins on a wall removes walls. Any other builds them.
#[derive(Clone, Copy)]
struct Stroke {
    removes: bool,
    last: Tile,
}

fn build_walls(
    actions: Actions,
    pointer: Res<Pointer>,
    game: Res<Game>,
    mut tool: ResMut<WallTool>,
    mut issued: MessageWriter<Issued>,
) {
    let is_down = actions.pressed(WALL) || tool.is_on && actions.pressed(SELECT);
    let is_new = actions.just_pressed(WALL) || actions.just_pressed(SELECT);
    let before = tool.stroke.take().filter(|_| !is_new);
    let Some(tile) = pointer.tile().filter(|_| is_down) else { return };
    let (original, current) = (&game.stage.level.grid, game.stage.crowd.grid());
    let removes = before.map_or(current.terrain(tile) == Terrain::Wall, |stroke| stroke.removes);
    tool.stroke = Some(Stroke { removes, last: tile });
    for tile in before.map_or(vec![tile], |stroke| swept(stroke.last, tile)) {
        let beneath = Some(original.terrain(tile)).filter(|&terrain| terrain != Terrain::Wall);
        let terrain = if removes { beneath.unwrap_or(Terrain::GROUND) } else { Terrain::Wall };
        issued.write(Issued(Command::Terrain(tile, terrain)));
    }
}

fn switch_rules(
    actions: Actions,
    game: Res<Game>,
    mut notices: ResMut<Notices>,
    mut issued: MessageWriter<Issued>,
) {
    let crowd = &game.stage.crowd;
    if actions.just_pressed(CORNERS) {
        let next = Corners::ALL[(crowd.corners() as usize + 1) % Corners::ALL.len()];
        issued.write(Issued(Command::Corners(next)));
        notices.clear();
        notices.say(widgets::corner_rule_name(next));
    }
    if actions.just_pressed(SMOOTHING) {
        issued.write(Issued(Command::Smoothing(!crowd.smoothing())));
    }
}

fn pause_or_leave(
    actions: Actions,
    game: Res<Game>,
    mut tool: ResMut<WallTool>,
    mut time: ResMut<Time<Virtual>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if actions.just_pressed(PAUSE) {
        time.toggle();
    }
    if actions.just_pressed(BACK) && !std::mem::take(&mut tool.is_on) {
        screen.set(game.return_to);
    }
}
