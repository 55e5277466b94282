//! What a format cannot hold, found by writing a level and reading it again.

use std::{collections::HashMap, hash::Hash};

use super::{Level, Marker, fixtures::Fixtures};
use crate::grid::Link;

impl Level {
    /// What is missing from `copy`.
    pub(super) fn losses(&self, copy: &Self) -> Vec<String> {
        let changed =
            self.grid.tiles().filter(|&tile| self.grid.terrain(tile) != copy.grid.terrain(tile));
        // `exit` comes back as `goal`: the marker is kept, and only its name is not.
        let by_role = |it: &Marker| {
            (it.at, it.team.clone(), it.is_goal(), it.start_rank().is_some(), it.is_mechanism())
        };
        let by_name = |it: &Marker| (it.at, it.team.clone(), it.name.clone());
        let markers = missing(&self.markers, &copy.markers, by_role);
        let renamed = missing(&self.markers, &copy.markers, by_name).saturating_sub(markers);
        let by_area =
            |it: &Marker| (by_role(it), it.area.is_some(), it.reach.is_some(), it.on_touch);
        let lost = |count: fn(&Fixtures) -> usize| {
            count(&self.fixtures).saturating_sub(count(&copy.fixtures))
        };
        let ends = |link: &Link| (link.from, link.to, link.cost.0, link.two_way);
        let promises = self.expectations.iter().filter(|it| !copy.expectations.contains(it));
        let counted = [
            (changed.count(), "the cost of ", "tile"),
            (markers, "", "marker"),
            (renamed, "the name of ", "marker"),
            (missing(self.grid.links(), copy.grid.links(), ends), "", "link"),
            (
                missing(&self.markers, &copy.markers, by_area).saturating_sub(markers),
                "the area or reach of ",
                "marker",
            ),
            (lost(|it| it.shapes.len()), "the exact outline of ", "shape"),
            (lost(|it| it.sides.len()), "the sides of ", "tile"),
            (promises.count(), "", "expectation"),
        ];
        let counted = counted.into_iter().filter(|entry| entry.0 > 0).map(|(count, lead, noun)| {
            format!("{lead}{count} {noun}{}", if count == 1 { "" } else { "s" })
        });
        let single = [
            (self.corners != copy.corners, "the corner rule"),
            (!self.sizes.is_empty() && self.sizes != copy.sizes, "the unit sizes"),
            (self.kinds != copy.kinds, "the kinds of unit"),
            (self.has_own_name() && self.name != copy.name, "the name"),
            (
                !self.description.is_empty() && self.description != copy.description,
                "the description",
            ),
            (self.player != copy.player, "the player's speed, width or reach"),
            (lost(|it| it.unpainted.len()) > 0, "where no ground is painted"),
            (self.source.art.is_some(), "the art"),
        ];
        let single = single.into_iter().filter(|entry| entry.0).map(|entry| entry.1.into());
        counted.chain(single).collect()
    }

    /// Whether its name is more than that of the file it came from.
    fn has_own_name(&self) -> bool {
        let stem = self.files().first().and_then(|file| file.file_stem());
        stem.is_none_or(|stem| stem.to_string_lossy() != self.name)
    }
}

/// How many of `all` have no partner among `kept`.
fn missing<T, K: Eq + Hash>(all: &[T], kept: &[T], key: impl Fn(&T) -> K) -> usize {
    let mut unpaired = HashMap::<K, isize>::new();
    all.iter().for_each(|item| *unpaired.entry(key(item)).or_default() += 1);
    kept.iter().for_each(|item| *unpaired.entry(key(item)).or_default() -= 1);
    unpaired.into_values().map(|count| count.max(0) as usize).sum()
}
