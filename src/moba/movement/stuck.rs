//! Counts units that want to move, have a way open, and make no progress for five seconds.

use serde::Serialize;

use crate::{
    crowd::{Crowd, TICKS_PER_SECOND, Unit, UnitState},
    grid::{Cost, Mover, Tile, WalkMap},
    moba::{Fighter, Match, geometry},
    search::{AStar, Progress, Settings},
};

/*DBG*/
static DBG: std::sync::LazyLock<u32> =
    std::sync::LazyLock::new(|| std::env::var("ID").map_or(u32::MAX, |s| s.parse().unwrap()));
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
            /*DBG*/
            if is_stalled
                && !stall.is_counted
                && [90, 120, 148, 149, 150].contains(&stall.ticks)
                && std::env::var("STUCK").is_ok()
            {
                eprintln!(
                    "T{} tick {} {:?} {:?} {:?} at {} {:?} target {:?} {:?}",
                    stall.ticks,
                    self.now(),
                    id,
                    fighter.side,
                    fighter.kind,
                    fighter.position,
                    fighter.intent,
                    fighter.target.and_then(|t| self.fighters.get(t)).map(|t| (t.kind, t.position)),
                    unit.state()
                );
                if stall.ticks == 150 {
                    eprintln!("  {unit:?}");
                    for o in self
                        .fighters
                        .living()
                        .filter(|o| o.position.distance(fighter.position) < 4.5)
                    {
                        eprintln!(
                            "    {:?} {:?} {:?} {:.2} {:?}",
                            o.id,
                            o.side,
                            o.kind,
                            o.position,
                            o.unit.and_then(|u| crowd.unit(u)).map(|u| u.state())
                        );
                    }
                }
            }
            /*DBG*/
            if is_stalled && stall.ticks > 20 && *DBG == id.0 {
                eprintln!(
                    "D{} {} {:.2} {:?} {:?} {:?} {}",
                    stall.ticks,
                    self.now(),
                    fighter.position,
                    fighter.intent,
                    fighter.target,
                    unit.state(),
                    {
                        let s = format!("{unit:?}");
                        s[s.find("gait:").unwrap()..s.find("presence").unwrap()].to_owned()
                    }
                );
            }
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
