//! What a hero can be told, by a player or by a bot.

use std::mem;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Ability, FighterId, Intent, Match};
use crate::crowd::Crowd;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HeroCommand {
    Intend(Intent),
    /// Uses an ability at or towards a point, if it is ready.
    Cast(Ability, Vec2),
}

impl Match {
    /// Tells the player's hero something. It takes effect in the next tick.
    pub(crate) fn command(&mut self, command: HeroCommand) {
        self.commands.extend(self.player.map(|hero| (hero, command)));
    }

    pub(super) fn obey_commands(&mut self, crowd: &mut Crowd) {
        for (hero, command) in mem::take(&mut self.commands) {
            match command {
                _ if self.fighters[hero].unit.is_none() => {}
                HeroCommand::Intend(intent) => self.intend(hero, intent),
                HeroCommand::Cast(ability, at) => self.cast(crowd, hero, ability, at),
            }
        }
    }

    fn intend(&mut self, id: FighterId, intent: Intent) {
        let side = self.fighters[id].side;
        let target = match intent {
            Intent::AttackMove(_) => self.fighters[id].target,
            Intent::Attack(prey) if self.prey(side, prey).is_none() => return,
            Intent::Attack(prey) => Some(prey),
            Intent::Move(_) | Intent::Guard | Intent::Stop => None,
        };
        self.fighters[id].intent = intent;
        self.set_target(id, target);
    }
}
