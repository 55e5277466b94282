//! For an engine's adapter: the searches' answers, paths written by hand, and paths not walked.

use std::iter;

use super::{
    Crowd, Finders, UnitId,
    orders::{Errand, Group},
    route::{Hop, Route},
};
use crate::{
    grid::{Grid, Size, Tile},
    search::Path,
};

/// Why a path written by hand was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PathError {
    #[error("the unit has been removed")]
    NoUnit,
    #[error("the path has no tiles")]
    Empty,
    #[error("the unit cannot step from {from} to {to}")]
    Step { from: Tile, to: Tile },
}

impl Crowd {
    /// Chooses whether searches' answers are kept for [`take_answers`](Self::take_answers).
    pub fn keep_answers(&mut self, keep: bool) {
        self.answers = keep.then(|| self.answers.take().unwrap_or_default());
    }

    /// The paths that units took from searches since the last call, oldest first: each the parent
    /// chain from start to goal, unsmoothed. Sidesteps and straightening are not among them.
    pub fn take_answers(&mut self) -> Vec<(UnitId, Vec<Tile>)> {
        self.answers.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Has a unit walk `tiles` as they are written, in place of its orders. They start on or beside
    /// it, and two in a row are a step or a link apart. This needs no [`plan`](Self::plan).
    pub fn walk_path(&mut self, id: UnitId, tiles: &[Tile]) -> Result<(), PathError> {
        let unit = self.unit(id).ok_or(PathError::NoUnit)?;
        let &goal = tiles.last().ok_or(PathError::Empty)?;
        let (map, under) = (self.finders.map(unit.size), unit.tile());
        let mut chain: Vec<_> = iter::once(under).chain(tiles.iter().copied()).collect();
        chain.dedup();
        if let Some(hop) = chain.windows(2).find(|hop| Hop::between(map, hop[0], hop[1]).is_none())
        {
            return Err(PathError::Step { from: hop[0], to: hop[1] });
        }
        // Its claim may be a step ahead of its body.
        let claimed = chain.iter().take(2).position(|&tile| tile == unit.claim);
        let mut route = Route::new(chain.split_off(claimed.map_or(0, |index| index + 1)));
        route.is_written = true;
        let group = Group { number: self.planner.next_number(), members: 1 };
        self.begin_errand(id, Errand { goal, nearest: goal, slot: goal, group });
        let unit = &mut self.units[id];
        (unit.route, unit.request, unit.aim) = (route, None, unit.claim);
        unit.queued.clear();
        Ok(())
    }

    /// The level with every [`set_terrain`](Self::set_terrain) so far, even before the next tick.
    pub fn planned_grid(&self) -> &Grid {
        self.edits.planned.as_ref().unwrap_or(&self.grid)
    }

    /// The cheapest path on the [planned grid](Self::planned_grid). Asking changes no movement.
    pub fn find_path(&mut self, from: Tile, to: Tile, size: Size) -> Option<Path> {
        let corners = self.corners();
        let finders = self.edits.finders.get_or_insert_with(|| Finders::new(corners));
        finders.prepare(self.edits.planned.as_ref().unwrap_or(&self.grid), size);
        finders.get(size).find(from, &[to])
    }
}
