//! The `.map` files of the Moving AI benchmarks.

use std::path::Path;

use super::{Level, LevelError, rows};
use crate::grid::{Grid, GridError, Terrain};

pub(super) fn read(file: &Path, text: &str) -> Result<Level, LevelError> {
    let mut rows = rows::of(text, 1);
    let (width, height, map_line) = read_header(file, &mut rows)?;
    if width.max(height) > Grid::MAX_SIDE {
        return Err(LevelError::at(file, map_line, GridError::TooLarge { width, height }));
    }
    if let Some(row) = rows.clone().find(|row| row.text.chars().count() != width) {
        let found = row.text.chars().count();
        let cause = format!("this row has {found} tiles, but the header says width {width}");
        return Err(LevelError::at(file, row.line, cause));
    }
    let found = rows.clone().count();
    if found != height {
        let cause = format!("the map has {found} rows, but the header says height {height}");
        return Err(LevelError::at(file, rows.last().map_or(map_line, |row| row.line), cause));
    }
    let grid = rows::read_grid(file, rows, |symbol, _| {
        Ok(match symbol.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Terrain::GROUND,
            'W' => Terrain::Water,
            _ => Terrain::Wall,
        })
    })?;
    Ok(Level::named_after(file, grid))
}

/// The width, the height, and the line that ends the header.
fn read_header<'a>(
    file: &Path,
    rows: impl Iterator<Item = rows::Row<'a>>,
) -> Result<(usize, usize, usize), LevelError> {
    const HEADER: &str = "a Moving AI map begins with `type octile`, `height H`, `width W`, `map`";
    let (mut width, mut height) = (None, None);
    for row in rows {
        let fault = |cause: &str| LevelError::at(file, row.line, cause);
        let (key, value) = row.text.split_once(char::is_whitespace).unwrap_or((row.text, ""));
        let side = || {
            let limit = Grid::MAX_SIDE;
            let cause = || format!("the {key} must be a whole number from 1 to {limit}");
            value.trim().parse().ok().filter(|&side| side > 0).ok_or_else(|| fault(&cause()))
        };
        match (key.to_ascii_lowercase().as_str(), width, height) {
            ("type", ..) => {}
            ("width", ..) => width = Some(side()?),
            ("height", ..) => height = Some(side()?),
            ("map", Some(width), Some(height)) => return Ok((width, height, row.line)),
            _ => return Err(fault(HEADER)),
        }
    }
    Err(LevelError::new(file, format!("there is no map in it; {HEADER}")))
}

pub(super) fn write(grid: &Grid) -> String {
    let map = rows::draw(grid, |tile| match grid.terrain(tile) {
        Terrain::Wall => '@',
        Terrain::Water => 'W',
        Terrain::Open(_) => '.',
    });
    format!("type octile\nheight {}\nwidth {}\nmap\n{map}", grid.height(), grid.width())
}
