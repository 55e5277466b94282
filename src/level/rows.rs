//! Maps drawn as rows of symbols: the text level, and the heart of two other formats.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use super::{Level, LevelError, Marker};
use crate::grid::{Grid, Terrain, Tile};

/// The terrains that a file adds to the five standard ones.
pub(super) type Legend = BTreeMap<char, Terrain>;

/// A line of a file that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// The rows of `text`, which begins on `first_line` of its file.
pub(super) fn of(text: &str, first_line: usize) -> impl Iterator<Item = Row<'_>> + Clone {
    let rows = text.lines().zip(first_line..).map(|(text, line)| Row { line, text: text.trim() });
    rows.filter(|row| !row.text.is_empty())
}

/// Reads rows in the standard symbols and those of `legend`, with `S` and `G` as markers.
pub(super) fn read<'a>(
    file: &Path,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    legend: &Legend,
) -> Result<Level, LevelError> {
    let mut markers = Vec::new();
    let grid = read_grid(file, rows, |symbol, tile| {
        if let Some(name) = marker_name(symbol).filter(|_| !legend.contains_key(&symbol)) {
            if markers.len() == Level::MAX_MARKERS {
                return Err(format!("a level holds at most {} markers", Level::MAX_MARKERS));
            }
            markers.push(Marker::new(name, tile));
        }
        terrain_of(symbol, legend).ok_or_else(|| {
            let extra: String = legend.keys().flat_map(|&symbol| [' ', symbol]).collect();
            let column = tile.x + 1;
            format!(
                "unknown tile {symbol:?} in column {column}; the tiles are . , % # ~ S G{extra}"
            )
        })
    })?;
    Ok(Level { markers, ..Level::named_after(file, grid) })
}

/// Reads rows of equal length, asking `terrain` what each symbol stands for.
pub(super) fn read_grid<'a>(
    file: &Path,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    mut terrain: impl FnMut(char, Tile) -> Result<Terrain, String>,
) -> Result<Grid, LevelError> {
    let first = rows.clone().next().unwrap_or(Row { line: 1, text: "" });
    let width = first.text.chars().count();
    let mut grid = Grid::new(width, rows.clone().count(), Terrain::Wall)
        .map_err(|error| LevelError::at(file, first.line, error))?;
    for (row, y) in rows.zip(0..) {
        let fault = |cause| LevelError::at(file, row.line, cause);
        for (symbol, x) in row.text.chars().zip(0..) {
            let tile = Tile::new(x, y);
            grid.set(tile, terrain(symbol, tile).map_err(fault)?);
        }
        let found = row.text.chars().count();
        if found != width {
            return Err(fault(format!("this row has {found} tiles, but the first has {width}")));
        }
    }
    Ok(grid)
}

/// What `symbol` stands for. Markers stand on plain ground.
pub(super) fn terrain_of(symbol: char, legend: &Legend) -> Option<Terrain> {
    let under_marker = || marker_name(symbol).map(|_| Terrain::GROUND);
    Terrain::from_symbol(symbol).or_else(|| legend.get(&symbol).copied()).or_else(under_marker)
}

pub(super) fn marker_name(symbol: char) -> Option<&'static str> {
    match symbol {
        'S' | 's' => Some(Marker::START),
        'G' | 'g' => Some(Marker::GOAL),
        _ => None,
    }
}

/// Draws `grid` a line per row.
pub(super) fn draw(grid: &Grid, mut symbol: impl FnMut(Tile) -> char) -> String {
    let mut text = String::with_capacity(grid.area() + grid.height() as usize);
    for tile in grid.tiles() {
        text.push(symbol(tile));
        if tile.x + 1 == grid.width() {
            text.push('\n');
        }
    }
    text
}

/// The markers that `S` and `G` can draw, by tile, and all the others.
pub(super) fn split_markers(level: &Level) -> (HashMap<Tile, char>, Vec<Marker>) {
    let (mut drawn, mut others) = (HashMap::new(), Vec::new());
    // Among several starts the first counts, and a drawing would lose their order.
    let starts = level.markers.iter().filter(|marker| marker.name == Marker::START).count();
    for marker in &level.markers {
        let symbol = match marker.name.as_str() {
            Marker::START if starts == 1 => Some('S'),
            Marker::GOAL => Some('G'),
            _ => None,
        };
        let fits = level.grid.terrain(marker.at) == Terrain::GROUND
            && *marker == Marker::new(&marker.name, marker.at);
        match symbol.filter(|_| fits && !drawn.contains_key(&marker.at)) {
            Some(symbol) => drop(drawn.insert(marker.at, symbol)),
            None => others.push(marker.clone()),
        }
    }
    (drawn, others)
}

/// The level as a text file, where every cost without a symbol becomes mud.
pub(super) fn write(level: &Level) -> String {
    let ends = level.goals().into_iter().map(|goal| (goal, 'G'));
    let ends: HashMap<_, _> = ends.chain(level.start().map(|start| (start, 'S'))).collect();
    draw(&level.grid, |tile| {
        let terrain = level.grid.terrain(tile);
        let end = ends.get(&tile).copied().filter(|_| terrain.is_open());
        end.or(terrain.symbol()).unwrap_or('%')
    })
}
