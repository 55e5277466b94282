//! Tiled's JSON maps and tilesets.

mod schema;

use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::Path,
};

use glam::Vec2;

use super::{
    Header, Map, PackedLayer,
    layer_data::{Data, Packed},
    layer_in, placing, root_group,
    tileset::{self, Tileset},
    xml,
};
use crate::{
    grid::Tile,
    level::{
        LevelError,
        folder::Folder,
        import::{
            beside,
            drawing::{Drawing, Kind, Layer, Object, Shape, Tags},
            parse_json, property_text,
        },
    },
};

pub(in crate::level::import) fn read(
    file: &Path,
    text: &str,
    folder: &mut Folder,
) -> Result<Drawing, LevelError> {
    let source: schema::Map = parse_json(file, text, "a Tiled map")?;
    let header = Header {
        orientation: source.orientation.unwrap_or_else(|| "orthogonal".into()),
        columns: source.width,
        rows: source.height,
        tile: Vec2::new(source.tilewidth, source.tileheight),
        is_infinite: source.infinite,
    };
    let tilesets = source.tilesets.into_iter().map(|tileset| match &tileset.source {
        Some(external) => tileset::load(&beside(file, external), tileset.firstgid, folder),
        None => Ok(convert_tileset(file, tileset)),
    });
    let map = Map { header, tilesets: tilesets.collect::<Result<_, _>>()?, layers: Vec::new() };
    let mut reader = Reader { file, folder, map, templates: BTreeMap::new(), notes: Vec::new() };
    reader.add_layers(source.layers, &root_group());
    let Reader { map, notes, .. } = reader;
    let mut drawing = map.into_drawing(file, folder)?;
    drawing.notes.extend(notes);
    Ok(drawing)
}

struct Reader<'a> {
    file: &'a Path,
    folder: &'a mut Folder,
    map: Map,
    templates: BTreeMap<String, schema::Object>,
    notes: Vec<String>,
}

impl Reader<'_> {
    fn add_layers(&mut self, layers: Vec<schema::Layer>, group: &Layer) {
        for source in layers {
            let tags = tags(source.name, source.class, &source.properties);
            let offset = Vec2::new(source.offsetx, source.offsety);
            let (opacity, visible) = (source.opacity.unwrap_or(1.0), source.visible != Some(false));
            let mut layer = layer_in(group, tags, offset, opacity, visible);
            self.add_layers(source.layers, &layer);
            layer.objects = source.objects.into_iter().filter_map(|one| self.object(one)).collect();

            let width = source.width.unwrap_or(self.map.header.columns as u32);
            let height = source.height.unwrap_or(self.map.header.rows as u32);
            let whole = source.data.map(|data| schema::Chunk { x: 0, y: 0, width, height, data });
            let compression = source.compression.unwrap_or_default();
            let chunks =
                source.chunks.into_iter().chain(whole).map(|one| packed(one, &compression));
            let image = source.image.filter(|image| !image.is_empty());
            let image = image.map(|image| beside(self.file, &image));
            self.map.layers.push(PackedLayer { layer, chunks: chunks.collect(), image });
        }
    }

    /// Text on the map is no object.
    fn object(&mut self, own: schema::Object) -> Option<Object> {
        let base = own.template.map(|name| self.template(name)).unwrap_or_default();
        if own.text.or(base.text).is_some() {
            return None;
        }
        let corners =
            |points: Vec<schema::Point>| points.iter().map(|at| Vec2::new(at.x, at.y)).collect();
        let shape = match (own.polygon.or(base.polygon), own.polyline.or(base.polyline)) {
            (Some(points), _) => Shape::Polygon(corners(points)),
            (_, Some(points)) => Shape::Line(corners(points)),
            _ if own.ellipse || base.ellipse => Shape::Ellipse,
            _ => Shape::Rectangle,
        };
        let mut class = [own.class, own.r#type, base.class, base.r#type].into_iter().flatten();
        let class = class.find(|class| !class.is_empty()).unwrap_or_default();
        let mut tags = tags(own.name.or(base.name).unwrap_or_default(), class, &base.properties);
        tags.properties.extend(properties(&own.properties));
        let or_base = |own: Option<f32>, base| own.or(base).unwrap_or(0.0);
        Some(Object {
            tags,
            id: own.id.to_string(),
            placing: placing(Vec2::new(own.x, own.y), or_base(own.rotation, base.rotation)),
            size: Vec2::new(or_base(own.width, base.width), or_base(own.height, base.height)),
            shape,
            // A template numbers its tile by a tileset of its own, which is not read.
            tile: own.gid.or(base.gid.map(|_| 0)),
        })
    }

    fn template(&mut self, name: String) -> schema::Object {
        let entry = match self.templates.entry(name) {
            Entry::Occupied(known) => return known.get().clone(),
            Entry::Vacant(entry) => entry,
        };
        let file = beside(self.file, entry.key());
        let read = self.folder.read_text(&file).and_then(|text| read_template(&file, &text));
        let note =
            |cause: &LevelError| self.notes.push(format!("read without a template: {cause}"));
        entry.insert(read.inspect_err(note).unwrap_or_default()).clone()
    }
}

/// A JSON map may use an XML template, of which the name, class and size are taken.
fn read_template(file: &Path, text: &str) -> Result<schema::Object, LevelError> {
    if !text.trim_start().starts_with('<') {
        return Ok(parse_json::<schema::Template>(file, text, "a Tiled template")?.object);
    }
    let document = xml::parse(file, text, "template")?;
    let object = xml::children(document.root_element(), "object").next();
    let text = |name| object?.attribute(name).map(str::to_owned);
    Ok(schema::Object {
        name: text("name"),
        class: text("class").or(text("type")),
        width: text("width").and_then(|width| width.parse().ok()),
        height: text("height").and_then(|height| height.parse().ok()),
        gid: text("gid").map(|_| 0),
        ..schema::Object::default()
    })
}

fn packed(chunk: schema::Chunk, compression: &str) -> Packed {
    let data = match chunk.data {
        schema::Data::Numbers(numbers) => Data::Numbers(numbers),
        schema::Data::Base64(text) => Data::Base64 { text, compression: compression.to_owned() },
    };
    let corner = Tile::new(chunk.x, chunk.y);
    Packed { corner, width: chunk.width, height: chunk.height, data, line: None }
}

pub(super) fn read_tileset(file: &Path, text: &str) -> Result<Tileset, LevelError> {
    Ok(convert_tileset(file, parse_json(file, text, "a Tiled tileset")?))
}

fn convert_tileset(file: &Path, source: schema::Tileset) -> Tileset {
    let colour = |text: &str| u32::from_str_radix(text.trim_start_matches('#'), 16).ok();
    let clear_colour = source.transparentcolor.as_deref().and_then(colour).map(u32::to_be_bytes);
    let mut tileset = Tileset {
        first: source.firstgid,
        image: source.image.map(|image| beside(file, &image)),
        clear_colour: clear_colour.map(|[_, rgb @ ..]| rgb),
        tile: Vec2::new(source.tilewidth, source.tileheight),
        margin: source.margin,
        spacing: source.spacing,
        offset: Vec2::new(source.tileoffset.x, source.tileoffset.y),
        anchor: tileset::anchor(&source.objectalignment),
        ..Tileset::default()
    };
    let numbered = |(id, tile): (String, _)| Some(schema::Tile { id: id.parse().ok()?, ..tile });
    let tiles = match source.tiles {
        Some(schema::Tiles::List(tiles)) => tiles,
        Some(schema::Tiles::Table(tiles)) => tiles.into_iter().filter_map(numbered).collect(),
        None => Vec::new(),
    };
    for tile in tiles {
        let class = if tile.class.is_empty() { tile.r#type } else { tile.class };
        let has_shape = tile.objectgroup.is_some_and(|shapes| !shapes.objects.is_empty());
        let tags = tags(String::new(), class, &tile.properties);
        tileset.kinds.insert(tile.id, Kind { tags, value: None, has_shape });
        tileset.images.extend(tile.image.map(|image| (tile.id, beside(file, &image))));
    }
    for (id, old) in source.tileproperties {
        tileset.kinds.entry(id).or_default().tags.properties = properties(&old);
    }
    tileset
}

fn tags(name: String, class: String, source: &schema::Properties) -> Tags {
    Tags { name, class, properties: properties(source) }
}

fn properties(source: &schema::Properties) -> BTreeMap<String, String> {
    let entry = |(name, value): (&String, _)| (name.clone(), property_text(value));
    match source {
        schema::Properties::List(list) => {
            list.iter().map(|one| entry((&one.name, &one.value))).collect()
        }
        schema::Properties::Table(table) => table.iter().map(entry).collect(),
        schema::Properties::None => BTreeMap::new(),
    }
}
