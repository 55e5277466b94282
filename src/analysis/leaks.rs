//! Walls that meet only at a corner, which one corner rule lets a unit through and the others don't.

use std::collections::HashMap;

use super::{
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    passage::is_near,
    survey::Survey,
    words,
};
use crate::grid::{Corners, Mover, Tile, WalkMap};

/// A squeeze that saves no more steps than this changes nothing.
const HARMLESS_STEPS: i32 = 12;

/// A run of squeezes along one diagonal wall.
struct Leak {
    /// For each squeeze, the two open tiles, the upper one first.
    squeezes: Vec<[Tile; 2]>,
    /// Whether no walk leads round it.
    joins_areas: bool,
}

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let rule = survey.level.corners;
    if rule == Corners::NoDiagonals {
        return;
    }
    for leak in find(survey) {
        let matters = leak.joins_areas || rule == Corners::Always;
        let severity = if matters { Severity::Warning } else { Severity::Note };
        let [upper, lower] = leak.squeezes[0];
        let case = Case::new(severity, Kind::DiagonalLeak).at(upper).of(lower);
        findings.add(case, |case| explain(case, leak, rule));
    }
}

fn explain(case: Case, Leak { squeezes, joins_areas }: Leak, rule: Corners) -> Finding {
    let [upper, lower] = squeezes[0];
    let place = match squeezes.len() {
        1 => format!("between {upper} and {lower}"),
        count => format!("through this diagonal wall in {count} places"),
    };
    let gain = if joins_areas { "into another area" } else { "and skip a long way round" };
    let message = match rule {
        Corners::Always => format!("units squeeze {place} {gain}, as corners are `always` cut"),
        _ => format!("units that cut corners would squeeze {place} {gain}; `{rule}` stops them"),
    };
    let tiles: Vec<_> = squeezes.iter().map(|squeeze| squeeze[0]).collect();
    let (plugs, post) = (words::list(&tiles), Tile::new(lower.x, upper.y));
    let advice = format!("put a wall on {plugs}, or open {post} to make it a real way");
    Finding::new(case, upper, message, Fix { advice, tiles }).about(squeezes.concat())
}

fn find(survey: &Survey) -> Vec<Leak> {
    let grid = &*survey.level.bare_grid();
    let careful = WalkMap::new(grid, Mover::default());
    let mut leaks: Vec<Leak> = Vec::new();
    let mut leak_at: HashMap<[Tile; 2], usize> = HashMap::new();
    for upper in grid.tiles().filter(|&tile| careful.is_open(tile)) {
        for dx in [-1, 1] {
            let squeeze @ [_, lower] = [upper, upper.offset(dx, 1)];
            let is_pinched =
                !careful.is_open(upper.offset(0, 1)) && !careful.is_open(upper.offset(dx, 0));
            if !is_pinched || !careful.is_open(lower) {
                continue;
            }
            let joins_areas = careful.region(upper) != careful.region(lower);
            let is_met = survey.reaches(upper) || survey.reaches(lower);
            if !is_met || !joins_areas && is_near(grid, squeeze, &[], HARMLESS_STEPS) {
                continue;
            }
            let previous = squeeze.map(|tile| tile.offset(dx, -1));
            let index = leak_at.get(&previous).copied().unwrap_or(leaks.len());
            if index == leaks.len() {
                leaks.push(Leak { squeezes: Vec::new(), joins_areas });
            }
            leaks[index].squeezes.push(squeeze);
            leaks[index].joins_areas |= joins_areas;
            leak_at.insert(squeeze, index);
        }
    }
    leaks
}
