//! How a unit takes part in the traffic: what its body costs others, and what it pays itself.

use glam::Vec2;

use super::{Presence, Stance, Traffic, Traveller};
use crate::{
    crowd::{
        Unit, UnitSpec,
        space::{Bodies, Body, middle, tile_under, walls::RADIUS},
    },
    grid::{Cost, Tile, WalkMap},
};

impl Unit {
    /// `None` while it delays nobody.
    pub(in crate::crowd) fn presence_now(&self) -> Option<Presence> {
        let stands = self.is_home() && self.request.is_none();
        let stance = match () {
            () if self.is_firm() && !self.is_pushed() => Stance::Firm,
            () if stands || self.patience.is_held_up() => Stance::Standing(self.team),
            () => Stance::Moving,
        };
        let slowness = UnitSpec::SPEED / self.speed;
        // In straight steps. Stepping aside takes one, and a queue that creeps somewhat less.
        let delay = match stance {
            Stance::Firm => 0.0,
            _ if stands => slowness,
            _ => (slowness - 1.0).max(0.0) + self.patience.lag * 0.75,
        } * Cost::STRAIGHT.0 as f32;
        // One that stays between tiles takes up each whose middle is too near for another.
        let stays = stands || stance == Stance::Firm;
        let reach = f64::from(self.size.radius()) - 0.05;
        let last = self.size.side() - 1;
        let [first, last] = if stays {
            [-reach, reach].map(|reach| tile_under(self.centre() + reach))
        } else {
            [self.tile(), self.tile().offset(last, last)]
        };
        let presence = Presence { first, last, delay: delay.min(1000.0) as i16, stance };
        (!self.passes_through && (presence.delay > 0 || stance != Stance::Moving))
            .then_some(presence)
    }

    #[inline]
    pub(in crate::crowd) fn toll(
        &self,
        map: &WalkMap,
        traffic: &Traffic,
        bodies: &Bodies,
        from: Tile,
        to: Tile,
    ) -> Option<Cost> {
        if self.passes_through {
            return Some(Cost::ZERO);
        }
        // Pressed against one who bars the very tile that it is on, it can only back away.
        let is_onwards = || {
            let probe = self.centre() + (middle(to) - self.place).clamp_length_max(RADIUS / 2.0);
            let stands = |body: &Body| body.id != self.id && body.velocity == Vec2::ZERO;
            bodies.find(probe, self.size.radius(), stands).is_some()
        };
        let has_failed = || self.patience.is_held_up() && self.route.next_tile() == Some(to);
        if from == self.route.at
            && traffic.is_barred(self.footprint_on(from), self.team)
            && (is_onwards() || has_failed())
        {
            return None;
        }
        // Its goal is a point, for which there may be room beside whoever bars the tile.
        let is_goal = || !self.is_pursuing && to == tile_under(self.route.end);
        let toll = traffic.toll(Traveller { map, team: self.team, speed: self.speed }, from, to);
        toll.or_else(|| is_goal().then_some(Cost::ZERO))
    }
}
