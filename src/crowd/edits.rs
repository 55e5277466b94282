//! Changes to the level while units walk on it.

use std::{collections::BTreeMap, mem};

use super::{
    Crowd, Unit,
    planning::{
        Traffic,
        steps::{cost_along, no_toll},
    },
    space::{Body, Maps, middle, tile_under, tiles_apart, walls},
    world::World,
};
use crate::grid::{Corners, Cost, Grid, Terrain, Tile, WalkMap};

#[derive(Clone, Debug)]
pub(super) struct Edits {
    /// Terrain to be laid in the next tick.
    wanted: BTreeMap<Tile, Terrain>,
    /// The tiles that changed in the last tick, in order, and what they were before.
    changed: Vec<Tile>,
    before: Vec<Terrain>,
    /// The grid with all that is wanted, once that has differed.
    pub planned: Option<Grid>,
    /// Maps of that grid, for questions that must not disturb the units' searches.
    pub maps: Maps,
}

impl Crowd {
    /// Changes a tile at the start of the next tick. Units whose routes that blocks or may shorten
    /// find new ways.
    ///
    /// A unit under a new wall is moved to the nearest room. If there is none at all, it is removed.
    pub fn set_terrain(&mut self, tile: Tile, terrain: Terrain) {
        if self.grid().contains(tile) {
            self.edits.wanted.insert(tile, terrain);
            let planned = self.edits.planned.get_or_insert_with(|| self.world.grid.clone());
            planned.set(tile, terrain);
            self.edits.maps.refresh(planned, tile);
        }
    }

    /// The tiles whose terrain changed in the last tick.
    pub fn changed_tiles(&self) -> &[Tile] {
        &self.edits.changed
    }

    /// Switches the corner rule, after which units find new ways.
    pub fn set_corners(&mut self, corners: Corners) {
        if corners != self.corners() {
            self.edits.maps = Maps::new(corners);
            self.start_over(None, corners);
        }
    }

    /// Chooses between walking at any angle and walking the parent chain from centre to centre.
    pub fn set_smoothing(&mut self, smoothing: bool) {
        if mem::replace(&mut self.world.smoothing, smoothing) != smoothing {
            self.world
                .units
                .rows_mut()
                .iter_mut()
                .flatten()
                .for_each(|unit| unit.gait.look_again(true));
        }
    }

    /// Swaps in another version of the level. Units keep their orders and their places, or take the
    /// nearest that has room. One for which there is no room anywhere is removed.
    pub fn replace_grid(&mut self, grid: Grid) {
        self.edits = Edits::new(self.corners());
        self.start_over(Some(grid), self.corners());
    }

    /// Builds anew all that depends on the grid or the corner rule.
    fn start_over(&mut self, grid: Option<Grid>, corners: Corners) {
        let world = &mut self.world;
        self.planner.restart(world);
        self.guide.forget();
        let mut ids = world.units.ids();
        let homes: Vec<_> = world.units.iter().map(|it| (it.id, it.home(), it.is_home())).collect();
        ids.iter().for_each(|&id| world.stand(id));
        if let Some(grid) = grid {
            world.grid = grid;
        }
        let grid = &world.grid;
        (world.maps, world.traffic) = (Maps::new(corners), Traffic::new(grid));
        world.bodies.clear(grid);
        for unit in world.units.rows_mut().iter_mut().flatten() {
            unit.map = world.maps.prepare(grid, (unit.size, unit.costs), |_| true);
            unit.presence = None;
        }
        // Those who can stay go first, so that nobody takes their place.
        ids.sort_by_key(|&id| !fits(&world.units[id], &world.maps[world.units[id].map]));
        for id in ids {
            let unit = &world.units[id];
            let Some(place) = world.nearest_room(unit, world.place_of(unit.size, unit.centre()))
            else {
                world.units.remove(id);
                continue;
            };
            world
                .bodies
                .insert(Body::new(id, unit.centre(), unit.size.radius()), !unit.passes_through);
            world.put(id, place);
            world.stand(id);
            world.show_presence(id);
        }
        for (id, home, was_home) in homes {
            let corner = middle(world.grid.clamp(Tile::new(i32::MAX, i32::MAX))) + 0.49;
            let Some(unit) = world.units.get_mut(id) else { continue };
            unit.task
                .iter_mut()
                .chain(&mut unit.queued)
                .for_each(|it| it.goal = it.goal.min(corner));
            unit.patience = Default::default();
            if !was_home || unit.request.is_some() || unit.task.is_some_and(|it| it.falls_short()) {
                world.requests.ask(unit, home.min(corner));
            }
        }
        world.changes += 1;
    }
}

impl Edits {
    pub fn new(corners: Corners) -> Self {
        let (changed, before) = Default::default();
        Self { wanted: BTreeMap::new(), changed, before, planned: None, maps: Maps::new(corners) }
    }

    pub fn is_quiet(&self) -> bool {
        self.wanted.is_empty() && self.changed.is_empty()
    }

    /// Lays the wanted terrain, and tells whether that changed any.
    pub fn apply(&mut self, world: &mut World) -> bool {
        self.changed.clear();
        self.before.clear();
        for (tile, terrain) in mem::take(&mut self.wanted) {
            let before = world.grid.terrain(tile);
            if world.grid.set(tile, terrain) {
                world.maps.refresh(&world.grid, tile);
                self.changed.push(tile);
                self.before.push(before);
            }
        }
        if self.changed.is_empty() {
            return false;
        }
        world.changes += 1;
        for id in world.units.ids() {
            let unit = &mut world.units[id];
            unit.route.stand_on(unit.route.at, &world.maps[unit.map]);
            let unit = &world.units[id];
            let map = &world.maps[unit.map];
            if !fits(unit, map) {
                match world.nearest_room(unit, unit.place) {
                    Some(place) => world.relocate(id, place),
                    None => world.remove(id),
                }
            } else if unit.request.is_none_or(|request| request.is_review) {
                self.review_route(world, id);
            }
        }
        true
    }

    /// Has a unit ask for a path if the edits block its route, lie on it or may shorten it.
    fn review_route(&self, world: &mut World, id: super::UnitId) {
        let unit = &mut world.units[id];
        let (map, route, side) = (&world.maps[unit.map], &unit.route, unit.size.side());
        let (end, has_links) = (tile_under(route.end), !map.hops().all().is_empty());
        let cost = std::cell::LazyCell::new(|| cost_along(map, route.at, route.tiles(), no_toll));
        // A way through or past a tile is at least this long.
        let steps_by =
            |tile| (tiles_apart(route.at, tile) + tiles_apart(tile, end) - 2 * side - 2).max(0);
        let is_near = |&tile: &Tile| has_links || steps_by(tile) as usize <= route.len();
        let is_touched = self.changed.iter().any(is_near);
        let falls_short = unit.task.is_some_and(|task| task.falls_short());
        let may_shorten = |(&tile, &before): (&Tile, &Terrain)| {
            let [old, new] = [before, world.grid.terrain(tile)]
                .map(|it| unit.costs.of(it).map_or(256, u16::from));
            let least = || {
                let by = Cost::octile(route.at, tile) + Cost::octile(tile, end);
                by.0.saturating_sub(2 * Cost::DIAGONAL.0 * side as u64)
                    * u64::from(map.census().cheapest())
            };
            new < old
                && (falls_short
                    || !route.is_empty() && (has_links || cost.is_some_and(|it| least() < it.0)))
        };
        if is_touched && (cost.is_none() || !walls::is_clear(map, route.end)) {
            world.requests.ask(unit, unit.route.end);
            world.stand(id);
            return;
        }
        let is_crossed = || route.tiles().any(|tile| self.changed.binary_search(&tile).is_ok());
        let is_stale =
            self.changed.iter().zip(&self.before).any(may_shorten) || is_touched && is_crossed();
        if is_stale && !route.is_written {
            world.requests.review(unit);
        }
        if is_touched
            && !unit.route.is_written
            && self.changed.iter().any(|&tile| {
                // A new wall may cut the line of its leg, and miss the tiles.
                unit.route
                    .tiles()
                    .take(unit.route.leg as usize)
                    .any(|it| tiles_apart(it, tile) <= side)
            })
        {
            unit.gait.look_again(true);
        }
    }
}

fn fits(unit: &Unit, map: &WalkMap) -> bool {
    map.is_open(unit.route.at) && walls::is_clear(map, unit.place)
}
