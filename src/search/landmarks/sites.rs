//! Where the landmarks stand: on the rim of a region, for a landmark helps the walks it lies behind.

use std::collections::BTreeMap;

use super::nearness::LANDMARKS;
use crate::grid::{Direction, Tile, WalkMap};

/// A region with fewer than one in this many of the open tiles is too small to need landmarks.
const LEAST_SHARE: usize = 64;

/// The extent of one region.
struct Extent {
    tiles: usize,
    min: Tile,
    max: Tile,
}

/// The sites for each large region, with those of the largest last.
pub(super) fn choose(map: &WalkMap) -> Vec<[Tile; LANDMARKS]> {
    let mut extents = BTreeMap::new();
    for (tile, region, tiles) in map.regions().samples() {
        let extent = extents.entry(region).or_insert(Extent { tiles: 0, min: tile, max: tile });
        extent.tiles += tiles;
        extent.min = Tile::new(extent.min.x.min(tile.x), extent.min.y.min(tile.y));
        extent.max = Tile::new(extent.max.x.max(tile.x), extent.max.y.max(tile.y));
    }
    extents.retain(|_, extent| extent.tiles * LEAST_SHARE >= map.census().open());

    let mut nearest = BTreeMap::new();
    for (tile, region, _) in map.regions().samples() {
        let Some(extent) = extents.get(&region) else { continue };
        let sites = nearest.entry((extent.tiles, region)).or_insert([(i32::MAX, tile); LANDMARKS]);
        for (site, way) in sites.iter_mut().zip(Direction::ALL) {
            *site = (extent.squared_gap(tile, way), tile).min(*site);
        }
    }
    nearest.into_values().map(|sites| sites.map(|(_, tile)| tile)).collect()
}

impl Extent {
    /// From `tile` to the corner, or the middle of the side, that lies this way.
    fn squared_gap(&self, tile: Tile, way: Direction) -> i32 {
        let (dx, dy) = way.offset();
        let x = self.min.x + (self.max.x - self.min.x) * (dx + 1) / 2;
        let y = self.min.y + (self.max.y - self.min.y) * (dy + 1) / 2;
        (tile.x - x).pow(2) + (tile.y - y).pow(2)
    }
}
