//! Markers that were moved, added or removed.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use serde::Serialize;

use crate::{grid::Tile, level::Level};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct MarkerChange {
    pub name: String,
    pub before: Option<Tile>,
    pub after: Option<Tile>,
}

/// Of the markers of one name, those that stayed put are paired first, and the others in order.
pub(super) fn between(old: &Level, new: &Level) -> Vec<MarkerChange> {
    let mut by_name = BTreeMap::<String, [Vec<Tile>; 2]>::new();
    for (side, level) in [old, new].into_iter().enumerate() {
        for marker in &level.markers {
            by_name.entry(marker.to_string()).or_default()[side].push(marker.at);
        }
    }
    let mut changes = Vec::new();
    for (name, [before, after]) in by_name {
        let without = |these: &[Tile], those: &[Tile]| -> Vec<_> {
            let those: HashSet<_> = those.iter().collect();
            these.iter().copied().filter(|tile| !those.contains(tile)).collect()
        };
        let (left, came) = (without(&before, &after), without(&after, &before));
        changes.extend((0..left.len().max(came.len())).map(|index| MarkerChange {
            name: name.clone(),
            before: left.get(index).copied(),
            after: came.get(index).copied(),
        }));
    }
    changes
}

impl fmt::Display for MarkerChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` was ", self.name)?;
        match (self.before, self.after) {
            (Some(before), Some(after)) => write!(f, "moved from {before} to {after}"),
            (Some(before), None) => write!(f, "removed from {before}"),
            (None, after) => write!(f, "added at {}", after.unwrap_or_default()),
        }
    }
}
