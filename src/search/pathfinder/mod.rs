//! The fast search: jumps guided by landmarks, on a map that may change.

mod inspect;

use super::{
    Heuristic, Path, Progress, estimate::Estimate, jump::JumpSearch, landmarks::Landmarks,
    nearest_tiles, query::Query,
};
use crate::grid::{Corners, Grid, Mover, Tile, WalkMap};

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The search has yet to begin on the map as it is now.
    Asked,
    Searching,
    Reached,
}

/// The cheapest paths for one kind of [`Mover`], by the quickest means.
///
/// Costs are those of [`AStar`](super::AStar) under every corner rule, terrain, link and size.
/// It jumps over even ground, and landmarks tell it which way to go. Once its lists have grown, a
/// search allocates nothing but its path.
///
/// To keep frames even, give it a budget on each:
///
/// ```
/// use footwork::grid::{Cost, Grid, Mover, Tile};
/// use footwork::search::{Pathfinder, Progress};
///
/// let grid = Grid::from_rows(&[".#...", ".#.#.", "...#."])?;
/// let mut pathfinder = Pathfinder::new(&grid, Mover::default());
/// pathfinder.begin(Tile::new(0, 0), &[Tile::new(4, 2)]);
/// let path = loop {
///     match pathfinder.resume(&mut 2) {
///         Progress::Searching => continue, // on the next frame
///         ended => break ended.into_path(),
///     }
/// };
/// assert_eq!(path.unwrap().cost, Cost(100));
/// # Ok::<(), footwork::grid::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    map: WalkMap,
    jumps: JumpSearch,
    landmarks: Landmarks,
    query: Query,
    estimate: Estimate,
    phase: Phase,
}

impl Pathfinder {
    /// Makes ready to search `grid`, in a time that grows with its area.
    pub fn new(grid: &Grid, mover: Mover) -> Self {
        let map = WalkMap::new(grid, mover);
        Self {
            jumps: JumpSearch::new(&map),
            landmarks: Landmarks::default(),
            query: Query::default(),
            estimate: Estimate::default(),
            phase: Phase::Asked,
            map,
        }
    }

    /// Measures the landmarks, which make searches several times quicker, and tells if that is done.
    ///
    /// Call it while a level loads, or never: searches then do this work as they go, for up to
    /// half as long as they take to search.
    pub fn prepare(&mut self, budget: &mut usize) -> bool {
        self.landmarks.prepare(&self.map, budget)
    }

    /// The steps that the mover may take.
    pub fn map(&self) -> &WalkMap {
        &self.map
    }

    /// Catches up with a change to the terrain of one tile of `grid`.
    ///
    /// A paused search begins again, so no answer is stale. Changed links need a new pathfinder.
    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        self.map.refresh_and(grid, tile, |map, tile, old_cost| {
            self.jumps.refresh(map, tile);
            self.landmarks.refresh(map, tile, old_cost);
            self.phase = Phase::Asked;
        });
    }

    /// The path from `start` to the cheapest of `goals`. A blocked start or goal has none.
    ///
    /// A goal that cannot be reached is refused without expanding a node.
    pub fn find(&mut self, start: Tile, goals: &[Tile]) -> Option<Path> {
        self.begin(start, goals);
        self.resume(&mut { usize::MAX }).into_path()
    }

    /// Asks for what [`find`](Self::find) gives, and leaves the work to [`resume`](Self::resume).
    pub fn begin(&mut self, start: Tile, goals: &[Tile]) {
        self.query.ask(start, goals);
        self.phase = Phase::Asked;
    }

    /// Searches until `budget` is spent. A search that has ended gives its result again.
    ///
    /// A long jump counts as several nodes, so a budget stands for about the same time on any map.
    pub fn resume(&mut self, budget: &mut usize) -> Progress {
        match self.phase {
            Phase::Asked => self.set_out(budget),
            Phase::Searching => {}
            Phase::Reached => return Progress::Found(self.jumps.path(&self.map)),
        }
        let progress = self.search(budget);
        self.phase =
            if let Progress::Found(_) = progress { Phase::Reached } else { Phase::Searching };
        progress
    }

    /// The tile that can be reached from `start` and is nearest to `goal` in a straight line.
    ///
    /// That is `goal` itself if it can be reached, and `start` if that is blocked. Of tiles that are
    /// equally near it is the cheapest, which takes a search: a paused one then begins again.
    ///
    /// ```
    /// use footwork::grid::{Grid, Mover, Tile};
    /// use footwork::search::Pathfinder;
    ///
    /// let mut pathfinder = Pathfinder::new(&Grid::from_rows(&["...~~."])?, Mover::default());
    /// let (start, island) = (Tile::new(0, 0), Tile::new(5, 0));
    /// assert_eq!(pathfinder.nearest_reachable(start, island), Tile::new(2, 0));
    /// # Ok::<(), footwork::grid::GridError>(())
    /// ```
    pub fn nearest_reachable(&mut self, start: Tile, goal: Tile) -> Tile {
        if self.map.is_open(goal) && self.map.region(goal) == self.map.region(start) {
            return goal;
        }
        let nearest = nearest_tiles(&self.map, start, &[goal]);
        if nearest.len() < 2 {
            return nearest.first().copied().unwrap_or(start);
        }
        let paused = std::mem::take(&mut self.query);
        let cheapest = self.find(start, &nearest).and_then(|mut path| path.tiles.pop());
        (self.query, self.phase) = (paused, Phase::Asked);
        cheapest.unwrap_or(start)
    }

    /// Begins the search that was asked for, on the map as it is now.
    fn set_out(&mut self, budget: &mut usize) {
        let Self { map, query, estimate, landmarks, .. } = self;
        let heuristic = match map.mover().corners {
            Corners::NoDiagonals => Heuristic::Manhattan,
            _ => Heuristic::Octile,
        };
        query.keep_reachable(map);
        estimate.aim(map, query.goals(), heuristic);
        landmarks.aim(map, query.goals(), budget);
        self.jumps.begin(map, query, landmarks.guide(&*estimate));
    }

    fn search(&mut self, budget: &mut usize) -> Progress {
        let Self { map, query, estimate, landmarks, jumps, .. } = self;
        let before = *budget;
        // The usual case gets a copy of the search to itself, with no choices left in its loop.
        let progress = match estimate.beeline() {
            Some(beeline) => jumps.resume(map, query, landmarks.guide(beeline), budget),
            None => jumps.resume(map, query, landmarks.guide(&*estimate), budget),
        };
        landmarks.earn(map, before - *budget);
        progress
    }
}
