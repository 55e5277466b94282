//! `footwork play`.

use super::Outcome;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Outcome {
    Err("`play` is not built yet".into())
}

pub(super) fn menu() -> Outcome {
    Err("the menu is not built yet".into())
}
