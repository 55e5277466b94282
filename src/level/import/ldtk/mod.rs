//! LDtk projects, with their levels inside or in files of their own.

mod entities;
mod layers;
mod schema;

use std::path::Path;

use glam::Vec2;

use super::{Budget, beside, drawing::Drawing, parse_json};
use crate::level::{
    LevelError,
    details::{Site, Tags},
    folder::Folder,
};

/// LDtk can save a project as `.json`, like Tiled. Only LDtk has this key.
pub(super) fn is_project(text: &str) -> bool {
    let keys = text.match_indices("\"defs\"").map(|(at, key)| &text[at + key.len()..]);
    let mut values = keys.filter_map(|rest| rest.trim_start().strip_prefix(':'));
    text.trim_start().starts_with('{') && values.any(|value| value.trim_start().starts_with('{'))
}

pub(super) fn read(
    file: &Path,
    text: &str,
    folder: &mut Folder,
) -> Result<Vec<Drawing>, LevelError> {
    let project: schema::Project = parse_json(file, text, "an LDtk project")?;
    let in_worlds = project.worlds.into_iter().flat_map(|world| world.levels);
    let (mut drawings, mut budget) = (Vec::new(), Budget::default());
    let tile = Vec2::splat(project.default_grid_size.unwrap_or(16.0));
    for mut level in project.levels.into_iter().chain(in_worlds) {
        let mut home = file.to_owned();
        if let (None, Some(external)) = (&level.layer_instances, &level.external_rel_path) {
            home = beside(file, external);
            let read =
                folder.read_text(&home).and_then(|it| parse_json(&home, &it, "an LDtk level"));
            match (read, &mut folder.broken) {
                (Err(error), Some(broken)) => {
                    broken.push((home, error));
                    continue;
                }
                (read, _) => level = read?,
            }
        }
        let Some(layers) = level.layer_instances.take() else {
            return Err(LevelError::new(&home, format!("`{}` has no layers", level.identifier)));
        };
        let mut reader =
            layers::Reader { file, definitions: &project.defs, drawing: blank(level, tile) };
        // LDtk lists layers from the top down.
        for layer in layers.iter().rev() {
            (budget.spend_on_layer(layer.columns, layer.rows))
                .and_then(|()| reader.add(layer, folder))
                .map_err(|why| {
                    LevelError::new(&home, format!("layer `{}`: {why}", layer.identifier))
                })?;
        }
        drawings.push(reader.drawing);
    }
    if drawings.is_empty() {
        let first = folder.broken.iter().flatten().next().map(|entry| entry.1.clone());
        return Err(first.unwrap_or_else(|| LevelError::new(file, "the project has no levels")));
    }
    Ok(drawings)
}

fn blank(level: schema::Level, tile: Vec2) -> Drawing {
    let properties = entities::properties(&level.field_instances, tile, Vec2::ZERO);
    let site = Site {
        tags: Tags { properties, ..Tags::default() },
        id: level.iid,
        corner: Vec2::new(level.world_x, level.world_y),
        tile,
        neighbours: level.neighbours.into_iter().map(|it| (it.level_iid, it.dir)).collect(),
    };
    let size = Vec2::new(level.px_wid, level.px_hei);
    Drawing { name: level.identifier, size, tile, site, ..Drawing::default() }
}
