//! What Tiled's files hold, in the names of its JSON format. Its XML is read into the same types.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, SeqAccess, Visitor},
};
use serde_json::Value;

#[derive(Deserialize)]
pub(super) struct Map {
    pub width: usize,
    pub height: usize,
    pub tilewidth: f32,
    pub tileheight: f32,
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub orientation: String,
    #[serde(default)]
    pub renderorder: String,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub properties: Properties,
    #[serde(skip)]
    pub line: Option<usize>,
}

/// A layer of tiles, of objects or of other layers, or an image.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub tintcolor: String,
    pub offsetx: f32,
    pub offsety: f32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub draworder: String,
    pub layers: Vec<Layer>,
    pub image: String,
    pub transparentcolor: String,
    pub repeatx: bool,
    pub repeaty: bool,
    #[serde(skip)]
    pub line: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// What an object does not give, its template may.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub x: f32,
    pub y: f32,
    pub template: Option<String>,
    pub name: Option<String>,
    /// The class, in every version but 1.9.
    pub r#type: String,
    pub class: String,
    pub properties: Properties,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub rotation: Option<f32>,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub gid: Option<u32>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    /// Empty in a collection, where each tile has its own.
    pub image: String,
    pub transparentcolor: String,
    pub tilewidth: f32,
    pub tileheight: f32,
    pub margin: f32,
    pub spacing: f32,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub tiles: Option<Tiles>,
    /// Where tiles had their properties before Tiled 1.2.
    pub tileproperties: BTreeMap<u32, Properties>,
}

/// A list, or before Tiled 1.2 a table by id.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of tiles")]
pub(super) enum Tiles {
    List(Vec<Tile>),
    Table(BTreeMap<String, Tile>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    pub r#type: String,
    pub class: String,
    pub properties: Properties,
    pub image: String,
    pub imagewidth: Option<f32>,
    pub imageheight: Option<f32>,
    /// With `y`, `width` and `height`, the part of its image that it shows.
    pub x: f32,
    pub y: f32,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub objectgroup: Option<Shapes>,
}

#[derive(Deserialize)]
pub(super) struct Shapes {
    #[serde(default)]
    pub objects: Vec<Object>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Properties(pub Vec<Property>);

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    pub r#type: String,
    /// The class or enum of the project that it is a value of.
    #[serde(alias = "propertyType")]
    pub propertytype: String,
    pub value: Value,
}

/// A list, or before Tiled 1.2 a table by name.
impl TryFrom<Value> for Properties {
    type Error = serde_json::Error;

    fn try_from(source: Value) -> Result<Self, Self::Error> {
        let untyped = |(name, value)| Property { name, value, ..Property::default() };
        match source {
            Value::Null => Ok(Self::default()),
            Value::Object(table) => Ok(Self(table.into_iter().map(untyped).collect())),
            list => serde_json::from_value(list).map(Self),
        }
    }
}

pub(super) enum Data {
    Numbers(Vec<u32>),
    Csv(String),
    Base64(String),
}

// An untagged enum would first copy every number at eight times its size.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("tile numbers, as a list or in base64")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Base64(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Data::Numbers)
    }
}
