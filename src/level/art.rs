//! What an imported map looks like: its tileset images, and where each piece of them goes.

use std::{
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use glam::{Affine2, Vec2};

use super::{folder::Folder, png::Png};

/// A map of more pieces than this is shown without its art.
pub(super) const MAX_STAMPS: usize = 1 << 21;
/// The most pixels in all the images of one map.
const MAX_PIXELS: u64 = 1 << 26;

/// A map's picture, as pieces to draw in order.
pub(crate) struct Art {
    /// The pixels per tile that it was drawn at.
    pub scale: u32,
    pub sheets: Vec<Sheet>,
    pub stamps: Vec<Stamp>,
}

/// A PNG file, decoded only when it is drawn.
pub(crate) struct Sheet {
    bytes: Arc<[u8]>,
    finish: Finish,
}

/// What is done to the colours of a sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Finish {
    /// The colour that stands for transparent.
    pub clear_colour: Option<[u8; 3]>,
    /// What every colour is multiplied by.
    pub tint: [u8; 3],
}

impl Default for Finish {
    fn default() -> Self {
        Self { clear_colour: None, tint: [u8::MAX; 3] }
    }
}

/// One piece of a sheet, placed on the map.
pub(crate) struct Stamp {
    pub sheet: usize,
    /// The piece's top-left corner on the sheet, in pixels.
    pub corner: Vec2,
    /// Its size there.
    pub size: Vec2,
    /// Takes the unit square to its place on the map, in tiles.
    pub placing: Affine2,
    pub opacity: f32,
}

impl Sheet {
    /// Its width and height, and its pixels as red, green, blue and opacity.
    pub(crate) fn decode(&self) -> Option<((u32, u32), Vec<[u8; 4]>)> {
        let png = Png::open(&self.bytes).ok()?;
        let (size, mut pixels) = (png.size(), png.pixels().ok()?);
        for [colour @ .., opacity] in &mut pixels {
            if self.finish.clear_colour == Some(*colour) {
                *opacity = 0;
            }
            for (part, tint) in colour.iter_mut().zip(self.finish.tint) {
                *part = (u16::from(*part) * u16::from(tint) / 255) as u8;
            }
        }
        Some((size, pixels))
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Art({} stamps)", self.stamps.len())
    }
}

/// Gathers the art of one level. One missing image drops it all: half a picture would mislead.
#[derive(Default)]
pub(super) struct Easel {
    sheets: Vec<Sheet>,
    stamps: Vec<Stamp>,
    known: HashMap<(PathBuf, Finish), (usize, Vec2)>,
    pixels: u64,
    fault: Option<String>,
}

impl Easel {
    /// The number and size of the sheet in `file`, or `None` once the art has been given up.
    pub(super) fn sheet(
        &mut self,
        folder: &mut Folder,
        file: &Path,
        finish: Finish,
    ) -> Option<(usize, Vec2)> {
        folder.mention(file);
        let key = (file.to_owned(), finish);
        if self.fault.is_none() && !self.known.contains_key(&key) {
            self.fault = self.add_sheet(folder, file, finish).err();
        }
        self.known.get(&key).copied().filter(|_| self.fault.is_none())
    }

    fn add_sheet(
        &mut self,
        folder: &mut Folder,
        file: &Path,
        finish: Finish,
    ) -> Result<(), String> {
        let bytes = folder.read_shared(file).map_err(|error| error.to_string())?;
        let (width, height) = (Png::open(&bytes).map(|png| png.size()))
            .map_err(|_| format!("{} is not a PNG image", file.display()))?;
        self.pixels += u64::from(width) * u64::from(height);
        if self.pixels > MAX_PIXELS {
            return Err(format!("its images hold more than {MAX_PIXELS} pixels"));
        }
        let size = Vec2::new(width as f32, height as f32);
        self.known.insert((file.to_owned(), finish), (self.sheets.len(), size));
        self.sheets.push(Sheet { bytes, finish });
        Ok(())
    }

    /// Gives `None` once the art has been given up.
    pub(super) fn stamp(&mut self, stamp: Stamp) -> Option<()> {
        if self.stamps.len() < MAX_STAMPS {
            self.stamps.push(stamp);
        } else {
            self.give_up(format!("it has more than {MAX_STAMPS} pieces"));
        }
        self.fault.is_none().then_some(())
    }

    pub(super) fn give_up(&mut self, cause: String) {
        self.fault.get_or_insert(cause);
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.fault.is_some()
    }

    /// The art, whose stamps were placed in pixels, on tiles of `tile` pixels; or why there is none.
    pub(super) fn finish(mut self, tile: Vec2) -> Result<Option<Art>, String> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        for stamp in &mut self.stamps {
            stamp.placing = Affine2::from_scale(tile.recip()) * stamp.placing;
        }
        let art =
            Art { scale: tile.max_element() as u32, sheets: self.sheets, stamps: self.stamps };
        Ok(Some(art).filter(|art| !art.stamps.is_empty()))
    }
}

/// Turns the unit square over: across its diagonal first, then left to right, then top to bottom.
pub(super) fn flipping(diagonal: bool, across: bool, down: bool) -> Affine2 {
    let swap = Affine2::from_cols(Vec2::Y, Vec2::X, Vec2::ZERO);
    let flips = Vec2::new(f32::from(across), f32::from(down));
    let mirror = Affine2::from_scale_angle_translation(1.0 - 2.0 * flips, 0.0, flips);
    if diagonal { mirror * swap } else { mirror }
}
