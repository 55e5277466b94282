//! The maps of a folder, and their queries.

use std::{
    error::Error,
    fs, iter,
    path::{Path, PathBuf},
};

use footwork::{
    grid::{Cost, Grid, Mover, Tile, WalkMap},
    level::Level,
    search::{AStar, Settings},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const RANDOM_QUERIES: usize = 100;

pub struct Map {
    pub name: String,
    pub file: PathBuf,
    pub grid: Grid,
    pub queries: Vec<Query>,
}

/// A start and a goal that have a path when no corner is cut.
#[derive(Clone, Copy)]
pub struct Query {
    pub start: Tile,
    pub goal: Tile,
    pub cost: Cost,
}

impl Map {
    pub fn area(&self) -> usize {
        (self.grid.width() * self.grid.height()) as usize
    }

    pub fn is_uniform(&self) -> bool {
        self.grid.tiles().filter_map(|tile| self.grid.terrain(tile).cost()).all(|cost| cost == 1)
    }
}

/// The maps whose name holds a word of `only`, or all, each with one in `every` of its queries.
pub fn load(folder: &Path, only: &[String], every: usize) -> Result<Vec<Map>, Box<dyn Error>> {
    let entries = fs::read_dir(folder).map_err(|why| format!("{}: {why}", folder.display()))?;
    let mut maps = Vec::new();
    for entry in entries {
        let (file, name) = entry.map(|it| (it.path(), it.file_name().display().to_string()))?;
        let is_map = [".map", ".txt"].iter().any(|end| name.to_lowercase().ends_with(end));
        if is_map && (only.is_empty() || only.iter().any(|word| name.contains(word))) {
            let grid = Level::open(&file)?.grid;
            let answers = file.with_added_extension("answers");
            let all =
                if answers.exists() { read_answers(&answers)? } else { random_queries(&grid) };
            maps.push(Map { name, file, grid, queries: all.into_iter().step_by(every).collect() });
        }
    }
    maps.retain(|map| !map.queries.is_empty());
    maps.sort_by_key(|map| map.name.to_lowercase());
    if maps.is_empty() {
        return Err(format!("{}: there is no map to search in it", folder.display()).into());
    }
    Ok(maps)
}

/// After a header, each row begins `x y to_x to_y cost`. A cost of `-` means that there is no path.
fn read_answers(file: &Path) -> Result<Vec<Query>, Box<dyn Error>> {
    let mut queries = Vec::new();
    for (row, line) in fs::read_to_string(file)?.lines().zip(1..).skip(1) {
        let words: Vec<&str> = row.split_whitespace().take(5).collect();
        let numbers: Vec<i32> = words.iter().map_while(|word| word.parse().ok()).collect();
        if let [x, y, to_x, to_y, cost] = numbers[..] {
            let (start, goal) = (Tile::new(x, y), Tile::new(to_x, to_y));
            queries.push(Query { start, goal, cost: Cost(cost as u64) });
        } else if words.last().is_some_and(|&cost| cost != "-") {
            return Err(format!("{}, line {line}: not `x y to_x to_y cost`", file.display()).into());
        }
    }
    Ok(queries)
}

fn random_queries(grid: &Grid) -> Vec<Query> {
    let (map, mut search) = (WalkMap::new(grid, Mover::default()), AStar::default());
    let open: Vec<Tile> = grid.tiles().filter(|&tile| map.is_open(tile)).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let pairs = iter::from_fn(|| Some((*open.choose(&mut random)?, *open.choose(&mut random)?)));
    let queries = pairs.take(100 * RANDOM_QUERIES).filter_map(|(start, goal)| {
        let cost = search.find(&map, start, &[goal], Settings::default())?.cost;
        Some(Query { start, goal, cost })
    });
    queries.take(RANDOM_QUERIES).collect()
}
