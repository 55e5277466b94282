//! Fills in what an object leaves to its template.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::Path,
};

use super::{
    model::{Object, Template},
    objects,
    tileset::{Tileset, Tilesets},
};
use crate::level::{LevelError, folder::Folder, import::beside};

/// The objects of the templates that have been read, with their tiles numbered as in the map.
#[derive(Default)]
pub(super) struct Templates(HashMap<String, Object>);

impl Templates {
    pub(super) fn apply(
        &mut self,
        object: &mut Object,
        map: &Path,
        tilesets: &mut Tilesets,
        folder: &mut Folder,
    ) -> Result<(), LevelError> {
        let Some(name) = object.template.take() else { return Ok(()) };
        let base = match self.0.entry(name) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(entry) => {
                let file = beside(map, entry.key());
                let text = folder.read_text(&file).map_err(|error| {
                    LevelError::new(map, format!("a template cannot be read: {error}"))
                })?;
                let Template { mut object, tileset } = super::parse(&file, &text)?;
                if let Some((number, own)) = object.gid.zip(tileset) {
                    object.gid =
                        Some(tilesets.renumber(number, Tileset::load(&file, own, folder)?));
                }
                entry.insert(object)
            }
        };
        *object = over(std::mem::take(object), base.clone());
        Ok(())
    }
}

fn over(own: Object, mut base: Object) -> Object {
    let classes = [&own, &base].map(|it| objects::class(&it.class, &it.r#type));
    let class = objects::class(classes[0], classes[1]).to_owned();
    base.properties.0.extend(own.properties.0);
    let has_points = own.polygon.is_some() || own.polyline.is_some();
    if has_points || own.ellipse || own.capsule || own.point {
        (base.ellipse, base.capsule, base.point) = (own.ellipse, own.capsule, own.point);
        (base.polygon, base.polyline) = (own.polygon, own.polyline);
    }
    Object {
        id: own.id,
        x: own.x,
        y: own.y,
        class,
        name: own.name.or(base.name),
        width: own.width.or(base.width),
        height: own.height.or(base.height),
        rotation: own.rotation.or(base.rotation),
        visible: own.visible.or(base.visible),
        opacity: own.opacity.or(base.opacity),
        gid: own.gid.or(base.gid),
        text: own.text.or(base.text),
        ..base
    }
}
