//! The classes and enums of a Tiled project, which give properties their defaults and their names.

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use serde_json::Value;

use super::model::{self, Properties};
use crate::level::{LevelError, details::Property, folder::Folder, import::parse_json};

/// A class that held itself would never end.
const MAX_DEPTH: usize = 8;
/// Classes that hold classes multiply their members.
const MAX_PROPERTIES: usize = 1000;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Project {
    property_types: Vec<Type>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Type {
    name: String,
    members: Properties,
    values: Vec<String>,
    values_as_flags: bool,
}

pub(super) type Resolved = BTreeMap<String, Property>;

impl Project {
    /// The project in the folder of `map`, or in the nearest one above it.
    pub(super) fn around(map: &Path, folder: &mut Folder) -> Result<Self, LevelError> {
        let mut project = Self::default();
        for file in folder.nearest_with_extension(map, "tiled-project") {
            let part: Self = parse_json(&file, &folder.read_text(&file)?, "a Tiled project")?;
            project.property_types.extend(part.property_types);
        }
        Ok(project)
    }

    /// The defaults of `class`, under each of `levels` in turn: a tile's, a template's, its own.
    pub(super) fn resolve(&self, class: &str, levels: &[&Properties]) -> Resolved {
        let mut resolved = Resolved::new();
        for property in self.members(class).iter().chain(levels.iter().flat_map(|it| &it.0)) {
            self.set(&mut resolved, &property.name, property, &property.value, 0);
        }
        resolved
    }

    fn find(&self, name: &str) -> Option<&Type> {
        self.property_types.iter().find(|it| it.name == name)
    }

    fn members(&self, class: &str) -> &[model::Property] {
        self.find(class).map_or(&[], |class| &class.members.0)
    }

    /// Sets `name` to `value`, which is of the type that `declared` has.
    fn set(
        &self,
        all: &mut Resolved,
        name: &str,
        declared: &model::Property,
        value: &Value,
        depth: usize,
    ) {
        let Value::Object(given) = value else {
            all.insert(name.to_owned(), self.simple(declared, value));
            return;
        };
        if depth == MAX_DEPTH || all.len() > MAX_PROPERTIES {
            return;
        }
        let (members, untyped) = (self.members(&declared.propertytype), model::Property::default());
        // Members that were inherited stay, and only the others take their defaults.
        let prefix = format!("{name}.");
        if !all.range(prefix.clone()..).next().is_some_and(|entry| entry.0.starts_with(&prefix)) {
            for member in members {
                self.set(all, &(prefix.clone() + &member.name), member, &member.value, depth + 1);
            }
        }
        for (key, value) in given {
            let member = members.iter().find(|member| &member.name == key).unwrap_or(&untyped);
            self.set(all, &(prefix.clone() + key), member, value, depth + 1);
        }
    }

    fn simple(&self, declared: &model::Property, value: &Value) -> Property {
        if let Value::Array(items) = value {
            let items = items.iter().filter_map(|item| model::Property::deserialize(item).ok());
            return Property::List(items.map(|item| self.simple(&item, &item.value)).collect());
        }
        let text = Property::from(value).text().unwrap_or_default().to_owned();
        match declared.r#type.as_str() {
            "object" if text == "0" || text.is_empty() => Property::Text(String::new()),
            "object" => Property::Object(text),
            "int" if !declared.propertytype.is_empty() => {
                let named =
                    text.parse().ok().and_then(|it| self.enum_names(&declared.propertytype, it));
                Property::Text(named.unwrap_or(format!("#{text}")))
            }
            _ => Property::Text(text),
        }
    }

    /// What an enum that is stored as a number stands for.
    fn enum_names(&self, name: &str, number: u32) -> Option<String> {
        let Type { values, values_as_flags, .. } = self.find(name)?;
        if !values_as_flags {
            return values.get(number as usize).cloned();
        }
        let set = values.iter().zip(0..u32::BITS).filter(|(_, bit)| number >> bit & 1 == 1);
        Some(set.map(|entry| entry.0.as_str()).collect::<Vec<_>>().join(","))
    }
}
