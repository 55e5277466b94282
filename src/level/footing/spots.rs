//! Where a unit stands to be on a tile, or to use a marker.

use std::collections::BTreeSet;

use super::{Footing, cells_in, centre_of, raster::touching};
use crate::{
    grid::{Size, Tile},
    level::{
        Marker,
        extent::{Extent, Reach, tiles_between},
    },
};

impl Footing {
    /// The open cells from which the unit can use `marker`: on its area, or within its reach.
    pub(crate) fn spots(&self, marker: &Marker) -> Vec<Tile> {
        self.covering(self.targets(marker))
    }

    /// The open cells on which the unit is on the marker's own area.
    pub(crate) fn spots_over(&self, marker: &Marker) -> Vec<Tile> {
        self.covering(self.zone(marker, 0.0))
    }

    /// The open cells on which the unit is on `tile`.
    pub(crate) fn spots_on(&self, tile: Tile) -> Vec<Tile> {
        self.covering(self.middles(tile))
    }

    /// Where a unit stands that begins on `marker`.
    pub(crate) fn stand(&self, marker: &Marker) -> Option<Tile> {
        let (min, max) = marker.extent().corners(marker.at);
        let feet = ((min + max) / 2.0).clamp(marker.at.centre() - 0.5, marker.at.centre() + 0.5);
        let gap = |cell: &Tile| centre_of(*cell, self.scale).distance_squared(feet).to_bits();
        // Nearly every marker is on open ground, and no larger than its tile.
        let own = Some(marker.at).filter(|&tile| self.scale == 1 && self.map.is_open(tile));
        let nearest = |spots: Vec<Tile>| spots.into_iter().min_by_key(gap);
        own.or_else(|| nearest(self.spots_over(marker))).or_else(|| nearest(self.spots(marker)))
    }

    /// Where a walk from `marker` may begin. A start is one place, unless that is on a teleporter.
    pub(crate) fn origins(&self, marker: &Marker) -> Vec<Tile> {
        if marker.start_rank().is_none() {
            return self.spots(marker);
        }
        let is_one_place =
            self.map.mover().size == Size::ONE && !self.is_on_a_pad(self.middles(marker.at)[0]);
        let around = if is_one_place { Vec::new() } else { self.spots_on(marker.at) };
        if around.is_empty() { self.stand(marker).into_iter().collect() } else { around }
    }

    /// All the cells of `tile`, open or not.
    pub(crate) fn cells_in(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        cells_in(tile, self.scale)
    }

    /// The cells of the area and the reach of `marker`, open or not.
    pub(crate) fn targets(&self, marker: &Marker) -> Vec<Tile> {
        let unasked = || match marker {
            _ if marker.is_vital() || marker.on_touch => Reach::NONE,
            _ if marker.is_behind_a_counter() => Reach::ACROSS_A_COUNTER,
            _ if self.spots_over(marker).is_empty() => Reach::BESIDE,
            _ => Reach::NONE,
        };
        let reach = marker.reach.or(self.player.reach.filter(|_| !marker.on_touch));
        self.zone(marker, reach.unwrap_or_else(unasked).0 as f32)
    }

    /// Whether a teleporter would fire for a unit on `cell`.
    pub(crate) fn is_on_a_pad(&self, cell: Tile) -> bool {
        self.pads.touched.contains_key(&cell)
    }

    /// The open ones of `cells`, and for those on a teleporter the cells from which it is touched.
    pub(crate) fn open_among(&self, cells: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
        let (mut open, mut pads) = (Vec::new(), BTreeSet::new());
        for cell in cells {
            if self.map.is_open(cell) {
                open.push(cell);
            } else {
                pads.extend(self.pads.touched.get(&cell).copied());
            }
        }
        open.extend(pads.into_iter().flat_map(|pad| &self.pads.rims[pad]));
        open
    }

    /// The cells that stand for `tile`: its middle, or the nearest to that on each side of a fence.
    pub(crate) fn middles(&self, tile: Tile) -> Vec<Tile> {
        let mut cells: Vec<_> = cells_in(tile, self.scale).collect();
        cells.sort_by_key(|&cell| centre_of(cell, self.scale).distance(tile.centre()).to_bits());
        let mut seen = BTreeSet::new();
        cells.retain(|&cell| seen.insert((self.map.region(cell), self.is_on_a_pad(cell))));
        cells
    }

    fn zone(&self, marker: &Marker, reach: f32) -> Vec<Tile> {
        let (extent, size) = (marker.extent(), [self.map.layout().width, self.map.layout().height]);
        if self.scale == 1 {
            let ((first, last), reach) = (extent.tiles(marker.at, Extent::GRAZE), reach as i32);
            let corners = (first.offset(-reach, -reach), last.offset(reach, reach));
            return tiles_between(corners, size[0], size[1]).collect();
        }
        let (min, max) = extent.corners(marker.at);
        let radius = self.player.width_at(self.size) / 2.0;
        // As on whole tiles, a reach of one ends at the middle of the next tile.
        let margin = (reach - radius).max(0.0);
        let cells: Vec<_> =
            touching((min - margin, max + margin), radius, self.scale, size).collect();
        let is_plain = extent == Extent::TILE && reach == 0.0 && self.size == Size::ONE;
        let is_out_of_touch = || self.open_among(cells.iter().copied()).is_empty();
        if is_plain && !self.open_among(self.middles(marker.at)).is_empty() || is_out_of_touch() {
            return self.middles(marker.at);
        }
        cells
    }

    /// The open places from which the unit covers one of `cells`.
    fn covering(&self, cells: Vec<Tile>) -> Vec<Tile> {
        let size = self.map.mover().size;
        let over = |cell: Tile| size.footprint(cell.offset(1 - size.side(), 1 - size.side()));
        self.open_among(cells.into_iter().flat_map(over))
    }
}
