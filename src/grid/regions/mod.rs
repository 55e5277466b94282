//! Which tiles can be walked to from which, links aside, kept up to date through edits.
//!
//! Labels are on pieces of up to 64 tiles, so a door that splits a large map relabels few.

mod block;
mod pieces;

pub(crate) use self::block::SIDE as BLOCK_SIDE;
use self::pieces::{PieceId, Pieces};
use super::{Corners, Layout, Tile};

/// A largest set of tiles that steps alone connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Region(u32);

impl Region {
    /// The label of a piece that has none yet.
    const NONE: Self = Self(0);
    /// What the two floods of a race leave on the pieces they have passed.
    const FLOODED: [Self; 2] = [Self(u32::MAX), Self(u32::MAX - 1)];
}

/// The region of every tile.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    layout: Layout,
    pieces: Pieces,
    highest: Region,
    spare: Vec<Region>,
    floods: [Vec<PieceId>; 2],
}

impl Regions {
    /// Labels the tiles whose cost is above 0.
    pub(super) fn new(layout: Layout, costs: &[u8], corners: Corners) -> Self {
        let mut pieces = Pieces::new(layout, costs, corners.allows(false, false));
        let (mut highest, mut pending) = (Region::NONE, Vec::new());
        for seed in 0..pieces.all.len() as PieceId {
            if pieces[seed].tiles != 0 && pieces[seed].region == Region::NONE {
                highest.0 += 1;
                pieces[seed].region = highest;
                pending.push(seed);
            }
            while let Some(id) = pending.pop() {
                pieces.for_neighbours(id, |neighbour, region| {
                    if std::mem::replace(region, highest) == Region::NONE {
                        pending.push(neighbour);
                    }
                });
            }
        }
        Self { layout, pieces, highest, spare: Vec::new(), floods: Default::default() }
    }

    /// The region of an open tile.
    #[inline]
    pub(super) fn at(&self, tile: Tile) -> Option<Region> {
        self.piece_at(tile).map(|id| self.pieces[id].region)
    }

    /// The columns in one row of the block that holds `tile`, as bits, whose region passes `test`.
    #[inline]
    pub(crate) fn row_of_block(&self, tile: Tile, test: impl Fn(Region) -> bool) -> u8 {
        let pieces = self.pieces.of_block_at(tile).map(|id| &self.pieces[id]);
        let tiles = pieces.filter(|it| test(it.region)).fold(0, |tiles, it| tiles | it.tiles);
        (tiles >> (tile.y % BLOCK_SIDE * BLOCK_SIDE)) as u8
    }

    /// A tile from every few, with its region and the number of tiles that it stands for.
    pub(crate) fn samples(&self) -> impl Iterator<Item = (Tile, Region, usize)> {
        self.pieces.all.iter().filter(|piece| piece.tiles != 0).map(|piece| {
            let first = piece.tiles.trailing_zeros() as i32;
            let tile = self.pieces.corner(piece).offset(first % BLOCK_SIDE, first / BLOCK_SIDE);
            (tile, piece.region, piece.tiles.count_ones() as usize)
        })
    }

    /// Adds a tile, which may join regions. The smaller of two takes the label of the larger.
    pub(super) fn open(&mut self, tile: Tile) {
        let own = self.pieces.add_tile(tile);
        for way in self.pieces.joins() {
            let Some(neighbour) = self.piece_at(tile.step(way)) else { continue };
            let regions = [own, neighbour].map(|id| self.pieces[id].region);
            if regions[0] == Region::NONE {
                self.pieces[own].region = regions[1];
            } else if regions[0] != regions[1]
                && let Some(smaller) = self.race([own, neighbour])
            {
                self.relabel(smaller, regions[1 - smaller]);
                self.spare.push(regions[smaller]);
            }
        }
        if self.pieces[own].region == Region::NONE {
            self.pieces[own].region = self.unused_label();
        }
        self.pieces.merge_into(own);
    }

    /// Removes a tile, which may split its region. The smaller part takes a new label.
    pub(super) fn block(&mut self, tile: Tile) {
        let Some(id) = self.piece_at(tile) else { return };
        let region = self.pieces[id].region;
        self.pieces.block(id, tile);
        // A neighbour in the part that keeps the label.
        let mut keeper = None;
        for way in self.pieces.joins() {
            let neighbour = self.piece_at(tile.step(way));
            let Some(neighbour) = neighbour.filter(|&id| self.pieces[id].region == region) else {
                continue;
            };
            let sides = [*keeper.get_or_insert(neighbour), neighbour];
            if sides[0] != sides[1]
                && let Some(smaller) = self.race(sides)
            {
                let label = self.unused_label();
                self.relabel(smaller, label);
                keeper = Some(sides[1 - smaller]);
            }
        }
        if keeper.is_none() {
            self.spare.push(region);
        }
    }

    /// Floods from two pieces in turn, and tells which flood ran dry first, or `None` if they met.
    /// The work is bounded by the smaller side, however large the map.
    fn race(&mut self, sides: [PieceId; 2]) -> Option<usize> {
        let regions = sides.map(|side| self.pieces[side].region);
        for (side, id) in sides.into_iter().enumerate() {
            self.floods[side].clear();
            self.floods[side].push(id);
            self.pieces[id].region = Region::FLOODED[side];
        }
        let (mut turn, mut have_met) = (0, false);
        while !have_met && let Some(&id) = self.floods[turn % 2].get(turn / 2) {
            let side = turn % 2;
            self.pieces.for_neighbours(id, |neighbour, region| {
                have_met |= *region == Region::FLOODED[1 - side] && regions[0] == regions[1];
                if *region == regions[side] {
                    *region = Region::FLOODED[side];
                    self.floods[side].push(neighbour);
                }
            });
            turn += 1;
        }
        self.relabel(0, regions[0]);
        self.relabel(1, regions[1]);
        (!have_met).then_some(turn % 2)
    }

    fn relabel(&mut self, side: usize, region: Region) {
        for &id in &self.floods[side] {
            self.pieces[id].region = region;
        }
    }

    #[inline]
    fn piece_at(&self, tile: Tile) -> Option<PieceId> {
        self.layout.contains(tile).then(|| self.pieces.at(tile))?
    }

    fn unused_label(&mut self) -> Region {
        self.spare.pop().unwrap_or_else(|| {
            self.highest.0 += 1;
            self.highest
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        grid::{Grid, Mover, Size, Terrain, WalkMap},
        search::Field,
    };

    #[test]
    fn tiles_share_a_region_if_steps_connect_them_whatever_was_edited() {
        let (mut random, mut field) = (Xoshiro256PlusPlus::seed_from_u64(1), Field::default());
        for corners in Corners::ALL {
            let mut grid = Grid::new(27, 19, Terrain::GROUND).unwrap();
            let mut map = WalkMap::new(&grid, Mover::new(corners, Size::ONE));
            // Where regions split and join most often.
            let wall_share = if corners == Corners::Always { 0.6 } else { 0.4 };
            for _ in 0..2500 {
                let [tile, root] = [(); 2]
                    .map(|_| Tile::new(random.random_range(0..27), random.random_range(0..19)));
                grid.set(
                    tile,
                    if random.random_bool(wall_share) { Terrain::Wall } else { Terrain::GROUND },
                );
                map.refresh(&grid, tile);
                field.begin_from(&map, &[root]);
                field.resume(&map, &mut { usize::MAX });
                for tile in grid.tiles().filter(|&tile| map.is_open(tile)) {
                    assert_eq!(
                        map.region(tile) == map.region(root),
                        field.distance(tile).is_some()
                    );
                }
            }
        }
    }
}
