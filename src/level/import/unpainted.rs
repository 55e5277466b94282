//! Finds the open tiles that no layer paints: the outside of the painted world.

use std::collections::HashMap;

use glam::{Affine2, Vec2};

use super::drawing::Drawing;
use crate::{
    grid::{Grid, Tile},
    level::{budget::Budget, outline::Outline},
};

/// Them as boxes, or none if what is painted is too scattered to be the ground.
pub(super) fn boxes(drawing: &Drawing, tile: Vec2, grid: &Grid) -> Vec<[i32; 4]> {
    let Ok(painted) = painted(drawing, tile, grid) else { return Vec::new() };
    let is_open = |tile: Tile| grid.terrain(tile).is_open();
    let is_void = |tile: Tile| is_open(tile) && !painted[grid.index(tile)];
    let (mut ground, mut brinks) = (0, 0);
    for tile in grid.tiles().filter(|&tile| painted[grid.index(tile)] && is_open(tile)) {
        let beside = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| tile.offset(dx, dy));
        ground += 1;
        brinks += beside.into_iter().filter(|&it| is_void(it)).count();
    }
    if brinks >= ground {
        return Vec::new();
    }
    // A run of a row grows the box above it, if that is as wide.
    let (mut boxes, mut last) = (Vec::<[i32; 4]>::new(), HashMap::new());
    for first in grid.tiles().filter(|&tile| is_void(tile) && !is_void(tile.offset(-1, 0))) {
        let width = (0..).take_while(|&dx| is_void(first.offset(dx, 0))).count() as i32;
        let above = last.get(&(first.x, width)).map(|&index: &usize| &mut boxes[index]);
        match above.filter(|above| above[1] + above[3] == first.y) {
            Some(above) => above[3] += 1,
            None => {
                last.insert((first.x, width), boxes.len());
                boxes.push([first.x, first.y, width, 1]);
            }
        }
    }
    boxes
}

/// For each tile, whether a tile or a tile object is drawn over its centre.
fn painted(drawing: &Drawing, tile: Vec2, grid: &Grid) -> Result<Vec<bool>, String> {
    let (mut painted, mut budget) = (vec![false; grid.area()], Budget::default());
    let in_tiles = Affine2::from_scale(tile.recip());
    let mut paint = |at: Tile| {
        if grid.contains(at) {
            painted[grid.index(at)] = true;
        }
    };
    for layer in drawing.layers.iter().filter(|layer| !layer.is_hidden) {
        let is_large = |&number: &u32| drawing.kind(number).look.size.cmpgt(layer.cell).any();
        let has_large = layer.numbers().iter().any(is_large);
        for (corner, number) in layer.cells() {
            let image = if has_large && is_large(&number) {
                drawing.kind(number).look.on_cell(corner, layer.cell, number)
            } else if layer.cell != tile {
                Affine2::from_scale_angle_translation(layer.cell, 0.0, corner)
            } else {
                paint(Tile::under(corner / tile + 0.5));
                continue;
            };
            let outline = Outline::rectangle(Vec2::ZERO, Vec2::ONE).moved(in_tiles * image);
            outline.tiles(grid, &mut budget)?.into_iter().for_each(&mut paint);
        }
        for object in layer.objects.iter().filter(|object| object.tile.is_some()) {
            object.body.moved(in_tiles).tiles(grid, &mut budget)?.into_iter().for_each(&mut paint);
        }
    }
    Ok(painted)
}
