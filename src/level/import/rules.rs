//! The ways in which a map could be marking its walls.

use std::{collections::BTreeSet, fmt};

use super::{
    drawing::{Drawing, Kind, Layer, Object, Tags},
    names,
};

/// What `--walls` calls the shapes of Tiled's collision editor.
const SHAPES: &str = "tile-shapes";

/// The things that can mark a wall. Where a name fits several, the first here is meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marking {
    Layer,
    Property,
    Object,
    Value,
    Class,
    Shapes,
}

/// One way of marking walls that a map could be using.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rule {
    pub marking: Marking,
    pub name: String,
    /// The number of an IntGrid value, by which it can also be called.
    pub value: Option<u32>,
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
    pub(super) fn rank(&self) -> Option<u8> {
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

/// Every rule that would mark something in `drawing`.
pub(super) fn candidates(drawing: &Drawing) -> BTreeSet<Rule> {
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

pub(super) fn of_layer(layer: &Layer) -> impl Iterator<Item = Rule> {
    layer.titles().map(|name| Rule::new(Marking::Layer, name)).chain(of_properties(&layer.tags))
}

pub(super) fn of_object(object: &Object) -> impl Iterator<Item = Rule> {
    let tags = &object.tags;
    tags.titles().map(|name| Rule::new(Marking::Object, name)).chain(of_properties(tags))
}

pub(super) fn of_kind(kind: &Kind) -> impl Iterator<Item = Rule> {
    let class = kind.tags.titles().next().map(|name| Rule::new(Marking::Class, name));
    let own = kind.value.map(|value| Rule::for_value(kind, value)).or(class);
    let shapes = kind.has_shape.then(|| Rule::new(Marking::Shapes, SHAPES));
    own.into_iter().chain(shapes).chain(of_properties(&kind.tags))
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
