//! How a unit takes part in the traffic: what its body costs others, and what it pays itself.

use super::{Presence, Stance, Traffic, Traveller};
use crate::{
    crowd::{
        Unit, UnitSpec,
        space::{middle, tile_under},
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
        // In straight steps. Stepping aside takes most of one.
        let delay = match stance {
            Stance::Firm => 0.0,
            _ if stands => 0.7 * slowness,
            _ => (slowness - 1.0).max(0.0) + self.patience.lag,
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
        from: Tile,
        to: Tile,
    ) -> Option<Cost> {
        if self.passes_through {
            return Some(Cost::ZERO);
        }
        // Pressed against one who bars the very tile that it is on, it can only back away.
        let is_onwards = || (middle(to) - self.place).dot(middle(from) - self.place) > 0.0;
        if from == self.route.at
            && traffic.is_barred(self.footprint_on(from), self.team)
            && is_onwards()
        {
            return None;
        }
        traffic.toll(Traveller { map, team: self.team, speed: self.speed }, from, to)
    }
}
