//! Markers, areas and links that nobody can get to.

use std::{cell::LazyCell, cmp::Reverse, collections::BTreeSet};

use super::{
    breach::Breaches,
    finding::{Finding, Findings, Fix, Kind, Severity},
    per_tile::{around, squared_gap},
    survey::Survey,
    words,
};
use crate::{
    grid::{Terrain, Tile},
    level::Marker,
};

/// A sealed area of fewer tiles than this is a speck, and gets only a note.
const SMALLEST_ROOM: usize = 4;

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    if survey.reached.is_empty() {
        let (message, fix) = ("every tile is blocked", "draw some ground, or check --walls");
        let at = Tile::default();
        findings.listed.push(Finding::new(Severity::Error, Kind::NoGround, at, message, fix));
    }
    findings.add(survey.level.source.unread.iter().collect(), |unread| {
        let fix = "supply the file; if only layers hold walls, name them with --walls";
        let message = format!("the level was checked without {unread}");
        Finding::new(Severity::Error, Kind::Unread, Tile::default(), message, fix)
    });
    blocked_markers(survey, findings);
    blocked_links(survey, findings);
    cut_off(survey, findings);
}

/// An imported map has torches and signs on its walls, so only what play depends on is an error.
fn blocked_markers(survey: &Survey, findings: &mut Findings) {
    let severity = |marker: &Marker| {
        let matters = marker.start_rank().is_some() || marker.is_goal() || marker.team.is_some();
        if matters { Severity::Error } else { Severity::Warning }
    };
    let markers = survey.level.markers.iter();
    let mut blocked: Vec<_> = markers.filter(|it| !survey.areas.map.is_open(it.at)).collect();
    blocked.sort_by_key(|&marker| severity(marker));
    findings.add(blocked, |marker| {
        let message = format!("`{marker}` stands in {}", obstacle(survey, marker.at));
        let fix = move_out(survey, marker.at);
        Finding::new(severity(marker), Kind::BlockedMarker, marker.at, message, fix)
    });
}

fn blocked_links(survey: &Survey, findings: &mut Findings) {
    let links = survey.grid.links().iter();
    let ends = links.flat_map(|link| [(link.from, link.to), (link.to, link.from)]);
    findings.add(ends.filter(|ends| !survey.areas.map.is_open(ends.0)).collect(), |(at, other)| {
        let obstacle = obstacle(survey, at);
        let message = format!("the link with {other} ends in {obstacle}, so nobody can use it");
        Finding::new(Severity::Warning, Kind::BlockedLink, at, message, move_out(survey, at))
    });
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
    let meant = areas.after(survey.meant_apart(areas).difference(reached).copied());
    let is_lost = |area: &_| !reached.contains(area) && !meant.contains(area);
    let breaches = LazyCell::new(|| Breaches::new(survey.grid, &areas.map, survey.reached_tiles()));
    let origin = survey.origin();

    let placed = survey.level.markers.iter().filter_map(|it| Some((it, areas.of(it.at)?)));
    let lost: Vec<_> = placed.filter(|(_, area)| is_lost(area)).collect();
    let marked: BTreeSet<_> = lost.iter().map(|entry| entry.1).collect();
    let mut shown = BTreeSet::new();
    findings.add(lost, |(marker, area)| {
        let tiles = areas.places(area);
        let size = words::count(tiles.len(), "tile");
        let message = format!("`{marker}` cannot be reached from {origin}: it is shut in {size}");
        let fix = breaches.advice(breaches.to([marker.at]));
        Finding::new(Severity::Error, Kind::UnreachableMarker, marker.at, message, fix)
            .about(if shown.insert(area) { tiles.to_vec() } else { Vec::new() })
    });

    let sealed = areas.all().filter(|area| is_lost(area) && !marked.contains(area));
    let mut sealed: Vec<_> = sealed.map(|area| areas.places(area)).collect();
    sealed.sort_by_key(|tiles| Reverse(tiles.len()));
    findings.add(sealed, |tiles| {
        let severity = if tiles.len() < SMALLEST_ROOM { Severity::Note } else { Severity::Warning };
        let size = words::count(tiles.len(), "tile");
        let message = format!("{size} cannot be reached from {origin}");
        let breach = breaches.to(tiles.iter().copied());
        let door = breach.as_ref().map_or(tiles[0], |breach| breach.end);
        let at = tiles.iter().copied().min_by_key(|&tile| squared_gap(tile, door)).unwrap_or(door);
        let mut fix = breaches.advice(breach);
        fix.advice += ", or fill the area in";
        Finding::new(severity, Kind::SealedArea, at, message, fix).about(tiles.to_vec())
    });
}
