//! A map as an editor shows it: layers of numbered tiles and of objects. Lengths are in pixels.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use glam::{Affine2, Vec2, Vec2Swizzles};

use super::outline::Outline;
use crate::{
    grid::Tile,
    level::{
        LevelError,
        art::{Easel, flipping},
        details::{Site, Tags},
    },
};

#[derive(Default)]
pub(super) struct Drawing {
    pub name: String,
    pub size: Vec2,
    /// The size of a tile, unless the walls are drawn on another grid.
    pub tile: Vec2,
    /// Whether the editor shows its square grid as diamonds.
    pub is_isometric: bool,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// What is known about each tile number that is in use.
    pub kinds: BTreeMap<u32, Kind>,
    /// The tilesets that are in use, and could not be read.
    pub absent: Vec<LevelError>,
    pub easel: Easel,
    pub site: Site,
}

impl Drawing {
    /// Refuses `NaN` and infinity, which would quietly put things in a corner.
    pub(super) fn require_finite(&self) -> Result<(), String> {
        let is_finite = |layer: &&Layer| {
            let of_tiles = layer.numbers().iter().flat_map(|&number| &self.kind(number).shapes);
            let of_objects = layer.objects.iter().flat_map(|it| it.shapes.iter().chain([&it.body]));
            layer.offset.is_finite() && of_tiles.chain(of_objects).all(Outline::is_finite)
        };
        match self.layers.iter().find(|layer| !is_finite(layer)) {
            Some(layer) => {
                Err(format!("layer `{}` has a place that is no number", layer.tags.name))
            }
            None => Ok(()),
        }
    }

    /// What is known about a tile number of one of the layers.
    pub(super) fn kind(&self, number: u32) -> &Kind {
        &self.kinds[&unflipped(number)]
    }
}

/// A tile of a tileset, or a value of an IntGrid.
#[derive(Clone, Default)]
pub(super) struct Kind {
    pub tags: Tags,
    /// Its number as the file has it.
    pub id: u32,
    /// Whether it is an IntGrid value, whose class is then its group.
    pub is_value: bool,
    /// Whether its tileset could not be read.
    pub is_unknown: bool,
    pub look: Look,
    /// What was drawn on it in Tiled's collision editor, with its image as the unit square.
    pub shapes: Vec<Outline>,
}

/// How a tile's image is fitted to a cell or an object.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub size: Vec2,
    pub offset: Vec2,
    /// Whether it is drawn at the size of a cell, whatever its own.
    pub fills_cell: bool,
    pub keeps_aspect: bool,
}

impl Look {
    /// Takes the unit square to its place in a box from 0,0 to `frame`, flipped as `number` says.
    pub(super) fn within(self, frame: Vec2, number: u32) -> Affine2 {
        let bit = |place: u32| number >> place & 1 == 1;
        let stretch = frame / self.size;
        let scale = if self.keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
        let size = self.size * scale;
        // A turned tile keeps its bottom-left corner.
        let turned = if bit(29) { size.yx() } else { size };
        let corner = (frame - size) / 2.0 + self.offset * scale + Vec2::Y * (size - turned);
        Affine2::from_scale_angle_translation(turned, 0.0, corner)
            * flipping(bit(29), bit(31), bit(30))
    }

    /// The same on the cell at `corner`, from which a large tile grows up and to the right.
    pub(super) fn on_cell(self, corner: Vec2, cell: Vec2, number: u32) -> Affine2 {
        let frame = if self.fills_cell { cell } else { self.size };
        Affine2::from_translation(corner + Vec2::Y * (cell - frame)) * self.within(frame, number)
    }
}

#[derive(Default)]
pub(super) struct Layer {
    /// With the properties of its groups.
    pub tags: Tags,
    /// The names of the groups that it is in.
    pub groups: Vec<String>,
    /// The spacing of its grid.
    pub grid: Vec2,
    /// What one of its tiles covers.
    pub cell: Vec2,
    pub offset: Vec2,
    /// It counts all the same, but paints no ground.
    pub is_hidden: bool,
    pub chunks: Vec<Chunk>,
    /// Tiles that may lie on one another, each with its corner.
    pub loose: Vec<(Vec2, u32)>,
    pub objects: Vec<Object>,
    pub numbers: OnceCell<BTreeSet<u32>>,
}

/// A rectangle of tile numbers, 0 where there is no tile. The top four bits are Tiled's flips.
pub(super) struct Chunk {
    pub corner: Tile,
    pub width: usize,
    pub numbers: Vec<u32>,
}

/// A tile number without its flips.
pub(super) fn unflipped(number: u32) -> u32 {
    number & 0x0fff_ffff
}

impl Layer {
    /// The top-left corner of each tile that is drawn, and its number with its flips.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Vec2, u32)> {
        let on_grid = self.chunks.iter().flat_map(move |chunk| {
            chunk.numbers.chunks(chunk.width.max(1)).zip(0..).flat_map(move |(row, y)| {
                let drawn = row.iter().zip(0..).filter(|&(&number, _)| unflipped(number) != 0);
                drawn.map(move |(&number, x)| {
                    ((chunk.corner.offset(x, y).centre() - 0.5) * self.grid, number)
                })
            })
        });
        let cells = on_grid.chain(self.loose.iter().copied());
        cells.map(|(corner, number)| (corner + self.offset, number))
    }

    /// The numbers of its cells, without their flips.
    pub(super) fn numbers(&self) -> &BTreeSet<u32> {
        self.numbers.get_or_init(|| {
            let (mut numbers, mut last) = (BTreeSet::new(), 0);
            self.cells().for_each(|(_, number)| {
                if std::mem::replace(&mut last, number) != number {
                    numbers.insert(unflipped(number));
                }
            });
            numbers
        })
    }

    /// Its name, its class and the names of its groups.
    pub(super) fn titles(&self) -> impl Iterator<Item = &str> + Clone {
        self.tags.titles().chain(self.groups.iter().map(String::as_str))
    }
}

/// Its places are on the map, with every offset applied.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub tags: Tags,
    /// What another object's property calls this one.
    pub id: String,
    pub body: Outline,
    /// The point that a figure stands on.
    pub pivot: Option<Vec2>,
    /// The number of the tile that it shows.
    pub tile: Option<u32>,
    /// The collision shapes of that tile.
    pub shapes: Vec<Outline>,
}
