//! The fast search: picks its method by what the map holds, and follows edits.

use super::{
    Heuristic, Path, Progress, estimate::Estimate, jump::JumpSearch, landmarks::LandmarkSearch,
    nearest_tiles, query::Query,
};
use crate::grid::{Corners, Cost, Grid, Mover, Place, Tile, WalkMap};

#[derive(Clone, Copy, Debug)]
enum Method {
    Jumps,
    Landmarks,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The search has yet to begin on the map as it is now.
    Asked,
    Searching,
    Reached(Tile),
}

/// The cheapest paths for one kind of [`Mover`], by the quickest means.
///
/// Costs are those of [`AStar`](super::AStar) under every corner rule, terrain, link and size.
/// On ground of mostly one cost it uses jump point search, and on mixed terrain A* with
/// landmarks. Once its lists have grown, a search allocates nothing but its path.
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
    landmarks: LandmarkSearch,
    query: Query,
    estimate: Estimate,
    method: Method,
    stage: Stage,
}

impl Pathfinder {
    /// Makes ready to search `grid`, in a time that grows with its area.
    pub fn new(grid: &Grid, mover: Mover) -> Self {
        let map = WalkMap::new(grid, mover);
        Self {
            jumps: JumpSearch::new(&map),
            landmarks: LandmarkSearch::default(),
            query: Query::default(),
            estimate: Estimate::default(),
            method: Method::Jumps,
            stage: Stage::Asked,
            map,
        }
    }

    /// Measures the landmarks that mixed terrain needs, and tells whether that is finished.
    ///
    /// Call it while a level loads, or never: searches then do this work as they go, each taking
    /// about as long for it as the one before took to search.
    pub fn prepare(&mut self, budget: &mut usize) -> bool {
        self.jumps.suits(&self.map) || self.landmarks.prepare(&self.map, budget)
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
        let Self { map, jumps, landmarks, query, estimate, .. } = self;
        let progress = match (self.stage, self.method) {
            (Stage::Reached(_), Method::Jumps) => Progress::Found(jumps.path(map)),
            (Stage::Reached(goal), Method::Landmarks) => {
                Progress::Found(landmarks.nodes_mut().follow_parents(map.place(goal)))
            }
            (_, Method::Jumps) => jumps.resume(map, query, estimate, budget),
            (_, Method::Landmarks) => landmarks.resume(map, query, estimate, budget),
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

    /// The number of nodes that the last search closed.
    pub fn expanded(&self) -> usize {
        match self.method {
            Method::Jumps => self.jumps.closed().len(),
            Method::Landmarks => self.landmarks.nodes().closed_count(),
        }
    }

    /// The nodes that the last search closed, each with its parent.
    ///
    /// Jump points come in the order in which they were closed. From its parent, one is reached by
    /// a link, or by diagonal steps and then straight ones (without diagonals: across, then up or
    /// down). On mixed terrain the nodes are plain tiles, row by row.
    pub fn expanded_nodes(&self) -> Vec<(Tile, Option<Tile>)> {
        let nodes = self.landmarks.nodes();
        match self.method {
            Method::Jumps => self.jumps.closed().collect(),
            Method::Landmarks => nodes
                .closed_places()
                .map(|it| (it.tile(), nodes.parent(it).map(Place::tile)))
                .collect(),
        }
    }

    /// Whether the last search went by jump points, and not by landmarks.
    pub(crate) fn jumped(&self) -> bool {
        matches!(self.method, Method::Jumps)
    }

    /// The G and H of a node that the last search closed.
    pub(crate) fn g_and_h(&self, tile: Tile) -> Option<(Cost, Cost)> {
        let Self { jumps, landmarks, estimate, .. } = self;
        let nodes = if self.jumped() { jumps.nodes() } else { landmarks.nodes() };
        let place = nodes.find(tile)?;
        let h = if self.jumped() { estimate.h(tile) } else { landmarks.h_of(estimate, place) };
        Some((nodes.g(place), h))
    }

    fn set_out(&mut self, budget: &mut usize) {
        let Self { map, jumps, landmarks, query, estimate, .. } = self;
        let heuristic = match map.mover().corners {
            Corners::NoDiagonals => Heuristic::Manhattan,
            _ => Heuristic::Octile,
        };
        query.keep_reachable(map);
        estimate.aim(map, query.goals(), heuristic);
        self.method = if jumps.suits(map) { Method::Jumps } else { Method::Landmarks };
        match self.method {
            Method::Jumps => jumps.begin(map, query, estimate),
            Method::Landmarks => landmarks.begin(map, query, estimate, budget),
        }
        self.stage = Stage::Searching;
    }
}
