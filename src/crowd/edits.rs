//! Changes to the level while units walk on it.

use std::{collections::BTreeMap, mem};

use super::{Bodies, Claims, Crowd, Finders, Unit, claims::Spot, flood, line, route::Route};
use crate::grid::{Corners, Grid, Size, Terrain, Tile};

#[derive(Default)]
pub(super) struct Edits {
    /// Terrain that is yet to be laid. Between ticks, these are walls waiting for a unit to leave.
    wanted: BTreeMap<Tile, Terrain>,
    is_fresh: bool,
    changed: Vec<Tile>,
    /// The grid with all that is wanted, once that has differed.
    pub planned: Option<Grid>,
    /// Pathfinders on the planned grid, for questions that must not disturb the units' searches.
    pub finders: Option<Finders>,
}

impl Edits {
    pub fn is_quiet(&self) -> bool {
        !self.is_fresh && self.changed.is_empty()
    }

    /// Whether a wall is about to rise on `tile`.
    pub fn closes(&self, tile: Tile) -> bool {
        self.wanted.get(&tile).is_some_and(|terrain| !terrain.is_open())
    }
}

impl Crowd {
    /// Changes a tile at the start of the next tick, after which units find new ways.
    ///
    /// A wall never lands on a unit. Nobody steps onto its tile, whoever is there and does not hold
    /// steps off, and it rises once the tile is clear.
    pub fn set_terrain(&mut self, tile: Tile, terrain: Terrain) {
        if self.grid.contains(tile) {
            self.edits.wanted.insert(tile, terrain);
            self.edits.is_fresh = true;
            let planned = self.edits.planned.get_or_insert_with(|| self.grid.clone());
            planned.set(tile, terrain);
            self.edits.finders.iter_mut().for_each(|finders| finders.refresh(planned, tile));
        }
    }

    /// The tiles whose terrain changed in the last tick.
    pub fn changed_tiles(&self) -> &[Tile] {
        &self.edits.changed
    }

    /// Switches the corner rule, after which units find new ways.
    pub fn set_corners(&mut self, corners: Corners) {
        if corners != self.corners() {
            self.prepare_again(corners);
        }
    }

    /// Chooses between walking at any angle and walking the parent chain from centre to centre.
    pub fn set_smoothing(&mut self, smoothing: bool) {
        if mem::replace(&mut self.smoothing, smoothing) != smoothing {
            self.reconsider_routes();
        }
    }

    /// Swaps in another version of the level. Units keep their orders and their tiles, or take the
    /// nearest tile that has room. One for which there is no room anywhere is removed.
    pub fn replace_grid(&mut self, grid: Grid) {
        (self.claims, self.bodies) = (Claims::new(&grid), Bodies::new(&grid));
        (self.grid, self.edits) = (grid, Edits::default());
        self.prepare_again(self.corners());
        let mut ids = self.units.ids();
        // Those who can stay go first, so that nobody takes their place.
        ids.sort_by_key(|&id| !self.finders.map(self.units[id].size).is_open(self.units[id].claim));
        for id in ids {
            let unit = &mut self.units[id];
            let map = self.finders.map(unit.size);
            let reach = self.grid.width().max(self.grid.height());
            let has_room =
                |&tile: &Tile| map.is_open(tile) && self.claims.is_empty(unit.spot_on(tile));
            let Some(tile) = flood::rings(self.grid.clamp(unit.claim), reach).find(has_room) else {
                self.units.remove(id);
                continue;
            };
            unit.appear_on(tile);
            unit.route = Route::default();
            unit.home = if unit.request.is_some() { self.grid.clamp(unit.home) } else { tile };
            self.claims.set(unit.spot(), Some(id));
            self.bodies.insert(id, unit.spot());
        }
    }

    fn prepare_again(&mut self, corners: Corners) {
        (self.finders, self.edits.finders) = (Finders::new(corners), None);
        self.units.iter().for_each(|unit| self.finders.prepare(&self.grid, unit.size));
        self.reconsider_routes();
    }

    pub(super) fn apply_edits(&mut self) {
        self.edits.is_fresh = false;
        self.edits.changed.clear();
        for (tile, terrain) in self.edits.wanted.clone() {
            if terrain.is_open() || self.clear_away(tile) {
                self.edits.wanted.remove(&tile);
                if self.grid.set(tile, terrain) {
                    self.finders.refresh(&self.grid, tile);
                    self.edits.changed.push(tile);
                }
            }
        }
        if !self.edits.changed.is_empty() {
            self.reconsider_routes();
        }
    }

    /// Turns units away from `tile`, and tells whether none is left that would touch a wall there.
    fn clear_away(&mut self, tile: Tile) -> bool {
        let wall = Spot { tile, size: Size::ONE };
        let mut is_clear = true;
        // A claim may be a step beyond the end of its unit's stride.
        let vicinity = Spot { tile: tile.offset(-1, -1), size: Size::new(3).unwrap_or_default() };
        for id in self.bodies.around(vicinity).into_iter().chain(self.claims.owner(tile)) {
            if !will_touch(&self.units[id], tile) {
                continue;
            }
            let under = self.units[id].spot_on(self.units[id].tile());
            if under.tile != self.units[id].claim
                && !under.overlaps(wall)
                && self.try_redirect(id, under.tile)
            {
                self.lose_route(id);
            } else if self.units[id].spot().overlaps(wall) {
                self.evict(id, wall);
            }
            is_clear &= !will_touch(&self.units[id], tile);
        }
        is_clear
    }
}

fn will_touch(unit: &Unit, wall: Tile) -> bool {
    let misses = |from, to| line::sweep(from, to, unit.size.radius(), |tile| tile != wall);
    let (end, claim) = (unit.size.centre_on(unit.stride_end), unit.spot().centre());
    !misses(unit.position, end) || !misses(if unit.is_jumping { claim } else { end }, claim)
}
