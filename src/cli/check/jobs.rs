//! Does one job for each level, on several cores and under a progress bar.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crate::cli::output;

/// The results in the order of `items`, from no more than `most` threads.
pub(super) fn map<'a, T: Sync, R: Send>(
    items: &'a [T],
    most: usize,
    job: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let threads =
        thread::available_parallelism().map_or(1, NonZero::get).min(most).min(items.len());
    let (bar, next) = (output::progress_bar(items.len() as u64), AtomicUsize::new(0));
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return done };
            done.push((index, job(item)));
            bar.inc(1);
        }
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        results.extend(helpers.into_iter().flat_map(|it| it.join().expect("a job does not panic")));
        results
    });
    results.sort_by_key(|entry| entry.0);
    results.into_iter().map(|entry| entry.1).collect()
}
