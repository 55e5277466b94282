//! Changes the rules, the walls and the level while units walk, pauses, and leaves.

use bevy::prelude::*;

use super::{Decide, Issued, Playing};
use crate::app::Start;
use crate::app::input::{Action, Actions, BACK, Keys, PAUSE, PLAYTEST, Pointer, SELECT};
use crate::app::levels::{ShownLevel, reload};
use crate::app::render::{Board, View};
use crate::app::screen::{Go, Phase, Screen};
use crate::app::ui::{Gui, GuiApp, Notices, widgets};
use crate::app::units::Selecting;
use crate::editing::shapes::swept;
use crate::game::Ground;
use crate::grid::{Corners, Terrain, Tile};
use crate::level::{CrowdMap, watcher::Watcher};
use crate::replay::PlayCommand;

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
    let fault =
        |gui: Gui, view: Res<View>, watch: Res<Watch>| reload::show_fault(&gui, &view, &watch.0);
    let reset = |mut tool: ResMut<WallTool>, mut watch: ResMut<Watch>| (*tool, *watch) = default();
    let finger =
        |tool: Res<WallTool>, mut pointer: ResMut<Pointer>| pointer.wants_left |= tool.is_on;
    app.init_resource::<WallTool>()
        .init_resource::<Watch>()
        .list_keys(Screen::Play, "The level", KEYS)
        .list_keys(Screen::Play, "Editing", &[(Keys::Of(PLAYTEST), "Go to the editor")])
        .configure_sets(Update, Selecting.run_if(|tool: Res<WallTool>| !tool.is_on))
        .add_systems(OnEnter(Screen::Play), reset)
        .add_systems(Update, (finger, build_walls, switch_rules, reload).in_set(Decide))
        .add_systems(Update, pause_or_leave.in_set(Phase::Input).run_if(in_state(Screen::Play)))
        .add_gui(Screen::Play, fault);
}

/// Watches the file of the level that is being played.
#[derive(Resource, Default)]
struct Watch(Watcher);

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
    (level, board): (Res<ShownLevel>, Res<Board>),
    mut tool: ResMut<WallTool>,
    mut issued: MessageWriter<Issued>,
) {
    let is_down = actions.pressed(WALL) || tool.is_on && actions.pressed(SELECT);
    let is_new = actions.just_pressed(WALL) || actions.just_pressed(SELECT);
    let before = tool.stroke.take().filter(|_| !is_new);
    let Some(tile) = pointer.tile().filter(|_| is_down) else { return };
    let current = board.grid();
    let removes = before.map_or(current.terrain(tile) == Terrain::Wall, |stroke| stroke.removes);
    tool.stroke = Some(Stroke { removes, last: tile });
    for tile in before.map_or(vec![tile], |stroke| swept(stroke.last, tile)) {
        let beneath = Some(level.bare_terrain(tile)).filter(|&terrain| terrain != Terrain::Wall);
        let terrain = if removes { beneath.unwrap_or(Terrain::GROUND) } else { Terrain::Wall };
        issued.write(Issued(PlayCommand::Terrain(tile, terrain)));
    }
}

fn switch_rules(
    actions: Actions,
    ground: Res<Ground>,
    mut notices: ResMut<Notices>,
    mut issued: MessageWriter<Issued>,
) {
    let crowd = ground.crowd();
    if actions.just_pressed(CORNERS) {
        let next = Corners::ALL[(crowd.corners() as usize + 1) % Corners::ALL.len()];
        issued.write(Issued(PlayCommand::Corners(next)));
        notices.clear();
        notices.say(widgets::corner_rule_name(next));
    }
    if actions.just_pressed(SMOOTHING) {
        issued.write(Issued(PlayCommand::Smoothing(!crowd.smoothing())));
    }
}

fn reload(
    (playing, time): (Res<ShownLevel>, Res<Time<Real>>),
    (mut watch, mut notices): (ResMut<Watch>, ResMut<Notices>),
    (game, mut wishes): (Res<Playing>, MessageWriter<Go>),
    mut issued: MessageWriter<Issued>,
) {
    if watch.0.file() != playing.files().first().map(AsRef::as_ref) {
        watch.0 = Watcher::of(&playing);
    }
    if let Some(level) = watch.0.poll(time.delta()) {
        let (old, new) = (&game.game.map, CrowdMap::of(&level));
        // The units' places and sizes are in cells, so on other cells the game begins again.
        if (old.scale, old.size) != (new.scale, new.size) {
            wishes.write(Go(Start::Play(level)));
            return;
        }
        reload::announce(&level, &playing, &mut notices);
        issued.write(Issued(PlayCommand::Reload(level.into())));
    }
}

fn pause_or_leave(
    actions: Actions,
    (playing, level): (Option<Res<Playing>>, Res<ShownLevel>),
    (mut tool, mut time): (ResMut<WallTool>, ResMut<Time<Virtual>>),
    mut wishes: MessageWriter<Go>,
) {
    if actions.just_pressed(PAUSE) {
        time.toggle();
    }
    let (is_playtest, edits) =
        (playing.is_some_and(|it| it.is_playtest), actions.just_pressed(PLAYTEST));
    if edits || actions.just_pressed(BACK) && !std::mem::take(&mut tool.is_on) {
        wishes.write(Go(match (is_playtest, edits) {
            (true, _) => Start::Resume,
            (false, true) => Start::Edit(level.0.clone()),
            (false, false) => Start::Menu,
        }));
    }
}
