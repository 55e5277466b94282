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
use crate::{
    grid::{Terrain, Tile},
    level::{Level, Marker},
};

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
    if survey.level.is_too_large_for_its_shapes() {
        let side = Level::MAX_FINE_SIDE;
        let message =
            format!("past {side} tiles each way, shapes count as whole tiles and sides not at all");
        let case = Case::new(Severity::Error, Kind::CutShort).of("shapes");
        findings.push(Finding::new(case, Tile::default(), message, "split the map"));
    }
    let unused = survey.level.markers.iter().filter(|marker| survey.spot(marker).is_none());
    let (blocked, lost): (Vec<_>, _) = unused.partition(|marker| is_blocked(survey, marker));
    blocked.into_iter().for_each(|marker| blocked_marker(survey, marker, findings));
    blocked_links(survey, findings);
    cut_off(survey, lost, findings);
}

/// Whether the fault with a marker that nobody can use is the wall that it stands in.
fn is_blocked(survey: &Survey, marker: &Marker) -> bool {
    let footing = &survey.areas.footing;
    let spots = if marker.is_vital() { footing.spots(marker) } else { footing.spots_over(marker) };
    spots.is_empty()
}

/// An imported map has torches on walls that nobody nears, so only what play needs is an error.
fn blocked_marker(survey: &Survey, marker: &Marker, findings: &mut Findings) {
    let severity = if marker.is_vital() { Severity::Error } else { Severity::Warning };
    findings.add(Case::new(severity, Kind::BlockedMarker).at(marker.at).of(marker), |case| {
        let message = format!("`{marker}` stands in {}", obstacle(survey, marker.at));
        let mut fix = move_out(survey, marker.at);
        if around(marker.at, 1).any(|near| survey.reaches(near)) {
            fix.advice += "; if it is used from beside it, set `reach = 1`";
        }
        Finding::new(case, marker.at, message, fix)
    });
}

fn blocked_links(survey: &Survey, findings: &mut Findings) {
    let (footing, markers) = (&survey.areas.footing, &survey.level.markers);
    let touched = markers.iter().filter(|it| it.on_touch && !footing.spots_over(it).is_empty());
    let touched: BTreeSet<_> = touched.map(|marker| marker.at).collect();
    let links = survey.grid.links().iter();
    for (at, other) in links.flat_map(|link| [(link.from, link.to), (link.to, link.from)]) {
        if !touched.contains(&at) && footing.open_among(footing.middles(at)).is_empty() {
            findings.add(
                Case::new(Severity::Warning, Kind::BlockedLink).at(at).of(other),
                |case| {
                    let obstacle = obstacle(survey, at);
                    let message =
                        format!("the link with {other} ends in {obstacle}, so nobody can use it");
                    Finding::new(case, at, message, move_out(survey, at))
                },
            );
        }
    }
}

fn obstacle(survey: &Survey, tile: Tile) -> &'static str {
    match survey.grid.terrain(tile) {
        Terrain::Water => "water",
        Terrain::Wall => "a wall",
        Terrain::Open(_) => "a gap too narrow for the player",
    }
}

fn move_out(survey: &Survey, tile: Tile) -> Fix {
    const REACH: i32 = 8;
    let footing = &survey.areas.footing;
    let near =
        around(tile, REACH).filter(|&it| footing.cells_in(it).any(|it| footing.map.is_open(it)));
    let advice = match near.min_by_key(|&near| (!survey.reaches(near), squared_gap(near, tile))) {
        Some(near) => format!("move it to {near}, or open its tile"),
        None => "move it onto open ground".into(),
    };
    Fix { advice, tiles: vec![tile] }
}

/// An area with `lost` markers in it is reported through them.
fn cut_off(survey: &Survey, lost: Vec<&Marker>, findings: &mut Findings) {
    let Survey { level, areas, reached, outside, .. } = survey;
    let (footing, origin) = (&areas.footing, survey.origin());
    let excuses = Excuses::new(level, areas, &survey.homes);
    let breaches = LazyCell::new(|| Breaches::new(level, footing, survey.reached_cells()));

    let (mut marked, mut shown) = (BTreeSet::new(), BTreeSet::new());
    for marker in lost.into_iter().filter(|marker| !excuses.cover(marker)) {
        let Some(area) = footing.stand(marker).and_then(|it| areas.of_cell(it)) else { continue };
        marked.extend(areas.using(marker));
        let case = Case::new(Severity::Error, Kind::UnreachableMarker).at(marker.at).of(marker);
        findings.add(case, |case| {
            let tiles = areas.tiles(area);
            let place = match outside.contains(&area) {
                true => "it lies outside the painted ground".into(),
                false => format!("it is shut in {}", words::count(tiles.len(), "tile")),
            };
            let message = format!("`{marker}` cannot be reached from {origin}: {place}");
            let fix = breaches.advice(breaches.to(footing.spots(marker)));
            Finding::new(case, marker.at, message, fix).about(if shown.insert(area) {
                tiles.to_vec()
            } else {
                Vec::new()
            })
        });
    }

    // One who is talked to across a counter needs no way in.
    let served = level.markers.iter().filter(|it| it.area.is_none() && survey.spot(it).is_some());
    marked.extend(served.flat_map(|marker| areas.covering(marker.at)));
    let known = [reached, &marked, &excuses.shut_off, outside];
    let is_sealed = |area: &_| !known.iter().any(|it| it.contains(area));
    let mut sealed: Vec<_> =
        areas.all().filter(is_sealed).map(|it| (it, areas.tiles(it))).collect();
    sealed.sort_by_key(|(_, tiles)| Reverse(tiles.len()));
    for (area, tiles) in sealed {
        let severity = if tiles.len() < SMALLEST_ROOM { Severity::Note } else { Severity::Warning };
        findings.add(Case::new(severity, Kind::SealedArea).at(tiles[0]), |case| {
            let size = words::count(tiles.len(), "tile");
            let message = format!("{size} cannot be reached from {origin}");
            let breach = breaches.to(areas.cells(area).iter().copied());
            let door = breach.as_ref().map_or(tiles[0], |breach| footing.tile_of(breach.end));
            let at = tiles.iter().copied().min_by_key(|&it| squared_gap(it, door)).unwrap_or(door);
            let mut fix = breaches.advice(breach);
            fix.advice += ", or fill the area in";
            Finding::new(case, at, message, fix).about(tiles.to_vec())
        });
    }
}
