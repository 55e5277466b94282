//! The map of a world: each level as a small picture, with lines for the ways between.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{Checked, Game, Results, layout::arranged, page::escape};
use crate::analysis::{Kind, Severity};

pub(super) fn of(results: &Results, games: &[Game]) -> String {
    let levels = &results.levels;
    let exits = || {
        let parts = levels.iter().enumerate().filter_map(|(at, it)| Some((at, it.first, it.part?)));
        parts.flat_map(|(at, first, part)| {
            part.exits.iter().map(move |it| (at, it.0, first + it.1, it.2))
        })
    };
    let boxes = placed(games).unwrap_or_else(|| arranged(levels, exits()));
    let all = boxes.iter().flatten();
    let Some((min, max)) = all.clone().copied().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
        return String::new();
    };
    let usual = all.clone().map(|it| (it.1 - it.0).max_element()).sum::<f32>() / all.count() as f32;
    let letters = (usual / 3.2).min((max - min).max_element() / 45.0);

    let pairs: BTreeSet<_> =
        exits().map(|exit| (exit.0, exit.2)).filter(|it| it.0 != it.1).collect();
    let ways = pairs.iter().filter_map(|&(from, to)| {
        let is_mutual = pairs.contains(&(to, from));
        let [one, other] = [boxes[from]?, boxes[to]?].map(|(min, max)| (min + max) / 2.0);
        let class = match is_mutual {
            _ if is_apart(&levels[from]) != is_apart(&levels[to]) => "way one apart",
            true => "way",
            false => "way one",
        };
        (from < to || !is_mutual).then(|| {
            format!(
                r#"<path class="{class}" data-key="l{from} l{to}" d="M{} {}L{} {}"/>"#,
                one.x, one.y, other.x, other.y
            )
        })
    });
    let places = boxes
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some(place(at, &levels[at], (*it)?, letters)));
    let (corner, size) = (min - letters, max - min + letters * Vec2::new(2.0, 2.5));
    format!(
        r#"<svg viewBox="{} {} {} {}" font-size="{letters}">{}</svg>"#,
        corner.x,
        corner.y,
        size.x,
        size.y,
        ways.chain(places).collect::<String>()
    )
}

pub(super) fn is_apart(checked: &Checked) -> bool {
    checked.report.findings.iter().any(|finding| finding.kind == Kind::UnreachableMap)
}

fn place(index: usize, checked: &Checked, (min, max): (Vec2, Vec2), letters: f32) -> String {
    const LONGEST_NAME: usize = 16;
    let findings = &checked.report.findings;
    let worst = findings.first().map_or(Severity::Note, |finding| finding.severity);
    let entry = if checked.part.is_some_and(|part| part.is_entry) { " entry" } else { "" };
    let apart = if is_apart(checked) { " apart" } else { "" };
    let (size, name) = (max - min, escape(&checked.name));
    let short = escape(&checked.name.chars().take(LONGEST_NAME).collect::<String>());
    format!(
        r##"<a class="place {worst}{entry}{apart}" href="#level{index}" data-key="l{index}" transform="translate({} {})"><title>{name}</title>
<use href="#ground{index}" transform="scale({} {})"/><rect width="{}" height="{}"/><text x="{}" y="{}">{short}</text></a>"##,
        min.x,
        min.y,
        size.x / checked.width as f32,
        size.y / checked.height as f32,
        size.x,
        size.y,
        size.x / 2.0,
        size.y + letters * 0.9,
    )
}

/// The levels' own places, if they are of one world and all have one.
fn placed(games: &[Game]) -> Option<Vec<Option<(Vec2, Vec2)>>> {
    let [Game { now, .. }] = games else { return None };
    (0..now.world.levels.len()).map(|index| now.world.bounds(index).map(Some)).collect()
}
