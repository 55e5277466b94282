//! `footwork render`.

use std::path::{Path, PathBuf};

use super::{Outcome, Verdict, level_args::LevelArgs};
use crate::{
    files::{FileError, Guard, Output},
    picture::Canvas,
};

/// The longer side of a picture, in pixels, when no scale is given.
pub(super) const USUAL_SIDE: u32 = 1600;

/// Draw a level as a PNG picture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork render islands islands.png
  footwork render dungeon.tmx walls.png --plain --scale 8")]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// The picture to write
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    /// Pixels per tile [default: what fits in 1600 pixels]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=256))]
    scale: Option<u32>,
    /// Draw the terrain that was read, and not an imported map's own art
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    guard: Guard,
}

pub(super) fn run(args: Args) -> Outcome {
    let refusal = |cause: &str| Err(FileError::new(&args.out, cause).into());
    let level = args.level.open()?;
    let out = claim_picture(&args.out, args.guard)?;
    let scale = args.scale.unwrap_or(Canvas::scale_to_fit(&level.grid, USUAL_SIDE));
    if scale * level.grid.width().max(level.grid.height()) as u32 > Canvas::MAX_SIDE {
        return refusal(&format!(
            "at this scale it is past the limit of {} pixels",
            Canvas::MAX_SIDE
        ));
    }
    out.write(Canvas::of_level(&level, scale, !args.plain).png())?;
    Ok(Verdict::Done)
}

/// Like [`Guard::claim`], and refuses a name that is not a PNG's.
pub(super) fn claim_picture(out: &Path, guard: Guard) -> Result<Output, FileError> {
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(FileError::new(out, "the picture's name must end in .png"));
    }
    guard.claim(out)
}
