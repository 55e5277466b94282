//! Paints a drawing's costs, walls and water onto a grid.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};

use super::{
    Budget,
    drawing::{Drawing, Layer, Object, unflipped},
    names,
    outline::Outline,
    properties, teleporters,
    walls::Choice,
};
use crate::{
    grid::{Grid, Terrain, Tile},
    level::{Level, details::Tags},
};

/// What one tile or object does to the ground under it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Coat {
    cost: Option<Terrain>,
    blocks: bool,
    /// Water only colours what the wall rule blocks: there may be a bridge over it.
    is_wet: bool,
}

impl Coat {
    const WALL: Self = Self { cost: None, blocks: true, is_wet: false };

    /// The coat of a tile or an object with these tags.
    fn new(tags: &Tags, layer: &Layer, blocks: bool) -> Result<Self, String> {
        let cost = properties::cost(tags)?.or(properties::cost(&layer.tags)?);
        let is_wet = tags.titles().chain(layer.titles()).any(names::says_water);
        Ok(Self { cost, blocks, is_wet })
    }
}

struct Painter<'a> {
    level: Level,
    wet: Vec<bool>,
    /// The size of a tile in pixels.
    tile: Vec2,
    drawing: &'a Drawing,
    choice: &'a Choice,
    budget: &'a mut Budget,
}

/// A level with the drawing's terrain, and notes on where its walls came from.
pub(super) fn paint(
    drawing: &Drawing,
    choice: &Choice,
    tile: Vec2,
    budget: &mut Budget,
) -> Result<Level, String> {
    let size = (drawing.size / tile).ceil();
    let grid = Grid::new(size.x as usize, size.y as usize, Terrain::GROUND);
    let grid = grid.map_err(|error| error.to_string())?;
    budget.spend(grid.area() as u64)?;
    let wet = vec![false; grid.area()];
    let mut level = Level::new(&drawing.name, grid);
    level.source.notes.push(choice.to_string());
    let mut painter = Painter { level, wet, tile, drawing, choice, budget };
    painter.paint_layers()?;

    let Painter { mut level, wet, .. } = painter;
    for (tile, is_wet) in level.grid.tiles().zip(wet) {
        if is_wet && !level.grid.terrain(tile).is_open() {
            level.grid.set(tile, Terrain::Water);
        }
    }
    if !choice.is_none() && level.grid.tiles().all(|tile| level.grid.terrain(tile).is_open()) {
        level.source.notes.push(format!("no tile of `{}` is a wall by that rule", drawing.name));
    }
    Ok(level)
}

impl Painter<'_> {
    fn paint_layers(&mut self) -> Result<(), String> {
        let fault = |layer: &Layer, cause| format!("layer `{}`: {cause}", layer.tags.name);
        let mut doubtful = Vec::new();
        for layer in &self.drawing.layers {
            let mut is_walls = self.choice.takes_layer(layer);
            if is_walls && self.choice.may_be_art(layer) {
                doubtful.push(layer);
                is_walls = false;
            }
            self.paint_cells(layer, is_walls).map_err(|cause| fault(layer, cause))?;
            for object in layer.objects.iter().filter(|object| !object.body.is_point()) {
                self.paint_object(layer, object).map_err(|cause| fault(layer, cause))?;
            }
        }
        doubtful.retain(|layer| !self.is_art(layer));
        for layer in doubtful {
            self.paint_cells(layer, true).map_err(|cause| fault(layer, cause))?;
        }
        Ok(())
    }

    /// Where the collision layers follow most of a layer of walls, the rest is open on purpose: a
    /// secret passage, or a top that the player walks behind.
    fn is_art(&mut self, layer: &Layer) -> bool {
        let tiles = layer.cells().map(|cell| Tile::under((cell.0 + layer.cell / 2.0) / self.tile));
        let open = tiles.filter(|&tile| self.level.grid.terrain(tile).is_open()).count();
        let is_art = open > 0 && open * 2 < layer.cells().count();
        if is_art {
            self.level.source.notes.push(format!(
                "the collisions follow layer `{}` but for {open} of its tiles, which stay open \
                 unless --walls names it too",
                layer.tags.name
            ));
        }
        is_art
    }

    fn paint_cells(&mut self, layer: &Layer, is_walls: bool) -> Result<(), String> {
        let mut coats = BTreeMap::new();
        for &number in layer.numbers() {
            let kind = self.drawing.kind(number);
            let mut coat = Coat::new(&kind.tags, layer, self.choice.takes_tile(kind, is_walls)?)?;
            let named = kind.tags.titles().find_map(names::terrain_named);
            coat.cost = properties::cost(&kind.tags)?.or(named).or(coat.cost);
            if coat != Coat::default() {
                coats.insert(number, (coat, kind));
            }
        }
        if coats.is_empty() {
            return Ok(());
        }
        for (corner, number) in layer.cells() {
            let Some(&(mut coat, kind)) = coats.get(&unflipped(number)) else { continue };
            if coat.blocks && !kind.shapes.is_empty() {
                let placing = kind.look.on_cell(corner, layer.cell, number);
                for shape in &kind.shapes {
                    self.cover(&shape.moved(placing), Coat::WALL)?;
                }
                coat.blocks = false;
            }
            if layer.cell == self.tile {
                self.apply(Tile::under(corner / self.tile + 0.5), coat);
            } else {
                self.cover(&Outline::rectangle(corner, layer.cell), coat)?;
            }
        }
        Ok(())
    }

    fn paint_object(&mut self, layer: &Layer, object: &Object) -> Result<(), String> {
        // A teleporter's cost is that of the jump.
        if teleporters::is_one(object) {
            return Ok(());
        }
        let blocks = self.choice.takes_object(self.drawing, layer, object)?;
        for shape in object.shapes.iter().filter(|_| blocks) {
            self.cover(shape, Coat::WALL)?;
        }
        let coat = Coat::new(&object.tags, layer, blocks && object.shapes.is_empty())?;
        if coat == Coat::default() { Ok(()) } else { self.cover(&object.body, coat) }
    }

    fn cover(&mut self, outline: &Outline, coat: Coat) -> Result<(), String> {
        let outline = outline.moved(Affine2::from_scale(self.tile.recip()));
        for tile in outline.tiles(&self.level.grid, self.budget)? {
            self.apply(tile, coat);
        }
        Ok(())
    }

    /// The top layer's cost wins, and a wall on any layer wins over that.
    fn apply(&mut self, tile: Tile, coat: Coat) {
        let grid = &mut self.level.grid;
        if !grid.contains(tile) {
            return;
        }
        self.wet[grid.index(tile)] |= coat.is_wet;
        if coat.blocks {
            grid.set(tile, Terrain::Wall);
        } else if let Some(cost) = coat.cost.filter(|_| grid.terrain(tile).is_open()) {
            grid.set(tile, cost);
        }
    }
}
