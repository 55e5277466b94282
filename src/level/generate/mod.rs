//! Levels grown from a seed.

mod caves;
mod maze;
mod rooms;

use std::{collections::VecDeque, fmt, str::FromStr};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::{Level, Marker};
use crate::grid::{Grid, Terrain, Tile};

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The kinds of generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Winding caverns with moss and pools.
    Caves,
    /// Corridors two tiles wide, with a few loops.
    Maze,
    /// Rooms joined by doors.
    Rooms,
}

impl Style {
    pub(crate) const ALL: [Self; 3] = [Self::Caves, Self::Maze, Self::Rooms];
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Caves => "caves",
            Self::Maze => "maze",
            Self::Rooms => "rooms",
        })
    }
}

/// All that decides a generated level. It is written `caves:7`, or `caves:7:512x512` with a size.
///
/// Every open tile can be reached from the start, and the goal is the farthest from it.
///
/// ```
/// use footwork::level::Recipe;
///
/// let recipe: Recipe = "rooms:7:80x50".parse()?;
/// assert_eq!(recipe.generate().grid.width(), 80);
/// assert_eq!(recipe.generate(), recipe.generate());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    style: Style,
    seed: u64,
    size: (usize, usize),
}

impl Recipe {
    const MIN_SIDE: usize = 8;
    const USUAL_SIZE: (usize, usize) = (64, 37);

    /// A recipe for a level that suits a window.
    pub(crate) fn new(style: Style, seed: u64) -> Self {
        Self { style, seed, size: Self::USUAL_SIZE }
    }

    /// The same with another size, or `None` unless both sides are from 8 to [`Grid::MAX_SIDE`].
    fn with_size(self, width: usize, height: usize) -> Option<Self> {
        let fits = |side| (Self::MIN_SIDE..=Grid::MAX_SIDE).contains(&side);
        (fits(width) && fits(height)).then_some(Self { size: (width, height), ..self })
    }

    /// Grows the level: the same one on every machine.
    pub fn generate(self) -> Level {
        let mut random = Random::seed_from_u64(self.seed);
        let mut grid = Grid::new(self.size.0, self.size.1, Terrain::Wall).expect("the size fits");
        let inside = match self.style {
            Style::Caves => caves::carve(&mut grid, &mut random),
            Style::Maze => maze::carve(&mut grid, &mut random),
            Style::Rooms => rooms::carve(&mut grid, &mut random),
        };
        let goal = keep_connected(&mut grid, inside);
        let start = keep_connected(&mut grid, goal);
        let [start, goal] = if start < goal { [start, goal] } else { [goal, start] };
        grid.set(start, Terrain::GROUND);
        grid.set(goal, Terrain::GROUND);
        let markers = vec![Marker::new(Marker::START, start), Marker::new(Marker::GOAL, goal)];
        Level { markers, ..Level::new(self.to_string(), grid) }
    }
}

/// Walls up all that cannot be reached from `from`, and gives the tile that is most steps away.
fn keep_connected(grid: &mut Grid, from: Tile) -> Tile {
    let mut reached = vec![false; grid.area()];
    let (mut queue, mut farthest) = (VecDeque::from([from]), from);
    reached[grid.index(from)] = true;
    while let Some(tile) = queue.pop_front() {
        farthest = tile;
        for next in SIDES.map(|(dx, dy)| tile.offset(dx, dy)) {
            if grid.terrain(next).is_open() && !reached[grid.index(next)] {
                reached[grid.index(next)] = true;
                queue.push_back(next);
            }
        }
    }
    for (tile, reached) in grid.tiles().zip(reached) {
        if !reached && grid.terrain(tile).is_open() {
            grid.set(tile, Terrain::Wall);
        }
    }
    farthest
}

/// Covers the rectangle from `min` up to and including `max`.
fn fill(grid: &mut Grid, min: Tile, max: Tile, terrain: Terrain) {
    for y in min.y..=max.y {
        for x in min.x..=max.x {
            grid.set(Tile::new(x, y), terrain);
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.style, self.seed)?;
        if self.size != Self::USUAL_SIZE {
            write!(f, ":{}x{}", self.size.0, self.size.1)?;
        }
        Ok(())
    }
}

impl FromStr for Recipe {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let text = text.to_lowercase();
            let mut parts = text.splitn(3, ':');
            let name = parts.next()?;
            let style = Style::ALL.into_iter().find(|style| style.to_string() == name)?;
            let recipe = Self::new(style, parts.next()?.parse().ok()?);
            let Some(size) = parts.next() else { return Some(recipe) };
            let (width, height) = size.split_once(['x', '×']).unwrap_or((size, size));
            recipe.with_size(width.parse().ok()?, height.parse().ok()?)
        };
        parse().ok_or_else(|| {
            format!(
                "a generated level is caves, maze or rooms, a seed, and perhaps sides from {} to \
                 {}: like caves:7 or caves:7:512x512",
                Self::MIN_SIDE,
                Grid::MAX_SIDE
            )
        })
    }
}
