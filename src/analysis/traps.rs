//! One-way links that leave a unit with no way back.

use std::collections::BTreeSet;

use super::{
    areas::{Area, Areas},
    excuses,
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    survey::Survey,
    words,
};
use crate::grid::Size;

/// It is an error if play cannot go on from there: to a goal, or without goals to the largest area.
/// `areas` and `homes` are those of one size of unit.
pub(super) fn check(
    survey: &Survey,
    areas: &Areas,
    homes: &BTreeSet<Area>,
    findings: &mut Findings,
) {
    let (size, reached) = (areas.footing.size, areas.after(homes.iter().copied()));
    let goals =
        survey.level.markers.iter().filter(|it| it.is_goal()).flat_map(|it| areas.using(it));
    let mut aims: Vec<_> = goals.filter(|goal| reached.contains(goal)).collect();
    let aim = if aims.is_empty() { "the rest of the level" } else { "a goal" };
    if aims.is_empty() {
        aims.extend(areas.largest(reached.iter().copied()));
    }
    let returning = areas.before(homes.iter().copied());
    let (meant, winning) = (excuses::meant_traps(survey.level, areas, &aims), areas.before(aims));
    let who = if size == Size::ONE { String::new() } else { format!(" for size {size}") };

    let (mut shown, mut told) = (BTreeSet::new(), BTreeSet::new());
    for link in areas.footing.grid(survey.level).links() {
        let from = areas.of_cell(link.from).filter(|from| reached.contains(from));
        let Some((from, to)) = from.zip(areas.of_cell(link.to)) else { continue };
        let leaves = |zone: &BTreeSet<Area>| zone.contains(&from) && !zone.contains(&to);
        let (severity, lack) = if leaves(&winning) && !meant.contains(&to) {
            (Severity::Error, format!("no way on to {aim}"))
        } else if leaves(&returning) && size == Size::ONE {
            (Severity::Note, format!("no way back to {}", survey.origin()))
        } else {
            continue;
        };
        // A teleporter is entered by many links, and a long ledge is one way down.
        let link = areas.footing.jump(link.from, link.to);
        if !told.insert((severity, if link.is_step { Err((from, to)) } else { Ok(link) })) {
            continue;
        }
        let (what, remedy) = if link.is_step {
            ("edge", "open it both ways")
        } else {
            ("link", "make the link two-way")
        };
        let case = Case::new(severity, Kind::OneWayTrap).at(link.from);
        findings.add(case.of(format!("to {}{who}", link.to)), |case| {
            let (tiles, end) = (areas.tiles(to), link.to);
            let room = words::count(tiles.len(), "tile");
            let message =
                format!("this one-way {what} leads to {end}, into {room} with {lack}{who}");
            let advice = format!("{remedy}, or add a way out");
            Finding::new(case, link.from, message, Fix { advice, tiles: vec![end] })
                .about(if shown.insert(to) { tiles.to_vec() } else { Vec::new() })
        });
    }
}
