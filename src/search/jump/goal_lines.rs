//! Where a run may meet a goal. Leads know nothing of goals, which change with every search.

use crate::grid::{Directions, Tile};

/// The rows and columns of the rectangle that holds the goals.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GoalLines {
    first: Tile,
    more_columns: u32,
    more_rows: u32,
}

impl GoalLines {
    pub(super) fn of(goals: &[Tile]) -> Self {
        let span = |along: fn(&Tile) -> i32| {
            let first = goals.iter().map(along).min().unwrap_or(0);
            (first, goals.iter().map(along).max().unwrap_or(0).abs_diff(first))
        };
        let ((x, more_columns), (y, more_rows)) = (span(|it| it.x), span(|it| it.y));
        Self { first: Tile::new(x, y), more_columns, more_rows }
    }

    /// The runs from `tile` that are in line with a goal.
    #[inline(always)]
    pub(super) fn runs_from(self, tile: Tile) -> Directions {
        let in_row = (tile.y - self.first.y) as u32 <= self.more_rows;
        let in_column = (tile.x - self.first.x) as u32 <= self.more_columns;
        let upright = Directions::STRAIGHT.without(Directions::ACROSS);
        Directions::ACROSS.only_if(in_row).or(upright.only_if(in_column))
    }
}
