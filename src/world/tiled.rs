//! Tiled's `.world` files, which give maps their places.

use std::path::{Path, PathBuf};

use glam::Vec2;
use regex_lite::Regex;
use serde::Deserialize;

use super::folder;
use crate::{
    files,
    level::{LevelError, folder::tidy},
};

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<Entry>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "fileName")]
    file: String,
    #[serde(default)]
    x: f32,
    #[serde(default)]
    y: f32,
}

/// Places each file beside the world by two numbers in its name.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    #[serde(default)]
    offset_x: f32,
    #[serde(default)]
    offset_y: f32,
}

pub(super) fn is_world(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("world"))
}

/// Each map's file, and the pixel of its origin.
pub(super) fn read(file: &Path) -> Result<Vec<(PathBuf, Vec2)>, LevelError> {
    let world: WorldFile = serde_json::from_str(&files::read_text(file)?)
        .map_err(|error| LevelError::new(file, format!("this is not a Tiled world: {error}")))?;
    let home = file.parent().unwrap_or(Path::new(""));
    let place =
        |map: &Entry| (tidy(&home.join(map.file.replace('\\', "/"))), Vec2::new(map.x, map.y));
    let mut maps: Vec<_> = world.maps.iter().map(place).collect();
    for pattern in &world.patterns {
        let fault = |cause: &str| {
            LevelError::new(file, format!("the pattern `{}` {cause}", pattern.regexp))
        };
        let regex =
            Regex::new(&pattern.regexp).map_err(|it| fault(&format!("is not understood: {it}")))?;
        let count = maps.len();
        let placed = |map: PathBuf| Some((pattern.place(&regex, &map)?, map));
        maps.extend(folder::list(home)?.into_iter().filter_map(placed).map(|(at, map)| (map, at)));
        if maps.len() == count {
            return Err(fault("finds two numbers in the name of no file"));
        }
    }
    Ok(maps)
}

impl Pattern {
    fn place(&self, regex: &Regex, map: &Path) -> Option<Vec2> {
        let found = regex.captures(map.file_name()?.to_str()?)?;
        let [x, y] = [1, 2].map(|group| found.get(group)?.as_str().parse::<f32>().ok());
        let step = Vec2::new(self.multiplier_x.unwrap_or(1.0), self.multiplier_y.unwrap_or(1.0));
        Some(Vec2::new(x?, y?) * step + Vec2::new(self.offset_x, self.offset_y))
    }
}
