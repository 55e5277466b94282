//! What every phase of a tick works on, and the changes that must keep its parts in step.

use glam::DVec2;

use super::{
    Unit, UnitId,
    planning::{Requests, Traffic},
    roster::Roster,
    space::{Bodies, Body, MapId, Maps, flood, inset, middle, room::Room, tile_under},
    task::Task,
    threads::BATCH,
    unit::Duty,
};
use crate::grid::{Corners, Grid, Size, TerrainCosts};

/// A large crowd's rows are sorted once in so many ticks, by squares of the level with this side.
const SORTING: (u64, i32) = (128, 32);

#[derive(Clone, Debug)]
pub(super) struct World {
    pub grid: Grid,
    pub maps: Maps,
    pub units: Roster,
    pub bodies: Bodies,
    pub traffic: Traffic,
    pub requests: Requests,
    pub smoothing: bool,
    /// False only if nobody has a range to keep within.
    pub may_have_pursuers: bool,
    /// Seeds the lots that units draw for right of way.
    pub seed: u64,
    pub ticks: u64,
    /// Counts what may have opened a way for a unit that has given up: progress, orders and edits.
    pub changes: u64,
}

impl World {
    pub fn new(grid: Grid, corners: Corners) -> Self {
        Self {
            maps: Maps::new(corners),
            units: Roster::default(),
            bodies: Bodies::new(&grid),
            traffic: Traffic::new(&grid),
            requests: Requests::default(),
            smoothing: true,
            may_have_pursuers: false,
            seed: 0,
            ticks: 0,
            changes: 0,
            grid,
        }
    }

    /// Within a square, units stay in order of index, so that no direction goes first.
    pub fn keep_neighbours_together(&mut self) {
        let (interval, side) = SORTING;
        if self.units.indices() > 8 * BATCH && self.ticks.is_multiple_of(interval) {
            let square =
                |unit: &Unit| ((unit.tile().y / side) * 256 + unit.tile().x / side) as usize;
            let key = |index| self.units.with_index(index).map_or(0, square) << 16 | index;
            let mut keys: Vec<_> = (0..self.units.indices()).map(key).collect();
            keys.sort_unstable();
            let indices = || keys.iter().map(|key| key & 0xffff);
            self.units.arrange(indices());
            self.bodies.arrange(indices());
        }
    }

    pub fn prepare_map(&mut self, size: Size, costs: TerrainCosts) -> MapId {
        let in_use = |map| self.units.iter().any(|unit| unit.map == map);
        self.maps.prepare(&self.grid, (size, costs), in_use)
    }

    /// Where `unit` fits among the walls and the other bodies.
    pub fn room_for<'a>(&'a self, unit: &'a Unit) -> Room<'a, impl Fn(&Body) -> bool> {
        let counts = |body: &Body| body.id != unit.id && !unit.passes_through;
        Room { map: &self.maps[unit.map], bodies: &self.bodies, counts }
    }

    /// The place nearest to `wanted` where a unit fits, whatever lies between.
    pub fn nearest_room(&self, unit: &Unit, wanted: DVec2) -> Option<DVec2> {
        let reach = self.grid.width().max(self.grid.height());
        self.room_for(unit).nearest(wanted, flood::rings(tile_under(wanted), reach))
    }

    /// The place on the map that is nearest to having a unit's centre at `point`.
    pub fn place_of(&self, size: Size, point: DVec2) -> DVec2 {
        let corner = DVec2::new(self.grid.width().into(), self.grid.height().into());
        (point - inset(size)).max(DVec2::ZERO).min(corner - super::space::MARGIN)
    }

    /// Ends a unit's route where it stands.
    pub fn stand(&mut self, id: UnitId) {
        let unit = &mut self.units[id];
        unit.route.reset(&[], unit.place, &self.maps[unit.map], &mut self.traffic);
        unit.gait.look_again(false);
        unit.refuge = None;
    }

    /// Puts a unit on a free place with no motion in between. Its route stays as it is.
    pub fn put(&mut self, id: UnitId, place: DVec2) {
        let unit = &mut self.units[id];
        (unit.place, unit.previous_place) = (place, place);
        unit.route.stand_on(tile_under(place), &self.maps[unit.map]);
        unit.gait.look_again(place != middle(unit.route.at));
        self.bodies.move_to(id, unit.centre());
    }

    /// Puts a unit on a free place, from which it goes on with its order if it has one to finish.
    pub fn relocate(&mut self, id: UnitId, place: DVec2) {
        let home = self.units[id].home();
        self.put(id, place);
        self.stand(id);
        let unit = &mut self.units[id];
        unit.patience = Default::default();
        match unit.duty {
            Duty::Travel => self.requests.ask(unit, home),
            Duty::Stay if unit.task.is_some_and(|it| it.range().is_none() && !it.falls_short()) => {
                (unit.duty, unit.task, unit.request) = (Duty::Idle, None, None);
            }
            Duty::Stay => self.requests.ask(unit, home),
            Duty::Idle | Duty::Hold => unit.request = None,
        }
        self.show_presence(id);
        self.changes += 1;
    }

    pub fn begin_task(&mut self, id: UnitId, task: Task) {
        let unit = &mut self.units[id];
        unit.take_on(Duty::Travel, Some(task));
        self.may_have_pursuers |= unit.is_pursuing;
        self.requests.ask(unit, task.end);
        self.show_presence(id);
        self.changes += 1;
    }

    pub fn halt(&mut self, id: UnitId, duty: Duty) {
        let unit = &mut self.units[id];
        unit.take_on(duty, None);
        unit.queued.clear();
        unit.request = None;
        self.stand(id);
        self.show_presence(id);
        self.changes += 1;
    }

    pub fn remove(&mut self, id: UnitId) {
        self.stand(id);
        self.bodies.remove(id);
        let presence = self.units.remove(id).and_then(|unit| unit.presence);
        presence.inspect(|&presence| self.traffic.mark(presence, -1));
        self.changes += 1;
    }

    /// Brings up to date what a unit's body adds to the traffic.
    pub fn show_presence(&mut self, id: UnitId) {
        let unit = &mut self.units[id];
        let presence = unit.presence_now();
        if presence != unit.presence {
            unit.presence.inspect(|&old| self.traffic.mark(old, -1));
            presence.inspect(|&new| self.traffic.mark(new, 1));
            unit.presence = presence;
        }
    }

    /// Moves the end of a unit's request, if it has one, to the nearest place that it can reach.
    pub fn destination(&mut self, id: UnitId) -> Option<DVec2> {
        let unit = self.units.get_mut(id)?;
        let (request, start) = (unit.request.as_mut()?, unit.route.at);
        if let Some(task) = &mut unit.task
            && (unit.duty == Duty::Travel || task.falls_short())
        {
            let (nearest, end) = reach(&mut self.maps, &self.bodies, unit.map, start, task.goal);
            if nearest != task.nearest {
                (task.nearest, task.end, request.to, unit.duty) = (nearest, end, end, Duty::Travel);
                unit.patience = Default::default();
            }
        }
        request.to = reach(&mut self.maps, &self.bodies, unit.map, start, request.to).1;
        Some(request.to)
    }
}

/// The tile and the place nearest to `goal` that a unit can reach from `start`, other units aside.
pub(super) fn reach(
    maps: &mut Maps,
    bodies: &Bodies,
    id: MapId,
    start: crate::grid::Tile,
    goal: DVec2,
) -> (crate::grid::Tile, DVec2) {
    let under = tile_under(goal);
    let is_exact = goal != middle(under);
    let room = |maps: &Maps, wanted, tile, reach| {
        Room { map: &maps[id], bodies, counts: |_: &Body| false }
            .nearest(wanted, flood::rings(tile, reach))
    };
    // Of the tiles around a point in a wall, the nearest may not have the nearest middle.
    let beside = if is_exact { room(maps, goal, under, 1) } else { None };
    let nearest = maps.nearest_reachable(id, start, beside.map_or(under, tile_under));
    let place = if is_exact { room(maps, goal, nearest, 0) } else { None };
    (nearest, place.unwrap_or(middle(nearest)))
}
