//! For an engine's adapter: the searches' answers, paths written by hand, and paths not walked.

use std::iter;

use super::{
    Crowd, UnitId, Waypoint,
    planning::{legs, steps::hop},
    space::{inset, middle},
    task::{Target, Task},
    unit::Duty,
};
use crate::{
    grid::{Grid, Size, TerrainCosts, Tile},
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
        self.planner.answers = keep.then(|| self.planner.answers.take().unwrap_or_default());
    }

    /// The paths that units took from searches since the last call, oldest first: each the parent
    /// chain from start to goal, unsmoothed. Sidesteps and straightening are not among them.
    pub fn take_answers(&mut self) -> Vec<(UnitId, Vec<Tile>)> {
        self.planner.answers.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Has a unit walk `tiles` as they are written, in place of its orders. They start on or beside
    /// it, and two in a row are a step or a link apart. This needs no [`plan`](Self::plan).
    pub fn walk_path(&mut self, id: UnitId, tiles: &[Tile]) -> Result<(), PathError> {
        let unit = self.unit(id).ok_or(PathError::NoUnit)?;
        let &last = tiles.last().ok_or(PathError::Empty)?;
        let mut chain: Vec<_> = iter::once(unit.tile()).chain(tiles.iter().copied()).collect();
        chain.dedup();
        let is_barred =
            |pair: &&[Tile]| hop(&self.world.maps[unit.map], pair[0], pair[1]).is_none();
        if let Some(pair) = chain.windows(2).find(is_barred) {
            return Err(PathError::Step { from: pair[0], to: pair[1] });
        }
        let (target, group, end) = (Target::Tile(last), self.new_group(1), middle(last));
        let world = &mut self.world;
        world.halt(id, Duty::Idle);
        let unit = &mut world.units[id];
        unit.take_on(Duty::Travel, Some(Task { target, group, goal: end, nearest: last, end }));
        unit.route.reset(&chain[1..], end, &world.maps[unit.map], &mut world.traffic);
        unit.route.is_written = true;
        unit.gait.look_again(false);
        Ok(())
    }

    /// The points that a unit will walk to, unless others get in its way. Worked out on each call.
    pub fn waypoints(&self, id: UnitId) -> Vec<Waypoint> {
        let Some(unit) = self.unit(id).filter(|unit| !unit.is_home()) else { return Vec::new() };
        let (map, route) = (&self.world.maps[unit.map], &unit.route);
        let point = |place: glam::DVec2, by_link| Waypoint {
            at: (place + inset(unit.size)).as_vec2(),
            by_link,
        };
        let is_smooth = self.smoothing() && !route.is_written;
        // Legs that are laid, or that only tolls could tell, are shown step by step.
        let laid = if is_smooth { route.guided().max(route.leg as usize) } else { route.len() };
        let first = if is_smooth { (route.leg as usize).saturating_sub(1) } else { 0 };
        let steps = route.ahead().take(laid).skip(first);
        let mut points: Vec<_> =
            steps.map(|it| point(middle(it.tile()), it.way().is_none())).collect();
        let rest: Vec<_> = (laid..=route.len()).map(|count| route.tile(count)).collect();
        points.extend(
            legs::smoothed(map, &rest).iter().map(|it| point(it.at.as_dvec2(), it.by_link)),
        );
        let by_link = points.pop().is_some_and(|last| last.by_link);
        points.push(point(route.end, by_link));
        points
    }

    /// The level with every [`set_terrain`](Self::set_terrain) so far, even before the next tick.
    pub fn planned_grid(&self) -> &Grid {
        self.edits.planned.as_ref().unwrap_or(self.grid())
    }

    /// A walker's cheapest path on the [planned grid](Self::planned_grid). Asking changes no movement.
    pub fn find_path(&mut self, from: Tile, to: Tile, size: Size) -> Option<Path> {
        self.find_path_for(from, to, size, TerrainCosts::WALKER)
    }

    /// The same for a unit with its own costs for terrain.
    pub fn find_path_for(
        &mut self,
        from: Tile,
        to: Tile,
        size: Size,
        costs: TerrainCosts,
    ) -> Option<Path> {
        let (grid, maps) =
            (self.edits.planned.as_ref().unwrap_or(&self.world.grid), &mut self.edits.maps);
        let map = maps.prepare(grid, (size, costs), |_| false);
        maps.begin(map, from, to);
        maps.resume(map, &mut { usize::MAX }).into_path()
    }
}
