//! What is drawn on the ground while playing: flags, paths, holders and the tile under the cursor.

use bevy::prelude::*;

use super::{Playing, tools::WallTool};
use crate::app::input::Pointer;
use crate::app::levels::ShownLevel;
use crate::app::render::{Figure, Mark, Sketch, TeamColour, palette, trails};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::Notices;
use crate::crowd::UnitState;
use crate::game::{Ground, Selected, WalkState, WalkUnit};
use crate::replay::{FreePlay, Role};

/// Of a larger selection, a sample shows its paths.
const MOST_TRAILS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    let draw = (cursor, paths, flags, holders).chain().in_set(Phase::Draw);
    app.add_systems(Update, (draw, cheer).run_if(in_state(Screen::Play)));
}

fn cursor(pointer: Res<Pointer>, tool: Res<WallTool>, mut sketch: ResMut<Sketch>) {
    if let Some(tile) = pointer.tile() {
        let colour = if tool.is_on { palette::BAD } else { palette::TEXT };
        sketch.mark(Mark::Frame, tile.centre(), 1.0, colour);
    }
}

fn paths(
    ground: Res<Ground>,
    selected: Query<(&Figure, &WalkUnit), With<Selected>>,
    mut sketch: ResMut<Sketch>,
) {
    let (colour, count) =
        (TeamColour::Blue.colour().lerp_to_gamma(palette::NIGHT, 0.15), selected.count());
    for (rank, walker) in
        selected.iter().sort::<&WalkUnit>().step_by(count / MOST_TRAILS + 1).enumerate()
    {
        let (width, colour) =
            if rank == 0 { (3.5, colour) } else { (2.0, colour.gamma_multiply(0.55)) };
        trails::draw(&mut sketch, &ground, walker, width, colour);
    }
}

fn flags(level: Res<ShownLevel>, mut sketch: ResMut<Sketch>) {
    let size = sketch.pixels(20.0).max(1.1);
    for goal in level.goals() {
        sketch.mark(Mark::Flag, goal.centre() + Vec2::new(0.12, -0.3) * size, size, palette::BAD);
    }
}

fn holders(figures: Query<(&Figure, &WalkState)>, mut sketch: ResMut<Sketch>) {
    for (figure, _) in figures.iter().filter(|(_, state)| ***state == UnitState::Holding) {
        let across = figure.radius * figure.appearance.scale * 2.0;
        sketch.mark(
            Mark::Disc,
            figure.position,
            across + 0.25,
            palette::NIGHT.gamma_multiply(0.55),
        );
        sketch.mark(Mark::Frame, figure.position, across + 0.45, palette::NIGHT);
    }
}

/// Says so when the hero gets to a flag.
fn cheer(
    playing: If<Res<Playing>>,
    ground: Res<Ground>,
    mut notices: ResMut<Notices>,
    mut was_there: Local<bool>,
) {
    let FreePlay { level, roles, map, .. } = &playing.game;
    let hero =
        ground.crowd().units().next().filter(|unit| roles.get(&unit.id()) == Some(&Role::Hero));
    let reach = if *was_there { 4.0 } else { 1.5 };
    let is_there = hero.is_some_and(|hero| {
        level
            .goals()
            .iter()
            .any(|goal| goal.centre().distance(hero.position() / map.scale as f32) < reach)
    });
    if is_there && !*was_there && hero.is_some_and(|hero| hero.goal().is_some()) {
        notices.say("You reached the flag!");
    }
    *was_there = is_there;
}
