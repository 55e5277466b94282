//! The few walls to take away, near a place, so that a unit gets there.

use std::collections::{HashSet, VecDeque};

use super::{finding::Fix, per_tile::PerTile, words};
use crate::{
    grid::{Corners, Direction, Grid, Size, Terrain, Tile},
    level::{Footing, Level},
};

/// The steps beyond the walls that it is worth to spare one of them. A wall on the map's edge is
/// worth half as many more.
const PRICE: usize = 16;

/// Dijkstra's search through walls, where a step also costs the blocked cells that it newly covers.
pub(super) struct Breaches<'a> {
    level: &'a Level,
    footing: &'a Footing,
    /// In cells, like all else here.
    grid: &'a Grid,
    size: Size,
    prices: PerTile<u32>,
    parents: PerTile<Tile>,
}

/// A way through walls.
pub(super) struct Breach {
    /// Where it comes out.
    pub end: Tile,
    /// What stands in the way, from the end backwards.
    pub walls: Vec<Tile>,
}

impl<'a> Breaches<'a> {
    pub(super) fn new(
        level: &'a Level,
        footing: &'a Footing,
        starts: impl Iterator<Item = Tile>,
    ) -> Self {
        let (grid, map) = (footing.grid(level), &footing.map);
        let size = map.mover().size;
        let (prices, parents) = (PerTile::new(grid, u32::MAX), PerTile::new(grid, Tile::default()));
        let mut breaches = Self { level, footing, grid, size, prices, parents };
        let mut buckets = VecDeque::from([Vec::from_iter(starts)]);
        for &start in &buckets[0] {
            (breaches.prices[start], breaches.parents[start]) = (0, start);
        }
        let squeezes = map.mover().corners == Corners::Always;
        let ways = Direction::ALL.into_iter().filter(|way| squeezes || !way.is_diagonal());
        let ways: Vec<_> = ways.collect();
        let mut paid = 0;
        while !buckets.is_empty() {
            while let Some(from) = buckets[0].pop() {
                let hops = map.hops().leaving(from).iter().map(|hop| hop.to);
                for to in ways.iter().map(|&way| from.step(way)).chain(hops) {
                    if breaches.prices[to] <= paid || !breaches.is_inside(to) {
                        continue;
                    }
                    let price = 1 + if map.is_open(to) { 0 } else { breaches.price(from, to) };
                    if paid + (price as u32) < breaches.prices[to] {
                        (breaches.prices[to], breaches.parents[to]) = (paid + price as u32, from);
                        buckets.resize_with(buckets.len().max(price + 1), Vec::new);
                        buckets[price].push(to);
                    }
                }
            }
            buckets.pop_front();
            paid += 1;
        }
        breaches
    }

    fn is_inside(&self, place: Tile) -> bool {
        let reach = self.size.side() - 1;
        self.grid.contains(place) && self.grid.contains(place.offset(reach, reach))
    }

    fn price(&self, from: Tile, to: Tile) -> usize {
        let is_inner =
            |tile: Tile| [-1, 1].iter().all(|&by| self.grid.contains(tile.offset(by, by)));
        self.met(from, to).map(|tile| PRICE + PRICE / 2 * usize::from(!is_inner(tile))).sum()
    }

    /// The blocked tiles under a unit on `to` that were not under it on `from`.
    fn met(&self, from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
        let side = 0..self.size.side();
        self.size.footprint(to).filter(move |tile| {
            let was_under = side.contains(&(tile.x - from.x)) && side.contains(&(tile.y - from.y));
            !was_under && !self.grid.terrain(*tile).is_open()
        })
    }

    /// The cheapest way to any of `places`. There is none if the unit would stick out of the map.
    pub(super) fn to(&self, places: impl IntoIterator<Item = Tile>) -> Option<Breach> {
        let found = |place: &Tile| self.is_inside(*place) && self.prices[*place] != u32::MAX;
        let mut place = places.into_iter().filter(found).min_by_key(|&place| self.prices[place])?;
        let mut breach = Breach { end: place, walls: Vec::new() };
        let mut seen = HashSet::new();
        while self.prices[place] > 0 {
            let parent = self.parents[place];
            if breach.walls.is_empty() {
                breach.end = place;
            }
            breach.walls.extend(self.met(parent, place).filter(|&wall| seen.insert(wall)));
            place = parent;
        }
        Some(breach)
    }

    /// What to tell a designer who wants `breach` made.
    pub(super) fn advice(&self, breach: Option<Breach>) -> Fix {
        let Some(Breach { walls: cells, .. }) = breach else {
            return "make more room around it".into();
        };
        let Self { level, footing, .. } = self;
        let mut walls: Vec<_> = cells.iter().map(|&cell| footing.tile_of(cell)).collect();
        walls.dedup();
        // On a fine grid, cells are also blocked that only lie too near to a wall.
        let terrain = |tile: &Tile| level.grid.terrain(*tile);
        let has_sides = |tile: &Tile| level.fixtures.sides.contains_key(tile);
        let verb = if cells.iter().any(|&cell| footing.is_on_a_pad(cell)) {
            "move the teleporter that is in the way"
        } else if walls.iter().any(|tile| !terrain(tile).is_open()) {
            walls.retain(|tile| !terrain(tile).is_open());
            let is_water = walls.iter().all(|tile| terrain(tile) == Terrain::Water);
            if is_water { "bridge the water" } else { "open the wall" }
        } else if walls.iter().any(has_sides) {
            walls.retain(has_sides);
            "open the closed side of the tile"
        } else {
            "widen the way"
        };
        let advice = match walls[..] {
            [] => "open the way to it".into(),
            [last, _, _, _, .., first] => {
                format!("{verb} in {} places between {first} and {last}", walls.len())
            }
            _ => format!("{verb} at {}", words::list(walls.iter().rev())),
        };
        Fix { advice, tiles: walls }
    }
}
