//! The fast search: picks its method by what the map holds, and follows edits.

mod inspect;
mod method;

use self::method::Method;
use super::{
    Path, Progress, astar::Lists, estimate::Estimate, jump::JumpSearch, landmarks::Landmarks,
    nearest_tiles, query::Query,
};
use crate::grid::{Grid, Profile, Tile, WalkMap};

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The search has yet to begin on the map as it is now.
    Asked,
    Searching,
    Reached(Tile),
}

/// The cheapest paths for one kind of [`Mover`](crate::grid::Mover), by the quickest means.
///
/// Costs are those of [`AStar`](super::AStar) under every corner rule, terrain, link and size.
/// On ground of mostly one cost it uses jump point search; on mixed terrain or among thick clutter,
/// landmarks guide it. Once its lists have grown, a search allocates nothing but its path.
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
    lists: Lists,
    few_landmarks: Landmarks<4>,
    many_landmarks: Landmarks<16>,
    query: Query,
    estimate: Estimate,
    method: Method,
    stage: Stage,
}

impl Pathfinder {
    /// Makes ready to search `grid`, in a time that grows with its area.
    pub fn new(grid: &Grid, mover: impl Into<Profile>) -> Self {
        let map = WalkMap::new(grid, mover);
        Self {
            jumps: JumpSearch::new(&map),
            lists: Lists::default(),
            few_landmarks: Landmarks::new(),
            many_landmarks: Landmarks::new(),
            query: Query::default(),
            estimate: Estimate::default(),
            method: Method::Jumps,
            stage: Stage::Asked,
            map,
        }
    }

    /// Measures the landmarks that a mixed or cluttered map needs, and tells if that is finished.
    ///
    /// Call it while a level loads, or never: searches then do this work as they go, each taking
    /// about as long for it as the one before took to search.
    pub fn prepare(&mut self, budget: &mut usize) -> bool {
        match Method::quickest_on(&self.map, &self.jumps) {
            Method::Jumps => true,
            Method::GuidedJumps => self.few_landmarks.prepare(&self.map, budget),
            Method::GuidedSteps => self.many_landmarks.prepare(&self.map, budget),
        }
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
            self.few_landmarks.refresh(map, tile, old_cost);
            self.many_landmarks.refresh(map, tile, old_cost);
            self.stage = Stage::Asked;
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
        self.stage = Stage::Asked;
    }

    /// Searches until `budget` is spent. A search that has ended gives its result again.
    ///
    /// A long jump counts as several nodes, so a budget stands for about the same time on any map.
    pub fn resume(&mut self, budget: &mut usize) -> Progress {
        if let Stage::Asked = self.stage {
            self.set_out(budget);
        }
        let progress = match self.stage {
            Stage::Reached(_) if self.jumped() => Progress::Found(self.jumps.path(&self.map)),
            Stage::Reached(goal) => {
                Progress::Found(self.lists.nodes.follow_parents(self.map.place(goal)))
            }
            _ => self.search(budget),
        };
        if let Progress::Found(path) = &progress {
            self.stage = Stage::Reached(path.tiles[path.tiles.len() - 1]);
        }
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
        (self.query, self.stage) = (paused, Stage::Asked);
        cheapest.unwrap_or(start)
    }
}
