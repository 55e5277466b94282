//! Decides what marks the walls of an imported map.

use std::{collections::BTreeSet, fmt, path::Path};

use glam::Vec2;

use super::{
    drawing::{Drawing, Kind, Layer, Object, unflipped},
    markers, names,
    rules::{Marking, Rule, candidates, of_kind, of_layer, of_object},
};
use crate::level::LevelError;

const MAX_LISTED: usize = 40;

/// The rules in force.
pub(super) struct Choice {
    rules: BTreeSet<Rule>,
    /// IntGrid values that are floor, though their layer is the one for collisions.
    spared: BTreeSet<Rule>,
    passed_over: BTreeSet<Rule>,
}

/// Takes the rules that `wanted` names, separated by commas, or else the evident ones.
pub(super) fn choose(
    file: &Path,
    drawings: &[Drawing],
    wanted: Option<&str>,
) -> Result<Choice, LevelError> {
    let candidates: BTreeSet<Rule> = drawings.iter().flat_map(candidates).collect();
    let refusal = |cause: &str| {
        let list =
            if candidates.is_empty() { "none: the map is empty".into() } else { list(&candidates) };
        let mut cause = format!(
            "{cause}; say what marks the walls with --walls NAME. The candidates are {list}"
        );
        // A missing tileset may be the reason.
        cause.extend(
            drawings.iter().flat_map(|it| &it.notes).map(|note| format!(". It was {note}")),
        );
        let choices =
            candidates.iter().take(MAX_LISTED).map(|rule| (rule.name.clone(), rule.to_string()));
        LevelError { wall_choices: choices.collect(), ..LevelError::new(file, cause) }
    };
    let Some(wanted) = wanted else {
        return evident(&candidates).ok_or_else(|| refusal("nothing in the map evidently blocks"));
    };
    let mut rules = named(&candidates, wanted);
    if rules.is_empty() {
        for part in wanted.split(',').map(str::trim) {
            match named(&candidates, part) {
                found if found.is_empty() => {
                    return Err(refusal(&format!("nothing in the map is marked `{part}`")));
                }
                found => rules.extend(found),
            }
        }
    }
    Ok(Choice { rules, spared: BTreeSet::new(), passed_over: BTreeSet::new() })
}

fn evident(candidates: &BTreeSet<Rule>) -> Option<Choice> {
    let best = candidates.iter().filter_map(Rule::rank).min()?;
    let those = |keep: &dyn Fn(&Rule) -> bool| {
        candidates.iter().filter(|&rule| keep(rule)).cloned().collect()
    };
    let is_value = |rule: &Rule| rule.marking == Marking::Value;
    let is_chosen =
        |rule: &Rule| rule.rank() == Some(best) || is_value(rule) && names::says_water(&rule.name);
    let has_layer = candidates.iter().any(|rule| is_chosen(rule) && rule.marking == Marking::Layer);
    Some(Choice {
        rules: those(&is_chosen),
        spared: those(&|rule| has_layer && is_value(rule) && names::says_floor(&rule.name)),
        passed_over: those(&|rule| rule.rank() > Some(best) && !is_value(rule)),
    })
}

fn named(candidates: &BTreeSet<Rule>, name: &str) -> BTreeSet<Rule> {
    let misfit = |rule: &Rule| {
        let loosely = rule.name.to_lowercase() == name.to_lowercase()
            || rule.value.is_some_and(|value| name.parse() == Ok(value));
        loosely.then_some((rule.name != name, rule.marking))
    };
    let best = candidates.iter().filter_map(misfit).min();
    candidates.iter().filter(|rule| best.is_some() && misfit(rule) == best).cloned().collect()
}

impl Choice {
    /// Whether a tile of this kind blocks, on a layer that is all walls or on another.
    pub(super) fn takes_tile(&self, kind: Option<&Kind>, on_wall_layer: bool) -> bool {
        let is_in = |set: &BTreeSet<Rule>| {
            kind.into_iter().flat_map(of_kind).any(|rule| set.contains(&rule))
        };
        is_in(&self.rules) || on_wall_layer && !is_in(&self.spared)
    }

    pub(super) fn takes_layer(&self, layer: &Layer) -> bool {
        of_layer(layer).any(|rule| self.rules.contains(&rule))
    }

    pub(super) fn takes_object(&self, drawing: &Drawing, layer: &Layer, object: &Object) -> bool {
        let kind = object.tile.and_then(|number| drawing.kinds.get(&unflipped(number)));
        let takes = of_object(object).any(|rule| self.rules.contains(&rule))
            || self.takes_tile(kind, self.takes_layer(layer) && !markers::is_end(object));
        takes && !object.is_point()
    }

    /// The size of a tile: the finest grid that walls are drawn on.
    pub(super) fn tile_size(&self, drawing: &Drawing) -> Vec2 {
        let has_walls = |layer: &&Layer| {
            let takes =
                |number| self.takes_tile(drawing.kinds.get(number), self.takes_layer(layer));
            layer.numbers().iter().any(takes)
        };
        if drawing.layers.iter().all(|layer| layer.cell == drawing.tile) {
            return drawing.tile;
        }
        let cells = drawing.layers.iter().filter(has_walls).map(|layer| layer.cell);
        cells.reduce(Vec2::min).unwrap_or(drawing.tile)
    }
}

fn list(rules: &BTreeSet<Rule>) -> String {
    let mut items: Vec<_> = rules.iter().take(MAX_LISTED).map(Rule::to_string).collect();
    if rules.len() > MAX_LISTED {
        items.push(format!("{} more", rules.len() - MAX_LISTED));
    }
    items.join(", ")
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "walls come from {}", list(&self.rules))?;
        if !self.spared.is_empty() {
            write!(f, ", but not {}", list(&self.spared))?;
        }
        if !self.passed_over.is_empty() {
            write!(f, " (--walls could also choose {})", list(&self.passed_over))?;
        }
        Ok(())
    }
}
