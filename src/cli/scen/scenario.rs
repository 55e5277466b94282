//! The `.scen` files of the Moving AI benchmarks.

use std::path::Path;

use crate::{
    files::{self, FileError},
    grid::{Grid, Tile},
};

const COLUMNS: &str = "a query is nine columns with tabs or spaces between: bucket, map, width, \
                       height, start X, start Y, goal X, goal Y, length";

/// One row of a scenario.
pub(super) struct Query {
    pub start: Tile,
    pub goal: Tile,
}

/// The queries in a file, all of which are written for a map of the size of `grid`.
pub(super) fn read(file: &Path, grid: &Grid) -> Result<Vec<Query>, FileError> {
    let text = files::read_text(file)?;
    if text.trim().is_empty() {
        return Err(FileError::new(file, "the file is empty; a scenario begins with `version 1`"));
    }
    let mut queries = Vec::new();
    for (row, line) in text.lines().zip(1..) {
        let words: Vec<&str> = row.split_whitespace().collect();
        queries.extend(read_row(&words, grid).map_err(|cause| FileError::at(file, line, cause))?);
    }
    Ok(queries)
}

fn read_row(words: &[&str], grid: &Grid) -> Result<Option<Query>, String> {
    match words {
        [] => Ok(None),
        [key, version] if key.eq_ignore_ascii_case("version") => match version.parse() {
            Ok(1.0_f32) => Ok(None),
            _ => Err(format!("only version 1 can be read, not version {version}")),
        },
        // A map's name may hold spaces. One that ends in a number is a column too many.
        [_bucket, name @ .., width, height, x, y, to_x, to_y, length]
            if is_number(length)
                && name.last().is_some_and(|it| name.len() == 1 || !is_number(it)) =>
        {
            let tile = |end, x, y| {
                let tile = Tile::new(whole_number(x)?, whole_number(y)?);
                grid.require(tile).map_err(|error| format!("the {end} {error}"))
            };
            let (width, height) = (whole_number(width)?, whole_number(height)?);
            let (own_width, own_height) = (grid.width(), grid.height());
            if (width, height) != (own_width, own_height) {
                return Err(format!(
                    "this is written for a map of {width} × {height} tiles, \
                     but --map has {own_width} × {own_height}"
                ));
            }
            Ok(Some(Query { start: tile("start", x, y)?, goal: tile("goal", to_x, to_y)? }))
        }
        _ => Err(COLUMNS.to_owned()),
    }
}

fn whole_number(word: &str) -> Result<i32, String> {
    word.parse().map_err(|_| format!("expected a whole number, not `{word}`; {COLUMNS}"))
}

/// A decimal comma counts, as the value is not used.
fn is_number(word: &str) -> bool {
    word.replace(',', ".").parse::<f64>().is_ok()
}
