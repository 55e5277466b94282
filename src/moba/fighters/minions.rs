//! Waves, and their march down the lanes.

use crate::{
    crowd::Crowd,
    moba::{Intent, Kind, Match, Rank, Side},
};

/// Ticks between a minion's looks at how far it has got.
const MARCH_PERIOD: u64 = 10;
/// A side with this many minions gets no more, so that a stalled match stays quick.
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
        for lane in 0..self.field.lanes.len() {
            for side in [first, first.enemy()] {
                if self.is_breached(side.enemy(), lane) {
                    self.send_rank(crowd, side, lane, Rank::Champion, 6);
                }
                self.send_rank(crowd, side, lane, Rank::Guard, 5);
                self.send_rank(crowd, side, lane, Rank::Archer, 2);
            }
        }
    }

    fn send_rank(
        &mut self,
        crowd: &mut Crowd,
        side: Side,
        lane: usize,
        rank: Rank,
        progress: usize,
    ) {
        let serving = self
            .fighters
            .iter()
            .filter(|fighter| fighter.is_minion() && fighter.side == side)
            .count();
        let (numbers, at) = (self.rules.minion(rank), self.field.lanes[lane].tile(side, progress));
        let strength = 1.0 + self.rules.waves.growth * self.seconds() / 60.0;
        for _ in 0..usize::from(numbers.per_wave).min(MOST_MINIONS.saturating_sub(serving)) {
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
                && (minion.intent == Intent::Guard || self.is_turn_of(id, MARCH_PERIOD))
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
