//! LDtk's entities and their fields.

use std::collections::BTreeMap;

use glam::Vec2;
use serde_json::Value;

use super::schema::{Entity, Field};
use crate::level::{
    details::{Property, Tags},
    import::{drawing::Object, outline::Outline},
};

/// An entity is named by its `name` field, if it has one. Its tags are properties that are true.
pub(super) fn object(entity: &Entity, grid: Vec2, offset: Vec2) -> Object {
    let mut tags = Tags { class: entity.identifier.clone(), ..Tags::default() };
    tags.properties.extend(entity.tags.iter().map(|tag| flag(tag)));
    tags.properties.extend(properties(&entity.field_instances, grid, offset));
    tags.name = tags.text(&["name"]).unwrap_or_default().to_owned();
    let (pivot, size) = (entity.px + offset, Vec2::new(entity.width, entity.height));
    Object {
        tags,
        id: entity.iid.clone(),
        body: Outline::rectangle(pivot - entity.pivot * size, size),
        // The top-left corner is only where LDtk begins with every pivot.
        pivot: (entity.pivot != Vec2::ZERO).then_some(pivot),
        ..Object::default()
    }
}

pub(super) fn flag(name: &str) -> (String, Property) {
    (name.to_owned(), Property::Text("true".into()))
}

/// Fields, whose points are cells of a grid that begins at `offset`.
pub(super) fn properties(fields: &[Field], grid: Vec2, offset: Vec2) -> BTreeMap<String, Property> {
    let entry = |field: &Field| (field.identifier.clone(), property(&field.value, grid, offset));
    fields.iter().map(entry).collect()
}

fn property(value: &Value, grid: Vec2, offset: Vec2) -> Property {
    let number = |key| value[key].as_f64().map(|number| number as f32);
    if let Some(list) = value.as_array() {
        let set = list.iter().filter(|item| !item.is_null());
        Property::List(set.map(|item| property(item, grid, offset)).collect())
    } else if let Some(id) = value["entityIid"].as_str() {
        Property::Object(id.to_owned())
    } else if let Some(cell) = number("cx").zip(number("cy")) {
        Property::Point((Vec2::from(cell) + 0.5) * grid + offset)
    } else {
        value.into()
    }
}
