//! Decodes a layer's tile numbers, and never unpacks more than the layer says it holds.

use std::io::{self, Read};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy::UptoBytes, FrameDecoder};

use super::model::{self, Data};
use crate::{grid::Tile, level::import::drawing::Chunk};

/// How far from the origin an infinite map may have tiles, and still be placed to the pixel.
const MAX_OFFSET: u32 = 1 << 16;

/// The error ends a sentence that begins with the layer's name.
pub(super) fn unpack(packed: model::Chunk, compression: &str) -> Result<Chunk, String> {
    let model::Chunk { x, y, width, height, data } = packed;
    let (corner, area) = (Tile::new(x, y), u64::from(width) * u64::from(height));
    if x.unsigned_abs().max(y.unsigned_abs()) > MAX_OFFSET {
        return Err(format!("has tiles at {corner}, too far from the origin"));
    }
    let numbers = match data {
        Data::Numbers(numbers) => numbers,
        Data::Csv(text) => from_csv(&text, area)?,
        Data::Base64(text) => from_base64(text, compression, area)?,
    };
    match numbers.len() as u64 {
        found if found < area => Err(format!("holds {found} tiles, not {width} × {height}")),
        found if found > area => Err(format!("holds more than its {width} × {height} tiles")),
        _ => Ok(Chunk { corner, width: width as usize, numbers }),
    }
}

fn from_csv(text: &str, area: u64) -> Result<Vec<u32>, String> {
    let fields = text.split([',', '\n']).map(str::trim).filter(|field| !field.is_empty());
    let number =
        |field: &str| field.parse().map_err(|_| format!("has `{field:.20}` for a tile number"));
    fields.take(area as usize + 1).map(number).collect()
}

fn from_base64(mut text: String, compression: &str, area: u64) -> Result<Vec<u32>, String> {
    let broken = |error: &dyn std::fmt::Display| format!("cannot be unpacked: {error}");
    text.retain(|letter| !letter.is_ascii_whitespace());
    let packed = base64::prelude::BASE64_STANDARD.decode(text).map_err(|error| broken(&error))?;
    let packed = packed.as_slice();
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(from_zstd(packed, area * 4).map_err(|error| broken(&error))?),
        other => return Err(format!("uses the unknown compression `{other}`")),
    };
    read_numbers(unpacker, area + 1).map_err(|error| broken(&error))
}

/// The crate's own reader would first fill as large a window as the frame asks for.
fn from_zstd(mut packed: &[u8], bytes: u64) -> io::Result<impl Read> {
    let (mut frame, enough) = (FrameDecoder::new(), UptoBytes(bytes as usize + 1));
    frame.init(&mut packed).map_err(io::Error::other)?;
    if !frame.decode_blocks(packed, enough).map_err(io::Error::other)? {
        return Err(io::Error::other("it holds more than its tiles"));
    }
    let unpacked = frame.collect().unwrap_or_default();
    match frame.get_checksum_from_data() {
        Some(sum) if Some(sum) != frame.get_calculated_checksum() => {
            Err(io::Error::other("its checksum is wrong"))
        }
        _ => Ok(io::Cursor::new(unpacked)),
    }
}

fn read_numbers(unpacker: impl Read, limit: u64) -> io::Result<Vec<u32>> {
    const BLOCK: u64 = 1 << 16;
    let mut unpacker = unpacker.take(limit * 4);
    let (mut numbers, mut block) = (Vec::with_capacity(limit as usize), Vec::new());
    while unpacker.by_ref().take(BLOCK).read_to_end(&mut block)? > 0 {
        numbers.extend(block.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        block.clear();
    }
    Ok(numbers)
}
