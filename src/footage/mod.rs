//! What happened in a game, tick by tick, as tables of whole numbers that pack small.
//!
//! Tables and columns are only ever added at the end, and one that is absent reads as zeros. So
//! footage outlives the code that took it.

mod clip;

use clip::Clip;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A place is held to one part in this many of a tile.
const STEPS_PER_TILE: f32 = 64.0;

/// A length in tiles, as a cell.
pub(crate) fn from_tiles(length: f32) -> i32 {
    (length * STEPS_PER_TILE).round() as i32
}

/// The point that two cells hold.
pub(crate) fn to_point(x: i32, y: i32) -> Vec2 {
    Vec2::new(x as f32, y as f32) / STEPS_PER_TILE
}

/// One tick. A row's first cell names the thing that it is about, and rows come in that order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame(Vec<Table>);

#[derive(Clone, Debug, PartialEq)]
struct Table {
    width: usize,
    /// Row by row.
    cells: Vec<i32>,
}

impl Frame {
    /// The same, with one more table.
    pub(crate) fn with<const WIDTH: usize>(
        mut self,
        rows: impl Iterator<Item = [i32; WIDTH]>,
    ) -> Self {
        self.0.push(Table { width: WIDTH, cells: rows.flatten().collect() });
        self
    }

    pub(crate) fn rows<const WIDTH: usize>(
        &self,
        table: usize,
    ) -> impl Iterator<Item = [i32; WIDTH]> {
        let rows = self.0.get(table).into_iter().flat_map(Table::rows);
        rows.map(|row| std::array::from_fn(|column| row.get(column).copied().unwrap_or(0)))
    }

    fn cell_count(&self) -> usize {
        self.0.iter().map(|table| table.cells.len()).sum()
    }
}

impl Table {
    fn rows(&self) -> impl Iterator<Item = &[i32]> {
        self.cells.chunks_exact(self.width)
    }
}

/// Frames, in clips that each unpack by themselves, so that any frame is quick to reach.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Footage {
    clips: Vec<Clip>,
    /// The number of the first frame of the clip that was last read, and its frames.
    #[serde(skip)]
    unpacked: (u64, Vec<Frame>),
}

impl Footage {
    pub(crate) fn frame_count(&self) -> u64 {
        self.clips.iter().map(|clip| u64::from(clip.frames)).sum()
    }

    /// A frame, counted from 0. The error says what is wrong with the footage.
    pub(crate) fn frame(&mut self, number: u64) -> Result<&Frame, String> {
        let (first, frames) = &mut self.unpacked;
        if !(*first..*first + frames.len() as u64).contains(&number) {
            let mut end = 0;
            let clip = self.clips.iter().find(|clip| {
                end += u64::from(clip.frames);
                number < end
            });
            let unpacked = clip.and_then(Clip::unpack);
            *frames = unpacked.ok_or_else(|| format!("its footage is damaged at tick {number}"))?;
            *first = end - frames.len() as u64;
        }
        Ok(&frames[(number - *first) as usize])
    }
}

/// Takes frames as they come.
#[derive(Default)]
pub(crate) struct FootageWriter {
    clips: Vec<Clip>,
    waiting: Vec<Frame>,
    waiting_cells: usize,
}

impl FootageWriter {
    /// A clip ends at whichever of these comes first, so that packing it holds up no frame for long.
    const CLIP_FRAMES: usize = 900;
    const CLIP_CELLS: usize = 1_000_000;

    /// All frames of one game have the same tables and columns.
    pub(crate) fn add(&mut self, frame: Frame) {
        self.waiting_cells += frame.cell_count();
        self.waiting.push(frame);
        if self.waiting.len() == Self::CLIP_FRAMES || self.waiting_cells >= Self::CLIP_CELLS {
            self.clips.push(Clip::pack(&self.waiting));
            (self.waiting, self.waiting_cells) = (Vec::new(), 0);
        }
    }

    /// What the finished clips take in a file.
    pub(crate) fn bytes(&self) -> usize {
        self.clips.iter().map(|clip| clip.data.len()).sum()
    }

    /// All frames so far.
    pub(crate) fn footage(&self) -> Footage {
        let last = (!self.waiting.is_empty()).then(|| Clip::pack(&self.waiting));
        Footage { clips: self.clips.iter().cloned().chain(last).collect(), ..Footage::default() }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn any_frames_come_back_whole_in_any_order() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut frame = |number: i32| {
            let present: Vec<_> = (0..6).filter(|_| random.random_bool(0.7)).collect();
            let smooth = present.iter().map(|&thing| [thing, number * thing, number / 7]);
            let wild = present.iter().map(|&thing| [thing / 2, random.random()]);
            Frame::default().with(smooth).with(wild).with([[0; 1]; 0].into_iter())
        };
        let frames: Vec<_> = (0..2000).map(&mut frame).collect();
        let mut writer = FootageWriter::default();
        frames.iter().for_each(|frame| writer.add(frame.clone()));
        let saved = serde_json::to_string(&writer.footage()).unwrap();
        let mut footage: Footage = serde_json::from_str(&saved).unwrap();
        assert_eq!(footage.frame_count(), 2000);
        for number in (0..2000).chain([3, 1999, 900, 899]) {
            assert_eq!(footage.frame(number), Ok(&frames[number as usize]));
        }
        assert!(footage.frame(2000).is_err());
    }

    #[test]
    fn columns_and_tables_that_came_later_read_as_zeros() {
        let frame = Frame::default().with([[7, 8]].into_iter());
        assert_eq!(frame.rows(0).collect::<Vec<_>>(), [[7, 8, 0]]);
        assert_eq!(frame.rows::<2>(1).count(), 0);
    }
}
