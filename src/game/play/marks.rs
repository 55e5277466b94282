//! What is drawn on the ground while playing: flags, paths, rings and the tile under the cursor.

use bevy::prelude::*;

use super::{Game, Selection, tools::WallTool};
use crate::{
    crowd::UnitState,
    game::{
        Phase, Screen,
        figures::{Figure, trails},
        gui::Notices,
        input::Pointer,
        palette::{self, Dye},
        sketch::{Mark, Sketch},
    },
    replay::Role,
};

/// Of a larger selection, a sample shows its paths.
const MOST_TRAILS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    let draw = (cursor, paths, flags, rings).chain().in_set(Phase::Draw);
    app.add_systems(Update, (draw, cheer).run_if(in_state(Screen::Play)));
}

fn cursor(pointer: Res<Pointer>, tool: Res<WallTool>, mut sketch: ResMut<Sketch>) {
    if let Some(tile) = pointer.tile() {
        let colour = if tool.is_on { palette::BAD } else { palette::TEXT };
        sketch.mark(Mark::Frame, tile.centre(), 1.0, colour);
    }
}

fn paths(
    game: Res<Game>,
    selection: Res<Selection>,
    figures: Query<&Figure>,
    mut sketch: ResMut<Sketch>,
) {
    let sample: Vec<_> =
        selection.units.iter().step_by(selection.units.len() / MOST_TRAILS + 1).collect();
    let colour = Dye::Blue.colour().lerp_to_gamma(palette::NIGHT, 0.15);
    for figure in figures.iter().filter(|figure| sample.binary_search(&&figure.unit).is_ok()) {
        let leads = sample[0] == &figure.unit;
        let (width, colour) =
            if leads { (3.5, colour) } else { (2.0, colour.gamma_multiply(0.55)) };
        trails::draw(&mut sketch, &game.stage.crowd, figure, width, colour);
    }
}

fn flags(game: Res<Game>, mut sketch: ResMut<Sketch>) {
    let size = sketch.pixels(20.0).max(1.1);
    for goal in game.stage.level.goals() {
        sketch.mark(Mark::Flag, goal.centre() + Vec2::new(0.12, -0.3) * size, size, palette::BAD);
    }
}

fn rings(
    game: Res<Game>,
    selection: Res<Selection>,
    figures: Query<&Figure>,
    mut sketch: ResMut<Sketch>,
) {
    for figure in &figures {
        let radius = figure.radius * figure.appearance.scale;
        if game.stage.crowd.unit(figure.unit).is_some_and(|unit| unit.state() == UnitState::Holding)
        {
            sketch.mark(
                Mark::Disc,
                figure.position,
                radius * 2.0 + 0.25,
                palette::NIGHT.gamma_multiply(0.55),
            );
            sketch.mark(Mark::Frame, figure.position, radius * 2.0 + 0.45, palette::NIGHT);
        }
        if selection.units.contains(&figure.unit) {
            sketch.ring_under(figure.position, radius, palette::GOOD);
        }
    }
}

/// Says so when the hero gets to a flag.
fn cheer(game: Res<Game>, mut notices: ResMut<Notices>, mut was_there: Local<bool>) {
    let stage = &game.stage;
    let hero =
        stage.crowd.units().next().filter(|unit| stage.roles.get(&unit.id()) == Some(&Role::Hero));
    let reach = if *was_there { 4.0 } else { 1.5 };
    let is_there = hero.is_some_and(|hero| {
        stage.level.goals().iter().any(|goal| goal.centre().distance(hero.position()) < reach)
    });
    if is_there && !*was_there && hero.is_some_and(|hero| hero.goal().is_some()) {
        notices.say("You reached the flag!");
    }
    *was_there = is_there;
}
