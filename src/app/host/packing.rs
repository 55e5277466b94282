//! A level in a few letters that are safe in a link.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};

use crate::level::{Level, Recipe};

/// How a packed level begins. No level's name has a full stop.
const FORMAT: &str = "1.";
/// Every browser takes a link of this length, and so do most mail programs.
const MOST_LETTERS: usize = 8000;
/// The most text that is packed or unpacked.
const MOST_BYTES: usize = 300_000;

const DAMAGED: &str = "The level in this link is damaged. A link is often cut short when it is \
    copied, so ask for it again.";

/// A built-in level's name, or else its native file with zlib and Base64.
pub(super) fn pack(level: &Level) -> Result<String, String> {
    let refusal = || {
        format!(
            "This level is too large for a link of {MOST_LETTERS} letters. Send its file instead."
        )
    };
    let text = (level.grid.area() <= MOST_BYTES).then(|| level.to_toml());
    let text = text.filter(|text| text.len() <= MOST_BYTES).ok_or_else(refusal)?;
    let is_it = |name: &&str| Level::built_in(name).as_ref() == Some(level);
    if let Some(name) = Level::built_in_names().find(is_it) {
        return Ok(name.into());
    }
    let mut bytes = Vec::new();
    let packed = ZlibEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut bytes);
    packed.map_err(|error| error.to_string())?;
    let letters = FORMAT.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(bytes);
    Some(letters).filter(|letters| letters.len() <= MOST_LETTERS).ok_or_else(refusal)
}

/// Takes what [`pack`] gives, or a seed like `caves:7`.
pub(super) fn unpack(letters: &str) -> Result<Level, String> {
    let oversized = || "The level in this link is larger than a link may hold.".to_owned();
    if letters.len() > MOST_LETTERS {
        return Err(oversized());
    }
    let Some(letters) = letters.strip_prefix(FORMAT) else { return named(letters) };
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(letters).map_err(|_| DAMAGED)?;
    let (mut reader, mut text) =
        (ZlibDecoder::new(&*bytes).take(MOST_BYTES as u64 + 1), Vec::new());
    reader.read_to_end(&mut text).map_err(|_| DAMAGED)?;
    if text.len() > MOST_BYTES {
        return Err(oversized());
    }
    Level::from_bytes("link.toml", &text).map_err(|error| format!("{DAMAGED} ({})", error.cause))
}

fn named(name: &str) -> Result<Level, String> {
    if name.contains(':') {
        return name.parse::<Recipe>().map(|recipe| recipe.generate()).map_err(|it| it.to_string());
    }
    Level::built_in(name).ok_or_else(|| match name.contains('.') {
        true => "This link is damaged, or was made by a later release of Footwork.".into(),
        false => format!("There is no level named `{name:.40}`."),
    })
}
