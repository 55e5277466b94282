//! Leaving the lane, by the jungle or a teleporter, to join a friend's fight.

use super::{Bot, Situation};
use crate::{
    crowd::TICKS_PER_SECOND,
    grid::{Cost, Grid, Tile},
    moba::{Fighter, FighterId, Intent, geometry},
};

/// It sets out only with this share of its health, and for a walk of this many seconds or fewer.
const FIT: f32 = 0.65;
const LONGEST_WALK: f32 = 8.0;
/// An enemy this near to a friend is in a fight.
const FIGHT_RANGE: f32 = 9.0;
/// From this near, whether to attack is a matter of the odds.
const ARRIVED: f32 = 6.0;
/// In ticks: how long it keeps to an ambush, and how long until it thinks of the next.
const PATIENCE: u64 = 14 * TICKS_PER_SECOND as u64;
const PERIOD: u64 = 30 * TICKS_PER_SECOND as u64;

#[derive(Clone, Copy)]
pub(super) struct Ambush {
    victim: FighterId,
    ends_at: u64,
}

impl Bot {
    pub(super) fn roam(&mut self, situation: &Situation) -> Option<Intent> {
        let Situation { game, me, .. } = situation;
        let ambush = self.ambush.take().or_else(|| self.plan_ambush(situation))?;
        let victim = game.prey(me.side, ambush.victim)?;
        let is_on = game.now() < ambush.ends_at && me.gap_to(victim) > ARRIVED;
        self.ambush = is_on.then_some(ambush);
        is_on.then_some(Intent::Attack(victim.id))
    }

    fn plan_ambush(&mut self, situation: &Situation) -> Option<Ambush> {
        let Situation { game, me, .. } = situation;
        let is_free = game.now() >= self.roams_at
            && me.health_share() >= FIT
            && situation.enemies.is_empty()
            && game.core(me.side.enemy()).is_shielded;
        if !is_free {
            return None;
        }
        let heroes = game.fighters.living().filter(|other| other.is_hero());
        let is_exposed = |foe: &&Fighter| {
            let is_near = |friend: &Fighter| friend.gap_to(foe) < FIGHT_RANGE;
            foe.is_prey_for(me.side)
                && situation.tower_over(foe.position).is_none()
                && heroes.clone().any(|friend| friend.side == me.side && is_near(friend))
        };
        let walk = |foe: &&Fighter| {
            least_walk(situation.crowd.grid(), me.tile(), foe.tile()).seconds_at(me.body.speed)
        };
        let victim = geometry::least_by(heroes.clone().filter(is_exposed), walk)
            .filter(|victim| walk(victim) <= LONGEST_WALK)?;
        self.roams_at = game.now() + PERIOD;
        let ambush = Ambush { victim: victim.id, ends_at: game.now() + PATIENCE };
        self.happens(self.skill.roam_chance).then_some(ambush)
    }
}

/// As if there were no walls, with at most one link on the way.
pub(super) fn least_walk(grid: &Grid, from: Tile, to: Tile) -> Cost {
    let hops = grid.links().iter().flat_map(|link| {
        let back = link.two_way.then_some((link.to, link.from, link.cost));
        [(link.from, link.to, link.cost)].into_iter().chain(back)
    });
    hops.map(|(entry, exit, cost)| Cost::octile(from, entry) + cost + Cost::octile(exit, to))
        .fold(Cost::octile(from, to), Cost::min)
}
