//! Paints a drawing's costs, walls and water onto a grid.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};

use super::{
    coat::Coat,
    drawing::{Drawing, Layer, Object, unflipped},
    sides, teleporters, unpainted,
    walls::Choice,
};
use crate::{
    grid::{Grid, Terrain, Tile},
    level::{
        Level,
        budget::Budget,
        extent::tiles_between,
        fixtures::Shape,
        outline::{Outline, snapped},
        sides::Sides,
    },
};

struct Painter<'a> {
    level: Level,
    wet: Vec<bool>,
    /// What blocks and is not whole tiles.
    shapes: Vec<Shape>,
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
    let mut painter = Painter { level, wet, shapes: Vec::new(), tile, drawing, choice, budget };
    painter.paint_layers()?;

    let Painter { mut level, wet, shapes, .. } = painter;
    for (tile, is_wet) in level.grid.tiles().zip(wet) {
        if is_wet && !level.grid.terrain(tile).is_open() {
            level.grid.set(tile, Terrain::Water);
        }
    }
    level.fixtures.sides.retain(|&tile, _| level.grid.terrain(tile).is_open());
    level.fixtures.unpainted = unpainted::boxes(drawing, tile, &level.grid);
    add_shapes(&mut level, shapes, budget)?;
    let is_all_open = level.grid.tiles().all(|tile| level.grid.terrain(tile).is_open());
    if is_all_open && !choice.is_none() && !level.fixtures.are_fine() {
        level.source.notes.push(format!("no tile of `{}` is a wall by that rule", drawing.name));
    }
    Ok(level)
}

/// Leaves out those that lie within walls, which would call for a finer grid to no purpose.
fn add_shapes(
    level: &mut Level,
    mut shapes: Vec<Shape>,
    budget: &mut Budget,
) -> Result<(), String> {
    let grid = &level.grid;
    shapes.retain(|shape| {
        let (min, max) = shape.outline.bounds();
        let grow = Vec2::select(min.cmpeq(max), Vec2::splat(0.01), Vec2::splat(-0.001));
        let corners = (Tile::under(min - grow), Tile::under(max + grow));
        tiles_between(corners, grid.width(), grid.height()).any(|it| grid.terrain(it).is_open())
    });
    shapes.into_iter().try_for_each(|shape| level.add_shape(shape, budget))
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
        if !doubtful.is_empty() {
            let mut firm = self.level.clone();
            add_shapes(&mut firm, self.shapes.clone(), self.budget)?;
            doubtful.retain(|layer| !self.is_art(layer, &firm.grid));
        }
        for layer in doubtful {
            self.paint_cells(layer, true).map_err(|cause| fault(layer, cause))?;
        }
        Ok(())
    }

    /// Where the collision layers follow most of a layer of walls, the rest is open on purpose: a
    /// secret passage, or a top that the player walks behind.
    fn is_art(&mut self, layer: &Layer, firm: &Grid) -> bool {
        let tiles = layer.cells().map(|cell| Tile::under((cell.0 + layer.cell / 2.0) / self.tile));
        let open = tiles.filter(|&tile| firm.terrain(tile).is_open()).count();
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
            let coat = Coat::of_tile(&kind.tags, layer, self.choice.takes_tile(kind, is_walls)?)?;
            if coat != Coat::default() {
                coats.insert(number, (coat, kind));
            }
        }
        if coats.is_empty() {
            return Ok(());
        }
        let is_aligned =
            (layer.offset / self.tile).fract() == Vec2::ZERO && layer.grid == self.tile;
        for (corner, number) in layer.cells() {
            let Some(&(mut coat, kind)) = coats.get(&unflipped(number)) else { continue };
            coat.sides = sides::flipped(coat.sides, number);
            if coat.blocks && !kind.shapes.is_empty() {
                let placing = kind.look.on_cell(corner, layer.cell, number);
                kind.shapes.iter().try_for_each(|it| self.block(&it.moved(placing), coat))?;
                coat.blocks = false;
            }
            if layer.cell == self.tile && (!coat.blocks || is_aligned && layer.loose.is_empty()) {
                self.apply(Tile::under(corner / self.tile + 0.5), coat);
            } else {
                self.cover(&Outline::rectangle(corner, layer.cell), coat)?;
            }
        }
        Ok(())
    }

    fn paint_object(&mut self, layer: &Layer, object: &Object) -> Result<(), String> {
        // A teleporter's cost is that of the jump.
        let mut coat = match teleporters::is_one(object) {
            true => Coat { sides: sides::of(&object.tags)?, ..Coat::default() },
            false => {
                let blocks = self.choice.takes_object(self.drawing, layer, object)?;
                Coat::of_object(&object.tags, layer, blocks)?
            }
        };
        if coat.blocks && !object.shapes.is_empty() {
            object.shapes.iter().try_for_each(|shape| self.block(shape, coat))?;
            coat.blocks = false;
        }
        if coat == Coat::default() { Ok(()) } else { self.cover(&object.body, coat) }
    }

    fn block(&mut self, outline: &Outline, coat: Coat) -> Result<(), String> {
        self.cover(outline, Coat { cost: None, sides: Sides::OPEN, ..coat })
    }

    fn cover(&mut self, outline: &Outline, coat: Coat) -> Result<(), String> {
        let mut outline = outline.moved(Affine2::from_scale(self.tile.recip()));
        if coat.blocks && !outline.is_whole_tiles() {
            outline.corners.iter_mut().for_each(|corner| *corner = snapped(*corner));
            let terrain = if coat.is_wet { Terrain::Water } else { Terrain::Wall };
            self.shapes.push(Shape { outline, terrain });
            return self.budget.spend(Budget::SHAPE);
        }
        let mut tiles = outline.tiles(&self.level.grid, self.budget)?;
        tiles.extend(outline.tiles_if_thin(!tiles.is_empty(), self.budget)?);
        tiles.into_iter().for_each(|tile| self.apply(tile, coat));
        Ok(())
    }

    /// The top layer's cost wins, and a wall on any layer wins over that.
    fn apply(&mut self, tile: Tile, coat: Coat) {
        let grid = &mut self.level.grid;
        if !grid.contains(tile) {
            return;
        }
        self.wet[grid.index(tile)] |= coat.is_wet;
        if coat.sides != Sides::OPEN {
            let sides = self.level.fixtures.sides.entry(tile).or_default();
            *sides = sides.and(coat.sides);
        }
        if coat.blocks {
            grid.set(tile, Terrain::Wall);
        } else if let Some(cost) = coat.cost.filter(|_| grid.terrain(tile).is_open()) {
            grid.set(tile, cost);
        }
    }
}
