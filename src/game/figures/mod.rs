//! An entity for each unit of a crowd, which shows it between two ticks.

mod pings;
mod pose;
pub(super) mod trails;

use bevy::{platform::collections::HashSet, prelude::*};
pub(super) use pings::Pings;
pub(super) use pose::{Appearance, Look};

use super::Phase;
use crate::crowd::{Crowd, TICK_SECONDS, Unit, UnitId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pings>()
        .add_systems(Update, (pose::strike, pings::draw).in_set(Phase::Draw));
}

/// A resource with a crowd in it. Add [`mirror`] for it to [`Phase::Mirror`].
pub(super) trait ShowsCrowd: Resource {
    fn crowd(&self) -> &Crowd;

    /// How a unit looks now, or `None` while it is out of sight.
    fn appearance(&self, unit: &Unit) -> Option<Appearance>;

    /// While the crowd is not being ticked, its units stand where the last tick left them.
    fn is_ticking(&self) -> bool {
        true
    }
}

/// A unit as it is drawn in this frame.
#[derive(Component)]
#[require(Sprite, pose::Gait)]
pub(super) struct Figure {
    pub unit: UnitId,
    pub position: Vec2,
    pub radius: f32,
    pub appearance: Appearance,
    /// In tiles a second.
    velocity: Vec2,
}

impl Figure {
    fn of(unit: &Unit, source: &impl ShowsCrowd, time: &Time<Fixed>) -> Option<Self> {
        let stride = if source.is_ticking() {
            unit.position() - unit.previous_position()
        } else {
            Vec2::ZERO
        };
        Some(Self {
            unit: unit.id(),
            position: unit.position() - stride * (1.0 - time.overstep_fraction()),
            radius: unit.size().radius(),
            appearance: source.appearance(unit)?,
            velocity: stride / TICK_SECONDS,
        })
    }

    /// Whether a click at `point` is on it, given that `slack` tiles off is near enough.
    pub(super) fn is_at(&self, point: Vec2, slack: f32) -> bool {
        self.middle().distance(point) < self.radius * 1.4 + slack
    }

    /// The middle of its picture, which stands up from its feet.
    pub(super) fn middle(&self) -> Vec2 {
        self.position - Vec2::Y * self.radius * 0.4
    }
}

/// Spawns, moves and despawns figures to match the crowd in `Source`.
pub(super) fn mirror<Source: ShowsCrowd>(
    mut commands: Commands,
    source: Res<Source>,
    time: Res<Time<Fixed>>,
    mut figures: Query<(Entity, &mut Figure)>,
    mut shown: Local<HashSet<UnitId>>,
) {
    let figure_of = |unit| Figure::of(unit, &*source, &time);
    shown.clear();
    for (entity, mut figure) in &mut figures {
        match source.crowd().unit(figure.unit).and_then(figure_of) {
            Some(current) => *figure = current,
            None => commands.entity(entity).despawn(),
        }
        shown.insert(figure.unit);
    }
    let new = source.crowd().units().filter(|unit| !shown.contains(&unit.id()));
    commands.spawn_batch(new.filter_map(figure_of).collect::<Vec<_>>());
}

pub(super) fn dismiss(mut commands: Commands, figures: Query<Entity, With<Figure>>) {
    for figure in &figures {
        commands.entity(figure).despawn();
    }
}
