//! Counts units that want to move, have a way open, and make no progress for five seconds.

use serde::Serialize;

use crate::{
    crowd::{Crowd, TICKS_PER_SECOND, Unit, UnitState},
    grid::{Cost, Mover, Tile, WalkMap},
    moba::{Fighter, Match, geometry},
    search::{AStar, Progress, Settings},
};

const SECOND: u32 = TICKS_PER_SECOND;
const STUCK_SECONDS: u32 = 5;
/// Less than this many tiles of plain ground is no progress: shuffling between two tiles is stuck.
const PROGRESS: f32 = 1.5;
/// With no room within range, an attacker rightly waits this much further out.
const SECOND_RANK: f32 = 1.5;

/// Where and when a unit was found stuck.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Stuck {
    pub at: Tile,
    pub second: u32,
}

impl Match {
    pub(in crate::moba) fn watch_for_stalls(&mut self, crowd: &Crowd) {
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) else { continue };
            let mut stall = fighter.stall;
            stall.ticks += 1;
            let is_in_the_fight = fighter
                .target
                .and_then(|target| self.fighters.get(target))
                .is_some_and(|target| fighter.gap_to(target) < fighter.weapon.range + SECOND_RANK);
            let is_there = is_in_the_fight
                || matches!(unit.state(), UnitState::Arrived | UnitState::Unreachable);
            let slowness = crowd.grid().terrain(fighter.tile()).cost().unwrap_or(1);
            let is_stalled = unit.goal().is_some_and(|goal| {
                !is_there
                    && !fighter.is_rooted
                    && fighter.position.distance(stall.place) * f32::from(slowness) < PROGRESS
                    && (!stall.ticks.is_multiple_of(SECOND) || self.has_way(crowd, fighter, goal))
            });
            if !is_stalled {
                (stall.place, stall.ticks) = (fighter.position, 0);
            } else if stall.ticks >= STUCK_SECONDS * SECOND && !stall.is_counted {
                stall.is_counted = true;
                self.stuck.push(Stuck { at: fighter.tile(), second: self.seconds() as u32 });
            }
            self.fighters[id].stall = stall;
        }
    }

    /// Asks a search of its own, so as not to take the crowd's word for it. Enemies and units that
    /// hold close a way; friends, who can step aside, do not.
    fn has_way(&self, crowd: &Crowd, fighter: &Fighter, goal: Tile) -> bool {
        let map =
            WalkMap::new(crowd.grid(), Mover { corners: crowd.corners(), ..Mover::default() });
        let blocks =
            |unit: &Unit| unit.team() != fighter.side.team() || unit.state() == UnitState::Holding;
        let blockers: Vec<_> = crowd.units().filter(|it| blocks(it)).map(Unit::position).collect();
        let is_free = |from: Tile, to: Tile| {
            let start = if from == fighter.tile() { fighter.position } else { from.centre() };
            let is_clear = |at| blockers.iter().all(|it| it.distance(at) > 2.0 * fighter.radius());
            // A link is not walked along.
            let start = if map.step_cost(from, to).is_some() { start } else { to.centre() };
            geometry::along(start, to.centre()).skip(1).all(is_clear)
        };
        let goals = match fighter.target.and_then(|target| self.fighters.get(target)) {
            Some(prey) => {
                let in_range = geometry::disc(prey.position, fighter.weapon.range + prey.radius());
                in_range.filter(|&tile| crowd.grid().terrain(tile).is_open()).collect()
            }
            None => vec![goal],
        };
        let (mut search, mut budget) = (AStar::default(), usize::MAX);
        search.begin(&map, fighter.tile(), &goals, Settings::default());
        let progress = search.resume_with_tolls(&map, &mut budget, |from, to| {
            is_free(from, to).then_some(Cost::ZERO)
        });
        matches!(progress, Progress::Found(_))
    }
}
