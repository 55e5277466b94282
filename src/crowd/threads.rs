//! Spreads jobs over the cores. Each job reads a snapshot and writes only what it owns, and results
//! are committed in a fixed order, so the number of cores changes nothing but the time.

use std::{iter, sync::Mutex};

/// How many rows of units make one job.
pub const BATCH: usize = 256;
/// The fewest units that are worth other threads: waking one may take as long as moving thousands.
const LEAST_LOAD: usize = 16_000;

/// Does all `jobs`, which are those of `load` units.
pub fn run<T>(load: usize, jobs: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().expect("no job runs under the lock").next();
    share(load, &|| iter::from_fn(next).for_each(&work));
}

/// The caller sets to work at once, while the others wake.
fn share(load: usize, work: &(dyn Fn() + Sync)) {
    let helpers = if load < LEAST_LOAD { 0 } else { rayon_core::current_num_threads() - 1 };
    if helpers == 0 {
        return work();
    }
    rayon_core::in_place_scope(|scope| {
        scope.spawn(|_| fork(helpers, work));
        work();
    });
}

fn fork(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads > 1 {
        rayon_core::join(|| fork(threads / 2, work), || fork(threads.div_ceil(2), work));
    } else {
        work();
    }
}
