//! Moves bodies towards their claims.

use glam::Vec2;

use super::{
    Crowd, TICK_SECONDS, Unit, UnitId, bodies::LONGEST_STRIDE, line, route::Hop, unit::Duty,
};
use crate::grid::{Tile, WalkMap};

/// A unit asks for its next tile this far, in tiles, before it reaches its claim: once under way.
const LOOK_AHEAD: f32 = 0.99;
/// Nearer to its claim than this, a body makes straight for it.
const LAST_STRETCH: f32 = 0.7;
/// The farthest that a body moves in one round, so that claims keep ahead of it.
const LONGEST_MOVE: f32 = 0.35;
/// A body leaves its stride for its aim only if the cosine of the angle between them is above this.
const WIDEST_GLIDE: f32 = 0.7;

impl Unit {
    /// Whether it is too far from its claim to take another tile.
    pub(super) fn is_busy(&self) -> bool {
        // Pushed off just short of its goal, it would keep its right of way for ever.
        let is_arriving = self.duty == Duty::Travel && self.is_settled();
        is_arriving
            || self.stride_end != self.claim
            || self.position.distance_squared(self.spot().centre()) > LOOK_AHEAD * LOOK_AHEAD
    }

    fn terrain_cost(&self, map: &WalkMap, point: Vec2) -> Option<u8> {
        map.terrain_cost(self.size.tile_at(point))
    }

    /// How far it can go along `heading` at one pace in this round, and that pace.
    fn reach(&self, map: &WalkMap, heading: Vec2) -> (f32, f32) {
        let here = self.terrain_cost(map, self.position);
        // On a chamfer, its centre may pass over the very corner of a wall.
        let pace = self.speed / f32::from(here.or(map.terrain_cost(self.stride_end)).unwrap_or(1));
        let distance = (pace * self.time_left).min(LONGEST_MOVE);
        if self.terrain_cost(map, self.position + heading * distance) == here {
            return (distance, pace);
        }
        (distance.min(line::distance_to_next_tile(self.on_walk_map(self.position), heading)), pace)
    }

    /// Seconds left until the link that it stands on lets it through, if that is its next hop.
    pub(super) fn link_time_left(&self, map: &WalkMap) -> Option<f32> {
        map.hops().leaving(self.claim).first()?;
        let hop = Hop::between(map, self.claim, self.route.next()?).filter(|hop| hop.by_link)?;
        Some(hop.cost.seconds_at(self.speed) - self.link_time)
    }
}

impl Crowd {
    /// Gives every unit a tick's time to spend in the rounds that follow.
    pub fn begin_walk(&mut self) {
        for unit in self.units.iter_mut() {
            (unit.previous_position, unit.time_left) = (unit.position, TICK_SECONDS);
        }
        self.walkers = self.units.ids();
    }

    /// Ends the tick: notes who has arrived, and who is held up.
    pub fn end_walk(&mut self) {
        for id in self.units.ids() {
            self.review_standing(id);
            self.review_delays(id);
            let unit = &mut self.units[id];
            if unit.route.is_empty() && unit.request.is_none() {
                // The last stride onto a goal is left out, or it would pause there.
                let is_there =
                    unit.position.distance(unit.spot().centre()) <= unit.speed * TICK_SECONDS;
                if !unit.queued.is_empty() && is_there {
                    self.take_next_errand(id);
                } else if unit.duty == Duty::Travel && unit.is_on_claim() {
                    unit.duty = Duty::Stay;
                }
            }
        }
        self.ticks += 1;
    }

    /// Moves a body for one round, and tells whether it has time and room for another.
    pub(super) fn move_body(&mut self, id: UnitId) -> bool {
        self.follow_claim(id);
        let unit = &self.units[id];
        if unit.is_on_claim() {
            return self.use_link(id);
        }
        let map = self.finders.map(unit.size);
        let end = unit.size.centre_on(unit.stride_end);
        let (heading, left) = (end - unit.position).normalize_and_length();
        let (position, seconds, is_free) = match self.glide_point(unit, heading, left) {
            Some((point, seconds)) if self.bodies.try_stride(id, point, end) => {
                (point, seconds, true)
            }
            _ => {
                let (distance, pace) = unit.reach(map, heading);
                let wanted =
                    if distance >= left { end } else { unit.position + heading * distance };
                let position = self.bodies.advance(id, wanted);
                // Swinging between the two headings would look like a shiver.
                self.units[id].aim = self.units[id].stride_end;
                (position, distance.min(left) / pace, position == wanted && left > 0.0)
            }
        };
        let unit = &mut self.units[id];
        unit.position = position;
        unit.time_left -= seconds;
        is_free && unit.time_left > TICK_SECONDS / 1000.0
    }

    /// Where heading for its aim takes a unit in this round and how long that takes, if the level
    /// leaves it a stride from there.
    fn glide_point(&self, unit: &Unit, stride: Vec2, left: f32) -> Option<(Vec2, f32)> {
        if unit.aim == unit.stride_end || unit.stride_end != unit.claim || left < LAST_STRETCH {
            return None;
        }
        let map = self.finders.map(unit.size);
        let heading = (unit.size.centre_on(unit.aim) - unit.position).try_normalize()?;
        let (distance, pace) = unit.reach(map, heading);
        let point = unit.position + heading * distance;
        let dearest = unit.terrain_cost(map, unit.position).max(map.terrain_cost(unit.claim));
        let allowed = heading.dot(stride) > WIDEST_GLIDE
            && unit.terrain_cost(map, point) <= dearest
            && line::is_clear(map, unit.on_walk_map(point), unit.claim.centre());
        allowed.then_some((point, distance / pace))
    }

    fn use_link(&mut self, id: UnitId) -> bool {
        let unit = &mut self.units[id];
        let left = unit.link_time_left(self.finders.map(unit.size)).unwrap_or(0.0);
        let spent = left.clamp(0.0, unit.time_left.max(0.0));
        (unit.link_time, unit.time_left) = (unit.link_time + spent, unit.time_left - spent);
        spent > TICK_SECONDS / 1000.0
    }

    /// Sends a body on to its claim, if the way from where it is now is clear.
    ///
    /// If not, it finishes its stride first: from a centre, the step is sure to become possible.
    pub(super) fn follow_claim(&mut self, id: UnitId) {
        let unit = &self.units[id];
        if unit.stride_end == unit.claim {
            return;
        }
        let spot = unit.spot();
        if unit.is_jumping {
            if self.bodies.has_room(spot, Some(id)) {
                self.bodies.remove(id);
                self.bodies.insert(id, spot);
                self.units[id].appear_on(spot.tile);
            }
            return;
        }
        let is_on_centre = unit.position == unit.size.centre_on(unit.stride_end);
        if (is_on_centre || self.may_cut_corner(unit))
            && self.bodies.try_stride(id, unit.position, spot.centre())
        {
            self.units[id].stride_end = spot.tile;
        }
    }

    fn may_cut_corner(&self, unit: &Unit) -> bool {
        let map = self.finders.map(unit.size);
        let [from, via, to] =
            [unit.on_walk_map(unit.position), unit.stride_end.centre(), unit.claim.centre()];
        let cost = |from, to| line::cost(map, from, to);
        self.smoothing
            && !unit.route.is_written
            && from.distance(to) <= LONGEST_STRIDE
            && line::is_clear(map, from, to)
            && cost(from, to) <= (cost(from, via) + cost(via, to)) * 1.01
    }

    /// Turns a unit in mid-stride towards a nearby tile, if nothing at all is in the way.
    pub(super) fn try_redirect(&mut self, id: UnitId, tile: Tile) -> bool {
        let unit = &self.units[id];
        let (spot, map) = (unit.spot_on(tile), self.finders.map(unit.size));
        let from = unit.on_walk_map(unit.position);
        let redirected = unit.position.distance(spot.centre()) <= LONGEST_STRIDE
            && self.is_free(unit, tile)
            && line::is_clear(map, from, tile.centre())
            && self.bodies.try_stride(id, unit.position, spot.centre());
        if redirected {
            self.move_claim(id, tile);
            let unit = &mut self.units[id];
            (unit.stride_end, unit.is_jumping) = (tile, false);
        }
        redirected
    }

    pub(super) fn move_claim(&mut self, id: UnitId, tile: Tile) {
        let unit = &mut self.units[id];
        self.claims.set(unit.spot(), None);
        (unit.claim, unit.aim, unit.link_time) = (tile, tile, 0.0);
        self.claims.set(unit.spot(), Some(id));
    }
}

impl Unit {
    /// Puts it on a tile with no motion in between.
    pub(super) fn appear_on(&mut self, tile: Tile) {
        (self.claim, self.stride_end, self.aim, self.is_jumping) = (tile, tile, tile, false);
        self.position = self.spot().centre();
        self.previous_position = self.position;
    }
}
