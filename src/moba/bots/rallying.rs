//! Gathering at one place: where a friend has pinged, or on the altar.

use glam::Vec2;

use super::{Bot, Situation, roaming::least_walk};
use crate::{
    crowd::{TICK_SECONDS, TICKS_PER_SECOND},
    grid::Tile,
    moba::{Event, Fighter, FighterId, Intent, Match, geometry},
};

/// In ticks: for how long it follows a ping, and for how long it stays once it is there.
const PATIENCE: u64 = 30 * TICKS_PER_SECOND as u64;
const STAY: u64 = 6 * TICKS_PER_SECOND as u64;
/// It is there when it is this near, and fights the heroes who are this near.
const ARRIVED: f32 = 1.8;
const FIGHT_RANGE: f32 = 6.0;
/// It sets out for the altar only with this share of its health.
const FIT: f32 = 0.45;
/// A walk takes about this many times as long as it would without walls.
const DETOUR: f32 = 1.4;

#[derive(Clone, Copy)]
pub(super) struct Summons {
    at: Vec2,
    ends_at: u64,
}

impl Match {
    /// Every bot of a hero's side answers, unless it is dead or running for its life.
    pub(in crate::moba) fn summon_bots(&mut self, hero: FighterId, at: Vec2) {
        if !(at.is_finite() && self.ground.contains(Tile::under(at))) {
            return;
        }
        self.events.push(Event::Pinged { hero, at });
        for bot in &mut self.bots {
            let friend = &self.fighters[bot.hero];
            if friend.side == self.fighters[hero].side && friend.is_alive() && !bot.is_retreating {
                bot.summons = Some(Summons { at, ends_at: self.now + PATIENCE });
                self.events.push(Event::Answered { hero: bot.hero });
            }
        }
    }
}

impl Bot {
    pub(super) fn answer_summons(&mut self, situation: &Situation) -> Option<Intent> {
        let Situation { game, me, .. } = situation;
        self.summons.take_if(|summons| game.now() >= summons.ends_at);
        let Summons { at, ends_at } = self.summons.as_mut()?;
        let (at, is_near) = (*at, me.position.distance(*at) < FIGHT_RANGE);
        if is_near {
            *ends_at = (*ends_at).min(game.now() + STAY);
        }
        Some(match self.gather(situation, at) {
            Intent::Move(_) | Intent::Guard if is_near => Intent::AttackMove(at),
            intent => intent,
        })
    }

    /// In time for its waking, unless a core is under attack.
    pub(super) fn go_to_altar(&mut self, situation: &Situation) -> Option<Intent> {
        let Situation { game, crowd, me, .. } = situation;
        let altar = game.altar?;
        let walk = least_walk(crowd.grid(), me.tile(), altar.at).seconds_at(me.body.speed) * DETOUR;
        let is_due = altar.wakes_at.saturating_sub(game.now()) as f32 * TICK_SECONDS
            <= walk.max(game.rules.altar?.warning_seconds.seconds() / 2.0);
        let is_fit = me.health_share() >= FIT || game.is_on_altar(me);
        let is_besieging = me.gap_to(game.core(me.side.enemy())) < FIGHT_RANGE * 2.0;
        (is_due && is_fit && !is_besieging && situation.raider().is_none())
            .then(|| self.gather(situation, altar.at.centre()))
    }

    fn gather(&mut self, situation: &Situation, at: Vec2) -> Intent {
        let distance = |foe: &&Fighter| foe.position.distance(at);
        match geometry::least_by(situation.foes(), distance) {
            Some(foe) if distance(&foe) < FIGHT_RANGE => Intent::Attack(foe.id),
            _ if distance(&situation.me) < ARRIVED => Intent::Guard,
            _ => {
                self.try_portal_to(situation, at);
                Intent::Move(at)
            }
        }
    }
}
