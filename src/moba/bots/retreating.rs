//! Getting out of trouble.

use super::{Bot, Situation};
use crate::{
    grid::Tile,
    moba::{Ability, Fighter, Intent},
};

/// With this share of its health it turns back to the fight, or waits at its spawn for more.
const FIT: f32 = 0.6;
const RESTED: f32 = 0.95;
/// A pursuer nearer than this is worth an ability.
const HOT_PURSUIT: f32 = 6.0;
/// The ticks for which it fetches no shrine after meeting a foe, and a tower, which will not go away.
const WARY_OF_FOE: u64 = 60;
const WARY_OF_TOWER: u64 = 300;

impl Bot {
    pub(super) fn retreat(&mut self, situation: &Situation) -> Option<Intent> {
        let Situation { game, me, .. } = situation;
        let is_home =
            me.position.distance(situation.home().centre()) < game.rules.recovery.spawn_range * 2.0;
        let enough = match self.is_retreating {
            true if is_home => RESTED,
            true => FIT.max(self.skill.retreat_health),
            false => self.skill.retreat_health,
        };
        self.is_retreating = me.health_share() < enough;
        if !self.is_retreating {
            return None;
        }
        self.shake_off_pursuit(situation);
        Some(match self.shrine_to_visit(situation) {
            Some(shrine) => Intent::Move(shrine.centre()),
            None if is_worth_recalling(situation) => Intent::Recall,
            None => situation.way_home(),
        })
    }

    pub(super) fn note_dangers(&mut self, situation: &Situation) {
        let foe = situation.nearest_foe().map(|_| WARY_OF_FOE);
        let tower = (!situation.is_safe(situation.me.position)).then_some(WARY_OF_TOWER);
        if let Some(ticks) = tower.or(foe) {
            self.visits_at = self.visits_at.max(situation.game.now() + ticks);
        }
    }

    /// Not straight after a danger, or it would turn to and fro at the edge of that.
    pub(super) fn shrine_to_visit(&self, situation: &Situation) -> Option<Tile> {
        situation.shrine_worth_a_walk().filter(|_| situation.game.now() > self.visits_at)
    }

    pub(super) fn leave_tower(&self, situation: &Situation) -> Option<Intent> {
        let is_finishing = situation.foes().any(|foe| self.can_finish(situation, foe));
        (!situation.is_safe(situation.me.position) && !is_finishing).then(|| situation.way_home())
    }

    fn shake_off_pursuit(&mut self, situation: &Situation) {
        let me = situation.me;
        let Some(foe) = situation.nearest_foe().filter(|foe| me.gap_to(foe) < HOT_PURSUIT) else {
            return;
        };
        let back = (foe.position - me.position).normalize_or_zero();
        let is_behind = back.dot(me.velocity) < 0.0;
        _ = self.try_gust(situation, foe)
            || is_behind
                && (self.try_cast(situation, Ability::Dash, me.position + me.velocity * 2.0)
                    || self.try_portal_home(situation)
                    || self.try_cast(situation, Ability::Wall, me.position + back * 1.5)
                    || self.try_cast(situation, Ability::Mire, foe.position + back))
            || self.shoot(situation, Ability::Bolt, foe);
    }
}

/// Whether that is quicker than walking home, and nobody is near enough to break it.
fn is_worth_recalling(situation: &Situation) -> bool {
    let Situation { game, me, .. } = situation;
    let walk = game.field.walk_home(me.side, me.tile()).map(|it| it.seconds_at(me.body.speed));
    let is_threat = |enemy: &&Fighter| enemy.is_hero() || me.gap_to(enemy) < HOT_PURSUIT;
    game.rules.recall.is_some_and(|recall| walk.is_none_or(|walk| walk > recall.seconds.seconds()))
        && !situation.enemies.iter().any(is_threat)
        && situation.tower_over(me.position).is_none()
}
