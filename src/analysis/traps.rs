//! One-way links that leave a unit with no way back.

use super::{
    finding::{Finding, Findings, Fix, Kind, Severity},
    survey::Survey,
    words,
};

/// It is an error if play cannot go on from there: to a goal, or without goals to the largest area.
pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let Survey { areas, reached, .. } = survey;
    let goals = survey.level.goals().into_iter().filter(|&goal| survey.reaches(goal));
    let mut aims: Vec<_> = goals.filter_map(|goal| areas.of(goal)).collect();
    let aim = if aims.is_empty() { "the rest of the level" } else { "a goal" };
    if aims.is_empty() {
        aims.extend(areas.largest(reached.iter().copied()));
    }
    let returning = areas.before(survey.homes.iter().copied());
    let (winning, meant) = (areas.before(aims), survey.meant_apart(areas));

    let mut traps = Vec::new();
    for link in survey.grid.links().iter().filter(|link| survey.reaches(link.from)) {
        let Some((from, to)) = areas.of(link.from).zip(areas.of(link.to)) else { continue };
        let is_meant = meant.contains(&to);
        if winning.contains(&from) && !winning.contains(&to) && !is_meant {
            traps.push((Severity::Error, link, to));
        } else if returning.contains(&from) && !returning.contains(&to) {
            traps.push((Severity::Note, link, to));
        }
    }
    traps.sort_by_key(|trap| trap.0);
    findings.add(traps, |(severity, link, area)| {
        let (tiles, to) = (areas.places(area), link.to);
        let size = words::count(tiles.len(), "tile");
        let lack = match severity {
            Severity::Error => format!("no way on to {aim}"),
            _ => format!("no way back to {}", survey.origin()),
        };
        let message = format!("this one-way link leads to {to}, into {size} with {lack}");
        let advice = "make the link two-way, or add a way out".into();
        let fix = Fix { advice, tiles: vec![to] };
        Finding::new(severity, Kind::OneWayTrap, link.from, message, fix).about(tiles.to_vec())
    });
}
