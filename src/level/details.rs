//! What another editor's file says about an object or a map, beyond where it is.

use std::collections::BTreeMap;

use glam::Vec2;

/// What a designer has written on a map, a layer, a tile or an object.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tags {
    pub name: String,
    pub class: String,
    /// With all that is inherited. A member of a class is named like `physics.solid`.
    pub properties: BTreeMap<String, Property>,
}

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    /// Text, a number, a truth value or an enum's name. It is empty when unset.
    Text(String),
    /// The id of another object. In LDtk that may be on another level.
    Object(String),
    /// A place on the map, in pixels.
    Point(Vec2),
    List(Vec<Property>),
}

/// The object that a marker was made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Details {
    pub tags: Tags,
    pub layer: String,
    /// What [`Property::Object`] calls it.
    pub id: String,
}

/// Where a map lies in its world.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    /// The map's own class and properties.
    pub tags: Tags,
    /// What its neighbours call it.
    pub id: String,
    /// The pixel of its top-left corner: in an LDtk world, or on the plane of an infinite map.
    pub corner: Vec2,
    /// The size of a tile in pixels.
    pub tile: Vec2,
    /// The ids of the levels around it, each with LDtk's name for the side, such as `n` or `>`.
    pub neighbours: Vec<(String, String)>,
}

impl Tags {
    pub(crate) fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// The value of a property or class member that has one of these names, in any letter case,
    /// and is set.
    pub(crate) fn property(&self, names: &[&str]) -> Option<&Property> {
        let is_named = |key: &str| {
            let member = key.rsplit('.').next().unwrap_or(key);
            names.iter().any(|name| member.eq_ignore_ascii_case(name))
        };
        let mut set = self.properties.iter().filter(|entry| entry.1.text() != Some(""));
        set.find(|entry| is_named(entry.0)).map(|entry| entry.1)
    }

    /// Like [`Tags::property`], for one that is text.
    pub(crate) fn text(&self, names: &[&str]) -> Option<&str> {
        self.property(names)?.text()
    }

    /// The name and value of each property that is text.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.properties.iter().filter_map(|(name, value)| Some((name.as_str(), value.text()?)))
    }

    /// The name and the class, where they are given.
    pub(crate) fn titles(&self) -> impl Iterator<Item = &str> + Clone {
        [self.name.as_str(), self.class.as_str()].into_iter().filter(|title| !title.is_empty())
    }
}

impl Property {
    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl From<&serde_json::Value> for Property {
    fn from(value: &serde_json::Value) -> Self {
        Self::Text(match value {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        })
    }
}
