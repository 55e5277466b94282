//! Routes that take another time than they did.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::markers::MarkerChange;
use crate::{
    analysis::{
        routes::{self, Stop},
        survey::Survey,
    },
    grid::{Size, Tile},
    level::{Footing, Level, Marker},
    search::{AStar, Settings},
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
    let areas = |level: &Level| {
        Vec::from_iter(level.markers.iter().map(|it| (it.area, it.reach, it.on_touch)))
    };
    let [before, after] =
        [old, new].map(|it| (&it.grid, it.corners, it.player, &it.fixtures, areas(it)));
    if moves.is_empty() && before == after {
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

    let earlier = |stop: &Stop| {
        let at = *were.get(&stop.name).unwrap_or(&stop.at);
        let own = old.markers.iter().find(|it| it.at == at && it.name == stop.marker.name);
        own.cloned().unwrap_or_else(|| Marker { at, ..stop.marker.clone() })
    };
    let places: [Vec<_>; 2] =
        [stops.iter().map(earlier).collect(), stops.iter().map(|it| it.marker.clone()).collect()];
    let footings = [old, new].map(|level| Footing::new(level, Size::ONE));
    let seconds = [0, 1].map(|it| routes::times(&footings[it], &Vec::from_iter(&places[it])));
    let times = |(from, to): (usize, usize)| [0, 1].map(|side| seconds[side][from][to]);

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
            let (footing, places) = (&footings[side], &places[side]);
            let path = || {
                let start = *footing.origins(&places[from]).first()?;
                let goals = footing.spots(&places[to]);
                AStar::default().find(&footing.map, start, &goals, Settings::default())
            };
            let path = (rank < DRAWN).then(path).flatten();
            path.map_or(Vec::new(), |path| footing.walk(&path.tiles))
        });
        let [from, to] = [from, to].map(|stop| stops[stop].name.clone());
        RouteChange { from, to, seconds_before, seconds_after, paths }
    });
    (changed.len(), listed.collect(), uncompared)
}
