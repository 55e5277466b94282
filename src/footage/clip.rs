//! Packs a run of frames.
//!
//! A table's rows from all frames are sorted by thing and then by frame, so that each column runs
//! through one thing's life after another. What stands still or moves evenly then has differences
//! of zero, which deflate to almost nothing.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Serialize};

use super::{FootageWriter, Frame, Table};

/// No clip that was written is near these; they bound what a damaged one can ask for.
const MOST_BYTES: u64 = 32 << 20;
const MOST_TABLES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Clip {
    pub frames: u16,
    /// Base64 of zlib of postcard: for each table, a [`Column`] of frame numbers and then its own.
    pub data: String,
}

/// Numbers, replaced `depth` times by the differences between neighbours.
#[derive(Serialize, Deserialize)]
struct Column {
    depth: u8,
    cells: Vec<i32>,
}

impl Clip {
    pub(super) fn pack(frames: &[Frame]) -> Self {
        let tables: Vec<_> =
            (0..frames[0].0.len()).map(|table| columns_of(frames, table)).collect();
        let plain = postcard::to_extend(&tables, Vec::new()).expect("numbers can be written");
        let mut packed = Vec::new();
        let mut packer = ZlibEncoder::new(plain.as_slice(), Compression::default());
        packer.read_to_end(&mut packed).expect("memory can be read");
        Self { frames: frames.len() as u16, data: BASE64_STANDARD.encode(packed) }
    }

    /// `None` if it is damaged.
    pub(super) fn unpack(&self) -> Option<Vec<Frame>> {
        let (packed, mut plain) = (BASE64_STANDARD.decode(&self.data).ok()?, Vec::new());
        ZlibDecoder::new(packed.as_slice()).take(MOST_BYTES).read_to_end(&mut plain).ok()?;
        let tables: Vec<Vec<Column>> = postcard::from_bytes(&plain).ok()?;
        if tables.len() > MOST_TABLES || usize::from(self.frames) > FootageWriter::CLIP_FRAMES {
            return None;
        }
        let mut frames = vec![Frame::default(); self.frames.into()];
        for columns in tables {
            let columns: Vec<_> =
                columns.into_iter().map(Column::numbers).collect::<Option<_>>()?;
            let (numbers, own) = columns.split_first().filter(|split| !split.1.is_empty())?;
            let empty = Table { width: own.len(), cells: Vec::new() };
            frames.iter_mut().for_each(|frame| frame.0.push(empty.clone()));
            for (row, &number) in numbers.iter().enumerate() {
                let table = frames.get_mut(usize::try_from(number).ok()?)?.0.last_mut()?;
                for column in own {
                    table.cells.push(*column.get(row)?);
                }
            }
        }
        Some(frames)
    }
}

fn columns_of(frames: &[Frame], table: usize) -> Vec<Column> {
    let numbered = frames.iter().zip(0..);
    let mut rows: Vec<(i32, &[i32])> = numbered
        .flat_map(|(frame, number)| frame.0[table].rows().map(move |row| (number, row)))
        .collect();
    rows.sort_by_key(|(_, row)| row[0]);
    let own = |column| Column::of(rows.iter().map(|(_, row)| row[column]).collect());
    let numbers = Column::of(rows.iter().map(|&(number, _)| number).collect());
    [numbers].into_iter().chain((0..frames[0].0[table].width).map(own)).collect()
}

impl Column {
    const DEEPEST: u8 = 2;

    /// Takes differences for as long as that makes the numbers shorter.
    fn of(cells: Vec<i32>) -> Self {
        let mut column = Self { depth: 0, cells };
        while column.depth < Self::DEEPEST {
            let mut last = 0;
            let difference = |&cell: &i32| cell.wrapping_sub(std::mem::replace(&mut last, cell));
            let deeper = Self {
                depth: column.depth + 1,
                cells: column.cells.iter().map(difference).collect(),
            };
            if deeper.bits() >= column.bits() {
                break;
            }
            column = deeper;
        }
        column
    }

    fn bits(&self) -> usize {
        self.cells.iter().map(|cell| (32 - cell.unsigned_abs().leading_zeros()) as usize).sum()
    }

    fn numbers(mut self) -> Option<Vec<i32>> {
        for _ in 0..Some(self.depth).filter(|&depth| depth <= Self::DEEPEST)? {
            let mut sum = 0_i32;
            for cell in &mut self.cells {
                sum = sum.wrapping_add(*cell);
                *cell = sum;
            }
        }
        Some(self.cells)
    }
}
