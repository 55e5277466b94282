//! The place in the jungle that both sides fight to stand on, because it sends giants.

use super::{Event, Fighter, Match, Rank, Rules, Side};
use crate::{crowd::Crowd, grid::Tile};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Altar {
    pub at: Tile,
    /// From this tick on it can be claimed.
    pub wakes_at: u64,
    /// The side that has begun to claim it, and for how many ticks that has held it.
    pub holder: Option<Side>,
    pub held: u64,
    /// Whether heroes of both sides stand on it, so that neither gains.
    pub is_contested: bool,
    /// Blue's and red's.
    pub claims: [u32; 2],
}

impl Altar {
    pub(super) fn new(at: Tile, rules: &Rules) -> Option<Self> {
        let wakes_at = rules.altar?.first_seconds.ticks;
        Some(Self { at, wakes_at, holder: None, held: 0, is_contested: false, claims: [0; 2] })
    }

    /// A side first undoes what the other has held.
    fn hold_for(&mut self, side: Side) {
        if self.holder == Some(side.enemy()) {
            self.held -= 1;
            self.holder.take_if(|_| self.held == 0);
        } else {
            (self.holder, self.held) = (Some(side), self.held + 1);
        }
    }
}

impl Match {
    /// How near its holder is to claiming the altar, from 0 to 1.
    pub(crate) fn altar_progress(&self) -> f32 {
        let (Some(altar), Some(numbers)) = (self.altar, self.rules.altar) else { return 0.0 };
        (altar.held as f32 / numbers.hold_seconds.ticks.max(1) as f32).min(1.0)
    }

    /// Whether a hero stands on an altar that is awake.
    pub(super) fn is_on_altar(&self, hero: &Fighter) -> bool {
        self.altar.zip(self.rules.altar).is_some_and(|(altar, numbers)| {
            self.now() >= altar.wakes_at
                && hero.is_alive()
                && hero.position.distance(altar.at.centre()) <= numbers.radius
        })
    }

    pub(super) fn tend_altar(&mut self, crowd: &mut Crowd) {
        let (Some(mut altar), Some(numbers)) = (self.altar, self.rules.altar) else { return };
        let now = self.now();
        self.events.extend(
            (now + numbers.warning_seconds.ticks == altar.wakes_at).then_some(Event::AltarStirs),
        );
        self.events.extend((now == altar.wakes_at).then_some(Event::AltarWoke));

        let is_there = Side::BOTH.map(|side| self.heroes_of(side).any(|it| self.is_on_altar(it)));
        altar.is_contested = is_there == [true; 2];
        let alone = Side::BOTH.into_iter().find(|&side| is_there[side] && !altar.is_contested);
        alone.into_iter().for_each(|side| altar.hold_for(side));
        self.altar = Some(altar);

        if let Some(side) = altar.holder.filter(|_| self.altar_progress() >= 1.0) {
            let strength = 1.0 + numbers.growth * altar.claims.iter().sum::<u32>() as f32;
            self.send_rank(crowd, side, self.weakest_lane(side.enemy()), Rank::Giant, strength);
            let claimers = self.heroes_of(side).filter(|hero| self.is_on_altar(hero));
            for hero in claimers.map(|hero| hero.id).collect::<Vec<_>>() {
                self.gain(hero, numbers.experience);
            }
            altar.claims[side as usize] += 1;
            let wakes_at = now + numbers.every_seconds.ticks;
            self.altar = Some(Altar { wakes_at, holder: None, held: 0, ..altar });
            self.events.push(Event::AltarClaimed { side });
        }
    }
}
