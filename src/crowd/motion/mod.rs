//! How units move along their routes, in rounds of two halves.
//!
//! First units *glance* at those around them, and turn and slow for them. Then each makes a *wish*, a
//! short move towards its aim, and wishes are granted, by right of way where they clash. No move is
//! made that would overlap a wall or a body, so safety rests on that, whatever the rest decides.

mod aim;
mod arrival;
mod batch;
mod gait;
mod glance;
mod headway;
mod momentum;
mod passage;
mod patience;
pub mod pursuit;
mod push;
mod refuge;
mod review;
mod right_of_way;
mod sliding;
mod steering;
mod stride;
mod wish;

use super::{
    TICKS_PER_SECOND, Unit, UnitId,
    planning::Crowding,
    roster::Roster,
    space::{Bodies, Body, flood::Flood},
    threads::{self, BATCH},
    world::World,
};
use aim::Ground;
use batch::Batch;
use passage::Passages;
use right_of_way::RightOfWay;

pub use gait::Gait;
pub use patience::Patience;
pub use refuge::Refuge;
pub use stride::Shove;

/// The length of a tick, in seconds.
const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

#[derive(Clone, Debug, Default)]
pub struct Motion {
    batches: Vec<Batch>,
    /// Those whose wishes involve others.
    contenders: Vec<UnitId>,
    right_of_way: RightOfWay,
    passages: Passages,
    flood: Flood,
    pub crowding: Crowding,
}

impl Motion {
    pub fn begin(&mut self, world: &mut World) {
        world.keep_neighbours_together();
        let World { units, maps, bodies, traffic, ticks, smoothing, .. } = world;
        let ground = Ground { maps, traffic, smoothing: *smoothing };
        self.in_batches(units, bodies, |batch, units, bodies| {
            batch.begin(units, bodies, ground, *ticks)
        });
        self.batches.iter_mut().for_each(|batch| batch.commit(world));
    }

    pub fn has_round(&self) -> bool {
        self.walkers() > 0
    }

    pub fn look(&mut self, world: &mut World) {
        let (load, jobs) =
            (self.walkers(), self.batches.iter_mut().zip(world.units.rows().chunks(BATCH)));
        threads::run(load, jobs, |(batch, units)| batch.look(units, world, &self.passages));
        self.batches.iter_mut().for_each(|batch| batch.commit(world));
    }

    pub fn walk(&mut self, world: &mut World) {
        let World { units, maps, bodies, traffic, smoothing, .. } = world;
        let ground = Ground { maps, traffic, smoothing: *smoothing };
        let (round, load) = (self.right_of_way.begin_round(), self.walkers());
        let jobs = self.batches.iter_mut().zip(units.rows_mut().chunks_mut(BATCH));
        threads::run(load, jobs, |(batch, units)| batch.walk(units, bodies, ground, round));
        for batch in &mut self.batches {
            batch.commit(world);
            self.contenders.append(&mut batch.deferred);
        }
        self.right_of_way.settle(world, &mut self.contenders);
        for id in self.contenders.drain(..) {
            let row = world.units.row(id);
            self.batches[row / BATCH].add_walker(row % BATCH, id, false);
        }
    }

    pub fn end(&mut self, world: &mut World) {
        let now = review::Now { ticks: world.ticks, changes: world.changes };
        let World { units, bodies, .. } = world;
        self.in_batches(units, bodies, |batch, units, bodies| batch.end(units, bodies, now));
        let passings = self.batches.iter_mut().flat_map(|batch| batch.passings.drain(..));
        self.passages.update(passings, now.ticks);
        self.crowding = Crowding::default();
        for batch in &mut self.batches {
            world.changes += batch.changes;
            self.crowding.walking += batch.crowding.walking;
            self.crowding.in_company += batch.crowding.in_company;
            batch.deferred.iter().for_each(|&id| world.units.prefetch(id));
            batch.deferred.drain(..).for_each(|id| review::attend(world, id, &mut self.flood));
        }
        world.ticks += 1;
    }

    fn walkers(&self) -> usize {
        self.batches.iter().map(Batch::walkers).sum()
    }

    /// Gives each batch its rows of the units and of their bodies.
    fn in_batches(
        &mut self,
        units: &mut Roster,
        bodies: &mut Bodies,
        work: impl Fn(&mut Batch, &mut [Option<Unit>], &mut [Body]) + Sync,
    ) {
        let load = units.indices();
        self.batches.resize_with(load.div_ceil(BATCH), Batch::default);
        let rows = units.rows_mut().chunks_mut(BATCH).zip(bodies.rows_mut().chunks_mut(BATCH));
        let jobs = self.batches.iter_mut().zip(rows);
        threads::run(load, jobs, |(batch, (units, bodies))| work(batch, units, bodies));
    }
}
