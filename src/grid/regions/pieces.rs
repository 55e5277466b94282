//! The map cut into pieces: the connected parts of each block.

use std::iter;

use super::{
    Region,
    block::{self, SIDE},
};
use crate::grid::{Directions, Layout, Tile};

/// Where a piece is kept.
pub(super) type PieceId = u32;
const END: PieceId = PieceId::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) tiles: u64,
    pub(super) region: Region,
    block: u32,
    /// The next piece of the same block. One with no tiles is spare.
    next: PieceId,
}

/// Every piece. The first of each block has the block's number, and blocks have a border.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    blocks: Layout,
    /// Whether a step can pass between two walls. If not, two straight steps do as well.
    squeezes: bool,
    pub(super) all: Vec<Piece>,
}

impl Pieces {
    /// The pieces of the tiles whose cost is above 0, in no region yet.
    pub(super) fn new(layout: Layout, costs: &[u8], squeezes: bool) -> Self {
        let count = |tiles: i32| (tiles + SIDE - 1) / SIDE;
        let blocks = Layout { width: count(layout.width), height: count(layout.height) };
        let empty = |block| Piece { tiles: 0, region: Region::NONE, block, next: END };
        let mut all: Vec<_> = (0..blocks.len() as u32).map(empty).collect();
        for y in 0..layout.height {
            let pieces = &mut all[blocks.index(Tile::new(0, y / SIDE))..];
            for (piece, costs) in iter::zip(pieces, layout.row(costs, y).chunks(SIDE as usize)) {
                let row = costs.iter().rfold(0, |bits, &cost| bits << 1 | u64::from(cost > 0));
                piece.tiles |= row << (y % SIDE * SIDE);
            }
        }
        let mut pieces = Self { blocks, squeezes, all };
        (0..blocks.len() as u32).for_each(|id| pieces.split(id));
        pieces
    }

    /// The piece that holds a tile of the map, if that is open.
    #[inline]
    pub(super) fn at(&self, tile: Tile) -> Option<PieceId> {
        self.of_block_at(tile).find(|&id| self[id].tiles & block::bit(tile) != 0)
    }

    /// The pieces of the block that a tile of the map lies in.
    #[inline]
    pub(super) fn of_block_at(&self, tile: Tile) -> impl Iterator<Item = PieceId> {
        self.of_block(self.block_at(tile))
    }

    /// Calls `visit` with each piece that is a step from this one.
    #[inline]
    pub(super) fn for_neighbours(
        &mut self,
        id: PieceId,
        mut visit: impl FnMut(PieceId, &mut Region),
    ) {
        let Piece { tiles, block, .. } = self[id];
        let (blocks, squeezes) = (self.blocks, self.squeezes);
        let beyond = self.joins().map(|way| {
            (blocks.step(block as usize, way) as PieceId, block::across(tiles, way, squeezes))
        });
        // Pieces of one block touch while a new tile is being joined.
        for (mut next, touched) in beyond.chain([(block, block::within(tiles, squeezes) & !tiles)])
        {
            while touched != 0
                && let Some(piece) = self.all.get_mut(next as usize)
            {
                if piece.tiles & touched != 0 {
                    visit(next, &mut piece.region);
                }
                next = piece.next;
            }
        }
    }

    /// The directions that connect tiles.
    pub(super) fn joins(&self) -> Directions {
        if self.squeezes { Directions::ALL } else { Directions::STRAIGHT }
    }

    /// Adds a tile as a piece of its own, in no region yet.
    pub(super) fn add_tile(&mut self, tile: Tile) -> PieceId {
        self.add(self.block_at(tile), block::bit(tile), Region::NONE)
    }

    /// Makes a piece take in those of its block that it touches.
    pub(super) fn merge_into(&mut self, id: PieceId) {
        let touched = block::within(self[id].tiles, self.squeezes);
        let (mut next, mut tiles) = (self[id].block, 0);
        while let Some(piece) = self.all.get_mut(next as usize) {
            if piece.tiles & touched != 0 {
                tiles |= std::mem::take(&mut piece.tiles);
            }
            next = piece.next;
        }
        self[id].tiles = tiles;
    }

    /// Takes a tile from its piece, which may fall apart.
    pub(super) fn block(&mut self, id: PieceId, tile: Tile) {
        self[id].tiles &= !block::bit(tile);
        self.split(id);
    }

    /// The top-left tile of the block of a piece.
    pub(super) fn corner(&self, piece: &Piece) -> Tile {
        let block = self.blocks.tile(piece.block as usize);
        Tile::new(block.x * SIDE, block.y * SIDE)
    }

    fn split(&mut self, id: PieceId) {
        let tiles = std::mem::take(&mut self[id].tiles);
        for part in block::split(tiles, self.squeezes) {
            self.add(self[id].block, part, self[id].region);
        }
    }

    fn add(&mut self, block: u32, tiles: u64, region: Region) -> PieceId {
        let spare = self.of_block(block).find(|&id| self[id].tiles == 0);
        if let Some(spare) = spare {
            self[spare] = Piece { tiles, region, ..self[spare] };
            spare
        } else {
            let id = self.all.len() as PieceId;
            let next = std::mem::replace(&mut self[block].next, id);
            self.all.push(Piece { tiles, region, block, next });
            id
        }
    }

    #[inline]
    fn block_at(&self, tile: Tile) -> u32 {
        self.blocks.index(Tile::new(tile.x / SIDE, tile.y / SIDE)) as u32
    }

    #[inline]
    fn of_block(&self, block: u32) -> impl Iterator<Item = PieceId> {
        iter::successors(Some(block), |&id| Some(self[id].next).filter(|&next| next != END))
    }
}

impl std::ops::Index<PieceId> for Pieces {
    type Output = Piece;

    #[inline]
    fn index(&self, id: PieceId) -> &Piece {
        &self.all[id as usize]
    }
}

impl std::ops::IndexMut<PieceId> for Pieces {
    #[inline]
    fn index_mut(&mut self, id: PieceId) -> &mut Piece {
        &mut self.all[id as usize]
    }
}
