//! The ways in which a map could be marking its walls.

use std::{collections::BTreeSet, fmt};

use super::{
    drawing::{Drawing, Kind, Layer, Object},
    names,
    properties::{self, Says},
};
use crate::level::details::Tags;

/// What `--walls` calls the shapes of Tiled's collision editor.
const SHAPES: &str = "tile-shapes";

/// The things that can mark a wall. Where a name fits several, the first here is meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marking {
    Layer,
    Property,
    /// The name or class of an object, or the class of a tile.
    Title,
    Value,
    ValueGroup,
    Shapes,
    /// `PROPERTY=VALUE`.
    Setting,
    TileId,
}

/// One way of marking walls that a map could be using.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rule {
    pub marking: Marking,
    /// The number of a tile or an IntGrid value, by which it can also be called.
    pub number: Option<u32>,
    pub name: String,
    /// Whether it needs no `--walls` to count.
    pub is_evident: bool,
}

impl Rule {
    fn new(marking: Marking, name: &str, is_evident: bool) -> Self {
        Self { marking, number: None, name: name.to_owned(), is_evident }
    }

    fn by_name(marking: Marking, name: &str) -> Self {
        Self::new(marking, name, names::says_wall(name))
    }
}

/// Every rule that would mark something in `drawing`.
pub(super) fn candidates(drawing: &Drawing) -> BTreeSet<Rule> {
    let mut rules = BTreeSet::new();
    for layer in &drawing.layers {
        let mut areas = layer.objects.iter().filter(|object| !object.body.is_point()).peekable();
        if !layer.numbers().is_empty() || areas.peek().is_some() {
            rules.extend(of_layer(layer));
        }
        rules.extend(areas.flat_map(|object| of_object(drawing, object)));
        rules.extend(layer.numbers().iter().flat_map(|&number| of_kind(drawing.kind(number))));
    }
    rules
}

fn of_properties(tags: &Tags) -> impl Iterator<Item = Rule> {
    tags.texts().filter(|entry| !entry.1.is_empty()).flat_map(|(name, value)| {
        let holds = match properties::says(name, value) {
            Says::Blocks | Says::Unclear => Some(true),
            Says::Nothing if properties::truth(value) != Some(false) => Some(false),
            Says::Nothing | Says::Passes => None,
        };
        let is_sort = properties::sorts_as_wall(name, value);
        let setting = Rule::new(Marking::Setting, &format!("{name}={value}"), is_sort);
        let whole = holds.map(|is_evident| Rule::new(Marking::Property, name, is_evident));
        whole.into_iter().chain([setting])
    })
}

pub(super) fn of_layer(layer: &Layer) -> Vec<Rule> {
    // A layer `collision` in a group `Enemies` is theirs.
    let is_players = !layer.titles().any(names::says_others);
    let titles = layer.titles().map(|name| Rule::by_name(Marking::Layer, name));
    let rules = titles.chain(of_properties(&layer.tags));
    rules.map(|rule| Rule { is_evident: rule.is_evident && is_players, ..rule }).collect()
}

pub(super) fn of_object(drawing: &Drawing, object: &Object) -> Vec<Rule> {
    let titles = object.tags.titles().map(|name| Rule::by_name(Marking::Title, name));
    let of_tile = object.tile.into_iter().flat_map(|number| of_image(drawing.kind(number)));
    titles.chain(of_tile).chain(of_properties(&object.tags)).collect()
}

pub(super) fn of_kind(kind: &Kind) -> Vec<Rule> {
    let Tags { name, class, .. } = &kind.tags;
    if !kind.is_value {
        let titles = kind.tags.titles().map(|name| Rule::by_name(Marking::Title, name));
        return titles.chain(of_image(kind)).chain(of_properties(&kind.tags)).collect();
    }
    let value = |marking, name: &str| {
        Rule::new(marking, name, names::says_wall(name) || names::says_water(name))
    };
    let name = if name.is_empty() { &kind.id.to_string() } else { name };
    let own = Rule { number: Some(kind.id), ..value(Marking::Value, name) };
    let group = (!class.is_empty()).then(|| value(Marking::ValueGroup, class));
    group.into_iter().chain([own]).collect()
}

/// The rules that an object cannot override in the tile that it shows.
fn of_image(kind: &Kind) -> impl Iterator<Item = Rule> {
    let id = Rule::new(Marking::TileId, &kind.id.to_string(), false);
    let shapes = (!kind.shapes.is_empty()).then(|| Rule::new(Marking::Shapes, SHAPES, true));
    shapes.into_iter().chain([Rule { number: Some(kind.id), ..id }])
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.marking {
            Marking::Layer => "layer",
            Marking::Property | Marking::Setting => "property",
            Marking::Title => "name or class",
            Marking::Value => "IntGrid value",
            Marking::ValueGroup => "IntGrid group",
            Marking::Shapes => "collision editor's",
            Marking::TileId => "tile",
        };
        write!(f, "{what} `{:.60}`", self.name)
    }
}
