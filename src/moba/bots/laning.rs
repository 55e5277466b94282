//! Following the minions, taking last hits, and bringing down towers.

use super::{Bot, Situation};
use crate::{
    grid::Tile,
    moba::{Ability, Fighter, Intent, Kind, Rank, geometry},
};

/// How many steps it stays behind its foremost minion.
const BEHIND: usize = 2;
/// It joins a fight between minions that is this far beyond its weapon's range.
const REACH: f32 = 4.5;
/// It is at its post when it is this near.
const NEAR_ENOUGH: f32 = 1.6;

impl Bot {
    pub(super) fn push(&mut self, situation: &Situation) -> Intent {
        if let Some(prey) = self.choose_prey(situation) {
            return Intent::Attack(prey.id);
        }
        let Situation { game, me, .. } = situation;
        if let Some(raider) = situation.raider() {
            return Intent::AttackMove(raider.position);
        }
        let lane = choose_lane(situation);
        let is_ours =
            |friend: &&Fighter| friend.side == me.side && friend.lane == lane && !friend.is_hero();
        let front =
            game.fighters.living().filter(is_ours).map(|friend| friend.progress).max().unwrap_or(0);
        let mut way = (0..=front.saturating_sub(BEHIND))
            .rev()
            .map(|progress| game.field.lanes[lane].tile(me.side, progress));
        let post = way.find(|post| situation.is_safe(post.centre())).map(Tile::centre);
        // Walking back to meet its wave, it would only be in that wave's way.
        let is_wave_coming = situation.enemies.is_empty()
            && game.field.lanes[lane].progress(me.side, me.position)
                >= front.saturating_sub(BEHIND)
            && situation.friends.iter().any(|friend| is_ours(friend) && friend.is_minion());
        post.filter(|post| post.distance(me.position) > NEAR_ENOUGH && !is_wave_coming)
            .map_or(Intent::Stop, Intent::Move)
    }

    fn choose_prey<'a>(&mut self, situation: &Situation<'a>) -> Option<&'a Fighter> {
        let me = situation.me;
        let within_reach = situation.enemies.iter().copied().filter(|enemy| {
            let gap = me.gap_to(enemy);
            let stand = me.position.move_towards(enemy.position, (gap - me.weapon.range).max(0.0));
            !enemy.is_hero() && gap < me.weapon.range + REACH && situation.is_safe(stand)
        });
        let minions = within_reach.clone().filter(|enemy| enemy.is_minion());
        let dying = minions.clone().filter(|minion| minion.health <= me.weapon.damage * 1.3);
        let last_hit = geometry::least_by(dying, |minion| me.gap_to(minion));
        if last_hit.is_some() && self.happens(self.skill.last_hit_chance) {
            return last_hit;
        }
        let nearest = geometry::least_by(minions.clone(), |minion| me.gap_to(minion));
        if let Some(minion) =
            nearest.filter(|_| situation.nearest_foe().is_none() && minions.count() >= 3)
        {
            _ = self.try_cast(situation, Ability::Bolt, minion.position)
                || self.try_cast(situation, Ability::Mire, minion.position);
        }
        let structure = within_reach.clone().find(|enemy| enemy.is_structure());
        let current =
            within_reach.clone().find(|enemy| me.target == Some(enemy.id) && me.reaches(enemy));
        structure.or(current).or(nearest)
    }
}

/// That of a giant, to escort or to stop it. Else its own, until the enemy's core can be reached by another.
fn choose_lane(situation: &Situation) -> usize {
    let Situation { game, me, .. } = situation;
    let is_giant = |it: &&Fighter| it.kind == Kind::Minion(Rank::Giant) && it.is_seen_by(me.side);
    let mut lanes = [me.lane].into_iter().chain(game.field.lanes_of(me.side));
    let giants = game.fighters.living().find(is_giant).map(|giant| giant.lane);
    giants.or(lanes.find(|&lane| game.is_breached(me.side.enemy(), lane))).unwrap_or(me.lane)
}
