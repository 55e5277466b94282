//! What a player carries and has opened, from map to map.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use glam::Vec2;

use crate::{
    grid::Tile,
    level::{Level, Marker, conventions::item},
};

#[derive(Default)]
pub(crate) struct Quest {
    /// For each item, how it is spelled and how many are held.
    held: BTreeMap<String, (String, usize)>,
    /// The keys that are taken and the doors that are open, by level, tile and name.
    done: HashSet<(String, Tile, String)>,
}

impl Quest {
    /// Whether a key has been taken, or a door opened.
    pub(crate) fn is_done(&self, level: &Level, marker: &Marker) -> bool {
        self.done.contains(&identity(level, marker))
    }

    /// Whether it is a door that the player cannot step into.
    pub(crate) fn is_locked(&self, level: &Level, marker: &Marker) -> bool {
        let lacks = |name: &String| {
            let wanted = marker.needs.iter().filter(|other| item(other) == item(name)).count();
            self.held.get(&item(name)).map_or(0, |held| held.1) < wanted
        };
        marker.needs.iter().any(lacks) && !self.is_done(level, marker)
    }

    /// The open tiles that locked doors block. A door whose key is held is walked through.
    pub(crate) fn barred(&self, level: &Level) -> BTreeSet<Tile> {
        let doors = level.markers.iter().filter(|marker| self.is_locked(level, marker));
        let tiles = doors.flat_map(|door| tiles(level, door));
        tiles.filter(|&tile| level.grid.terrain(tile).is_open()).collect()
    }

    /// Takes a key, or opens a door that is not locked. Tells whether that was still to do.
    pub(crate) fn take(&mut self, level: &Level, marker: &Marker) -> bool {
        let has_effect = !marker.gives.is_empty() || !marker.needs.is_empty();
        if !has_effect
            || self.is_locked(level, marker)
            || !self.done.insert(identity(level, marker))
        {
            return false;
        }
        for name in marker.needs.iter().filter(|_| marker.uses_up) {
            self.held.entry(item(name)).and_modify(|held| held.1 -= 1);
        }
        for name in &marker.gives {
            self.held.entry(item(name)).or_insert((name.clone(), 0)).1 += 1;
        }
        true
    }

    /// Each item in hand, and how many of it.
    pub(crate) fn items(&self) -> impl Iterator<Item = (&str, usize)> {
        self.held.values().filter(|held| held.1 > 0).map(|(name, count)| (name.as_str(), *count))
    }
}

fn identity(level: &Level, marker: &Marker) -> (String, Tile, String) {
    (level.name.clone(), marker.at, marker.name.clone())
}

/// How far `point` is from the ground that `marker` covers, along the farther axis.
pub(crate) fn gap(marker: &Marker, point: Vec2) -> f32 {
    let (min, max) = marker.extent().corners(marker.at);
    (point.clamp(min, max) - point).abs().max_element()
}

/// Whether `marker` covers more of `tile` than its very edge.
pub(crate) fn covers(marker: &Marker, tile: Tile) -> bool {
    tile == marker.at || gap(marker, tile.centre()) < 0.49
}

fn tiles(level: &Level, marker: &Marker) -> impl Iterator<Item = Tile> {
    let (min, max) = marker.extent().corners(marker.at);
    let corners = [min.min(marker.at.centre()), max.max(marker.at.centre())];
    let [first, last] = corners.map(|corner| level.grid.clamp(Tile::under(corner)));
    let rows =
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)));
    rows.filter(|&tile| covers(marker, tile))
}

/// Whether a unit at `point` uses `marker`. A key in a wall is taken from beside it.
pub(crate) fn touches(level: &Level, marker: &Marker, point: Vec2) -> bool {
    const BRUSH: f32 = 0.2;
    let unasked = f32::from(!level.grid.terrain(marker.at).is_open());
    let reach = marker.reach.or(level.player.reach).map_or(unasked, |reach| reach.0 as f32);
    gap(marker, point) <= if marker.needs.is_empty() { reach.max(BRUSH) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_key_opens_either_door_and_then_the_other_is_locked_again() {
        let text = "map = '.....'
            markers = [{ name = 'key', at = [2, 0], gives = 'Key' },
                       { name = 'door', at = [0, 0], needs = 'key', uses_up = true },
                       { name = 'door', at = [4, 0], needs = 'key', uses_up = true }]";
        let (level, mut quest) =
            (Level::from_bytes("a.toml", text.as_bytes()).unwrap(), Quest::default());
        let mut after = |index: usize| {
            let is_news = quest.take(&level, &level.markers[index]);
            (is_news, quest.barred(&level).iter().map(|tile| tile.x).collect::<Vec<_>>())
        };
        assert_eq!(after(1), (false, vec![0, 4]));
        assert_eq!(after(0), (true, vec![]));
        assert_eq!(after(1), (true, vec![4]));
        assert_eq!([after(0), after(2)], [(false, vec![4]), (false, vec![4])]);
    }
}
