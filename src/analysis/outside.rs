//! The space that no layer paints, and the holes through which the player gets there.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    areas::{Area, Areas},
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    per_tile::{PerTile, around},
    survey::Survey,
    words,
};
use crate::{
    grid::{Direction, Tile},
    level::Level,
};

fn unpainted(level: &Level) -> Option<PerTile<bool>> {
    level.fixtures.unpainted.first()?;
    let mut mask = PerTile::new(&level.grid, false);
    level.fixtures.unpainted_tiles(&level.grid).for_each(|tile| mask[tile] = true);
    Some(mask)
}

/// The areas that are mostly unpainted.
pub(super) fn areas(level: &Level, areas: &Areas) -> BTreeSet<Area> {
    let Some(unpainted) = unpainted(level) else { return BTreeSet::new() };
    let is_outside = |&area: &Area| {
        let cells = areas.cells(area);
        2 * cells.iter().filter(|&&cell| unpainted[areas.footing.tile_of(cell)]).count()
            > cells.len()
    };
    areas.all().filter(is_outside).collect()
}

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let Some(unpainted) = unpainted(survey.level) else { return };
    let mut brinks = brinks(survey, &unpainted);
    while let Some((first, beyond)) = brinks.pop_first() {
        let (mut hole, mut done) = (vec![first], 0);
        while let Some(&tile) = hole.get(done) {
            hole.extend(around(tile, 1).filter(|near| brinks.remove(near).is_some()));
            done += 1;
        }
        findings.add(Case::new(Severity::Warning, Kind::Leak).at(first), |case| {
            let message = format!("the player can walk off the painted ground, onto {beyond}");
            let advice =
                format!("put a wall on {}, or paint the ground beyond", words::list(&hole));
            Finding::new(case, first, message, Fix { advice, tiles: hole.clone() }).about(hole)
        });
    }
}

/// The painted tiles from which the player steps off the painted ground, each with where to.
fn brinks(survey: &Survey, unpainted: &PerTile<bool>) -> BTreeMap<Tile, Tile> {
    let footing = &survey.areas.footing;
    let (map, is_painted) = (&footing.map, |cell: &Tile| !unpainted[footing.tile_of(*cell)]);
    let at_home = || survey.homes.iter().flat_map(|&area| survey.areas.cells(area)).copied();
    let mut pending =
        if survey.origins.is_empty() { at_home().collect() } else { survey.origins.clone() };
    // Where play begins on nothing, the ground is a colour or a picture behind the tiles.
    pending.retain(is_painted);
    let mut seen = PerTile::new(footing.grid(survey.level), false);
    let mut brinks = BTreeMap::new();
    while let Some(cell) = pending.pop() {
        let ways = Direction::ALL.into_iter().filter(|&way| map.steps(cell).contains(way));
        let hops = map.hops().leaving(cell).iter().filter(|hop| map.can_take(hop));
        for next in ways.map(|way| cell.step(way)).chain(hops.map(|hop| hop.to)) {
            if !is_painted(&next) {
                brinks.entry(footing.tile_of(cell)).or_insert(footing.tile_of(next));
            } else if !std::mem::replace(&mut seen[next], true) {
                pending.push(next);
            }
        }
    }
    brinks
}
