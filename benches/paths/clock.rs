//! Times work so that other programs on the machine count for as little as possible.

use std::{fs, hint::black_box, time::Instant};

/// The seconds that `work` takes, less any that the thread spent waiting for a core.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let before = Reading::now();
    black_box(work());
    let after = Reading::now();
    (after.time - before.time).as_secs_f64() - (after.waited - before.waited)
}

/// The least of `rounds` measurements.
pub fn quickest(rounds: usize, mut measure: impl FnMut() -> f64) -> f64 {
    (0..rounds).map(|_| measure()).fold(f64::INFINITY, f64::min)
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
