//! `footwork check`.

use super::Outcome;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Outcome {
    Err("`check` is not built yet".into())
}
