//! Walk: from headings to motion, and word of how a walk ended.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ground, WalkUnit, Walker, enrolment::Job};
use crate::crowd::{PathError, UnitState};

/// Where the last tick left a [`Walker`], and how it got there. Its `Transform` trails behind this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[require(Transform)]
#[reflect(Component, Default)]
pub struct WalkMotion {
    /// Its centre, in the world.
    pub position: Vec2,
    /// In world units a second: for animation.
    pub velocity: Vec2,
}

/// What a [`Walker`] is doing. It counts as changed only when it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref, Reflect, Serialize, Deserialize)]
#[reflect(Component, Default)]
pub struct WalkState(UnitState);

impl From<UnitState> for WalkState {
    fn from(state: UnitState) -> Self {
        Self(state)
    }
}

impl Default for WalkState {
    fn default() -> Self {
        Self(UnitState::Idle)
    }
}

/// A walker has got where it was sent, or cannot. It comes once, however often it is nudged.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WalkEnded {
    /// Whose walk it was.
    pub walker: Entity,
    /// How it ended.
    pub outcome: WalkOutcome,
}

/// How a walk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WalkOutcome {
    /// It stands at its last goal, or beside those who do.
    Arrived,
    /// The level has no way there. It goes on if an edit opens one.
    Unreachable,
    /// A unit that cannot make way is in the only way. It goes on if that changes.
    Blocked,
    /// It never began, as it has [`NoRoom`](super::NoRoom).
    NoRoom,
    /// The [`WalkPath`](super::WalkPath) that was written for it cannot be walked.
    PathRefused(PathError),
}

pub(super) fn take_steps(mut ground: If<ResMut<Ground>>) {
    ground.crowd.step();
    ground.has_stepped = true;
}

pub(super) fn report(
    ground: If<Res<Ground>>,
    mut walkers: Query<(Entity, &WalkUnit, &mut Walker, &mut WalkMotion, &mut WalkState, &mut Job)>,
    mut ended: MessageWriter<WalkEnded>,
) {
    for (walker, unit, mut numbers, mut motion, mut state, mut job) in &mut walkers {
        let Some(unit) = ground.crowd.unit(**unit) else { continue };
        numbers.bypass_change_detection().speed = unit.speed();
        motion.set_if_neq(ground.motion(unit.position(), unit.velocity()));
        state.set_if_neq(WalkState(unit.state()));
        let outcome = match unit.state() {
            UnitState::Arrived => WalkOutcome::Arrived,
            UnitState::Unreachable => WalkOutcome::Unreachable,
            UnitState::Blocked => WalkOutcome::Blocked,
            _ => continue,
        };
        if job.reported.replace((unit.goal(), outcome)) != job.reported {
            ended.write(WalkEnded { walker, outcome });
        }
    }
}
