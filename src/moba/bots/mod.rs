//! Heroes that play themselves.
//!
//! A bot looks at its [`Situation`] a few times a second, and does the first thing that applies:
//! retreat, leave a tower's range, fight a hero, answer a ping, fetch a shrine, go to the altar,
//! join a friend's fight, or push its lane. Only dodging interrupts it in between.

mod dodging;
mod duelling;
mod laning;
mod rallying;
mod retreating;
mod roaming;
mod signatures;
mod situation;

use std::mem;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use situation::Situation;

use super::{Ability, FighterId, HeroCommand, Intent, Match, Perk, rules::Skill};
use crate::crowd::Crowd;

/// The ticks for which it keeps to a plan that has turned it about, so that it does not dither.
const RESOLVE: u64 = 24;

pub(super) struct Bot {
    hero: FighterId,
    skill: Skill,
    rng: Xoshiro256PlusPlus,
    pub(super) thinks_at: u64,
    is_retreating: bool,
    /// When it may next think of a shrine.
    visits_at: u64,
    summons: Option<rallying::Summons>,
    ambush: Option<roaming::Ambush>,
    /// When it may next think of an ambush.
    roams_at: u64,
    /// What it has decided in this tick.
    commands: Vec<HeroCommand>,
}

impl Bot {
    pub(super) fn new(hero: FighterId, skill: Skill, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            hero,
            skill,
            rng,
            thinks_at: 0,
            is_retreating: false,
            visits_at: 0,
            summons: None,
            ambush: None,
            roams_at: 0,
            commands: Vec::new(),
        }
    }

    fn play(&mut self, game: &Match, crowd: &Crowd) {
        let me = &game.fighters[self.hero];
        if !me.is_alive() || self.dodge(game, crowd, me) || game.now() < self.thinks_at {
            return;
        }
        self.thinks_at = game.now() + self.skill.think_seconds.ticks + self.rng.random_range(0..3);
        let situation = Situation::of(game, crowd, me);
        self.note_dangers(&situation);
        self.choose_perk(game);
        let intent = self
            .retreat(&situation)
            .or_else(|| self.leave_tower(&situation))
            .or_else(|| self.duel(&situation))
            .or_else(|| self.answer_summons(&situation))
            .or_else(|| {
                self.shrine_to_visit(&situation).map(|shrine| Intent::Move(shrine.centre()))
            })
            .or_else(|| self.go_to_altar(&situation))
            .inspect(|_| self.ambush = None)
            .or_else(|| self.roam(&situation))
            .unwrap_or_else(|| self.push(&situation));
        let intent = situation.blocker().map_or(intent, |enemy| Intent::Attack(enemy.id));
        if situation.turns_about(intent) || me.stall.is_long() {
            self.thinks_at = self.thinks_at.max(game.now() + RESOLVE);
        }
        self.commands.push(HeroCommand::Intend(intent));
    }

    fn choose_perk(&mut self, game: &Match) {
        let can_learn = |&perk: &Perk| {
            game.hero(self.hero).is_some_and(|hero| hero.can_learn(perk, &game.rules))
        };
        let perk = Perk::ALL.into_iter().filter(can_learn).choose(&mut self.rng);
        self.commands.extend(perk.map(HeroCommand::Learn));
    }

    fn happens(&mut self, chance: f32) -> bool {
        self.rng.random::<f32>() < chance
    }

    /// Casts, if the ability is ready, the point is in range, and the bot thinks of it.
    fn try_cast(&mut self, situation: &Situation, ability: Ability, at: Vec2) -> bool {
        let Situation { game, me, .. } = situation;
        let is_cast = game.can_cast(me, ability)
            && (matches!(ability, Ability::Dash | Ability::Portal)
                || me.position.distance(at) <= game.rules.range(ability))
            && self.happens(self.skill.cast_chance);
        self.commands.extend(is_cast.then_some(HeroCommand::Cast(ability, at)));
        is_cast
    }
}

impl Match {
    pub(super) fn ask_bots(&mut self, crowd: &Crowd) {
        let mut bots = mem::take(&mut self.bots);
        for bot in &mut bots {
            bot.play(self, crowd);
            self.commands.extend(bot.commands.drain(..).map(|command| (bot.hero, command)));
        }
        self.bots = bots;
    }
}
