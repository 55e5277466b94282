//! Takes a map's layers out of their groups, and unpacks their tiles.

use std::path::Path;

use glam::{Vec2, Vec4};

use super::{layer_data, model, project::Project, stamps};
use crate::level::{
    LevelError,
    details::Tags,
    import::{Budget, drawing::Layer},
};

/// A layer with all that it takes over from its groups, beside what the file says about it.
pub(super) struct Flat {
    pub layer: Layer,
    pub source: model::Layer,
    /// Its colour and opacity. A hidden layer has no opacity.
    pub tint: Vec4,
}

/// The layers of `map`, from the bottom up, on cells of `cell` pixels.
pub(super) fn flatten(
    file: &Path,
    map: &mut model::Map,
    cell: Vec2,
    project: &Project,
) -> Result<Vec<Flat>, LevelError> {
    let root = Layer { grid: cell, cell, ..Layer::default() };
    let mut all = Vec::new();
    add(&mut all, std::mem::take(&mut map.layers), (&root, Vec4::ONE), project);
    // Every size is refused before any layer is unpacked.
    let mut budget = Budget::default();
    for Flat { source, .. } in &mut all {
        let width = source.width.unwrap_or(map.width as u32);
        let height = source.height.unwrap_or(map.height as u32);
        let is_blank =
            |data: &model::Data| matches!(data, model::Data::Numbers(it) if it.is_empty());
        let whole = source.data.take().filter(|data| !(map.infinite && is_blank(data)));
        source.chunks.extend(whole.map(|data| model::Chunk { x: 0, y: 0, width, height, data }));
        for chunk in &source.chunks {
            let spent = budget.spend_on_layer(chunk.width, chunk.height);
            spent.map_err(|cause| LevelError::new(file, cause))?;
        }
    }
    for Flat { layer, source, .. } in &mut all {
        for chunk in source.chunks.drain(..) {
            let compression = source.compression.as_deref().unwrap_or_default();
            layer.chunks.push(layer_data::unpack(chunk, compression).map_err(|cause| {
                let cause = format!("layer `{}` {cause}", source.name);
                LevelError { line: source.line, ..LevelError::new(file, cause) }
            })?);
        }
    }
    Ok(all)
}

fn add(
    all: &mut Vec<Flat>,
    layers: Vec<model::Layer>,
    (group, tint): (&Layer, Vec4),
    project: &Project,
) {
    for mut source in layers {
        let mut properties = group.tags.properties.clone();
        properties.extend(project.resolve(&source.class, &[&source.properties]));
        let layer = Layer {
            tags: Tags { name: source.name.clone(), class: source.class.clone(), properties },
            groups: group.titles().map(str::to_owned).collect(),
            grid: group.grid,
            cell: group.cell,
            offset: group.offset + Vec2::new(source.offsetx, source.offsety),
            ..Layer::default()
        };
        let own = stamps::colour(&source.tintcolor).unwrap_or([u8::MAX; 4]);
        let mut tint = tint * Vec4::from_array(own.map(f32::from)) / 255.0;
        tint.w *= stamps::opacity(source.opacity, source.visible);
        add(all, std::mem::take(&mut source.layers), (&layer, tint), project);
        all.push(Flat { layer, source, tint });
    }
}

/// The first corner and the size of the box of whole cells around all tiles, where they are shown.
pub(super) fn bounds(layers: &[Flat], cell: Vec2) -> Option<(Vec2, Vec2)> {
    let cells = layers.iter().flat_map(|flat| flat.layer.cells());
    let (min, max) = cells
        .map(|(corner, _)| (corner / cell + 0.5).floor())
        .fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(min, max), at| (min.min(at), max.max(at)));
    (min.x <= max.x).then(|| (min * cell, (max - min + 1.0) * cell))
}
