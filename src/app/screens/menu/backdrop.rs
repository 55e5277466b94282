//! The crowd that strolls behind the menu.

use bevy::prelude::*;

use crate::app::levels;
use crate::app::render::{Appearance, Board, Figure, Look, TeamColour, View, view};
use crate::app::screen::{Phase, Screen};
use crate::app::units;
use crate::app::units::{Autopilot, Extra, Routine};
use crate::crowd::{Crowd, UnitSpec};
use crate::game::WalkUnit;
use crate::grid::{Size, Tile};
use crate::level::Level;

const STROLLERS: usize = 40;
const LOOKS: [Look; 7] =
    [Look::Hero, Look::Guard, Look::Archer, Look::Mage, Look::Brute, Look::Walker, Look::Guard];

pub(super) fn plugin(app: &mut App) {
    let each_frame = (dress.in_set(Phase::Mirror), cover.in_set(Phase::Camera));
    app.add_systems(OnEnter(Screen::Menu), open)
        .add_systems(Update, each_frame.run_if(in_state(Screen::Menu)));
}

fn open(mut commands: Commands, mut board: ResMut<Board>) {
    let Level { grid, corners, .. } = levels::first();
    board.show(&grid, corners);
    let (mut crowd, mut autopilot) = (Crowd::new(grid, corners), Autopilot::new(Routine::Wander));
    for stroller in autopilot.recruit(&mut crowd, STROLLERS, UnitSpec::at(Tile::default()), false) {
        _ = crowd.spawn(stroller.spec);
    }
    commands.insert_resource(units::ground(crowd));
    commands.insert_resource(autopilot);
}

fn dress(mut commands: Commands, strollers: Query<(Entity, &WalkUnit), Without<Figure>>) {
    for (stroller, unit) in &strollers {
        let colour = TeamColour::ALL[unit.index() % TeamColour::ALL.len()];
        let appearance = Appearance::new(LOOKS[unit.index() % LOOKS.len()], colour);
        commands.entity(stroller).insert((Extra, Figure::new(appearance, Size::ONE)));
    }
}

/// Fills the room that the panels leave, drifting slowly up and down.
fn cover(board: Res<Board>, time: Res<Time<Real>>, mut view: ResMut<View>) {
    let level = view::bounds(board.grid());
    let room = Vec2::new(view.free().width(), view.free().height()).max(Vec2::ONE);
    let shown = room * (level.size() / room).min_element() * 0.72;
    let drift = Vec2::from_angle(time.elapsed_secs_wrapped() * std::f32::consts::TAU / 90.0);
    view.frame(Rect::from_center_size(
        level.center() + drift * (level.size() - shown) / 2.0,
        shown,
    ));
}
