//! LDtk's layers of values and of tiles.

use std::{collections::BTreeMap, path::Path};

use glam::{Affine2, Vec2};
use serde_json::Value;

use super::{entities, schema};
use crate::{
    grid::Tile,
    level::{
        art::{Finish, Stamp, flipping},
        details::Tags,
        folder::Folder,
        import::{
            beside,
            drawing::{Chunk, Drawing, Kind, Layer},
        },
    },
};

pub(super) struct Reader<'a> {
    pub file: &'a Path,
    pub definitions: &'a schema::Definitions,
    pub drawing: Drawing,
}

impl<'a> Reader<'a> {
    pub(super) fn add(
        &mut self,
        source: &schema::Layer,
        folder: &mut Folder,
    ) -> Result<(), String> {
        let (columns, rows, found) = (source.columns, source.rows, source.int_grid_csv.len());
        if source.grid_size < 1.0 {
            return Err("its grid is less than a pixel wide".into());
        }
        if found != 0 && found != columns as usize * rows as usize {
            return Err(format!("it holds {found} values, not {columns} × {rows}"));
        }
        if found == 0 && !source.int_grid.is_empty() {
            return Err("it is from before LDtk 0.8; save the project again".into());
        }
        let (grid, offset) =
            (Vec2::splat(source.grid_size), Vec2::new(source.offset_x, source.offset_y));
        let is_hidden = source.visible == Some(false);
        let blank = || Layer { grid, cell: grid, offset, is_hidden, ..Layer::default() };
        let mut layer = Layer { tags: Tags::named(&source.identifier), ..blank() };
        let entities = source.entity_instances.iter();
        layer.objects = entities.map(|entity| entities::object(entity, grid, offset)).collect();
        if found != 0 {
            let numbers = self.value_numbers(source);
            layer.chunks.push(Chunk { corner: Tile::default(), width: columns as usize, numbers });
            // Its tiles only dress the values, so the layer's name says nothing about them.
            self.drawing.layers.push(std::mem::replace(&mut layer, blank()));
        }
        self.add_tiles(source, &mut layer);
        self.add_art(source, &layer, folder);
        self.drawing.layers.push(layer);
        Ok(())
    }

    fn definition(&self, layer: &schema::Layer) -> Option<&'a schema::LayerDefinition> {
        self.definitions.layers.iter().find(|it| Some(it.uid) == layer.layer_def_uid)
    }

    fn tileset(&self, layer: &schema::Layer) -> Option<&'a schema::Tileset> {
        self.definitions.tilesets.iter().find(|tileset| Some(tileset.uid) == layer.tileset)
    }

    /// Each layer's values and tiles get numbers of their own.
    fn add_kind(&mut self, kind: Kind) -> u32 {
        let number = self.drawing.kinds.len() as u32 + 1;
        self.drawing.kinds.insert(number, kind);
        number
    }

    fn value_numbers(&mut self, source: &schema::Layer) -> Vec<u32> {
        let definition = self.definition(source);
        let mut numbers = BTreeMap::from([(0, 0)]);
        let number_of = |&id: &u32| {
            *numbers.entry(id).or_insert_with(|| {
                let tags = definition.and_then(|it| value_tags(it, id)).unwrap_or_default();
                self.add_kind(Kind { tags, id, is_value: true, ..Kind::default() })
            })
        };
        source.int_grid_csv.iter().map(number_of).collect()
    }

    fn add_tiles(&mut self, source: &schema::Layer, layer: &mut Layer) {
        let tileset = self.tileset(source);
        if let Some(tileset) = tileset.filter(|tileset| tileset.tile_grid_size >= 1.0) {
            layer.cell = Vec2::splat(tileset.tile_grid_size);
        }
        let pivot = self.definition(source).map(|it| Vec2::new(it.tile_pivot_x, it.tile_pivot_y));
        let shift = pivot.unwrap_or_default() * (layer.grid - layer.cell);
        let mut numbers = BTreeMap::new();
        for tile in tiles(source) {
            let number = *numbers.entry(tile.id).or_insert_with(|| {
                let tags = tileset.map(|tileset| tile_tags(tileset, tile.id)).unwrap_or_default();
                self.add_kind(Kind { tags, id: tile.id, ..Kind::default() })
            });
            layer.loose.push((tile.px + shift, number));
        }
    }

    fn add_art(
        &mut self,
        source: &schema::Layer,
        layer: &Layer,
        folder: &mut Folder,
    ) -> Option<()> {
        tiles(source).next().filter(|_| source.visible != Some(false))?;
        let image = beside(self.file, self.tileset(source)?.rel_path.as_ref()?);
        let (sheet, _) = self.drawing.easel.sheet(folder, &image, Finish::default())?;
        for (tile, (corner, _)) in tiles(source).zip(layer.cells()) {
            let (size, flip) =
                (layer.cell, flipping(false, tile.flips & 1 != 0, tile.flips & 2 != 0));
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

/// A value's name, and its group as its class.
fn value_tags(layer: &schema::LayerDefinition, value: u32) -> Option<Tags> {
    let mut listed = layer.int_grid_values.iter().zip(1..);
    let (entry, _) = listed.find(|(entry, place)| entry.value.unwrap_or(*place) == value)?;
    let group = layer.int_grid_values_groups.iter().find(|it| Some(it.uid) == entry.group_uid);
    let class = group.and_then(|group| group.identifier.clone()).unwrap_or_default();
    Some(Tags { class, ..Tags::named(entry.identifier.clone().unwrap_or_default()) })
}

/// Enum tags are properties that are true. Custom data is a JSON object of more, or else a name.
fn tile_tags(tileset: &schema::Tileset, id: u32) -> Tags {
    let mut tags = Tags::default();
    let own = tileset.enum_tags.iter().filter(|tag| tag.tile_ids.contains(&id));
    tags.properties.extend(own.map(|tag| entities::flag(&tag.enum_value_id)));
    for custom in tileset.custom_data.iter().filter(|custom| custom.tile_id == id) {
        match serde_json::from_str(&custom.data) {
            Ok(Value::Object(members)) => {
                tags.properties
                    .extend(members.iter().map(|(key, value)| (key.clone(), value.into())));
            }
            _ if custom.data.contains(['=', ':']) => {}
            _ => custom.data.trim().clone_into(&mut tags.name),
        }
    }
    tags
}
