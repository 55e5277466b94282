//! The crowd that strolls behind the menu.

use bevy::prelude::*;

use crate::{
    crowd::{Crowd, Unit},
    game::{
        Phase, Screen,
        board::Board,
        figures::{self, Appearance, Look, ShowsCrowd},
        palette::Dye,
        play::{Routine, Troupe},
        view::{self, View},
    },
    replay::{Command, Stage},
};

const STROLLERS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    let on_menu = in_state(Screen::Menu);
    app.add_systems(OnEnter(Screen::Menu), open)
        .add_systems(FixedUpdate, stroll.run_if(on_menu.clone()))
        .add_systems(
            Update,
            (figures::mirror::<Backdrop>.in_set(Phase::Mirror), cover.in_set(Phase::Camera))
                .run_if(on_menu),
        );
}

#[derive(Resource)]
struct Backdrop {
    stage: Stage,
    troupe: Troupe,
}

impl ShowsCrowd for Backdrop {
    fn crowd(&self) -> &Crowd {
        &self.stage.crowd
    }

    fn appearance(&self, unit: &Unit) -> Option<Appearance> {
        let looks = [
            Look::Hero,
            Look::Guard,
            Look::Archer,
            Look::Mage,
            Look::Brute,
            Look::Walker,
            Look::Guard,
        ];
        let index = unit.id().index();
        Some(Appearance::new(looks[index % looks.len()], Dye::ALL[index % Dye::ALL.len()]))
    }
}

fn open(mut commands: Commands, mut board: ResMut<Board>) {
    let level = super::first_level();
    board.show(&level.grid, level.corners);
    let (mut stage, mut troupe) = (Stage::new(level), Troupe::new(Routine::Wander));
    let strollers = troupe.recruit(&mut stage.crowd, STROLLERS, false);
    stage.obey(&Command::Spawn(strollers));
    commands.insert_resource(Backdrop { stage, troupe });
}

fn stroll(mut backdrop: ResMut<Backdrop>) {
    let Backdrop { stage, troupe } = &mut *backdrop;
    troupe.orders(stage, None).iter().for_each(|order| stage.obey(order));
    stage.crowd.tick();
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
