//! Spreads jobs over the cores. Each job reads a snapshot and writes only what it owns, and results
//! are committed in a fixed order, so the number of cores changes nothing but the time.

use std::{iter, sync::Mutex};

/// How many rows of units make one job.
pub const BATCH: usize = 256;
/// How many units are worth one more thread: waking it may take as long as moving a thousand.
const LOAD_PER_HELPER: usize = 4_000;

/// Does all `jobs`, which are those of `load` units.
///
/// The caller sets to work at once on the first, while others wake and begin with the last. So each
/// finds much the same units in its cache from phase to phase.
pub fn run<T>(
    load: usize,
    jobs: impl DoubleEndedIterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    // A small crowd never starts the pool.
    let wanted = load / LOAD_PER_HELPER;
    let helpers = if wanted == 0 { 0 } else { wanted.min(rayon_core::current_num_threads() - 1) };
    if helpers == 0 {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let jobs = || jobs.lock().expect("no job runs under the lock");
    rayon_core::in_place_scope(|scope| {
        scope.spawn(|_| fork(helpers, &|| iter::from_fn(|| jobs().next_back()).for_each(&work)));
        iter::from_fn(|| jobs().next()).for_each(&work);
    });
}

fn fork(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads > 1 {
        rayon_core::join(|| fork(threads / 2, work), || fork(threads.div_ceil(2), work));
    } else {
        work();
    }
}
