//! What a hero can be told, by a player or by a bot.

use std::mem;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Ability, FighterId, Intent, Match, Perk};
use crate::crowd::Crowd;

/// A hero remembers no more intents than this.
const LONGEST_QUEUE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HeroCommand {
    /// Now, and in place of all that is queued.
    Intend(Intent),
    /// Once it has done what it was told before.
    Queue(Intent),
    /// Uses an ability at or towards a point, if it is ready.
    Cast(Ability, Vec2),
    /// Takes a rank in a perk, if it has a choice to make.
    Learn(Perk),
    /// Calls its side's bots to a point.
    Ping(Vec2),
}

impl Match {
    /// Tells the player's hero something. It takes effect in the next tick.
    pub(crate) fn command(&mut self, command: HeroCommand) {
        self.commands.extend(self.player.map(|hero| (hero, command)));
    }

    pub(super) fn obey_commands(&mut self, crowd: &mut Crowd) {
        for (hero, command) in mem::take(&mut self.commands) {
            match command {
                HeroCommand::Learn(perk) => self.learn(hero, perk),
                HeroCommand::Ping(at) => self.summon_bots(hero, at),
                _ if self.fighters[hero].unit.is_none() => {}
                HeroCommand::Intend(intent) => {
                    self.hero_mut(hero).queued.clear();
                    self.intend(hero, intent);
                }
                HeroCommand::Queue(intent) => {
                    let queued = &mut self.hero_mut(hero).queued;
                    queued.extend((queued.len() < LONGEST_QUEUE).then_some(intent));
                }
                HeroCommand::Cast(ability, at) => self.cast(crowd, hero, ability, at),
            }
        }
        for hero in self.hero_ids() {
            if matches!(self.fighters[hero].intent, Intent::Guard | Intent::Stop)
                && let Some(next) = self.hero_mut(hero).queued.pop_front()
            {
                self.intend(hero, next);
            }
        }
    }

    fn intend(&mut self, id: FighterId, intent: Intent) {
        let side = self.fighters[id].side;
        let target = match intent {
            Intent::AttackMove(_) => self.fighters[id].target,
            Intent::Attack(prey) if self.prey(side, prey).is_none() => return,
            Intent::Attack(prey) => Some(prey),
            Intent::Recall if self.rules.recall.is_none() => return,
            Intent::Move(_) | Intent::Guard | Intent::Stop | Intent::Recall => None,
        };
        self.fighters[id].intent = intent;
        self.set_target(id, target);
    }
}
