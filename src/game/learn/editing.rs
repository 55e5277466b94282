//! What the mouse does on the map: drags marks, paints, adds goals and answers quizzes.

use bevy::prelude::*;

use super::{Desk, Mode};
use crate::{
    explain::lesson::Tool,
    game::{
        Phase, Screen,
        board::Board,
        gui::{GuiApp, Keys},
        input::{Action, Actions, BACK, Pointer, SELECT},
        view::{self, View},
    },
    grid::{Terrain, Tile},
};

const TOGGLE_GOAL: Action = Action::mouse("toggle-goal", MouseButton::Right);
const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(SELECT), "Paint, or drag the start or a goal"),
    (Keys::Of(TOGGLE_GOAL), "Add or remove a goal"),
    (Keys::Of(BACK), "Back to the lessons, then the menu"),
];

/// From afar, a mark can be gripped this many pixels from its middle.
const GRIP_REACH: f32 = 10.0;
/// From afar, the brush paints this many pixels to each side, so that its stroke can be seen.
const BRUSH_REACH: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.list_keys(Screen::Learn, "The map", KEYS)
        .add_systems(Update, use_mouse.in_set(Phase::Input).run_if(in_state(Screen::Learn)));
}

/// What a button that is still down is doing, and the tile where it last did so.
#[derive(Clone, Copy)]
enum Grip {
    Mark(Tile),
    Stroke(Tile, Terrain),
}

fn use_mouse(
    actions: Actions,
    (pointer, view): (Res<Pointer>, Res<View>),
    (mut desk, mut board): (ResMut<Desk>, ResMut<Board>),
    mut grip: Local<Option<Grip>>,
) {
    let spot = pointer.point().and_then(|point| desk.spread.locate(point)).filter(|_| !desk.is_new);
    if let Some((_, point)) = spot {
        let (tile, mark) = (Tile::under(point), mark_near(&desk, point, view.zoom()));
        if actions.just_pressed(TOGGLE_GOAL) && desk.allows(Tool::Goals) {
            desk.study.toggle_goal(mark.unwrap_or(tile));
        }
        if actions.just_pressed(SELECT) {
            *grip = press(&mut desk, tile, mark);
        }
        *grip = grip.map(|grip| match grip {
            Grip::Mark(from) => {
                Grip::Mark(if desk.study.move_mark(from, tile) { tile } else { from })
            }
            Grip::Stroke(from, terrain) => {
                let reach = (BRUSH_REACH / view.zoom()) as i32;
                let centres = [from].into_iter().chain(view::swept(from, tile));
                let nib = |at: Tile| {
                    view::tiles_between(at.offset(-reach, -reach), at.offset(reach, reach))
                };
                centres.flat_map(nib).for_each(|tile| paint(&mut desk, &mut board, tile, terrain));
                Grip::Stroke(tile, terrain)
            }
        });
    }
    // A stroke that has left the map must not be joined to where it comes back.
    grip.take_if(|grip| {
        !actions.pressed(SELECT) || spot.is_none() && matches!(grip, Grip::Stroke(..))
    });
}

fn mark_near(desk: &Desk, point: Vec2, zoom: f32) -> Option<Tile> {
    let marks = desk.study.goals().iter().copied().chain([desk.study.start()]);
    let distance = |mark: &Tile| (mark.centre() - point).abs().max_element();
    let near = marks.filter(|mark| distance(mark) <= (GRIP_REACH / zoom).max(0.5));
    near.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn press(desk: &mut Desk, tile: Tile, mark: Option<Tile>) -> Option<Grip> {
    if let Mode::Lesson(attempt) = &mut desk.mode {
        attempt.click(&mut desk.study, tile);
    }
    match mark.filter(|_| desk.allows(Tool::Drag)) {
        Some(mark) => Some(Grip::Mark(mark)),
        None => Some(Grip::Stroke(tile, desk.study.stroke_from(tile, desk.brush()?))),
    }
}

fn paint(desk: &mut Desk, board: &mut Board, tile: Tile, terrain: Terrain) {
    if desk.study.paint(tile, terrain) {
        (0..desk.spread.sides()).for_each(|side| board.set(desk.spread.place(side, tile), terrain));
    }
}
