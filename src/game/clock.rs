//! Runs the phases of [`Crowd::tick`](crate::crowd::Crowd::tick), in its order, as schedules. So a
//! game moves alike with and without Bevy.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{Ground, WalkMotion};
use crate::crowd::TICKS_PER_SECOND;

const TICK: Duration = Duration::new(0, 1_000_000_000 / TICKS_PER_SECOND);

/// One thirtieth of a second of the crowd's time. It runs none or several times in a frame.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalkTick;

/// One round of a [`WalkTick`]. Fast units need several.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalkRound;

/// Where a game's own systems go, around the [`WalkSystems`](super::WalkSystems).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClockSystems {
    /// In each frame, after `Request`: runs the [`WalkTick`]s that are due.
    Ticks,
    /// In each frame, last: sets the `Transform` of all that has a [`WalkMotion`].
    Interpolate,
    /// In [`WalkTick`], first: for rules that decide who goes where.
    Before,
    /// In [`WalkTick`], after `Search`: runs the [`WalkRound`]s.
    Rounds,
    /// In [`WalkTick`], last: for rules that depend on where everyone is.
    After,
}

pub(super) fn plugin(app: &mut App) {
    // Their systems all take the ground, and so run one after another anyway.
    for label in [WalkTick.intern(), WalkRound.intern()] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

impl Ground {
    /// Stops or starts the clock, even between two ticks of one frame. Unlike a pause of virtual
    /// time, stopping lets the picture catch up with the last tick.
    pub fn set_ticking(&mut self, is_ticking: bool) {
        self.overstep = is_ticking.then(|| self.overstep.unwrap_or_default());
    }

    /// How many seconds the picture is behind the last tick.
    pub fn lag(&self) -> f32 {
        self.overstep.map_or(0.0, |overstep| TICK.saturating_sub(overstep).as_secs_f32())
    }

    fn take_tick(&mut self) -> bool {
        let left = self.overstep.and_then(|overstep| overstep.checked_sub(TICK));
        self.overstep = left.or(self.overstep);
        left.is_some()
    }
}

pub(super) fn run_ticks(world: &mut World) {
    let passed = world.resource::<Time<Virtual>>().delta();
    with_ground(world, |ground| {
        ground.overstep = ground.overstep.map(|overstep| overstep + passed)
    });
    while with_ground(world, Ground::take_tick) {
        world.run_schedule(WalkTick);
    }
}

pub(super) fn run_rounds(world: &mut World) {
    with_ground(world, |ground| {
        ground.crowd.begin_walk();
        ground.has_stepped = true;
    });
    // With `Walk` switched off, nobody's time would ever run out.
    while with_ground(world, |ground| {
        std::mem::take(&mut ground.has_stepped) && ground.crowd.has_round()
    }) {
        world.run_schedule(WalkRound);
    }
    with_ground(world, |ground| ground.crowd.end_walk());
}

/// Any system may take the ground away.
fn with_ground<T: Default>(world: &mut World, act: impl FnOnce(&mut Ground) -> T) -> T {
    world.get_resource_mut::<Ground>().map(|mut ground| act(&mut ground)).unwrap_or_default()
}

pub(super) fn interpolate(
    ground: If<Res<Ground>>,
    mut movers: Query<(&mut WalkMotion, &mut Transform)>,
) {
    for (mut motion, mut transform) in &mut movers {
        if ground.overstep.is_none() {
            motion.velocity = Vec2::ZERO;
        }
        let place = motion.position - motion.velocity * ground.lag();
        transform.set_if_neq(transform.with_translation(place.extend(transform.translation.z)));
    }
}
