//! Tiles, terrain and the one home of "may I step there".
//!
//! A [`Grid`] is the ground as it is. A [`WalkMap`] is that ground as one kind of [`Mover`] finds
//! it: where it fits, which steps it may take, and what they cost.
//!
//! ```
//! use footwork::grid::{Corners, Cost, Grid, Mover, Tile, WalkMap};
//!
//! let grid = Grid::from_rows(&[".#", ".."])?;
//! let (from, to) = (Tile::new(0, 0), Tile::new(1, 1));
//!
//! let careful = WalkMap::new(&grid, Mover::default());
//! assert_eq!(careful.step_cost(from, to), None);
//!
//! let nimble = WalkMap::new(&grid, Mover { corners: Corners::OneWall, ..Mover::default() });
//! assert_eq!(nimble.step_cost(from, to), Some(Cost(14)));
//! # Ok::<(), footwork::grid::GridError>(())
//! ```

mod census;
mod clearance;
mod cost;
mod direction;
mod ground;
mod layout;
mod links;
mod mover;
mod place;
mod regions;
mod terrain;
mod terrain_costs;
mod tile;
mod walk_map;

pub use cost::Cost;
pub use direction::{Direction, Directions};
pub use ground::{Grid, GridError, Link};
pub use mover::{Corners, Mover, Size};
pub use terrain::Terrain;
pub use terrain_costs::{TerrainCosts, TooManyTerrains};
pub use tile::Tile;
pub use walk_map::WalkMap;

pub(crate) use census::Census;
pub(crate) use layout::Layout;
pub(crate) use links::{Hop, Hops};
pub(crate) use place::{Place, Strides};
pub(crate) use regions::{BLOCK_SIDE, Region};
pub(crate) use walk_map::Revision;
