//! LDtk projects, with their levels inside or in files of their own.

mod schema;

use std::{collections::BTreeMap, path::Path};

use glam::{Affine2, Vec2};

use super::{
    Budget, beside,
    drawing::{Chunk, Drawing, Kind, Layer, Object, Tags},
    parse_json, property_text,
};
use crate::{
    grid::Tile,
    level::{
        LevelError,
        art::{Stamp, flipping},
        folder::Folder,
    },
};

pub(super) fn read(
    file: &Path,
    text: &str,
    folder: &mut Folder,
) -> Result<Vec<Drawing>, LevelError> {
    let project: schema::Project = parse_json(file, text, "an LDtk project")?;
    let in_worlds = project.worlds.into_iter().flat_map(|world| world.levels);
    let (mut levels, mut budget) = (Vec::new(), Budget::default());
    for mut level in project.levels.into_iter().chain(in_worlds) {
        let mut home = file.to_owned();
        if let (None, Some(external)) = (&level.layer_instances, &level.external_rel_path) {
            home = beside(file, external);
            level = parse_json(&home, &folder.read_text(&home)?, "an LDtk level")?;
        }
        for layer in level.layer_instances.iter().flatten() {
            let spent = budget.spend_on_layer(layer.columns, layer.rows);
            spent.map_err(|cause| fault(&home, layer, &cause))?;
        }
        levels.push((home, level));
    }
    let mut drawings = Vec::new();
    for (home, level) in levels {
        let drawing = Drawing {
            size: Vec2::new(level.px_wid, level.px_hei),
            tile: Vec2::splat(project.default_grid_size.unwrap_or(16.0)),
            name: level.identifier,
            ..Drawing::default()
        };
        let mut reader = Reader { file, definitions: &project.defs, drawing, last_number: 0 };
        // LDtk lists layers from the top down.
        for layer in level.layer_instances.into_iter().flatten().rev() {
            reader.add_layer(&layer).map_err(|cause| fault(&home, &layer, &cause))?;
            reader.add_art(&layer, folder);
        }
        drawings.push(reader.drawing);
    }
    if drawings.is_empty() {
        return Err(LevelError::new(file, "the project has no levels"));
    }
    Ok(drawings)
}

fn fault(file: &Path, layer: &schema::Layer, cause: &str) -> LevelError {
    LevelError::new(file, format!("layer `{}`: {cause}", layer.identifier))
}

struct Reader<'a> {
    file: &'a Path,
    definitions: &'a schema::Definitions,
    drawing: Drawing,
    /// Each layer's values and tiles get numbers of their own.
    last_number: u32,
}

impl<'a> Reader<'a> {
    fn add_layer(&mut self, source: &schema::Layer) -> Result<(), String> {
        let (columns, rows, found) = (source.columns, source.rows, source.int_grid_csv.len());
        if source.grid_size < 1.0 {
            return Err("its grid is less than a pixel wide".into());
        }
        if found != 0 && found != columns as usize * rows as usize {
            return Err(format!("it holds {found} values, not {columns} × {rows}"));
        }
        let numbers =
            if found == 0 { self.tile_numbers(source) } else { self.value_numbers(source) };
        self.drawing.layers.push(Layer {
            tags: Tags { name: source.identifier.clone(), ..Tags::default() },
            cell: Vec2::splat(source.grid_size),
            offset: Vec2::new(source.offset_x, source.offset_y),
            chunks: vec![Chunk { corner: Tile::default(), width: columns as usize, numbers }],
            objects: source.entity_instances.iter().map(object).collect(),
            ..Layer::default()
        });
        Ok(())
    }

    fn value_numbers(&mut self, source: &schema::Layer) -> Vec<u32> {
        let mut layers = self.definitions.layers.iter();
        let definition = layers.find(|layer| Some(layer.uid) == source.layer_def_uid);
        let listed = definition.into_iter().flat_map(|layer| layer.int_grid_values.iter().zip(1..));
        let names: BTreeMap<_, _> = listed
            .map(|(entry, place)| (entry.value.unwrap_or(place), &entry.identifier))
            .collect();
        let mut numbers = BTreeMap::from([(0, 0)]);
        let number_of = |&value: &u32| {
            *numbers.entry(value).or_insert_with(|| {
                let name = names.get(&value).and_then(|&name| name.clone()).unwrap_or_default();
                let tags = Tags { name, ..Tags::default() };
                self.add_kind(Kind { tags, value: Some(value), has_shape: false })
            })
        };
        source.int_grid_csv.iter().map(number_of).collect()
    }

    /// The enum tags of a tile count as properties that are true.
    fn tile_numbers(&mut self, source: &schema::Layer) -> Vec<u32> {
        let (columns, rows) = (source.columns as i32, source.rows as i32);
        let enum_tags = self.tileset(source).map_or(&[][..], |tileset| &tileset.enum_tags);
        let (mut numbers, mut known) = (Vec::new(), BTreeMap::new());
        for tile in tiles(source) {
            let cell = Tile::under(tile.px / source.grid_size + 0.5);
            if (0..columns).contains(&cell.x) && (0..rows).contains(&cell.y) {
                numbers.resize((columns * rows) as usize, 0);
                numbers[(cell.y * columns + cell.x) as usize] =
                    *known.entry(tile.id).or_insert_with(|| {
                        let own = enum_tags.iter().filter(|tag| tag.tile_ids.contains(&tile.id));
                        let properties =
                            own.map(|tag| (tag.enum_value_id.clone(), "true".into())).collect();
                        self.add_kind(Kind {
                            tags: Tags { properties, ..Tags::default() },
                            ..Kind::default()
                        })
                    });
            }
        }
        numbers
    }

    fn add_kind(&mut self, kind: Kind) -> u32 {
        self.last_number += 1;
        self.drawing.kinds.insert(self.last_number, kind);
        self.last_number
    }

    fn tileset(&self, layer: &schema::Layer) -> Option<&'a schema::Tileset> {
        self.definitions.tilesets.iter().find(|tileset| Some(tileset.uid) == layer.tileset)
    }

    fn add_art(&mut self, source: &schema::Layer, folder: &mut Folder) -> Option<()> {
        tiles(source).next().filter(|_| source.visible != Some(false))?;
        let tileset = self.tileset(source)?;
        let image = beside(self.file, tileset.rel_path.as_ref()?);
        let (sheet, _) = self.drawing.easel.sheet(folder, &image, None)?;
        let size = Vec2::splat(tileset.tile_grid_size);
        for tile in tiles(source) {
            let corner = tile.px + Vec2::new(source.offset_x, source.offset_y);
            let flip = flipping(false, tile.flips & 1 != 0, tile.flips & 2 != 0);
            let placing = Affine2::from_scale_angle_translation(size, 0.0, corner) * flip;
            let opacity = source.opacity.unwrap_or(1.0) * tile.opacity.unwrap_or(1.0);
            self.drawing.easel.stamp(Stamp { sheet, corner: tile.src, size, placing, opacity });
        }
        Some(())
    }
}

fn tiles(layer: &schema::Layer) -> impl Iterator<Item = &schema::PlacedTile> {
    layer.auto_layer_tiles.iter().chain(&layer.grid_tiles)
}

/// An entity is named by its `name` field, if it has one, and else by what it is.
fn object(entity: &schema::Entity) -> Object {
    let given = entity.field_instances.iter().filter(|field| !field.value.is_null());
    let properties = given.map(|field| {
        let value = field.value.get("entityIid").unwrap_or(&field.value);
        (field.identifier.clone(), property_text(value))
    });
    let mut tags = Tags {
        class: entity.identifier.clone(),
        properties: properties.collect(),
        ..Tags::default()
    };
    tags.name = tags.property(&["name"]).unwrap_or_default().to_owned();
    let size = Vec2::new(entity.width, entity.height);
    let placing = Affine2::from_translation(entity.px - entity.pivot * size);
    Object { tags, id: entity.iid.clone(), placing, size, ..Object::default() }
}
