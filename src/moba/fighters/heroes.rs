//! What only heroes have: levels, healing, haste and another life.

use crate::{
    crowd::{Crowd, TICK_SECONDS},
    moba::{Ability, Class, Event, FighterId, Kind, Match, Rules, Side},
};

#[derive(Debug)]
pub(crate) struct Hero {
    pub id: FighterId,
    pub class: Class,
    pub level: u8,
    /// What it has gathered towards the next level.
    pub experience: f32,
    pub score: Score,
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
    pub last_hits: u32,
    pub bolts_landed: u32,
    pub dodges: u32,
}

impl Hero {
    /// What the next level costs, if there is one.
    pub(crate) fn level_cost(&self, rules: &Rules) -> Option<f32> {
        let levels = rules.levels;
        (self.level < levels.highest)
            .then(|| levels.first + levels.step * f32::from(self.level - 1))
    }

    /// What the damage of its abilities is multiplied by.
    pub(crate) fn power(&self, rules: &Rules) -> f32 {
        rules.hero(self.class).power * self.strength(rules)
    }

    /// Who gets the kill if it dies now, whatever the last blow.
    pub(in crate::moba) fn recent_attacker(&self, game: &Match) -> Option<FighterId> {
        let (attacker, when) = self.last_wound?;
        (game.now() <= when + game.rules.recovery.calm_seconds.ticks).then_some(attacker)
    }

    fn strength(&self, rules: &Rules) -> f32 {
        1.0 + rules.levels.growth * f32::from(self.level - 1)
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
            experience: 0.0,
            score: Score::default(),
            respawns_at: Some(0),
            hasted_until: 0,
            ready_at: Default::default(),
            is_dashing: false,
            last_wound: None,
        });
        fighter.id
    }

    pub(in crate::moba) fn await_respawn(&mut self, id: FighterId) {
        let (now, recovery) = (self.now(), self.rules.recovery);
        let hero = self.hero_mut(id);
        let wait = recovery.respawn_seconds.ticks
            + recovery.respawn_seconds_per_level.ticks * u64::from(hero.level);
        (hero.respawns_at, hero.last_wound) = (Some(now + wait), None);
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

    /// Shares out the experience for a death.
    pub(in crate::moba) fn reward(&mut self, victim: FighterId, killer: FighterId) {
        let (dead, levels) = (&self.fighters[victim], self.rules.levels);
        let (kind, side, at) = (dead.kind, dead.side, dead.position);
        let worth = match kind {
            Kind::Hero(_) => {
                levels.hero_experience
                    + levels.hero_experience_per_level * f32::from(self.hero_mut(victim).level)
            }
            Kind::Minion(rank) => self.rules.minion(rank).experience,
            Kind::Tower => self.rules.tower.experience,
            Kind::Core => self.rules.core.experience,
        };
        for id in self.hero_ids() {
            let hero = &self.fighters[id];
            if hero.side != side
                && hero.is_alive()
                && hero.position.distance(at) <= levels.share_range
            {
                self.gain(id, worth);
            }
        }
        if self.hero(killer).is_some() {
            let score = &mut self.hero_mut(killer).score;
            score.kills += u32::from(matches!(kind, Kind::Hero(_)));
            score.last_hits += u32::from(matches!(kind, Kind::Minion(_)));
            let experience = worth * levels.last_hit;
            self.events.push(Event::LastHit { hero: killer, at, experience });
            self.gain(killer, experience);
        }
    }

    pub(in crate::moba) fn gain(&mut self, id: FighterId, experience: f32) {
        let hero = &mut self.heroes[id.0 as usize];
        hero.experience += experience;
        while let Some(cost) = hero.level_cost(&self.rules).filter(|&cost| hero.experience >= cost)
        {
            let before = hero.strength(&self.rules);
            (hero.level, hero.experience) = (hero.level + 1, hero.experience - cost);
            self.fighters[id].strengthen(hero.strength(&self.rules) / before);
            self.events.push(Event::LevelledUp { hero: id });
        }
    }
}
