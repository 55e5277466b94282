//! Reads Tiled's XML into the model, and interprets nothing.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{
    model::{
        Chunk, Data, Layer, Map, Object, Point, Properties, Property, Shapes, Template, Tile,
        Tiles, Tileset,
    },
    xml::{Element, Root},
};
use crate::level::LevelError;

type Read<T> = Result<T, LevelError>;

impl Root for Map {
    const NAME: &str = "map";

    fn from_xml(map: Element) -> Read<Self> {
        Ok(Self {
            line: Some(map.line()),
            width: map.required("width")?,
            height: map.required("height")?,
            tilewidth: map.required("tilewidth")?,
            tileheight: map.required("tileheight")?,
            orientation: map.text("orientation"),
            renderorder: map.text("renderorder"),
            infinite: map.flag("infinite")? == Some(true),
            class: map.text("class"),
            properties: properties(map),
            tilesets: map.all("tileset").map(Tileset::from_xml).collect::<Read<_>>()?,
            layers: layers(map)?,
        })
    }
}

fn layers(parent: Element) -> Read<Vec<Layer>> {
    let is_layer =
        |it: &Element| matches!(it.name(), "layer" | "objectgroup" | "imagelayer" | "group");
    parent.children().filter(is_layer).map(layer).collect()
}

fn layer(layer: Element) -> Read<Layer> {
    let (image, data) = (layer.child("image"), layer.child("data"));
    let chunks = data.into_iter().flat_map(|data| data.all("chunk").map(move |it| chunk(data, it)));
    // An empty layer of an infinite map has neither chunks nor numbers.
    let is_whole =
        |data: &Element| data.child("tile").is_some() || !data.content().trim().is_empty();
    Ok(Layer {
        line: Some(layer.line()),
        name: layer.text("name"),
        class: layer.text("class"),
        properties: properties(layer),
        visible: layer.flag("visible")?,
        opacity: layer.number("opacity")?,
        tintcolor: layer.text("tintcolor"),
        offsetx: layer.or_zero("offsetx")?,
        offsety: layer.or_zero("offsety")?,
        width: layer.number("width")?,
        height: layer.number("height")?,
        compression: data.and_then(|data| data.attribute("compression")),
        data: data
            .map(|it| if is_whole(&it) { numbers(it, it) } else { Ok(Data::Numbers(vec![])) })
            .transpose()?,
        chunks: chunks.collect::<Read<_>>()?,
        objects: objects(layer)?,
        draworder: layer.text("draworder"),
        layers: layers(layer)?,
        image: image.map(|image| image.text("source")).unwrap_or_default(),
        transparentcolor: image.map(|image| image.text("trans")).unwrap_or_default(),
        repeatx: layer.flag("repeatx")? == Some(true),
        repeaty: layer.flag("repeaty")? == Some(true),
    })
}

fn chunk(data: Element, chunk: Element) -> Read<Chunk> {
    Ok(Chunk {
        x: chunk.or_zero("x")?,
        y: chunk.or_zero("y")?,
        width: chunk.required("width")?,
        height: chunk.required("height")?,
        data: numbers(data, chunk)?,
    })
}

/// The tile numbers in `holder`, encoded as `data` says.
fn numbers(data: Element, holder: Element) -> Read<Data> {
    match data.text("encoding").as_str() {
        "" => {
            holder.all("tile").map(|it| it.or_zero("gid")).collect::<Read<_>>().map(Data::Numbers)
        }
        "csv" => Ok(Data::Csv(holder.content())),
        "base64" => Ok(Data::Base64(holder.content())),
        other => Err(data.fault(format!("unknown encoding `{other:.20}`"))),
    }
}

fn objects(parent: Element) -> Read<Vec<Object>> {
    parent.all("object").map(object).collect()
}

fn object(object: Element) -> Read<Object> {
    Ok(Object {
        id: object.or_zero("id")?,
        x: object.or_zero("x")?,
        y: object.or_zero("y")?,
        template: object.attribute("template"),
        name: object.attribute("name"),
        r#type: object.text("type"),
        class: object.text("class"),
        properties: properties(object),
        width: object.number("width")?,
        height: object.number("height")?,
        rotation: object.number("rotation")?,
        visible: object.flag("visible")?,
        opacity: object.number("opacity")?,
        gid: object.number("gid")?,
        ellipse: object.child("ellipse").is_some(),
        capsule: object.child("capsule").is_some(),
        point: object.child("point").is_some(),
        polygon: object.child("polygon").map(points).transpose()?,
        polyline: object.child("polyline").map(points).transpose()?,
        text: object.child("text").map(|_| IgnoredAny),
    })
}

fn points(shape: Element) -> Read<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let points: Option<_> = shape.text("points").split_whitespace().map(point).collect();
    points.ok_or_else(|| shape.fault("`points` are pairs of numbers, like 0,0 16,8"))
}

impl Root for Template {
    const NAME: &str = "template";

    fn from_xml(template: Element) -> Read<Self> {
        let only = template.child("object").ok_or_else(|| template.fault("it holds no object"))?;
        let tileset = template.child("tileset").map(Tileset::from_xml).transpose()?;
        Ok(Self { object: object(only)?, tileset })
    }
}

impl Root for Tileset {
    const NAME: &str = "tileset";

    fn from_xml(tileset: Element) -> Read<Self> {
        let image = tileset.child("image");
        let point = |it: Element| Ok(Point { x: it.or_zero("x")?, y: it.or_zero("y")? });
        Ok(Self {
            firstgid: tileset.or_zero("firstgid")?,
            source: tileset.attribute("source"),
            image: image.map(|image| image.text("source")).unwrap_or_default(),
            transparentcolor: image.map(|image| image.text("trans")).unwrap_or_default(),
            tilewidth: tileset.or_zero("tilewidth")?,
            tileheight: tileset.or_zero("tileheight")?,
            margin: tileset.or_zero("margin")?,
            spacing: tileset.or_zero("spacing")?,
            tileoffset: tileset.child("tileoffset").map_or(Ok(Point::default()), point)?,
            objectalignment: tileset.text("objectalignment"),
            tilerendersize: tileset.text("tilerendersize"),
            fillmode: tileset.text("fillmode"),
            tiles: Some(Tiles::List(tileset.all("tile").map(tile).collect::<Read<_>>()?)),
            ..Self::default()
        })
    }
}

fn tile(tile: Element) -> Read<Tile> {
    let image = tile.child("image");
    let shapes = tile.child("objectgroup").map(objects).transpose()?;
    Ok(Tile {
        id: tile.required("id")?,
        r#type: tile.text("type"),
        class: tile.text("class"),
        properties: properties(tile),
        image: image.map(|image| image.text("source")).unwrap_or_default(),
        imagewidth: image.map_or(Ok(None), |image| image.number("width"))?,
        imageheight: image.map_or(Ok(None), |image| image.number("height"))?,
        x: tile.or_zero("x")?,
        y: tile.or_zero("y")?,
        width: tile.number("width")?,
        height: tile.number("height")?,
        objectgroup: shapes.map(|objects| Shapes { objects }),
    })
}

fn properties(owner: Element) -> Properties {
    Properties(owner.all("properties").flat_map(|it| it.all("property")).map(property).collect())
}

/// As in JSON, the members of a class lose their types, and the items of a list keep them.
fn property(source: Element) -> Property {
    let r#type = source.text("type");
    let item = |item: Element| {
        let Property { r#type, propertytype, value, .. } = property(item);
        Value::from_iter([
            ("type", r#type.into()),
            ("propertytype", propertytype.into()),
            ("value", value),
        ])
    };
    let value = match r#type.as_str() {
        "class" => properties(source).0.into_iter().map(|it| (it.name, it.value)).collect(),
        "list" => source.all("item").map(item).collect(),
        _ => source.attribute("value").unwrap_or_else(|| source.content()).into(),
    };
    Property { name: source.text("name"), r#type, propertytype: source.text("propertytype"), value }
}
