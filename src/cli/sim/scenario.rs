//! A crowd, with what it is to be told and when.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{
    crowd::{Crowd, Order, SpawnError, UnitId, UnitSpec, UnitState},
    grid::{Terrain, Tile},
};

/// An order, as a file gives it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    To(Tile),
    Point(Vec2),
    /// A unit's index, and a distance.
    Follow(usize, f32),
    Stop,
    Hold,
}

/// What happens before one tick.
#[derive(Default)]
struct Events {
    /// By the unit's index. Of two for one unit, the later counts.
    jobs: BTreeMap<usize, Job>,
    edits: Vec<(Tile, Terrain)>,
}

pub(super) struct Scenario {
    crowd: Crowd,
    /// Each unit, and the last job that it was given.
    units: Vec<(UnitId, Job)>,
    /// By the number of ticks that pass before them.
    events: BTreeMap<u64, Events>,
}

impl Scenario {
    pub fn new(crowd: Crowd) -> Self {
        Self { crowd, units: Vec::new(), events: BTreeMap::new() }
    }

    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// Adds a unit, and gives its index.
    pub fn spawn(&mut self, spec: UnitSpec, holds: bool) -> Result<usize, SpawnError> {
        let id = self.crowd.spawn(spec)?;
        if holds {
            self.crowd.order(&[id], Order::Hold);
        }
        self.units.push((id, Job::Stop));
        Ok(self.units.len() - 1)
    }

    pub fn order(&mut self, tick: u64, unit: usize, job: Job) {
        self.events.entry(tick).or_default().jobs.insert(unit, job);
        if tick == 0 {
            self.units[unit].1 = job;
        }
    }

    pub fn edit(&mut self, tick: u64, tile: Tile, terrain: Terrain) {
        self.events.entry(tick).or_default().edits.push((tile, terrain));
    }

    /// Orders are given within a tick, so that its time includes them.
    pub fn tick(&mut self) {
        let Events { jobs, edits } = self.events.remove(&self.crowd.ticks()).unwrap_or_default();
        let mut groups = BTreeMap::<Tile, Vec<UnitId>>::new();
        for (index, job) in jobs {
            let (id, is_first) = (self.units[index].0, self.crowd.ticks() == 0);
            self.units[index].1 = job;
            let order = match job {
                // One that holds from the start does so wherever it is sent.
                _ if is_first && self.is_in(id, UnitState::Holding) => continue,
                Job::To(goal) => {
                    groups.entry(goal).or_default().push(id);
                    continue;
                }
                Job::Point(point) => Order::MoveTo(point),
                Job::Follow(target, within) => {
                    Order::Follow { target: self.units[target].0, within }
                }
                Job::Stop => Order::Stop,
                Job::Hold => Order::Hold,
            };
            self.crowd.order(&[id], order);
        }
        groups.iter().for_each(|(&goal, group)| self.crowd.order(group, Order::Move(goal)));
        edits.into_iter().for_each(|(tile, terrain)| self.crowd.set_terrain(tile, terrain));
        self.crowd.tick();
    }

    /// Whether all are at rest, with nothing to come that could stir them.
    pub fn is_over(&self) -> bool {
        self.crowd.ticks() > 0 && self.events.is_empty() && self.crowd.is_at_rest()
    }

    /// Every unit's centre, in the file's order. One that a wall left no room for has none.
    pub fn positions(&self) -> Vec<Option<Vec2>> {
        self.units.iter().map(|&(id, _)| Some(self.crowd.unit(id)?.position())).collect()
    }

    /// For each unit whose last order was to go somewhere, whether it is there.
    pub fn arrivals(&self) -> impl Iterator<Item = bool> {
        let sent = self.units.iter().filter(|(_, job)| !matches!(job, Job::Stop | Job::Hold));
        sent.map(|&(id, job)| {
            let is_on_goal = self.crowd.unit(id).is_some_and(|unit| job == Job::To(unit.tile()));
            self.is_in(id, UnitState::Arrived) || self.is_in(id, UnitState::Holding) && is_on_goal
        })
    }

    fn is_in(&self, id: UnitId, state: UnitState) -> bool {
        self.crowd.unit(id).is_some_and(|unit| unit.state() == state)
    }
}
