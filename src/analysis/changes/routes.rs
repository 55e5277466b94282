//! Routes that take another time than they did.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::markers::MarkerChange;
use crate::{
    analysis::{routes, survey::Survey, words},
    grid::{Mover, Size, Tile},
    level::Level,
    search::{Field, Pathfinder},
};

/// Each stop takes a search of both levels, so a large level has fewer compared.
const STOPS: std::ops::RangeInclusive<usize> = 32..=1000;
const TILES_SEARCHED: usize = 1 << 25;
const LISTED: usize = 400;
const DRAWN: usize = 20;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct RouteChange {
    pub from: String,
    pub to: String,
    pub seconds_before: Option<f64>,
    pub seconds_after: Option<f64>,
    /// The paths before and after; empty where there is none, and past the first few routes.
    #[serde(skip)]
    pub paths: [Vec<Tile>; 2],
}

/// How many routes changed, the first of them, and how many markers were past the limit. A stop
/// that `old` lacks is taken to have been where it is now.
pub(super) fn between(
    old: &Level,
    new: &Level,
    markers: &[MarkerChange],
) -> (usize, Vec<RouteChange>, usize) {
    let moves = markers.iter().filter_map(|it| Some(((it.name.clone(), it.after?), it.before?)));
    let moves: HashMap<_, _> = moves.collect();
    if moves.is_empty() && (&old.grid, old.corners) == (&new.grid, new.corners) {
        return (0, Vec::new(), 0);
    }
    let mut stops = routes::stops(&Survey::new(new));
    let standing: HashSet<_> = stops.iter().map(|stop| stop.name.clone()).collect();
    let mut were = HashMap::new();
    for (marker, stop) in routes::named(new) {
        were.extend(moves.get(&(marker.to_string(), stop.at)).map(|&at| (stop.name.clone(), at)));
        stops.extend((!standing.contains(&stop.name)).then_some(stop));
    }
    let limit = (TILES_SEARCHED / new.grid.area()).clamp(*STOPS.start(), *STOPS.end());
    let uncompared = stops.drain(limit.min(stops.len())..).count();

    let places: [Vec<_>; 2] = [
        stops.iter().map(|stop| *were.get(&stop.name).unwrap_or(&stop.at)).collect(),
        stops.iter().map(|stop| stop.at).collect(),
    ];
    let mut finders =
        [old, new].map(|it| Pathfinder::new(&it.grid, Mover::new(it.corners, Size::ONE)));
    let costs = [0, 1].map(|side| -> Vec<_> {
        let (map, places, mut field) = (finders[side].map(), &places[side], Field::default());
        places
            .iter()
            .map(|&from| routes::costs_from(map, &mut field, from, places.clone()))
            .collect()
    });
    let times =
        |(from, to): (usize, usize)| [0, 1].map(|side| costs[side][from][to].map(words::seconds));

    let pairs = (0..stops.len()).flat_map(|from| (0..stops.len()).map(move |to| (from, to)));
    let mut changed: Vec<_> = pairs
        .filter(|&(from, to)| from < to || times((from, to)) != times((to, from)))
        .filter(|&pair| times(pair)[0] != times(pair)[1])
        .collect();
    let weight = |pair| match times(pair) {
        [Some(before), Some(after)] => (after - before).abs(),
        _ => f64::INFINITY,
    };
    changed.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
    let listed = changed.iter().take(LISTED).enumerate().map(|(rank, &(from, to))| {
        let [seconds_before, seconds_after] = times((from, to));
        let paths = [0, 1].map(|side| {
            let ends = (rank < DRAWN).then(|| (places[side][from], [places[side][to]]));
            let path = ends.and_then(|(start, goals)| finders[side].find(start, &goals));
            path.map_or(Vec::new(), |path| path.tiles)
        });
        let [from, to] = [from, to].map(|stop| stops[stop].name.clone());
        RouteChange { from, to, seconds_before, seconds_after, paths }
    });
    (changed.len(), listed.collect(), uncompared)
}
