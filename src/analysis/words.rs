//! Counts, lists and times as messages spell them.

use std::{collections::BTreeSet, fmt::Display};

use crate::level::Marker;

/// `1 tile` or `3 tiles`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`, or the first few `and 7 more`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 5;
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(SHOWN).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    // Tiles have commas of their own.
    let separator = if shown.iter().any(|item| item.contains(',')) { "; " } else { ", " };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(separator)) }
}

/// A [`list`] of what some markers are called, each name once.
pub(crate) fn names<'a>(markers: impl IntoIterator<Item = &'a Marker>) -> String {
    list(markers.into_iter().map(|marker| format!("`{marker}`")).collect::<BTreeSet<_>>())
}

/// `7.25 s`, or `no way`.
pub(crate) fn time(seconds: Option<f64>) -> String {
    seconds.map_or("no way".into(), |seconds| format!("{seconds:.2} s"))
}

/// By how many percent the larger of two amounts exceeds the smaller.
pub(super) fn percent_apart(one: f64, other: f64) -> f64 {
    if one == other { 0.0 } else { (one - other).abs() * 100.0 / one.min(other) }
}
