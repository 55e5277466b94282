//! Tiled and LDtk files are read as their editors mean them.

mod art;
mod csv;
mod geometry;
mod guesses;
mod ldtk;
mod properties;
mod unread;

use footwork::level::{ImportOptions, Level, LevelError};

use crate::level::{drawn, tmx};

/// A Tiled map with the files around it, all in memory.
#[derive(Clone)]
pub struct Map {
    name: &'static str,
    text: String,
    options: ImportOptions,
}

impl Map {
    /// A map of 16-pixel tiles.
    pub fn new(width: u32, height: u32, parts: &[&str]) -> Self {
        Self::named("a.tmx", tmx(width, height, &parts.concat()))
    }

    pub fn named(name: &'static str, text: impl ToString) -> Self {
        Self { name, text: text.to_string(), options: ImportOptions::default() }
    }

    /// The same, with `old` in its text replaced.
    pub fn but(mut self, old: &str, new: &str) -> Self {
        assert!(self.text.contains(old), "{old}");
        self.text = self.text.replace(old, new);
        self
    }

    pub fn with(mut self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.options = self.options.with_file(name, contents.as_ref());
        self
    }

    pub fn walls(mut self, walls: &str) -> Self {
        self.options.walls = Some(walls.into());
        self
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn read(&self) -> Result<Level, LevelError> {
        Level::from_bytes_with(self.name, self.text.as_bytes(), &self.options)
    }

    #[track_caller]
    pub fn level(&self) -> Level {
        self.read().unwrap_or_else(|error| panic!("{error}"))
    }

    /// Its rows as in a text level, joined by `/`.
    #[track_caller]
    pub fn rows(&self) -> String {
        drawn(&self.level()).join("/")
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        let error = self.read().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }

    #[track_caller]
    pub fn assert_noted(&self, words: &str) {
        let notes = self.level().notes().join("\n");
        assert!(notes.contains(words), "{notes}");
    }
}

/// A tile layer, with a digit for each tile and `/` between its rows. `.` is no tile.
pub fn layer(name: &str, rows: &str) -> String {
    let (width, height) = (rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    let tiles: Vec<_> = rows.replace('/', "").replace('.', "0").chars().map(String::from).collect();
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>"#,
        tiles.join(",")
    )
}

pub fn objects(name: &str, objects: &[&str]) -> String {
    format!(r#"<objectgroup name="{name}">{}</objectgroup>"#, objects.concat())
}

/// An object with these attributes and children, over a box of pixels.
pub fn object(attributes: &str, [x, y, width, height]: [i32; 4], children: &str) -> String {
    format!(
        r#"<object {attributes} x="{x}" y="{y}" width="{width}" height="{height}">{children}</object>"#
    )
}

/// An object over one tile.
pub fn on_tile(attributes: &str, [x, y]: [i32; 2], children: &str) -> String {
    object(attributes, [x * 16, y * 16, 16, 16], children)
}

/// Properties written like `collides=true cost=4`.
pub fn set(properties: &str) -> String {
    let one = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        format!(r#"<property name="{name}" value="{value}"/>"#)
    };
    format!("<properties>{}</properties>", properties.split(' ').map(one).collect::<String>())
}

/// A tileset of square tiles, numbered from 1, with the children of each tile.
pub fn tileset(side: u32, tiles: &[&str]) -> String {
    let tiles = tiles.iter().zip(0..).map(|(tile, id)| format!(r#"<tile id="{id}">{tile}</tile>"#));
    let tiles: String = tiles.collect();
    format!(r#"<tileset firstgid="1" tilewidth="{side}" tileheight="{side}">{tiles}</tileset>"#)
}

/// What Tiled's collision editor writes for one rectangle.
pub fn collider(attributes: &str, area: [i32; 4]) -> String {
    objects("", &[&object(attributes, area, "")])
}
