//! Every search on the queries of one map.

use std::hint::black_box;

use footwork::{
    grid::{Corners, Mover, WalkMap},
    search::{AStar, Path, Pathfinder, Settings},
};

use crate::{
    clock,
    maps::{Map, Query},
    peers::{GridPathfindingCrate, PathfindingCrate},
};

/// In a round, a search passes through the queries until it has taken this many seconds.
const SHORTEST_ROUND: f64 = 0.1;

/// The mean seconds for a query, by search.
pub struct Race {
    pub map: String,
    pub queries: usize,
    pub pathfinding: f64,
    pub astar: f64,
    pub fast: f64,
    /// Only on uniform maps.
    pub cutting: Option<Cutting>,
    /// The seconds that `fast` took to get ready.
    pub preparing: f64,
}

/// The same for the searches that cut corners.
#[derive(Clone, Copy)]
pub struct Cutting {
    pub grid_pathfinding: f64,
    pub fast: f64,
}

impl Race {
    /// Panics if a search gives a wrong cost.
    pub fn run(map: &Map, rounds: usize) -> Self {
        let pathfinding = PathfindingCrate::new(&map.grid);
        let (walk_map, mut astar) = (WalkMap::new(&map.grid, Mover::default()), AStar::default());
        let mut fast = prepare(map, Corners::Never);
        let mut cutting = map
            .is_uniform()
            .then(|| (GridPathfindingCrate::new(&map.grid), prepare(map, Corners::Always)));
        let exact = |it: Query, path: Option<Path>| {
            black_box(path).is_some_and(|path| path.cost == it.cost)
        };

        // The searches take turns, so that a slow spell of the machine falls on them all.
        let mut times: [Vec<f64>; 5] = Default::default();
        for _ in 0..rounds {
            times[0].push(time(map, |it| exact(it, pathfinding.find(it))));
            times[1].push(time(map, |it| {
                exact(it, astar.find(&walk_map, it.start, &[it.goal], Settings::default()))
            }));
            times[2].push(time(map, |it| exact(it, fast.find(it.start, &[it.goal]))));
            if let Some((peer, fast)) = &mut cutting {
                times[3].push(time(map, |it| black_box(peer.find(it)).is_some()));
                times[4].push(time(map, |it| black_box(fast.find(it.start, &[it.goal])).is_some()));
            }
        }
        let [pathfinding, astar, fast, grid_pathfinding, fast_cutting] = times.map(clock::median);
        Self {
            map: map.name.clone(),
            queries: map.queries.len(),
            pathfinding,
            astar,
            fast,
            cutting: cutting.map(|_| Cutting { grid_pathfinding, fast: fast_cutting }),
            preparing: clock::typical(rounds, || prepare(map, Corners::Never)),
        }
    }
}

/// All that `fast` does before its first query.
pub fn prepare(map: &Map, corners: Corners) -> Pathfinder {
    let mut pathfinder = Pathfinder::new(&map.grid, Mover { corners, ..Mover::default() });
    pathfinder.prepare(&mut { usize::MAX });
    pathfinder
}

/// The mean seconds for a query in one round. `search` tells whether it was right.
fn time(map: &Map, mut search: impl FnMut(Query) -> bool) -> f64 {
    let (mut seconds, mut passes) = (0.0, 0);
    while seconds < SHORTEST_ROUND {
        let more = (passes / 2).max(1);
        seconds += clock::seconds(|| {
            for &query in (0..more).flat_map(|_| &map.queries) {
                let Query { start, goal, .. } = query;
                assert!(search(query), "{}: wrong answer from {start} to {goal}", map.name);
            }
        });
        passes += more;
    }
    seconds / (passes * map.queries.len()) as f64
}
