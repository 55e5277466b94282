//! Tiled maps. XML and JSON are read into one [`model`], which is then interpreted once.

mod from_xml;
mod layer_data;
mod layers;
mod model;
mod objects;
mod project;
mod stamps;
mod templates;
mod tileset;
mod xml;

use std::path::Path;

use glam::{Affine2, Vec2};
use layers::Flat;
use project::Project;
use serde::de::DeserializeOwned;
use stamps::Stamper;
use templates::Templates;
use tileset::Tilesets;

use super::{
    drawing::{Drawing, Object, unflipped},
    outline::Outline,
    parse_json,
};
use crate::{
    grid::{Grid, GridError},
    level::{LevelError, folder::Folder},
};

/// Reads a map, a tileset or a template in whichever spelling it has.
fn parse<T: xml::Root + DeserializeOwned>(file: &Path, text: &str) -> Result<T, LevelError> {
    let is_named_xml = file
        .extension()
        .is_some_and(|it| ["tmx", "tsx", "tx"].iter().any(|xml| it.eq_ignore_ascii_case(xml)));
    let first = text.trim_start().chars().next();
    match first == Some('<') || is_named_xml && first != Some('{') {
        true => xml::parse(file, text),
        false => parse_json(file, text, &format!("a Tiled {}", T::NAME)),
    }
}

pub(super) fn read(file: &Path, text: &str, folder: &mut Folder) -> Result<Drawing, LevelError> {
    let mut map: model::Map = parse(file, text)?;
    let line = map.line;
    let fault = |cause: String| LevelError { line, ..LevelError::new(file, cause) };
    let mut drawing = blank(file, &map).map_err(fault)?;
    let project = Project::around(file, folder)?;
    drawing.site.tags.properties = project.resolve(&map.class, &[&map.properties]);
    drawing.site.tags.class.clone_from(&map.class);

    let mut layers = layers::flatten(file, &mut map, drawing.tile, &project)?;
    if drawing.is_isometric {
        // There an offset lifts a layer on the screen, and moves nothing on the ground.
        layers.iter_mut().for_each(|flat| flat.layer.offset = Vec2::ZERO);
    }
    if map.infinite {
        let bounds = layers::bounds(&layers, drawing.tile);
        (drawing.site.corner, drawing.size) =
            bounds.ok_or_else(|| fault("this infinite map has no tiles".into()))?;
    }
    let mut tilesets = Tilesets::load(file, map.tilesets, folder)?;
    let mut templates = Templates::default();
    for object in layers.iter_mut().flat_map(|flat| &mut flat.source.objects) {
        templates.apply(object, file, &mut tilesets, folder)?;
        object.gid = object.gid.filter(|&number| unflipped(number) != 0);
    }
    for mut flat in layers {
        flat.layer.offset -= drawing.site.corner;
        flat.layer.is_hidden = flat.tint.w == 0.0;
        add_kinds(&mut drawing, &flat, &tilesets, &project);
        // Text on the map is no object.
        let sources = flat.source.objects.iter().filter(|source| source.text.is_none());
        let objects =
            sources.map(|it| object(it, flat.layer.offset, &drawing, &tilesets, &project));
        flat.layer.objects = objects.collect();
        Stamper { map: file, drawing: &mut drawing, folder, tilesets: &tilesets, flat: &flat }
            .add_layer(&map.renderorder);
        drawing.layers.push(flat.layer);
    }
    Ok(drawing)
}

/// A drawing of the map's size, if that is a square grid within the limits.
fn blank(file: &Path, map: &model::Map) -> Result<Drawing, String> {
    let is_isometric = match map.orientation.to_lowercase().as_str() {
        "" | "orthogonal" => false,
        "isometric" => true,
        other => {
            let kind = other.replace("staggered", "staggered isometric");
            return Err(format!("this map is {kind:.40}, and Footwork reads only square grids"));
        }
    };
    if !map.infinite && map.width.max(map.height) > Grid::MAX_SIDE {
        return Err(GridError::TooLarge { width: map.width, height: map.height }.to_string());
    }
    if ![map.tilewidth, map.tileheight].iter().all(|side| (1.0..=4096.0).contains(side)) {
        return Err("a tile's width and height are from 1 to 4096 pixels".into());
    }
    // Along both axes of an isometric map, Tiled measures objects in a tile's height.
    let tile = Vec2::new(if is_isometric { map.tileheight } else { map.tilewidth }, map.tileheight);
    let mut drawing = Drawing {
        name: file.file_stem().unwrap_or_default().to_string_lossy().into(),
        size: Vec2::new(map.width as f32, map.height as f32) * tile,
        tile,
        is_isometric,
        ..Drawing::default()
    };
    if is_isometric {
        drawing.easel.give_up("that is isometric".into());
    }
    Ok(drawing)
}

fn add_kinds(drawing: &mut Drawing, flat: &Flat, tilesets: &Tilesets, project: &Project) {
    let of_objects = flat.source.objects.iter().filter_map(|object| object.gid.map(unflipped));
    for number in flat.layer.numbers().iter().copied().chain(of_objects) {
        let absence = tilesets.holding(number).and_then(|tileset| tileset.absence.as_ref());
        drawing.absent.extend(absence.filter(|error| !drawing.absent.contains(error)).cloned());
        drawing.kinds.entry(number).or_insert_with(|| {
            let mut kind = tilesets.kind(number, drawing.tile, project);
            // Shapes on a diamond's picture say only that its cell blocks.
            if drawing.is_isometric {
                kind.look = super::drawing::Look { size: drawing.tile, ..Default::default() };
                kind.shapes.truncate(1);
                kind.shapes.fill(Outline::rectangle(Vec2::ZERO, Vec2::ONE));
            }
            kind
        });
    }
}

fn object(
    source: &model::Object,
    offset: Vec2,
    drawing: &Drawing,
    tilesets: &Tilesets,
    project: &Project,
) -> Object {
    let tileset = source.gid.and_then(|number| tilesets.holding(number));
    let tile = source.gid.zip(tileset).and_then(|(number, tileset)| tileset.tile(number));
    let shift = Affine2::from_translation(offset);
    let mut object = Object {
        tags: objects::tags(source, tile, project),
        id: source.id.to_string(),
        body: objects::outline(source).moved(shift * objects::placing(source)),
        tile: source.gid,
        ..Object::default()
    };
    if let Some(kind) = source.gid.map(|number| drawing.kind(number)) {
        let image = if drawing.is_isometric {
            // It stands on the diamond whose lowest corner is its position.
            let corner = Vec2::new(source.x, source.y) - drawing.tile;
            Affine2::from_scale_angle_translation(drawing.tile, 0.0, corner)
        } else {
            objects::image_placing(source, kind.look, tileset)
        };
        objects::show(&mut object, kind, shift * image);
    }
    object
}
