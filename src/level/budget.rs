//! Stops a small file that asks for a great deal of work.

use crate::grid::{Grid, GridError};

/// Counts the tiles that a file asks to have stored or painted.
#[derive(Default)]
pub(super) struct Budget {
    spent: u64,
}

impl Budget {
    /// Four full layers of the largest level.
    const TILES: u64 = 1 << 26;
    /// What it costs to keep a shape.
    pub(super) const SHAPE: u64 = 32;

    pub(super) fn spend_on_layer(&mut self, width: u32, height: u32) -> Result<(), String> {
        let (width, height) = (width as usize, height as usize);
        if width.max(height) > Grid::MAX_SIDE {
            return Err(GridError::TooLarge { width, height }.to_string());
        }
        self.spend((width * height) as u64)
    }

    pub(super) fn spend(&mut self, tiles: u64) -> Result<(), String> {
        self.spent = self.spent.saturating_add(tiles);
        if self.spent > Self::TILES {
            let limit = Self::TILES;
            return Err(format!(
                "its layers are past the limit of {limit} tiles (4 × 4096 × 4096)"
            ));
        }
        Ok(())
    }
}
