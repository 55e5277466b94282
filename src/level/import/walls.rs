//! Decides what marks the walls of an imported map.

use std::{collections::BTreeSet, fmt, path::Path};

use glam::Vec2;

use super::{
    drawing::{Drawing, Kind, Layer, Object, Tags},
    names,
};
use crate::level::LevelError;

/// What `--walls` calls the shapes of Tiled's collision editor.
const SHAPES: &str = "tile-shapes";
const MAX_LISTED: usize = 40;

/// The things that can mark a wall. Where a name fits several, the first here is meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Marking {
    Layer,
    Property,
    Object,
    Value,
    Class,
    Shapes,
}

/// One way of marking walls that a map could be using.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Rule {
    marking: Marking,
    name: String,
    /// The number of an IntGrid value, by which it can also be called.
    value: Option<u32>,
}

impl Rule {
    fn new(marking: Marking, name: &str) -> Self {
        Self { marking, name: name.to_owned(), value: None }
    }

    fn for_value(kind: &Kind, value: u32) -> Self {
        let name = kind.tags.titles().next().map_or(value.to_string(), str::to_owned);
        Self { marking: Marking::Value, name, value: Some(value) }
    }

    /// How plainly this is meant to mark walls, 0 being the plainest.
    fn rank(&self) -> Option<u8> {
        match self.marking {
            Marking::Layer if names::says_collision(&self.name) => Some(0),
            Marking::Property => names::is_wall_property(&self.name).then_some(1),
            Marking::Object | Marking::Value | Marking::Class => {
                names::says_wall(&self.name).then_some(2)
            }
            Marking::Layer => names::says_wall(&self.name).then_some(3),
            Marking::Shapes => Some(4),
        }
    }
}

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
        let cause = format!(
            "{cause}; say what marks the walls with --walls NAME. The candidates are {list}"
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
    Some(Choice {
        rules: those(&is_chosen),
        spared: those(&|rule| is_value(rule) && names::says_floor(&rule.name)),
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

/// Every rule that would mark something in `drawing`.
fn candidates(drawing: &Drawing) -> BTreeSet<Rule> {
    let mut rules = BTreeSet::new();
    for layer in &drawing.layers {
        let numbers = layer.numbers();
        let mut areas = layer.objects.iter().filter(|object| !object.is_point()).peekable();
        if !numbers.is_empty() || areas.peek().is_some() {
            rules.extend(of_layer(layer));
        }
        rules.extend(areas.flat_map(of_object));
        rules.extend(
            numbers.iter().filter_map(|number| drawing.kinds.get(number)).flat_map(of_kind),
        );
    }
    rules
}

fn of_properties(tags: &Tags) -> impl Iterator<Item = Rule> {
    let blocking =
        tags.properties.iter().filter(|(name, value)| names::property_blocks(name, value));
    blocking.map(|(name, _)| Rule::new(Marking::Property, name))
}

fn of_layer(layer: &Layer) -> impl Iterator<Item = Rule> {
    layer.titles().map(|name| Rule::new(Marking::Layer, name)).chain(of_properties(&layer.tags))
}

fn of_object(object: &Object) -> impl Iterator<Item = Rule> {
    let tags = &object.tags;
    tags.titles().map(|name| Rule::new(Marking::Object, name)).chain(of_properties(tags))
}

fn of_kind(kind: &Kind) -> impl Iterator<Item = Rule> {
    let class = kind.tags.titles().next().map(|name| Rule::new(Marking::Class, name));
    let own = kind.value.map(|value| Rule::for_value(kind, value)).or(class);
    let shapes = kind.has_shape.then(|| Rule::new(Marking::Shapes, SHAPES));
    own.into_iter().chain(shapes).chain(of_properties(&kind.tags))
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
        let kind =
            object.tile.and_then(|number| drawing.kinds.get(&super::drawing::unflipped(number)));
        let takes = of_object(object).any(|rule| self.rules.contains(&rule))
            || self.takes_tile(kind, self.takes_layer(layer) && !super::markers::is_end(object));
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

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.marking {
            Marking::Layer => "layer",
            Marking::Property => "property",
            Marking::Object => "objects named",
            Marking::Value => "IntGrid value",
            Marking::Class => "tile class",
            Marking::Shapes => "collision editor's",
        };
        write!(f, "{what} `{}`", self.name)
    }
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
