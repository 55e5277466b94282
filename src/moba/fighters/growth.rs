//! How heroes grow: experience, levels and perks.

use crate::moba::{Event, FighterId, Hero, Kind, Match, Perk, Rules};

impl Hero {
    /// What the next level costs, if there is one.
    pub(crate) fn level_cost(&self, rules: &Rules) -> Option<f32> {
        let levels = rules.levels;
        (self.level < levels.highest)
            .then(|| levels.first + levels.step * f32::from(self.level - 1))
    }

    /// What the damage of its abilities is multiplied by.
    pub(crate) fn power(&self, rules: &Rules) -> f32 {
        rules.hero(self.class).power * self.strength(rules) * self.factor(Perk::Might, rules)
    }

    /// How many ranks it could take now.
    pub(crate) fn choices_left(&self, rules: &Rules) -> u8 {
        let Some(perks) = rules.perks else { return 0 };
        let most = perks.most_ranks.saturating_mul(Perk::ALL.len() as u8);
        self.perks.into_iter().fold((self.level / perks.every_levels).min(most), u8::saturating_sub)
    }

    pub(crate) fn can_learn(&self, perk: Perk, rules: &Rules) -> bool {
        self.choices_left(rules) > 0
            && rules.perks.is_some_and(|perks| self.perks[perk as usize] < perks.most_ranks)
    }

    /// What its ranks in a perk multiply by.
    pub(in crate::moba) fn factor(&self, perk: Perk, rules: &Rules) -> f32 {
        1.0 + rules.perk(perk) * f32::from(self.perks[perk as usize])
    }

    fn strength(&self, rules: &Rules) -> f32 {
        1.0 + rules.levels.growth * f32::from(self.level - 1)
    }
}

impl Match {
    /// What a hero's experience is multiplied by, for being behind its enemies.
    pub(crate) fn catch_up(&self, hero: FighterId) -> f32 {
        let level = |id| self.hero(id).map_or(0.0, |hero| f32::from(hero.level));
        let enemies = self.heroes_of(self.fighters[hero].side.enemy()).map(|enemy| level(enemy.id));
        let mean = enemies.clone().sum::<f32>() / enemies.count() as f32;
        1.0 + self.rules.levels.catch_up * (mean - level(hero)).max(0.0)
    }

    pub(in crate::moba) fn learn(&mut self, id: FighterId, perk: Perk) {
        let hero = &mut self.heroes[id.0 as usize];
        if hero.can_learn(perk, &self.rules) {
            let before = hero.factor(perk, &self.rules);
            hero.perks[perk as usize] += 1;
            let (fighter, gain) = (&mut self.fighters[id], hero.factor(perk, &self.rules) / before);
            match perk {
                Perk::Might => fighter.weapon.damage *= gain,
                Perk::Stride => fighter.body.speed *= gain,
                Perk::Focus => {}
            }
            self.events.push(Event::Learned { hero: id, perk });
        }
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
            let gained = experience * self.catch_up(killer);
            self.events.push(Event::LastHit { hero: killer, at, experience: gained });
            self.gain(killer, experience);
        }
    }

    pub(in crate::moba) fn gain(&mut self, id: FighterId, experience: f32) {
        let experience = experience * self.catch_up(id);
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
