//! What only heroes have: healing, haste, recall and another life.

use std::collections::VecDeque;

use crate::{
    crowd::{Crowd, TICK_SECONDS},
    moba::{Ability, Class, Event, Fighter, FighterId, Intent, Kind, Match, Perk, Side, Wound},
};

#[derive(Debug, Default)]
pub(crate) struct Hero {
    pub id: FighterId,
    pub class: Class,
    pub level: u8,
    /// What it has gathered towards the next level.
    pub experience: f32,
    /// Its rank in each.
    pub perks: [u8; Perk::ALL.len()],
    pub score: Score,
    /// What it will do after its present intent.
    pub queued: VecDeque<Intent>,
    /// While it recalls, the tick at which it leaves.
    pub recall_ends_at: Option<u64>,
    /// What has hurt it since it was last calm. A dead hero keeps them.
    pub wounds: Vec<Wound>,
    /// While it is dead, the tick at which it returns.
    pub respawns_at: Option<u64>,
    pub hasted_until: u64,
    pub(in crate::moba) ready_at: [u64; Ability::ALL.len()],
    pub is_dashing: bool,
    /// The last enemy hero that hurt it, and when.
    pub(in crate::moba) last_wound: Option<(FighterId, u64)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    pub kills: u32,
    pub deaths: u32,
    pub assists: u32,
    /// What it has dealt to heroes.
    pub damage: f32,
    pub last_hits: u32,
    pub bolts_landed: u32,
    pub dodges: u32,
}

impl Hero {
    /// Who gets the kill if it dies now, whatever the last blow.
    pub(in crate::moba) fn recent_attacker(&self, game: &Match) -> Option<FighterId> {
        let (attacker, when) = self.last_wound?;
        (game.now() <= when + game.rules.recovery.calm_seconds.ticks).then_some(attacker)
    }
}

impl Match {
    pub(crate) fn hero(&self, id: FighterId) -> Option<&Hero> {
        self.heroes.get(id.0 as usize)
    }

    pub(in crate::moba) fn hero_mut(&mut self, id: FighterId) -> &mut Hero {
        &mut self.heroes[id.0 as usize]
    }

    pub(in crate::moba) fn hero_ids(&self) -> impl Iterator<Item = FighterId> + use<> {
        (0..self.heroes.len() as u32).map(FighterId)
    }

    /// Dead or alive.
    pub(in crate::moba) fn heroes_of(&self, side: Side) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().take(self.heroes.len()).filter(move |hero| hero.side == side)
    }

    /// It appears with the next [`Match::respawn_heroes`].
    pub(in crate::moba) fn enlist_hero(
        &mut self,
        side: Side,
        class: Class,
        lane: usize,
    ) -> FighterId {
        let (numbers, at) = (self.rules.hero(class), self.field.spawns[side]);
        let fighter =
            self.fighters.enlist(side, Kind::Hero(class), at, numbers.body, numbers.weapon);
        (fighter.lane, fighter.health) = (lane, 0.0);
        self.heroes.push(Hero {
            id: fighter.id,
            class,
            level: 1,
            respawns_at: Some(0),
            ..Hero::default()
        });
        fighter.id
    }

    pub(in crate::moba) fn await_respawn(&mut self, id: FighterId) {
        let (now, recovery) = (self.now(), self.rules.recovery);
        let hero = self.hero_mut(id);
        let wait = recovery.respawn_seconds.ticks
            + recovery.respawn_seconds_per_level.ticks * u64::from(hero.level);
        (hero.respawns_at, hero.last_wound) = (Some(now + wait), None);
        hero.queued.clear();
        hero.score.deaths += 1;
    }

    pub(in crate::moba) fn respawn_heroes(&mut self, crowd: &mut Crowd) {
        let now = self.now();
        for id in self.hero_ids() {
            if self.hero_mut(id).respawns_at.is_some_and(|respawns_at| now >= respawns_at) {
                let fighter = &mut self.fighters[id];
                (fighter.position, fighter.is_spotted) =
                    (self.field.spawns[fighter.side].centre(), false);
                if self.embody(crowd, id) {
                    self.fighters[id].heal(1.0);
                    self.hero_mut(id).respawns_at = None;
                    self.hero_mut(id).wounds.clear();
                    self.events.push(Event::Respawned { hero: id });
                }
            }
        }
    }

    pub(in crate::moba) fn heal_heroes(&mut self) {
        let (now, recovery) = (self.now(), self.rules.recovery);
        for hero in
            self.fighters.iter_mut().filter(|fighter| fighter.is_hero() && fighter.is_alive())
        {
            if hero.position.distance(self.field.spawns[hero.side].centre()) <= recovery.spawn_range
            {
                hero.heal(recovery.spawn_healing * TICK_SECONDS);
            } else if now >= hero.hurt_at + recovery.calm_seconds.ticks {
                hero.heal(recovery.calm_healing * TICK_SECONDS);
            }
        }
    }

    pub(in crate::moba) fn hasten(&mut self, id: FighterId, ticks: u64) {
        let until = self.now() + ticks;
        let hero = self.hero_mut(id);
        hero.hasted_until = hero.hasted_until.max(until);
    }

    /// Takes home each hero that has meant to go there for long enough, and has not been hurt.
    pub(in crate::moba) fn recall_heroes(&mut self, crowd: &mut Crowd) {
        let (Some(recall), now) = (self.rules.recall, self.now()) else { return };
        for id in self.hero_ids() {
            let &Fighter { side, intent, hurt_at, position: from, .. } = &self.fighters[id];
            let ends_at = self.hero_mut(id).recall_ends_at.take();
            let ends_at = ends_at.unwrap_or(now + recall.seconds.ticks);
            if intent != Intent::Recall {
                continue;
            } else if hurt_at < now && now < ends_at {
                self.hero_mut(id).recall_ends_at = Some(ends_at);
                continue;
            }
            self.fighters[id].intent = Intent::Guard;
            if hurt_at < now && self.teleport(crowd, id, self.field.spawns[side]) {
                self.events.push(Event::Recalled { hero: id, from });
            }
        }
    }
}
