//! Turns `--walls`, or its absence, into rules.

use std::{collections::BTreeSet, path::Path};

use super::{Choice, MAX_LISTED, list};
use crate::level::{
    LevelError,
    import::{
        drawing::Drawing,
        names,
        rules::{self, Marking, Rule},
    },
};

/// What `--walls` calls a map without any.
const NONE: &str = "none";

/// Takes the rules that `wanted` names, separated by commas, or else all the evident ones.
pub(in crate::level::import) fn choose(
    file: &Path,
    drawings: &[Drawing],
    wanted: Option<&str>,
) -> Result<Choice, LevelError> {
    let candidates: BTreeSet<Rule> = drawings.iter().flat_map(rules::candidates).collect();
    let rules = match wanted.map(str::trim) {
        Some(wanted) if wanted.eq_ignore_ascii_case(NONE) => Ok(BTreeSet::new()),
        Some(wanted) => all_named(&candidates, wanted),
        None => evident(&candidates).ok_or_else(|| {
            let sort = if drawings[0].is_isometric { "isometric map" } else { "map" };
            format!("nothing in the {sort} evidently blocks")
        }),
    };
    let rules = rules.map_err(|cause| refusal(file, &cause, drawings, &candidates))?;
    Ok(Choice { rules, is_guess: wanted.is_none() })
}

/// Water blocks too, but alone it says too little about the walls.
fn evident(candidates: &BTreeSet<Rule>) -> Option<BTreeSet<Rule>> {
    let rules: BTreeSet<_> = candidates.iter().filter(|rule| rule.is_evident).cloned().collect();
    let is_water = |rule: &Rule| names::says_water(&rule.name) && !names::says_wall(&rule.name);
    Some(rules).filter(|rules| !rules.iter().all(is_water))
}

/// One list of tile ids serves many maps, so it is enough that this one has some of them.
fn all_named(candidates: &BTreeSet<Rule>, wanted: &str) -> Result<BTreeSet<Rule>, String> {
    let unmarked = |name: &str| format!("nothing in the map is marked `{name}`");
    let mut rules = named(candidates, wanted);
    if rules.is_empty() {
        for part in wanted.split(',').map(str::trim) {
            match named(candidates, part) {
                found if found.is_empty() && numbers(part).is_none() => return Err(unmarked(part)),
                found => rules.extend(found),
            }
        }
    }
    if rules.is_empty() { Err(unmarked(wanted)) } else { Ok(rules) }
}

/// `7`, or `3-9`.
fn numbers(text: &str) -> Option<std::ops::RangeInclusive<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
}

fn named(candidates: &BTreeSet<Rule>, name: &str) -> BTreeSet<Rule> {
    let setting = name.split_once('=').map(|(key, value)| [key.trim(), value.trim()].join("="));
    let (lower, range) = (setting.as_deref().unwrap_or(name).to_lowercase(), numbers(name));
    let misfit = |rule: &Rule| {
        let is_numbered = range.as_ref().zip(rule.number).is_some_and(|it| it.0.contains(&it.1));
        let is_exact = is_numbered || rule.name == name || rule.marking == Marking::Setting;
        (is_numbered || rule.name.to_lowercase() == lower).then_some((!is_exact, rule.marking))
    };
    let best = candidates.iter().filter_map(misfit).min();
    candidates.iter().filter(|rule| best.is_some() && misfit(rule) == best).cloned().collect()
}

fn refusal(file: &Path, cause: &str, drawings: &[Drawing], all: &BTreeSet<Rule>) -> LevelError {
    let says_more =
        |rule: &&Rule| rule.marking != Marking::Setting || !rule.name.ends_with("=true");
    let offered = || all.iter().filter(says_more);
    let mut cause = format!("{cause}; say what marks the walls with --walls NAME, or --walls none");
    if !all.is_empty() {
        cause += &format!(". The candidates are {}", list(offered()));
    }
    let absent = drawings.iter().flat_map(|drawing| &drawing.absent);
    cause.extend(absent.map(|error| format!(". A tileset could not be read: {error}")));
    let choices = offered().take(MAX_LISTED).map(|rule| (rule.name.clone(), rule.to_string()));
    let choices = choices.chain([(NONE.to_owned(), "nothing blocks".to_owned())]);
    LevelError { wall_choices: choices.collect(), ..LevelError::new(file, cause) }
}
