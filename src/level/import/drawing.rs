//! A map as an editor holds it: layers of numbered tiles and of objects. Lengths are in pixels.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Affine2, Vec2};

use crate::{grid::Tile, level::art::Easel};

#[derive(Default)]
pub(super) struct Drawing {
    pub name: String,
    pub size: Vec2,
    /// The size of a tile, unless the walls are drawn on another grid.
    pub tile: Vec2,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// What is known about each tile number.
    pub kinds: BTreeMap<u32, Kind>,
    pub easel: Easel,
    pub notes: Vec<String>,
}

impl Drawing {
    /// Refuses `NaN` and infinity, which would quietly put things in a corner.
    pub(super) fn require_finite(&self) -> Result<(), String> {
        let is_finite = |layer: &&Layer| {
            layer.offset.is_finite() && layer.objects.iter().all(Object::is_finite)
        };
        match self.layers.iter().find(|layer| !is_finite(layer)) {
            Some(layer) => {
                Err(format!("layer `{}` has a place that is no number", layer.tags.name))
            }
            None => Ok(()),
        }
    }
}

/// What a designer has written on a layer, a tile or an object.
#[derive(Clone, Default)]
pub(super) struct Tags {
    pub name: String,
    pub class: String,
    pub properties: BTreeMap<String, String>,
}

impl Tags {
    /// The value of the first property with one of these names, in any letter case.
    pub(super) fn property(&self, names: &[&str]) -> Option<&str> {
        let is_named = |key: &str| names.iter().any(|name| key.eq_ignore_ascii_case(name));
        self.properties.iter().find(|entry| is_named(entry.0)).map(|entry| entry.1.as_str())
    }

    /// The name and the class, where they are given.
    pub(super) fn titles(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str(), self.class.as_str()].into_iter().filter(|title| !title.is_empty())
    }
}

/// A tile of a tileset, or a value of an IntGrid.
#[derive(Clone, Default)]
pub(super) struct Kind {
    pub tags: Tags,
    /// The number of an IntGrid value.
    pub value: Option<u32>,
    /// Whether a shape was drawn on it in Tiled's collision editor.
    pub has_shape: bool,
}

#[derive(Clone, Default)]
pub(super) struct Layer {
    /// With the properties of its groups.
    pub tags: Tags,
    /// The names of the groups that it is in.
    pub groups: Vec<String>,
    /// The size of one of its tiles.
    pub cell: Vec2,
    pub offset: Vec2,
    /// 0 when hidden.
    pub opacity: f32,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
}

/// A rectangle of tile numbers, 0 where there is no tile. The top four bits are Tiled's flips.
#[derive(Clone)]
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
    /// The tiles that are drawn, with their flips.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Tile, u32)> {
        let cells = self.chunks.iter().flat_map(|chunk| {
            chunk.numbers.chunks(chunk.width.max(1)).zip(0..).flat_map(move |(row, y)| {
                row.iter().zip(0..).map(move |(&number, x)| (chunk.corner.offset(x, y), number))
            })
        });
        cells.filter(|&(_, number)| unflipped(number) != 0)
    }

    /// The tile numbers in use, on the grid and by objects.
    pub(super) fn numbers(&self) -> BTreeSet<u32> {
        let of_objects = self.objects.iter().filter_map(|object| object.tile);
        let mut numbers = BTreeSet::new();
        for number in self.cells().map(|cell| cell.1).chain(of_objects) {
            numbers.insert(unflipped(number));
        }
        numbers
    }

    /// Its name, its class and the names of its groups.
    pub(super) fn titles(&self) -> impl Iterator<Item = &str> {
        self.tags.titles().chain(self.groups.iter().map(String::as_str))
    }
}

#[derive(Clone, Default)]
pub(super) struct Object {
    pub tags: Tags,
    /// What another object's property calls this one.
    pub id: String,
    /// Takes the shape's own coordinates, with 0,0 at its top left, to the layer's.
    pub placing: Affine2,
    pub size: Vec2,
    pub shape: Shape,
    /// The number of the tile that it shows.
    pub tile: Option<u32>,
}

#[derive(Clone, Default)]
pub(super) enum Shape {
    /// A point, if the object has no size.
    #[default]
    Rectangle,
    Ellipse,
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
}

impl Object {
    fn is_finite(&self) -> bool {
        let corners = match &self.shape {
            Shape::Polygon(corners) | Shape::Line(corners) => corners.as_slice(),
            Shape::Rectangle | Shape::Ellipse => &[],
        };
        self.placing.is_finite() && corners.iter().chain([&self.size]).all(|it| it.is_finite())
    }

    pub(super) fn is_point(&self) -> bool {
        matches!(self.shape, Shape::Rectangle | Shape::Ellipse) && self.size == Vec2::ZERO
    }
}
