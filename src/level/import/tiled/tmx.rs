//! Tiled's XML maps and tilesets, read by the `tiled` crate.

use std::path::Path;

use glam::Vec2;
use roxmltree::Node;
use tiled::{LayerType, Loader, ObjectShape, PropertyValue, TilesetLocation};

use super::{
    Header, Map, PackedLayer, layer_in, placing, root_group,
    tileset::{self, Tileset},
    xml,
};
use crate::level::{
    LevelError,
    folder::Folder,
    import::{
        beside,
        drawing::{Drawing, Kind, Layer, Object, Shape, Tags},
    },
};

pub(in crate::level::import) fn read(
    file: &Path,
    text: &str,
    folder: &mut Folder,
) -> Result<Drawing, LevelError> {
    let document = xml::parse(file, text, "map")?;
    let root = document.root_element();
    let header = header(file, root)?;
    header.check().map_err(|cause| xml::fault(file, root, cause))?;

    let skeleton = Some(xml::skeleton(&document));
    let reader = xml::Reader { document: skeleton, folder: Some(folder), missing: Vec::new() };
    let mut loader = Loader::with_reader(reader);
    let source = loader.load_tmx_map(file).map_err(|error| LevelError::new(file, error))?;
    let missing = loader.into_inner().1.missing;

    let mut map = Map { header, tilesets: Vec::new(), layers: Vec::new() };
    for (node, embedded) in xml::children(root, "tileset").zip(source.tilesets()) {
        let first = xml::number(file, node, "firstgid", None)?;
        map.tilesets.push(match node.attribute("source") {
            Some(external) => tileset::load(&beside(file, external), first, folder)?,
            None => Tileset { first, ..convert_tileset(embedded, node) },
        });
    }
    let mut lines = Lines { text, offset: 0, line: 1 };
    add_layers(&mut map, file, root, &mut source.layers(), &root_group(), &mut lines)?;
    let mut drawing = map.into_drawing(file, folder)?;
    drawing.notes.extend(missing.iter().map(|cause| format!("read without a template: {cause}")));
    Ok(drawing)
}

fn header(file: &Path, root: Node) -> Result<Header, LevelError> {
    let number = |name| xml::number::<usize>(file, root, name, None);
    Ok(Header {
        orientation: root.attribute("orientation").unwrap_or("orthogonal").to_owned(),
        columns: number("width")?,
        rows: number("height")?,
        tile: Vec2::new(number("tilewidth")? as f32, number("tileheight")? as f32),
        is_infinite: root.attribute("infinite") == Some("1"),
    })
}

/// Counts lines while moving forward through a text.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    fn of(&mut self, node: Node) -> usize {
        self.line += self.text[self.offset..node.range().start].matches('\n').count();
        self.offset = node.range().start;
        self.line
    }
}

/// Walks the crate's layers and the document's elements side by side.
fn add_layers(
    map: &mut Map,
    file: &Path,
    parent: Node,
    layers: &mut dyn Iterator<Item = tiled::Layer>,
    group: &Layer,
    lines: &mut Lines,
) -> Result<(), LevelError> {
    let is_layer = |node: &Node| {
        matches!(node.tag_name().name(), "layer" | "objectgroup" | "imagelayer" | "group")
    };
    for (node, source) in parent.children().filter(is_layer).zip(layers) {
        let tags = tags(&source.name, &source.user_type, &source.properties);
        let offset = Vec2::new(source.offset_x, source.offset_y);
        let layer = layer_in(group, tags, offset, source.opacity, source.visible);
        let mut packed = PackedLayer { layer, chunks: Vec::new(), image: None };
        match source.layer_type() {
            LayerType::Tiles(_) => packed.chunks = xml::chunks(file, node, lines.of(node))?,
            LayerType::Image(layer) => {
                packed.image = layer.image.as_ref().map(|image| image.source.clone());
            }
            LayerType::Objects(layer) => {
                let objects =
                    layer.objects().filter_map(|object| convert_object(object, &map.tilesets));
                packed.layer.objects = objects.collect();
            }
            LayerType::Group(inner) => {
                add_layers(map, file, node, &mut inner.layers(), &packed.layer, lines)?;
                continue;
            }
        }
        map.layers.push(packed);
    }
    Ok(())
}

/// Text on the map is no object.
fn convert_object(object: tiled::Object, tilesets: &[Tileset]) -> Option<Object> {
    let corners = |points: &[(f32, f32)]| points.iter().map(|&point| point.into()).collect();
    let (shape, size) = match object.shape {
        ObjectShape::Rect { width, height } => (Shape::Rectangle, Vec2::new(width, height)),
        ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => {
            (Shape::Ellipse, Vec2::new(width, height))
        }
        ObjectShape::Polygon { ref points } => (Shape::Polygon(corners(points)), Vec2::ZERO),
        ObjectShape::Polyline { ref points } => (Shape::Line(corners(points)), Vec2::ZERO),
        ObjectShape::Point(..) => (Shape::Rectangle, Vec2::ZERO),
        ObjectShape::Text { .. } => return None,
    };
    let tile = object.tile_data().map(|tile| {
        let index = match tile.tileset_location() {
            TilesetLocation::Map(index) => Some(*index),
            TilesetLocation::Template(own) => (object.map().tilesets().iter())
                .position(|other| other.source.file_name() == own.source.file_name()),
        };
        let flips = u32::from(tile.flip_h) << 31 | u32::from(tile.flip_v) << 30;
        let first = index.and_then(|index| tilesets.get(index)).map(|tileset| tileset.first);
        first.map_or(0, |first| first.saturating_add(tile.id()) | flips)
    });
    Some(Object {
        tags: tags(&object.name, &object.user_type, &object.properties),
        id: object.id().to_string(),
        placing: placing(Vec2::new(object.x, object.y), object.rotation),
        size,
        shape,
        tile,
    })
}

pub(super) fn read_tileset(file: &Path, text: &str) -> Result<Tileset, LevelError> {
    let document = xml::parse(file, text, "tileset")?;
    let reader =
        xml::Reader { document: Some(xml::skeleton(&document)), folder: None, missing: Vec::new() };
    let source = Loader::with_reader(reader).load_tsx_tileset(file);
    let source = source.map_err(|error| LevelError::new(file, error))?;
    Ok(convert_tileset(&source, document.root_element()))
}

fn convert_tileset(source: &tiled::Tileset, node: Node) -> Tileset {
    let kind = |tile: tiled::Tile| Kind {
        tags: tags("", &tile.user_type, &tile.properties),
        value: None,
        has_shape: tile.collision.as_ref().is_some_and(|shapes| !shapes.object_data().is_empty()),
    };
    let own_image =
        |(id, tile): (u32, tiled::Tile)| Some((id, tile.image.as_ref()?.source.clone()));
    let clear_colour = source.image.as_ref().and_then(|image| image.transparent_colour);
    Tileset {
        kinds: source.tiles().map(|(id, tile)| (id, kind(tile))).collect(),
        image: source.image.as_ref().map(|image| image.source.clone()),
        images: source.tiles().filter_map(own_image).collect(),
        clear_colour: clear_colour.map(|colour| [colour.red, colour.green, colour.blue]),
        tile: Vec2::new(source.tile_width as f32, source.tile_height as f32),
        margin: source.margin as f32,
        spacing: source.spacing as f32,
        offset: Vec2::new(source.offset_x as f32, source.offset_y as f32),
        anchor: tileset::anchor(node.attribute("objectalignment").unwrap_or_default()),
        ..Tileset::default()
    }
}

fn tags(name: &str, class: &str, properties: &tiled::Properties) -> Tags {
    let text = |value: &PropertyValue| match value {
        PropertyValue::BoolValue(value) => Some(value.to_string()),
        PropertyValue::FloatValue(value) => Some(value.to_string()),
        PropertyValue::IntValue(value) => Some(value.to_string()),
        PropertyValue::ObjectValue(value) => Some(value.to_string()),
        PropertyValue::StringValue(value) => Some(value.clone()),
        _ => None,
    };
    let properties = properties.iter().filter_map(|(key, value)| Some((key.clone(), text(value)?)));
    Tags { name: name.to_owned(), class: class.to_owned(), properties: properties.collect() }
}
