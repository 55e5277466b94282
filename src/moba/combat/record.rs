//! Who hurt and killed whom: the feed of kills, and each hero's wounds.

use super::Blow;
use crate::moba::{Ability, FighterId, Kind, Match, Rank, Side};

/// How many kills the feed keeps.
const FEED_LENGTH: usize = 6;

/// The death of a hero, a tower or a giant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kill {
    pub tick: u64,
    pub victim: FighterId,
    pub victim_kind: Kind,
    /// The victim's.
    pub side: Side,
    pub by: FighterId,
    pub by_kind: Kind,
    pub with: Option<Ability>,
    /// How many other heroes had hurt a hero.
    pub assists: u8,
}

/// All that one source has done to a hero. The minions of a rank are one source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wound {
    pub by: FighterId,
    pub by_kind: Kind,
    pub with: Option<Ability>,
    pub damage: f32,
    pub hits: u32,
}

impl Match {
    /// Before the blow lands on a hero.
    pub(super) fn note_wound(&mut self, Blow { by, by_kind, victim, damage, with }: Blow) {
        let calm_at = self.fighters[victim].hurt_at + self.rules.recovery.calm_seconds.ticks;
        let (now, wounds) = (self.now(), &mut self.heroes[victim.0 as usize].wounds);
        if now > calm_at {
            wounds.clear();
        }
        let is_same = |wound: &&mut Wound| {
            (wound.by_kind, wound.with) == (by_kind, with)
                && (wound.by == by || matches!(by_kind, Kind::Minion(_)))
        };
        match wounds.iter_mut().find(is_same) {
            Some(wound) => (wound.damage, wound.hits) = (wound.damage + damage, wound.hits + 1),
            None => wounds.push(Wound { by, by_kind, with, damage, hits: 1 }),
        }
        if self.hero(by).is_some() {
            self.hero_mut(by).score.damage += damage;
            self.hero_mut(victim).last_wound = Some((by, now));
        }
    }

    /// `by` gets the credit, which need not be for the `last` blow.
    pub(super) fn note_kill(&mut self, last: Blow, by: FighterId) {
        let victim = &self.fighters[last.victim];
        let (victim, victim_kind, side) = (victim.id, victim.kind, victim.side);
        if !matches!(victim_kind, Kind::Hero(_) | Kind::Tower | Kind::Minion(Rank::Giant)) {
            return;
        }
        let mut assists = 0;
        for helper in self.hero_ids().filter(|&helper| helper != by) {
            if self.hero(victim).is_some_and(|hero| hero.wounds.iter().any(|it| it.by == helper)) {
                self.hero_mut(helper).score.assists += 1;
                assists += 1;
            }
        }
        let by_kind = self.hero(by).map_or(last.by_kind, |hero| Kind::Hero(hero.class));
        let (tick, with) = (self.now(), last.with.filter(|_| last.by == by));
        self.feed.push(Kill { tick, victim, victim_kind, side, by, by_kind, with, assists });
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LENGTH));
    }
}
