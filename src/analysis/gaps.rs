//! Places that a small unit reaches and a large one does not.

use std::{
    cell::LazyCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    areas::{Area, Areas, places_over},
    breach::Breaches,
    excuses::Excuses,
    finding::{Case, Finding, Findings, Kind, Severity},
    survey::{Survey, homes},
    traps, words,
};
use crate::{
    grid::{Grid, Size, Tile},
    level::Marker,
};

/// What is tried, for notes only, on a level that names no sizes.
const USUAL_SIDES: [u8; 2] = [2, 3];
/// An empty nook with fewer places to stand than this is not missed.
const SMALLEST_ROOM: usize = 4;

/// An area that a large unit cannot enter, or a marker that it has no room on.
#[derive(Default)]
struct Loss<'a> {
    places: &'a [Tile],
    markers: Vec<&'a Marker>,
}

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let mut sizes: BTreeSet<_> = survey.level.sizes.iter().copied().collect();
    let is_required = !sizes.is_empty();
    if !is_required {
        sizes.extend(USUAL_SIDES.into_iter().filter_map(Size::new));
    }
    for size in sizes.into_iter().filter(|&size| size > Size::ONE) {
        check_size(survey, size, is_required, findings);
    }
}

fn check_size(survey: &Survey, size: Size, is_required: bool, findings: &mut Findings) {
    let grade = |severity| if is_required { severity } else { Severity::Note };
    let areas = Areas::new(survey.level, size);
    let homes = homes(survey.level, &areas, first_home(survey, &areas));
    let reached = areas.after(homes.iter().copied());
    let case = |severity| Case::new(grade(severity), Kind::NarrowGap).of(format!("size {size}"));
    if reached.is_empty() {
        let at = survey.start.map(|start| start.at).or(survey.reached_tiles().next());
        if let Some(at) = at.filter(|_| is_required) {
            let message = format!("a unit of size {size} fits nowhere");
            let fix = format!("open {size} × {size} tiles, or take {size} out of `sizes`");
            let finding = Finding::new(case(Severity::Error), at, message, fix);
            findings.push(Finding { size: Some(size.side()), ..finding });
        }
        return;
    }
    if is_required {
        traps::check(survey, &areas, &homes, findings);
    }
    let starts = || reached.iter().flat_map(|&area| areas.cells(area)).copied();
    let breaches = LazyCell::new(|| Breaches::new(survey.level, &areas.footing, starts()));
    let excuses = Excuses::new(survey.level, &areas, &homes);
    for loss in losses(survey, &areas, &reached, &excuses) {
        let severity = if loss.markers.is_empty() { Severity::Warning } else { Severity::Error };
        let inside =
            loss.places.first().map_or_else(|| loss.markers[0].at, |&it| areas.footing.tile_of(it));
        findings
            .add(case(severity).at(inside), |case| explain(case, loss, survey, &areas, &breaches));
    }
}

fn explain(case: Case, loss: Loss, survey: &Survey, areas: &Areas, breaches: &Breaches) -> Finding {
    let (Loss { places, markers }, footing) = (loss, &areas.footing);
    let (size, body) = (footing.size, footing.map.mover().size);
    let tiles =
        if footing.scale == 1 { covered(places, body) } else { footing.tiles_under(places) };
    let names = words::names(markers.iter().copied());
    let room = words::count(tiles.len(), "tile");
    let what = match (places.len(), markers.len()) {
        (0, _) => format!("has no room on {names}"),
        (_, 0) => format!("cannot get through to {room}"),
        _ => format!("cannot get through to {room}, with {names}"),
    };
    let breach = match places {
        [] => breaches.to(markers
            .iter()
            .flat_map(|it| footing.targets(it))
            .flat_map(|it| places_over(it, body))),
        _ => breaches.to(places.iter().copied()),
    };
    let mut squeeze = breach.iter().flat_map(|breach| size.footprint(footing.tile_of(breach.end)));
    let gap = squeeze.find(|&tile| is_gap(survey, areas, tile));
    let at = gap.filter(|_| !places.is_empty()).or(case.anchor).unwrap_or_default();
    let (message, fix) = (format!("a unit of size {size} {what}"), breaches.advice(breach));
    Finding { size: Some(size.side()), ..Finding::new(case, at, message, fix).about(tiles) }
}

/// Where large units begin: on the start, or failing that wherever they have most room.
fn first_home(survey: &Survey, areas: &Areas) -> Option<Area> {
    let on_start = survey.start.and_then(|start| areas.largest(areas.using(start)));
    let in_play =
        areas.all().filter(|&area| survey.reaches(areas.footing.tile_of(areas.cells(area)[0])));
    on_start.or_else(|| areas.largest(in_play))
}

/// Those with markers first, then the largest.
fn losses<'a>(
    survey: &Survey<'a>,
    areas: &'a Areas,
    reached: &BTreeSet<Area>,
    excuses: &Excuses,
) -> Vec<Loss<'a>> {
    let mut rooms = BTreeMap::new();
    for area in areas.all().filter(|area| !reached.contains(area)) {
        let places = areas.cells(area);
        if survey.reaches(areas.footing.tile_of(places[0])) {
            rooms.insert(area, Loss { places, markers: Vec::new() });
        }
    }
    let mut losses = Vec::new();
    for marker in survey.level.markers.iter().filter(|marker| survey.spot(marker).is_some()) {
        if !areas.using(marker).any(|area| reached.contains(&area)) && !excuses.cover(marker) {
            match areas.using(marker).next().and_then(|area| rooms.get_mut(&area)) {
                Some(room) => room.markers.push(marker),
                None => losses.push(Loss { places: &[], markers: vec![marker] }),
            }
        }
    }
    rooms.retain(|area, room| !room.markers.is_empty() || !excuses.shut_off.contains(area));
    losses.extend(rooms.into_values());
    let smallest = SMALLEST_ROOM * areas.footing.scale.pow(2) as usize;
    losses.retain(|loss| !loss.markers.is_empty() || loss.places.len() >= smallest);
    losses.sort_by_key(|loss| (loss.markers.is_empty(), Reverse(loss.places.len())));
    losses
}

/// Whether small units walk on `tile` and large ones cannot.
fn is_gap(survey: &Survey, large: &Areas, tile: Tile) -> bool {
    survey.reaches(tile) && large.covering(tile).next().is_none()
}

/// The tiles that a unit covers from `places`, which are in order row by row.
fn covered(places: &[Tile], size: Size) -> Vec<Tile> {
    let mut tiles = Vec::new();
    // How far down each column has been covered.
    let mut done = vec![0; Grid::MAX_SIDE];
    for place in places {
        for x in place.x..place.x + size.side() {
            let (top, bottom) = (place.y.max(done[x as usize]), place.y + size.side());
            tiles.extend((top..bottom).map(|y| Tile::new(x, y)));
            done[x as usize] = bottom;
        }
    }
    tiles
}
