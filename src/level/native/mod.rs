//! Footwork's own TOML files: a whole level, or what a file beside an imported map adds to it.

mod lists;
mod read;
mod write;

use serde::{Deserialize, Serialize};

pub(super) use read::{Document, read};

use crate::grid::{Cost, Link, Tile};

/// The newest version of the format.
const VERSION: i64 = 1;

/// A link as files hold it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkEntry {
    from: Tile,
    to: Tile,
    #[serde(default = "one_step")]
    cost: Cost,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_way: bool,
}

fn one_step() -> Cost {
    Cost::STRAIGHT
}

impl From<LinkEntry> for Link {
    fn from(LinkEntry { from, to, cost, one_way }: LinkEntry) -> Self {
        Self { from, to, cost, two_way: !one_way }
    }
}

impl From<Link> for LinkEntry {
    fn from(Link { from, to, cost, two_way }: Link) -> Self {
        Self { from, to, cost, one_way: !two_way }
    }
}
