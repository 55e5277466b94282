//! What the mouse does on the map: drags marks, paints, adds goals and answers quizzes.

use bevy::prelude::*;

use crate::app::input::{Action, Actions, BACK, Keys, Pointer, SELECT};
use crate::app::render::{Board, View};
use crate::app::screen::{Phase, Screen};
use crate::app::search_view::{Mode, SearchView};
use crate::app::ui::GuiApp;
use crate::editing::shapes::{swept, tiles_between};
use crate::explain::lesson::Tool;
use crate::grid::{Terrain, Tile};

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
    (mut search, mut board): (ResMut<SearchView>, ResMut<Board>),
    mut grip: Local<Option<Grip>>,
) {
    let spot =
        pointer.point().and_then(|point| search.spread.locate(point)).filter(|_| !search.is_new);
    if let Some((_, point)) = spot {
        let (tile, mark) = (Tile::under(point), mark_near(&search, point, view.zoom()));
        if actions.just_pressed(TOGGLE_GOAL) && search.allows(Tool::Goals) {
            search.study.toggle_goal(mark.unwrap_or(tile));
        }
        if actions.just_pressed(SELECT) {
            *grip = press(&mut search, tile, mark);
        }
        *grip = grip.map(|grip| match grip {
            Grip::Mark(from) => {
                Grip::Mark(if search.study.move_mark(from, tile) { tile } else { from })
            }
            Grip::Stroke(from, terrain) => {
                let reach = (BRUSH_REACH / view.zoom()) as i32;
                let centres = [from].into_iter().chain(swept(from, tile));
                let nib =
                    |at: Tile| tiles_between(at.offset(-reach, -reach), at.offset(reach, reach));
                centres
                    .flat_map(nib)
                    .for_each(|tile| paint(&mut search, &mut board, tile, terrain));
                Grip::Stroke(tile, terrain)
            }
        });
    }
    // A stroke that has left the map must not be joined to where it comes back.
    grip.take_if(|grip| {
        !actions.pressed(SELECT) || spot.is_none() && matches!(grip, Grip::Stroke(..))
    });
}

fn mark_near(search: &SearchView, point: Vec2, zoom: f32) -> Option<Tile> {
    let marks = search.study.goals().iter().copied().chain([search.study.start()]);
    let distance = |mark: &Tile| (mark.centre() - point).abs().max_element();
    let near = marks.filter(|mark| distance(mark) <= (GRIP_REACH / zoom).max(0.5));
    near.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn press(search: &mut SearchView, tile: Tile, mark: Option<Tile>) -> Option<Grip> {
    if let Mode::Lesson(attempt) = &mut search.mode {
        attempt.click(&mut search.study, tile);
    }
    // With no other use for it, the left button does what a finger has no right one for.
    if search.allows(Tool::Goals) && !search.allows(Tool::Drag) {
        search.study.toggle_goal(mark.unwrap_or(tile));
    }
    match mark.filter(|_| search.allows(Tool::Drag)) {
        Some(mark) => Some(Grip::Mark(mark)),
        None => Some(Grip::Stroke(tile, search.study.stroke_from(tile, search.brush()?))),
    }
}

fn paint(search: &mut SearchView, board: &mut Board, tile: Tile, terrain: Terrain) {
    if search.study.paint(tile, terrain) {
        if let Mode::Free { is_painted, .. } = &mut search.mode {
            *is_painted = true;
        }
        (0..search.spread.sides())
            .for_each(|side| board.set(search.spread.place(side, tile), terrain));
    }
}
