//! The terrain of every tile, and the links between tiles.

use serde::{Deserialize, Serialize};

use super::{Cost, Terrain, Tile};

/// A rectangle of terrain, with links. Everything outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    terrain: Vec<Terrain>,
    links: Vec<Link>,
}

/// A way between two tiles that need not be neighbours: a teleporter, a ledge.
///
/// A unit can use it only while it fits at both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Where it is entered.
    pub from: Tile,
    /// Where it comes out.
    pub to: Tile,
    /// What using it costs, at most [`Link::MAX_COST`].
    pub cost: Cost,
    /// Whether it also leads back.
    pub two_way: bool,
}

impl Link {
    /// The dearest link.
    pub const MAX_COST: Cost = Cost(1_000_000);
}

/// Why a grid could not be made or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GridError {
    #[error("the level has no tiles")]
    Empty,
    #[error("{width} × {height} tiles is past the limit of {0} × {0}", Grid::MAX_SIDE)]
    TooLarge { width: usize, height: usize },
    #[error("row {row} has {found} tiles, but the first row has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("unknown tile {symbol:?} at {tile}")]
    UnknownSymbol { symbol: char, tile: Tile },
    #[error("{tile} is off the map, which is {width} × {height} tiles")]
    OffMap { tile: Tile, width: i32, height: i32 },
    #[error("a link costs at most {}, not {cost}", Link::MAX_COST)]
    LinkTooDear { cost: Cost },
    #[error("the link at {tile} leads to its own tile")]
    LinkToItself { tile: Tile },
}

impl Grid {
    /// The most tiles along either side.
    pub const MAX_SIDE: usize = 4096;

    /// A grid covered with one terrain. A size past the limit is refused before allocating.
    pub fn new(width: usize, height: usize, terrain: Terrain) -> Result<Self, GridError> {
        if width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(GridError::TooLarge { width, height });
        }
        if width == 0 || height == 0 {
            return Err(GridError::Empty);
        }
        let terrain = vec![terrain; width * height];
        Ok(Self { width: width as i32, height: height as i32, terrain, links: Vec::new() })
    }

    /// A grid drawn in the symbols of [`Terrain::from_symbol`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut grid = Self::new(expected, rows.len(), Terrain::Wall)?;
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = row.chars().count();
            if found != expected {
                return Err(GridError::Ragged { row: y + 1, found, expected });
            }
            for (x, symbol) in row.chars().enumerate() {
                let tile = Tile::new(x as i32, y as i32);
                let terrain = Terrain::from_symbol(symbol);
                grid.set(tile, terrain.ok_or(GridError::UnknownSymbol { symbol, tile })?);
            }
        }
        Ok(grid)
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether `tile` is on the map.
    #[inline]
    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    /// `tile` itself, or the error that says it is off the map.
    pub fn require(&self, tile: Tile) -> Result<Tile, GridError> {
        let off_map = GridError::OffMap { tile, width: self.width, height: self.height };
        if self.contains(tile) { Ok(tile) } else { Err(off_map) }
    }

    /// The tile on the map that is nearest to `tile`.
    pub fn clamp(&self, tile: Tile) -> Tile {
        Tile::new(tile.x.clamp(0, self.width - 1), tile.y.clamp(0, self.height - 1))
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    /// What covers `tile`.
    #[inline]
    pub fn terrain(&self, tile: Tile) -> Terrain {
        if self.contains(tile) { self.terrain[self.index(tile)] } else { Terrain::Wall }
    }

    /// Covers `tile` with `terrain`, and tells whether that changed it. Off the map, nothing does.
    pub fn set(&mut self, tile: Tile, terrain: Terrain) -> bool {
        let changes = self.contains(tile) && self.terrain(tile) != terrain;
        if changes {
            let index = self.index(tile);
            self.terrain[index] = terrain;
        }
        changes
    }

    /// The links, in the order they were added.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Adds a link between two different tiles of the map.
    pub fn add_link(&mut self, link: Link) -> Result<(), GridError> {
        if self.require(link.from)? == self.require(link.to)? {
            return Err(GridError::LinkToItself { tile: link.from });
        }
        if link.cost > Link::MAX_COST {
            return Err(GridError::LinkTooDear { cost: link.cost });
        }
        self.links.push(link);
        Ok(())
    }

    /// Removes the links for which `keep` is false.
    pub fn retain_links(&mut self, keep: impl FnMut(&Link) -> bool) {
        self.links.retain(keep);
    }

    /// The place of a tile of the map in the order of [`Grid::tiles`].
    #[inline]
    pub(crate) fn index(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    /// The terrain of one row of the map.
    pub(super) fn row(&self, y: i32) -> &[Terrain] {
        &self.terrain[self.index(Tile::new(0, y))..][..self.width as usize]
    }

    /// The number of tiles.
    pub(crate) fn area(&self) -> usize {
        self.terrain.len()
    }
}
