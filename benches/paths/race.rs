//! Every search on the queries of one map.

use std::hint::black_box;

use footwork::{
    grid::{Corners, Cost, Mover, WalkMap},
    search::{AStar, Pathfinder, Settings},
};

use crate::{
    clock,
    maps::{Map, Query},
    peers::{GridPathfindingCrate, PathfindingCrate},
};

/// A round is repeated until it lasts this long, so that reading the clock does not count.
const SHORTEST_ROUND: f64 = 0.02;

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
        let time = |search: &mut dyn FnMut(Query) -> bool| time(map, rounds, search);
        let exact = |query: Query, cost: Option<Cost>| cost == Some(query.cost);
        let peer = PathfindingCrate::new(&map.grid);
        let (walk_map, mut astar) = (WalkMap::new(&map.grid, Mover::default()), AStar::default());
        let mut fast = prepare(map, Corners::Never);
        Self {
            map: map.name.clone(),
            queries: map.queries.len(),
            pathfinding: time(&mut |it| exact(it, black_box(peer.find(it)).map(|it| Cost(it.1)))),
            astar: time(&mut |it| {
                let path = astar.find(&walk_map, it.start, &[it.goal], Settings::default());
                exact(it, black_box(path).map(|path| path.cost))
            }),
            fast: time(&mut |it| {
                exact(it, black_box(fast.find(it.start, &[it.goal])).map(|path| path.cost))
            }),
            cutting: map.is_uniform().then(|| {
                let peer = GridPathfindingCrate::new(&map.grid);
                let mut fast = prepare(map, Corners::Always);
                Cutting {
                    grid_pathfinding: time(&mut |it| black_box(peer.find(it)).is_some()),
                    fast: time(&mut |it| black_box(fast.find(it.start, &[it.goal])).is_some()),
                }
            }),
            preparing: clock::quickest(rounds, || clock::seconds(|| prepare(map, Corners::Never))),
        }
    }
}

/// All that `fast` does before its first query.
pub fn prepare(map: &Map, corners: Corners) -> Pathfinder {
    let mut pathfinder = Pathfinder::new(&map.grid, Mover { corners, ..Mover::default() });
    pathfinder.prepare(&mut { usize::MAX });
    pathfinder
}

/// The mean seconds for a query in the quickest round. `search` tells whether it was right.
fn time(map: &Map, rounds: usize, search: &mut dyn FnMut(Query) -> bool) -> f64 {
    clock::quickest(rounds, || {
        let (mut seconds, mut queries) = (0.0, 0);
        while seconds < SHORTEST_ROUND {
            let repeats = (queries / map.queries.len()).max(1);
            seconds += clock::seconds(|| {
                for &query in (0..repeats).flat_map(|_| &map.queries) {
                    let Query { start, goal, .. } = query;
                    assert!(search(query), "{}: wrong answer from {start} to {goal}", map.name);
                }
            });
            queries += repeats * map.queries.len();
        }
        seconds / queries as f64
    })
}
