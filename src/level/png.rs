//! Levels painted with a pixel per tile.

use std::{collections::HashMap, io::Cursor, path::Path};

use png::{ColorType, Decoder, DecodingError, Encoder, Limits, Reader, Transformations};

use super::{Level, LevelError, Marker, rows};
use crate::grid::{Grid, Terrain};

/// The colour of each symbol of a text level.
const PALETTE: [(char, [u8; 3]); 7] = [
    ('.', [255, 255, 255]),
    ('#', [0, 0, 0]),
    ('~', [0, 0, 255]),
    (',', [0, 128, 0]),
    ('%', [128, 64, 0]),
    ('S', [0, 255, 0]),
    ('G', [255, 0, 0]),
];
const USUAL_RULE: &str = "walls come from dark pixels; blue is water, green grass, brown mud, \
                          pure green the start and pure red a goal";

/// A PNG file that has been read up to its pixels, so that its size can be refused first.
pub(super) struct Png<'a>(Reader<Cursor<&'a [u8]>>);

impl<'a> Png<'a> {
    /// For all but the pixels. A colour profile is packed too, and could unpack to any size.
    const MAX_BYTES: usize = 8 << 20;

    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, DecodingError> {
        let limits = Limits { bytes: Self::MAX_BYTES };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), limits);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.read_info().map(Self)
    }

    pub(super) fn size(&self) -> (u32, u32) {
        self.0.info().size()
    }

    /// Row by row, as red, green, blue and opacity.
    pub(super) fn pixels(mut self) -> Result<Vec<[u8; 4]>, DecodingError> {
        let (width, height) = self.size();
        let mut pixels = vec![[0; 4]; width as usize * height as usize];
        if self.0.next_frame(pixels.as_flattened_mut())?.color_type == ColorType::Rgba {
            return Ok(pixels);
        }
        let greys = pixels.as_flattened().as_chunks().0.iter().take(pixels.len());
        Ok(greys.map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect())
    }
}

/// `walls` is `dark`, `light`, or the one colour that blocks.
pub(super) fn read(file: &Path, bytes: &[u8], walls: Option<&str>) -> Result<Level, LevelError> {
    let fault = |cause: &dyn std::fmt::Display| LevelError::new(file, cause);
    let broken = |error| fault(&format!("this is not a whole PNG image: {error}"));
    let png = Png::open(bytes).map_err(broken)?;
    let (width, height) = png.size();
    let grid = Grid::new(width as usize, height as usize, Terrain::GROUND);
    let mut level = Level::named_after(file, grid.map_err(|error| fault(&error))?);
    let image = png.pixels().map_err(broken)?;
    let rule = Rule::named(walls).map_err(|cause| fault(&cause))?;

    for (tile, pixel) in level.grid.tiles().zip(image) {
        let symbol = rule.symbol(pixel);
        level.grid.set(tile, Terrain::from_symbol(symbol).unwrap_or(Terrain::GROUND));
        level.markers.extend(rows::marker_name(symbol).map(|name| Marker::new(name, tile)));
        if level.markers.len() > Level::MAX_MARKERS {
            return Err(fault(
                &"too much of it is pure red or green, which mark goals and the start",
            ));
        }
    }
    let open = level.grid.tiles().filter(|&tile| level.grid.terrain(tile).is_open()).count();
    if walls.is_none() && open == 0 {
        return Err(fault(
            &"every pixel is dark or blue, and blocks; give the walls' colour with --walls",
        ));
    }
    let note = walls.map_or(USUAL_RULE.into(), |walls| format!("walls come from {walls} pixels"));
    level.source.notes.push(note);
    if open == level.grid.area() {
        level.source.notes.push("no pixel is a wall by that rule".into());
    }
    level.source.is_imported = true;
    Ok(level)
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Dark,
    Light,
    Colour([u8; 3]),
}

impl Rule {
    fn named(name: Option<&str>) -> Result<Self, String> {
        let name = name.unwrap_or("dark").to_lowercase();
        let digits = name.trim_start_matches('#');
        match (digits, u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            ("dark" | "black", _) => Ok(Self::Dark),
            ("light" | "white", _) => Ok(Self::Light),
            (_, Ok([_, rgb @ ..])) if digits.len() == 6 => Ok(Self::Colour(rgb)),
            _ => Err(format!(
                "in a picture, --walls is dark, light or a colour like 3a2f10, not `{name}`"
            )),
        }
    }

    /// A clear pixel is ground.
    fn symbol(self, [red, green, blue, opacity]: [u8; 4]) -> char {
        let colour = [red, green, blue];
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let is_grey = high - low < 64;
        let is_dark = u16::from(high) + u16::from(low) < 256;
        let is_near =
            |other: [u8; 3]| colour.iter().zip(other).all(|(own, other)| own.abs_diff(other) < 40);
        match self {
            _ if opacity < 128 => '.',
            Self::Colour(wall) if wall == colour => '#',
            Self::Colour(_) => '.',
            _ if is_grey && is_dark == (self == Self::Dark) => '#',
            _ if is_grey => '.',
            _ if is_near([0, 255, 0]) => 'S',
            _ if is_near([255, 0, 0]) => 'G',
            _ if high == blue => '~',
            _ if high == green && red < green - 24 => ',',
            _ if high < 200 => '%',
            _ => '.',
        }
    }
}

/// The level's text form, a pixel per symbol.
pub(super) fn write(level: &Level) -> Vec<u8> {
    let (text, palette) = (rows::write(level), HashMap::from(PALETTE));
    let symbols = text.lines().flat_map(str::chars);
    let rgb: Vec<u8> = symbols.flat_map(|symbol| palette[&symbol]).collect();
    let mut file = Vec::new();
    let mut encoder =
        Encoder::new(&mut file, level.grid.width() as u32, level.grid.height() as u32);
    encoder.set_color(ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("memory takes any picture");
    file
}
