//! What a level holds that a grid of whole tiles cannot.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use glam::Vec2;

use super::{
    Level,
    budget::Budget,
    extent::tiles_between,
    outline::Outline,
    sides::{Side, Sides},
};
use crate::grid::{Grid, Terrain, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fixtures {
    pub shapes: Vec<Shape>,
    /// The tiles that block in the level's grid only for a shape.
    stamped: BTreeMap<Tile, Stamp>,
    pub sides: BTreeMap<Tile, Sides>,
    /// The tiles whose links fire on touch.
    pub triggers: BTreeSet<Tile>,
    /// Where no ground is painted, as `[x, y, width, height]`.
    pub unpainted: Vec<[i32; 4]>,
}

/// A wall, a fence or a pond that does not keep to the grid. Its places are in tiles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub outline: Outline,
    /// Wall or water.
    pub terrain: Terrain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stamp {
    beneath: Terrain,
    covers_centre: bool,
}

/// An edge between two tiles that cannot be crossed from the second to the first.
#[derive(Clone, Copy)]
pub(crate) struct Barrier {
    pub tile: Tile,
    pub side: Side,
    /// Whether it can be crossed the other way, out of `tile`.
    pub is_one_way: bool,
}

impl Fixtures {
    /// Whether it takes a grid finer than the tiles to tell where a unit can go.
    pub(crate) fn are_fine(&self) -> bool {
        !self.shapes.is_empty() || !self.sides.is_empty()
    }

    pub(crate) fn barriers(&self) -> impl Iterator<Item = Barrier> {
        let sides = |tile| self.sides.get(&tile).copied().unwrap_or_default();
        let lets_out = move |tile: Tile, side: Side| {
            let beyond = sides(tile.step(side.direction()));
            sides(tile).exit[side as usize] && beyond.enter[side.opposite() as usize]
        };
        let edges = self.sides.keys().flat_map(|&tile| Side::ALL.map(|side| (tile, side)));
        edges.filter_map(move |(tile, side)| {
            let other = tile.step(side.direction());
            let is_first = tile < other || !self.sides.contains_key(&other);
            match (lets_out(tile, side), lets_out(other, side.opposite())) {
                (false, true) => {
                    Some(Barrier { tile: other, side: side.opposite(), is_one_way: true })
                }
                (is_one_way, false) => Some(Barrier { tile, side, is_one_way }),
                (true, true) => None,
            }
            .filter(|_| is_first)
        })
    }

    pub(crate) fn unpainted_tiles(&self, grid: &Grid) -> impl Iterator<Item = Tile> {
        self.unpainted.iter().flat_map(|&[x, y, width, height]| {
            let corners = (Tile::new(x, y), Tile::new(x + width - 1, y + height - 1));
            tiles_between(corners, grid.width(), grid.height())
        })
    }
}

impl Barrier {
    /// Its two ends, in tiles.
    pub(crate) fn ends(self) -> (Vec2, Vec2) {
        let half = self.way() / 2.0;
        let middle = self.tile.centre() + half;
        (middle - half.perp(), middle + half.perp())
    }

    /// A step across it, out of its tile.
    pub(crate) fn way(self) -> Vec2 {
        self.tile.step(self.side.direction()).centre() - self.tile.centre()
    }
}

impl Level {
    /// Adds a shape. For all that knows only the grid, it blocks the tiles whose centres it covers,
    /// and if it is thin those that it runs through.
    pub(super) fn add_shape(&mut self, shape: Shape, budget: &mut Budget) -> Result<(), String> {
        let covered = shape.outline.tiles(&self.grid, budget)?;
        let crossed = shape.outline.tiles_if_thin(!covered.is_empty(), budget)?;
        for (tiles, covers_centre) in [(covered, true), (crossed, false)] {
            for tile in tiles {
                let beneath = self.grid.terrain(tile);
                if beneath.is_open() {
                    self.grid.set(tile, shape.terrain);
                    self.fixtures.stamped.insert(tile, Stamp { beneath, covers_centre });
                } else if let Some(stamp) = self.fixtures.stamped.get_mut(&tile) {
                    stamp.covers_centre |= covers_centre;
                }
            }
        }
        self.fixtures.shapes.push(shape);
        Ok(())
    }

    fn stamps(&self) -> impl Iterator<Item = (&Tile, &Stamp)> {
        self.fixtures.stamped.iter().filter(|entry| !self.grid.terrain(*entry.0).is_open())
    }

    /// The grid without what its shapes have put there.
    pub(crate) fn bare_grid(&self) -> Cow<'_, Grid> {
        let mut grid = Cow::Borrowed(&self.grid);
        for (&tile, stamp) in self.stamps() {
            grid.to_mut().set(tile, stamp.beneath);
        }
        grid
    }

    /// The level with its shapes only as its grid has them, and without its sides.
    pub(crate) fn on_whole_tiles(&self) -> Cow<'_, Self> {
        let mut level = Cow::Borrowed(self);
        if self.fixtures.are_fine() {
            let triggers = self.fixtures.triggers.clone();
            level.to_mut().fixtures = Fixtures { triggers, ..Fixtures::default() };
        }
        level
    }

    /// Changes every terrain, that of shapes too. What then stands in nobody's way is gone.
    pub(super) fn change_terrain(&mut self, change: impl Fn(Terrain) -> Terrain) {
        let Self { grid, fixtures, .. } = self;
        fixtures.shapes.retain(|shape| !change(shape.terrain).is_open());
        fixtures.stamped.retain(|&tile, stamp| {
            stamp.beneath = change(stamp.beneath);
            !grid.terrain(tile).is_open() && !change(grid.terrain(tile)).is_open()
        });
        grid.tiles().for_each(|tile| _ = grid.set(tile, change(grid.terrain(tile))));
        if change(Terrain::Wall).is_open() {
            fixtures.sides.clear();
            fixtures.unpainted.clear();
        }
    }

    /// The number of tiles that block, or whose centres a shape covers.
    pub(crate) fn blocked_tiles(&self) -> usize {
        let blocked = self.grid.tiles().filter(|&tile| !self.grid.terrain(tile).is_open());
        blocked.count()
            - self.stamps().filter(|(_, it)| !it.covers_centre && it.beneath.is_open()).count()
    }
}

/// For an editor, which changes the ground under the shapes.
impl Level {
    /// The terrain of a tile in [`Level::bare_grid`].
    pub(crate) fn bare_terrain(&self, tile: Tile) -> Terrain {
        let own = self.grid.terrain(tile);
        self.fixtures.stamped.get(&tile).filter(|_| !own.is_open()).map_or(own, |it| it.beneath)
    }

    /// Changes that terrain, and tells whether it differed.
    pub(crate) fn paint(&mut self, tile: Tile, terrain: Terrain) -> bool {
        match self.fixtures.stamped.get_mut(&tile).filter(|_| !self.grid.terrain(tile).is_open()) {
            Some(stamp) => std::mem::replace(&mut stamp.beneath, terrain) != terrain,
            None => self.grid.set(tile, terrain),
        }
    }

    /// Puts the level on `bare`, with its fixtures moved so that its first tile comes to `corner`.
    pub(crate) fn rebase(&mut self, bare: Grid, corner: Tile) {
        let old = std::mem::take(&mut self.fixtures);
        let moved =
            |tile: Tile| Some(tile.offset(corner.x, corner.y)).filter(|&it| bare.contains(it));
        let clipped = |[x, y, width, height]: [i32; 4]| {
            let (left, top) = ((x + corner.x).max(0), (y + corner.y).max(0));
            let right = (x + corner.x + width).min(bare.width());
            let bottom = (y + corner.y + height).min(bare.height());
            (left < right && top < bottom).then_some([left, top, right - left, bottom - top])
        };
        self.fixtures = Fixtures {
            sides: old.sides.into_iter().filter_map(|(at, it)| Some((moved(at)?, it))).collect(),
            triggers: old.triggers.into_iter().filter_map(moved).collect(),
            unpainted: old.unpainted.into_iter().filter_map(clipped).collect(),
            ..Fixtures::default()
        };
        self.grid = bare;
        let shift = glam::Affine2::from_translation(corner.centre() - 0.5);
        for Shape { outline, terrain } in old.shapes {
            // Each was within the limits when it was read.
            _ = self.add_shape(
                Shape { outline: outline.moved(shift), terrain },
                &mut Budget::default(),
            );
        }
    }
}
