//! What the units of free play look like.

use bevy::prelude::*;

use super::{CellSize, Playing, is_playing};
use crate::app::render::{Appearance, Figure, Look, TeamColour};
use crate::app::screen::Phase;
use crate::app::units::Extra;
use crate::game::{Selected, WalkUnit, Walker};
use crate::grid::Size;
use crate::replay::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Phase::Mirror).run_if(is_playing));
}

/// A new squad is selected at once.
fn dress(
    mut commands: Commands,
    (playing, cell): (Res<Playing>, Res<CellSize>),
    new: Query<(Entity, &WalkUnit, &Walker), Without<Figure>>,
) {
    for (entity, unit, walker) in &new {
        let Some(&role) = playing.game.roles.get(unit) else { continue };
        let mut entity = commands.entity(entity);
        entity.insert(figure(role, unit.index(), walker.size, &cell));
        match role {
            Role::Extra(_) => entity.insert(Extra),
            Role::Hero | Role::Squad => entity.insert(Selected),
        };
    }
}

pub(super) fn figure(role: Role, index: usize, size: Size, cell: &CellSize) -> Figure {
    let squad = [Look::Guard, Look::Archer, Look::Guard, Look::Mage];
    let appearance = match role {
        Role::Hero => Appearance { scale: 1.2, ..Appearance::new(Look::Hero, TeamColour::Blue) },
        Role::Squad => Appearance::new(squad[index % squad.len()], TeamColour::Blue),
        Role::Extra(colour) => {
            let look = if size.side() > 1 { Look::Brute } else { Look::Walker };
            Appearance::new(look, TeamColour::ALL[usize::from(colour) % TeamColour::ALL.len()])
        }
    };
    let mut figure = Figure::new(appearance, size);
    figure.radius *= **cell;
    figure
}
