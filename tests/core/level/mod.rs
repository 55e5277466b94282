//! Levels and their files.

mod bad_input;
mod commands;
mod formats;
mod generate;
mod kinds;
mod ldtk;
mod limits;
mod mutations;
mod saving;
mod stored;
mod tiled;

use std::{fs, io::Cursor, path::Path};

use footwork::{grid::Tile, level::Level};
use image::{ImageFormat, Rgb, RgbImage};

use crate::command::Scratch;

/// What every `samples/cellar.*` holds.
const CELLAR: [&str; 6] = [
    "########", //
    "#S..#..#", //
    "#.%.#.G#", //
    "#.%....#", //
    "#..~~..#", //
    "########",
];

/// The colours of the four tiles in `tiles.png`.
const TILE_COLOURS: [[u8; 3]; 4] = [[250, 240, 200], [90, 10, 90], [120, 70, 20], [10, 20, 240]];

/// A folder with a copy of each sample, and the two that are pictures.
pub fn samples() -> Scratch {
    let folder = Scratch::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/core/level/samples");
    for entry in fs::read_dir(source).unwrap().map(Result::unwrap) {
        // Git may have checked it out with CRLF.
        let text = fs::read_to_string(entry.path()).unwrap().replace('\r', "");
        folder.write(entry.file_name().to_str().unwrap(), text);
    }
    let pixel = |x: u32, y: u32| match CELLAR[y as usize].as_bytes()[x as usize] {
        b'#' => [30, 30, 40],
        b'~' => [40, 110, 220],
        b'%' => [140, 90, 40],
        b'S' => [0, 255, 0],
        b'G' => [255, 0, 0],
        _ => [235, 235, 235],
    };
    folder.write("cellar.png", png(8, 6, pixel));
    folder.write("tiles.png", png(64, 16, |x, _| TILE_COLOURS[x as usize / 16]));
    folder
}

pub fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let image = RgbImage::from_fn(width, height, |x, y| Rgb(colour(x, y)));
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The level as text, with its start and goals.
pub fn drawn(level: &Level) -> Vec<String> {
    let symbol = |tile| match level.grid.terrain(tile).symbol() {
        _ if level.start() == Some(tile) => 'S',
        _ if level.goals().contains(&tile) => 'G',
        symbol => symbol.unwrap_or('?'),
    };
    let row = |y| (0..level.grid.width()).map(|x| symbol(Tile::new(x, y))).collect();
    (0..level.grid.height()).map(row).collect()
}

/// The tile of the marker that prints as `title`.
fn place_of(level: &Level, title: &str) -> Tile {
    level.markers.iter().find(|marker| marker.to_string() == title).unwrap().at
}

/// A Tiled map of 16-pixel tiles around `body`.
pub fn tmx(width: u32, height: u32, body: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{width}" height="{height}"
                tilewidth="16" tileheight="16">{body}</map>"#
    )
}

/// A tile layer in base64.
fn packed_layer(width: u32, height: u32, compression: &str, bytes: &[u8]) -> String {
    let text = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes);
    format!(
        r#"<layer name="Walls" width="{width}" height="{height}">
             <data encoding="base64" compression="{compression}">{text}</data></layer>"#
    )
}

fn compress(compression: &str, bytes: &[u8]) -> Vec<u8> {
    use std::io::Read;

    use flate2::{Compression, read};
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    let mut packer: Box<dyn Read> = match compression {
        "zlib" => Box::new(read::ZlibEncoder::new(bytes, Compression::fast())),
        "gzip" => Box::new(read::GzEncoder::new(bytes, Compression::fast())),
        "zstd" => return compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => Box::new(bytes),
    };
    let mut packed = Vec::new();
    packer.read_to_end(&mut packed).unwrap();
    packed
}
