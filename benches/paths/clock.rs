//! Times work so that other programs on the machine count for as little as possible.

use std::{fs, hint::black_box, time::Instant};

/// The seconds that `work` takes, less any that the thread spent waiting for a core.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let before = Reading::now();
    black_box(work());
    let after = Reading::now();
    (after.time - before.time).as_secs_f64() - (after.waited - before.waited)
}

/// The median seconds of doing `work` so many times.
pub fn typical<T>(rounds: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..rounds).map(|_| seconds(&mut work)).collect())
}

/// The middle value, or NaN if there is none.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

struct Reading {
    time: Instant,
    waited: f64,
}

impl Reading {
    /// Reads again if the thread was put aside between the two clocks.
    fn now() -> Self {
        loop {
            let (waited, time) = (seconds_waited(), Instant::now());
            if waited == seconds_waited() {
                return Self { time, waited };
            }
        }
    }
}

/// Only Linux tells. Elsewhere this is 0, and times are those of the wall clock.
fn seconds_waited() -> f64 {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').nth(1).and_then(|word| word.parse().ok());
    nanoseconds.unwrap_or(0.0) / 1e9
}
