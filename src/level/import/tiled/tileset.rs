//! Tilesets, inside a map or in files of their own.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use glam::Vec2;

use super::{tmj, tmx};
use crate::level::{LevelError, folder::Folder, import::drawing::Kind};

/// Lengths are in pixels.
#[derive(Default)]
pub(super) struct Tileset {
    /// The number that the map gives to its first tile.
    pub first: u32,
    pub kinds: BTreeMap<u32, Kind>,
    /// The one image that its tiles are cut from.
    pub image: Option<PathBuf>,
    /// The image of each tile, in a collection.
    pub images: BTreeMap<u32, PathBuf>,
    pub clear_colour: Option<[u8; 3]>,
    pub tile: Vec2,
    pub margin: f32,
    pub spacing: f32,
    /// How far from their cells its tiles are drawn.
    pub offset: Vec2,
    /// The point of a tile object that its position gives, from 0,0 to 1,1.
    pub anchor: Vec2,
    /// Why its file could not be read.
    pub missing: Option<LevelError>,
}

/// Reads a tileset's file. One that is absent stops nothing; one that is broken does.
pub(super) fn load(file: &Path, first: u32, folder: &mut Folder) -> Result<Tileset, LevelError> {
    let tileset = match folder.read_shared(file) {
        Ok(bytes) => {
            let text = crate::files::decode(file, &bytes)?;
            let is_xml = text.trim_start().starts_with('<');
            if is_xml { tmx::read_tileset(file, &text)? } else { tmj::read_tileset(file, &text)? }
        }
        Err(error) => Tileset { missing: Some(error), anchor: Vec2::Y, ..Tileset::default() },
    };
    Ok(Tileset { first, ..tileset })
}

/// The tileset that a tile number belongs to, among some sorted by their first numbers.
pub(super) fn holding(tilesets: &[Tileset], number: u32) -> Option<&Tileset> {
    tilesets[..tilesets.partition_point(|tileset| tileset.first <= number)].last()
}

/// The anchor that an `objectalignment` such as `topleft` names.
pub(super) fn anchor(alignment: &str) -> Vec2 {
    let along = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    match alignment {
        "" | "unspecified" => Vec2::Y,
        _ => Vec2::new(along("left", "right"), along("top", "bottom")),
    }
}
