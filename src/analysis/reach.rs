//! Markers, areas and links that nobody can get to.

use std::{cell::LazyCell, cmp::Reverse, collections::BTreeSet};

use super::{
    breach::Breaches,
    excuses::Excuses,
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    per_tile::{around, squared_gap},
    survey::Survey,
    words,
};
use crate::grid::{Terrain, Tile};

/// A sealed area of fewer tiles than this is a speck, and gets only a note.
const SMALLEST_ROOM: usize = 4;

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    if survey.reached.is_empty() {
        let (message, fix) = ("every tile is blocked", "draw some ground, or check --walls");
        let case = Case::new(Severity::Error, Kind::NoGround);
        findings.push(Finding::new(case, Tile::default(), message, fix));
    }
    for unread in &survey.level.source.unread {
        let fix = "supply the file; if only layers hold walls, name them with --walls";
        let message = format!("the level was checked without {unread}");
        let case = Case::new(Severity::Error, Kind::Unread).of(unread);
        findings.push(Finding::new(case, Tile::default(), message, fix));
    }
    blocked_markers(survey, findings);
    blocked_links(survey, findings);
    cut_off(survey, findings);
}

/// An imported map has torches and signs on its walls, so only what play depends on is an error.
fn blocked_markers(survey: &Survey, findings: &mut Findings) {
    for marker in survey.level.markers.iter().filter(|it| !survey.areas.map.is_open(it.at)) {
        let matters = marker.start_rank().is_some() || marker.is_goal() || marker.team.is_some();
        let severity = if matters { Severity::Error } else { Severity::Warning };
        findings.add(Case::new(severity, Kind::BlockedMarker).at(marker.at).of(marker), |case| {
            let message = format!("`{marker}` stands in {}", obstacle(survey, marker.at));
            Finding::new(case, marker.at, message, move_out(survey, marker.at))
        });
    }
}

fn blocked_links(survey: &Survey, findings: &mut Findings) {
    let links = survey.grid.links().iter();
    let ends = links.flat_map(|link| [(link.from, link.to), (link.to, link.from)]);
    for (at, other) in ends.filter(|ends| !survey.areas.map.is_open(ends.0)) {
        findings.add(Case::new(Severity::Warning, Kind::BlockedLink).at(at).of(other), |case| {
            let obstacle = obstacle(survey, at);
            let message = format!("the link with {other} ends in {obstacle}, so nobody can use it");
            Finding::new(case, at, message, move_out(survey, at))
        });
    }
}

fn obstacle(survey: &Survey, tile: Tile) -> &'static str {
    if survey.grid.terrain(tile) == Terrain::Water { "water" } else { "a wall" }
}

fn move_out(survey: &Survey, tile: Tile) -> Fix {
    const REACH: i32 = 8;
    let near = around(tile, REACH).filter(|&near| survey.areas.map.is_open(near));
    let advice = match near.min_by_key(|&near| (!survey.reaches(near), squared_gap(near, tile))) {
        Some(near) => format!("move it to {near}, or open its tile"),
        None => "move it onto open ground".into(),
    };
    Fix { advice, tiles: vec![tile] }
}

/// An area with markers in it is reported through them.
fn cut_off(survey: &Survey, findings: &mut Findings) {
    let Survey { areas, reached, .. } = survey;
    let excuses = Excuses::new(survey.level, areas, &survey.homes);
    let breaches = LazyCell::new(|| Breaches::new(survey.grid, &areas.map, survey.reached_tiles()));
    let origin = survey.origin();

    let placed = survey.level.markers.iter().filter_map(|it| Some((it, areas.of(it.at)?)));
    let lost = placed.filter(|(marker, area)| !reached.contains(area) && !excuses.cover(marker));
    let (mut marked, mut shown) = (BTreeSet::new(), BTreeSet::new());
    for (marker, area) in lost {
        marked.insert(area);
        let case = Case::new(Severity::Error, Kind::UnreachableMarker).at(marker.at).of(marker);
        findings.add(case, |case| {
            let tiles = areas.places(area);
            let size = words::count(tiles.len(), "tile");
            let message =
                format!("`{marker}` cannot be reached from {origin}: it is shut in {size}");
            Finding::new(case, marker.at, message, breaches.advice(breaches.to([marker.at])))
                .about(if shown.insert(area) { tiles.to_vec() } else { Vec::new() })
        });
    }

    let is_sealed =
        |area: &_| ![reached, &marked, &excuses.shut_off].iter().any(|it| it.contains(area));
    let mut sealed: Vec<_> = areas.all().filter(is_sealed).map(|area| areas.places(area)).collect();
    sealed.sort_by_key(|tiles| Reverse(tiles.len()));
    for tiles in sealed {
        let severity = if tiles.len() < SMALLEST_ROOM { Severity::Note } else { Severity::Warning };
        findings.add(Case::new(severity, Kind::SealedArea).at(tiles[0]), |case| {
            let size = words::count(tiles.len(), "tile");
            let message = format!("{size} cannot be reached from {origin}");
            let breach = breaches.to(tiles.iter().copied());
            let door = breach.as_ref().map_or(tiles[0], |breach| breach.end);
            let at = tiles.iter().copied().min_by_key(|&it| squared_gap(it, door)).unwrap_or(door);
            let mut fix = breaches.advice(breach);
            fix.advice += ", or fill the area in";
            Finding::new(case, at, message, fix).about(tiles.to_vec())
        });
    }
}
