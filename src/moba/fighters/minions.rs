//! Waves, and their march down the lanes.

use crate::{
    crowd::Crowd,
    moba::{Intent, Kind, Match, Rank, Side},
};

/// Ticks between a minion's looks at how far it has got.
const MARCH_PERIOD: u64 = 10;
/// A side with this many minions gets no more waves, so that a stalled match stays quick.
const MOST_MINIONS: usize = 120;

impl Match {
    pub(in crate::moba) fn send_waves(&mut self, crowd: &mut Crowd) {
        let waves = self.rules.waves;
        let since_first = self.now().checked_sub(waves.first_seconds.ticks);
        if !since_first.is_some_and(|ticks| ticks.is_multiple_of(waves.every_seconds.ticks)) {
            return;
        }
        // Who is spawned first moves first, so the sides take turns.
        let first = Side::BOTH[(self.now() / waves.every_seconds.ticks % 2) as usize];
        let strength = 1.0 + waves.growth * self.seconds() / 60.0;
        for side in [first, first.enemy()] {
            for lane in self.field.lanes_of(side) {
                if self.is_breached(side.enemy(), lane) {
                    self.send_rank(crowd, side, lane, Rank::Champion, strength);
                }
                self.send_rank(crowd, side, lane, Rank::Guard, strength);
                self.send_rank(crowd, side, lane, Rank::Archer, strength);
            }
        }
    }

    /// `strength` multiplies their health and damage.
    pub(in crate::moba) fn send_rank(
        &mut self,
        crowd: &mut Crowd,
        side: Side,
        lane: usize,
        rank: Rank,
        strength: f32,
    ) {
        let progress = match rank {
            Rank::Archer => 2,
            Rank::Guard => 5,
            Rank::Champion | Rank::Giant => 6,
        };
        let serving = self
            .fighters
            .iter()
            .filter(|fighter| fighter.is_minion() && fighter.side == side)
            .count();
        let (numbers, at) = (self.rules.minion(rank), self.field.lanes[lane].tile(side, progress));
        let room = if rank == Rank::Giant { MOST_MINIONS * 2 } else { MOST_MINIONS };
        for _ in 0..usize::from(numbers.per_wave).min(room.saturating_sub(serving)) {
            let minion =
                self.fighters.enlist(side, Kind::Minion(rank), at, numbers.body, numbers.weapon);
            minion.lane = lane;
            minion.strengthen(strength);
            let id = minion.id;
            if !self.embody(crowd, id) {
                self.fighters[id].health = 0.0;
            }
        }
    }

    pub(in crate::moba) fn march(&mut self) {
        for id in self.fighters.living_ids() {
            let minion = &self.fighters[id];
            if minion.is_minion()
                && (minion.intent == Intent::Guard || self.is_time_for(MARCH_PERIOD))
            {
                let lane = &self.field.lanes[minion.lane];
                let minion = &mut self.fighters[id];
                minion.progress = minion.progress.max(lane.progress(minion.side, minion.position));
                minion.intent =
                    Intent::AttackMove(lane.next_stop(minion.side, minion.progress).centre());
            }
        }
    }
}
