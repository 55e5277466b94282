//! Travel times between markers.

use std::collections::HashMap;

use serde::Serialize;

use super::{per_tile::squared_gap, survey::Survey, words};
use crate::{
    grid::{Cost, Tile, WalkMap},
    level::{Level, Marker},
    search::Field,
};

/// One end of a route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Stop {
    pub name: String,
    pub at: Tile,
}

/// The walk from one stop to another.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Route {
    pub from: Stop,
    pub to: Stop,
    /// How long it takes a unit of size one, if there is a way.
    pub seconds: Option<f64>,
}

/// Every marker as a stop. The second of a name is `goal 2`.
pub(super) fn named(level: &Level) -> impl Iterator<Item = (&Marker, Stop)> {
    let mut counts = HashMap::new();
    level.markers.iter().map(move |marker| {
        let count = counts.entry(marker.to_string()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count == 1 { marker.to_string() } else { format!("{marker} {count}") };
        (marker, Stop { name, at: marker.at })
    })
}

/// Starts, goals, and the first of each name come first. A level with fewer than two markers gets
/// its corners as well.
pub(super) fn stops(survey: &Survey) -> Vec<Stop> {
    let standing = named(survey.level).filter(|entry| survey.areas.map.is_open(entry.1.at));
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
            stops.extend(new.map(|at| Stop { name: name.into(), at }));
        }
    }
    stops
}

/// The route from each stop to each other, in the order of the stops.
pub(super) fn between(map: &WalkMap, stops: &[Stop]) -> Vec<Route> {
    let (mut routes, mut field) = (Vec::new(), Field::default());
    for (index, from) in stops.iter().enumerate() {
        let others = || stops.iter().enumerate().filter(|it| it.0 != index).map(|it| it.1);
        let costs = costs_from(map, &mut field, from.at, others().map(|to| to.at));
        routes.extend(others().zip(costs).map(|(to, cost)| Route {
            from: from.clone(),
            to: to.clone(),
            seconds: cost.map(words::seconds),
        }));
    }
    routes
}

/// The cost of the walk to each of `ends`, by one search that goes no further than it must.
pub(super) fn costs_from(
    map: &WalkMap,
    field: &mut Field,
    start: Tile,
    ends: impl IntoIterator<Item = Tile>,
) -> Vec<Option<Cost>> {
    field.begin_from(map, &[start]);
    let cost = |end| {
        while field.distance(end).is_none() && !field.resume(map, &mut 4096) {}
        field.distance(end)
    };
    ends.into_iter().map(cost).collect()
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
