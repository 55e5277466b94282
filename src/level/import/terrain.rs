//! Paints a drawing's costs, walls and water onto a grid.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::{
    Budget,
    drawing::{Drawing, Kind, Layer, Tags, unflipped},
    names,
    outline::Outline,
    walls::Choice,
};
use crate::grid::{Grid, Terrain, Tile};

const COST_PROPERTIES: &[&str] =
    &["cost", "ge_cost", "move_cost", "movecost", "movement_cost", "movementcost", "walk_cost"];

/// What one tile or object does to the ground under it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Coat {
    cost: Option<Terrain>,
    blocks: bool,
    /// Water only colours what the wall rule blocks: there may be a bridge over it.
    is_wet: bool,
}

struct Painter<'a> {
    grid: Grid,
    wet: Vec<bool>,
    /// The size of a tile in pixels.
    tile: Vec2,
    drawing: &'a Drawing,
    choice: &'a Choice,
    odd_costs: BTreeSet<&'a str>,
}

pub(super) fn paint(
    drawing: &Drawing,
    choice: &Choice,
    tile: Vec2,
    budget: &mut Budget,
    notes: &mut Vec<String>,
) -> Result<Grid, String> {
    let size = (drawing.size / tile).ceil();
    let grid = Grid::new(size.x as usize, size.y as usize, Terrain::GROUND);
    let grid = grid.map_err(|error| error.to_string())?;
    budget.spend(grid.area() as u64)?;
    let wet = vec![false; grid.area()];
    let mut painter = Painter { grid, wet, tile, drawing, choice, odd_costs: BTreeSet::new() };
    for layer in &drawing.layers {
        painter.paint_cells(layer, budget)?;
        painter.paint_objects(layer, budget)?;
    }
    if let Some(odd) = painter.odd_costs.first() {
        notes.push(format!(
            "a cost is a whole number from 1 to 255; `{odd}` was taken as the nearest, or 1"
        ));
    }
    let Painter { mut grid, wet, .. } = painter;
    for (tile, is_wet) in grid.tiles().zip(wet) {
        if is_wet && !grid.terrain(tile).is_open() {
            grid.set(tile, Terrain::Water);
        }
    }
    Ok(grid)
}

impl<'a> Painter<'a> {
    fn paint_cells(&mut self, layer: &'a Layer, budget: &mut Budget) -> Result<(), String> {
        let is_walls = self.choice.takes_layer(layer);
        let coat_of = |number| {
            let kind = self.drawing.kinds.get(&number);
            (number, self.coat(layer, kind, self.choice.takes_tile(kind, is_walls)))
        };
        let coats: BTreeMap<u32, Coat> = layer.numbers().into_iter().map(coat_of).collect();
        let span = layer.cell / self.tile;
        // A shift of less than a tile is for the eye only.
        let shift = (layer.offset / self.tile).trunc();
        for (cell, number) in layer.cells() {
            let coat = coats[&unflipped(number)];
            if coat == Coat::default() {
                continue;
            }
            let corner = Vec2::new(cell.x as f32, cell.y as f32) * span + shift;
            if span == Vec2::ONE {
                self.apply(Tile::under(corner), coat);
            } else {
                self.cover(&Outline::rectangle(corner, span), coat, budget)?;
            }
        }
        Ok(())
    }

    fn paint_objects(&mut self, layer: &'a Layer, budget: &mut Budget) -> Result<(), String> {
        for object in layer.objects.iter().filter(|object| !object.is_point()) {
            let blocks = self.choice.takes_object(self.drawing, layer, object);
            let mut coat = self.coat(layer, None, blocks);
            // A teleporter's cost is that of the jump.
            if !object.tags.titles().any(names::says_portal) {
                coat.cost = self.cost(&object.tags).or(coat.cost);
            }
            coat.is_wet |= object.tags.titles().any(names::says_water);
            if coat != Coat::default() {
                self.cover(&Outline::of(object, layer.offset, self.tile), coat, budget)?;
            }
        }
        Ok(())
    }

    fn coat(&mut self, layer: &'a Layer, kind: Option<&'a Kind>, blocks: bool) -> Coat {
        let titles = || kind.into_iter().flat_map(|kind| kind.tags.titles());
        let own_cost = kind.and_then(|kind| self.cost(&kind.tags));
        let cost = own_cost.or(titles().find_map(names::terrain_named)).or(self.cost(&layer.tags));
        Coat { cost, blocks, is_wet: titles().chain(layer.titles()).any(names::says_water) }
    }

    fn cost(&mut self, tags: &'a Tags) -> Option<Terrain> {
        let text = tags.property(COST_PROPERTIES)?;
        let number = text.trim().parse().unwrap_or(f32::NAN);
        let cost = (number.round() as u8).max(1);
        if f32::from(cost) != number {
            self.odd_costs.insert(text);
        }
        Some(Terrain::with_cost(cost))
    }

    fn cover(&mut self, outline: &Outline, coat: Coat, budget: &mut Budget) -> Result<(), String> {
        for tile in outline.tiles(&self.grid, budget)? {
            self.apply(tile, coat);
        }
        Ok(())
    }

    /// The top layer's cost wins, and a wall on any layer wins over that.
    fn apply(&mut self, tile: Tile, coat: Coat) {
        if !self.grid.contains(tile) {
            return;
        }
        self.wet[self.grid.index(tile)] |= coat.is_wet;
        if coat.blocks {
            self.grid.set(tile, Terrain::Wall);
        } else if let Some(cost) = coat.cost.filter(|_| self.grid.terrain(tile).is_open()) {
            self.grid.set(tile, cost);
        }
    }
}
