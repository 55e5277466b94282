//! A path drawn on its level, as text.

use std::{collections::HashMap, ops::RangeInclusive};

use super::Ends;
use crate::{
    grid::{Grid, Link, Terrain, Tile},
    level::{Footing, Level},
};

/// Of a level wider or taller than a terminal, only the part around the path is drawn.
const WIDEST: i32 = 100;
const TALLEST: i32 = 50;
const MARGIN: i32 = 3;

pub(super) fn draw(level: &Level, footing: &Footing, ends: &Ends, path: &[Tile]) -> String {
    let (grid, start, goals) = (&level.grid, ends.start, &ends.goals);
    let jumps = || path.windows(2).filter(|it| is_link(level, footing, it[0], it[1])).flatten();
    let mut marks: HashMap<Tile, char> = path.iter().map(|&tile| (tile, '*')).collect();
    marks.extend(jumps().map(|&tile| (tile, '@')));
    marks.extend(goals.iter().map(|&goal| (goal, 'G')).chain([(start, 'S')]));

    let columns = shown(grid.width(), WIDEST, marks.keys().map(|tile| tile.x));
    let rows = shown(grid.height(), TALLEST, marks.keys().map(|tile| tile.y));
    let mut text = String::new();
    for y in rows.clone() {
        let tiles = columns.clone().map(|x| Tile::new(x, y));
        text.extend(tiles.map(|tile| marks.get(&tile).copied().unwrap_or(symbol(grid, tile))));
        text.push('\n');
    }
    let first = Tile::new(*columns.start(), *rows.start());
    let last = Tile::new(*columns.end(), *rows.end());
    if first != Tile::new(0, 0) || last != Tile::new(grid.width() - 1, grid.height() - 1) {
        text += &format!("(the part from {first} to {last})\n");
    }
    if jumps().next().is_some() {
        text += "(@ marks the ends of a link)\n";
    }
    if footing.scale > 1 {
        text += "(shapes and sides are finer than this drawing; `footwork render` shows them)\n";
    }
    text
}

fn is_link(level: &Level, footing: &Footing, from: Tile, to: Tile) -> bool {
    let step = footing.map.step_cost(from, to).filter(|_| footing.scale == 1);
    let joins =
        |it: &&Link| (it.from, it.to) == (from, to) || it.two_way && (it.to, it.from) == (from, to);
    level.grid.links().iter().filter(joins).any(|link| step.is_none_or(|step| link.cost < step))
}

/// The columns or rows to draw, of `length`.
fn shown(length: i32, most: i32, marked: impl Iterator<Item = i32> + Clone) -> RangeInclusive<i32> {
    match marked.clone().min().zip(marked.max()) {
        Some((low, high)) if length > most => {
            (low - MARGIN).max(0)..=(high + MARGIN).min(length - 1)
        }
        _ => 0..=length - 1,
    }
}

/// Terrain with no symbol of its own shows its cost, or `+` from 10 up.
fn symbol(grid: &Grid, tile: Tile) -> char {
    let digit = |terrain: Terrain| char::from_digit(terrain.cost()?.into(), 10);
    let terrain = grid.terrain(tile);
    terrain.symbol().or(digit(terrain)).unwrap_or('+')
}
