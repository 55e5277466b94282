//! Travel times between markers.

use std::collections::HashMap;

use serde::Serialize;

use super::{per_tile::squared_gap, survey::Survey};
use crate::{
    grid::{Cost, Tile, WalkMap},
    level::{Footing, Level, Marker},
    search::Field,
};

/// One end of a route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Stop {
    pub name: String,
    pub at: Tile,
    /// What it stands for, with an area and a reach.
    #[serde(skip)]
    pub marker: Marker,
}

/// The walk from one stop to another.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Route {
    pub from: Stop,
    pub to: Stop,
    /// How long it takes the player, if there is a way.
    pub seconds: Option<f64>,
}

/// Every marker as a stop. The second of a name is `goal 2`.
pub(super) fn named(level: &Level) -> impl Iterator<Item = (&Marker, Stop)> {
    let mut counts = HashMap::new();
    level.markers.iter().map(move |marker| {
        let count = counts.entry(marker.to_string()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count == 1 { marker.to_string() } else { format!("{marker} {count}") };
        (marker, Stop { name, at: marker.at, marker: marker.clone() })
    })
}

/// Starts, goals, and the first of each name come first. A level with fewer than two markers gets
/// its corners as well.
pub(super) fn stops(survey: &Survey) -> Vec<Stop> {
    let standing =
        named(survey.level).filter(|entry| survey.areas.footing.stand(entry.0).is_some());
    let mut markers: Vec<_> = standing.collect();
    markers.sort_by_cached_key(|(marker, stop)| {
        (stop.name != marker.to_string(), marker.start_rank().is_none(), !marker.is_goal())
    });
    let mut stops: Vec<_> = markers.into_iter().map(|entry| entry.1).collect();
    if stops.len() < 2 {
        let (right, bottom) = (survey.grid.width() - 1, survey.grid.height() - 1);
        let corners = [
            ("top left", Tile::new(0, 0)),
            ("bottom right", Tile::new(right, bottom)),
            ("top right", Tile::new(right, 0)),
            ("bottom left", Tile::new(0, bottom)),
        ];
        for (name, corner) in corners {
            let nearest = survey.reached_tiles().min_by_key(|&tile| squared_gap(tile, corner));
            let new = nearest.filter(|&at| stops.iter().all(|stop| stop.at != at));
            stops.extend(new.map(|at| Stop {
                name: name.into(),
                at,
                marker: Marker::new(name, at),
            }));
        }
    }
    stops
}

/// The route from each stop to each other, in the order of the stops.
pub(super) fn between(footing: &Footing, stops: &[Stop]) -> Vec<Route> {
    let times = times(footing, &Vec::from_iter(stops.iter().map(|stop| &stop.marker)));
    let pairs = (0..stops.len()).flat_map(|from| (0..stops.len()).map(move |to| (from, to)));
    let route = |(from, to): (usize, usize)| Route {
        from: stops[from].clone(),
        to: stops[to].clone(),
        seconds: times[from][to],
    };
    pairs.filter(|(from, to)| from != to).map(route).collect()
}

/// The seconds from each marker to each.
pub(super) fn times(footing: &Footing, markers: &[&Marker]) -> Vec<Vec<Option<f64>>> {
    let ends: Vec<_> = markers.iter().map(|marker| footing.spots(marker)).collect();
    let mut field = Field::default();
    let from = |marker: &&Marker| {
        let costs = costs_from(&footing.map, &mut field, &footing.origins(marker), &ends);
        costs.into_iter().map(|cost| Some(footing.seconds(cost?))).collect()
    };
    markers.iter().map(from).collect()
}

/// The cost of the walk to the nearest cell of each of `ends`, by one search that goes no further
/// than it must.
pub(super) fn costs_from(
    map: &WalkMap,
    field: &mut Field,
    starts: &[Tile],
    ends: &[Vec<Tile>],
) -> Vec<Option<Cost>> {
    field.begin_from(map, starts);
    let cost = |end: &Vec<Tile>| {
        while nearest(field, end).is_none() && !field.resume(map, &mut 4096) {}
        nearest(field, end)
    };
    ends.iter().map(cost).collect()
}

/// The least distance of any of `cells`.
pub(super) fn nearest(field: &Field, cells: &[Tile]) -> Option<Cost> {
    cells.iter().filter_map(|&cell| field.distance(cell)).min()
}

/// The finished field of the walks from `starts`.
pub(super) fn field_from(map: &WalkMap, starts: &[Tile]) -> Field {
    let mut field = Field::default();
    field.begin_from(map, starts);
    field.resume(map, &mut { usize::MAX });
    field
}

/// The finished field of the walks to `goals`.
pub(super) fn field_towards(map: &WalkMap, goals: &[Tile]) -> Field {
    let mut field = Field::default();
    field.begin_towards(map, goals);
    field.resume(map, &mut { usize::MAX });
    field
}
