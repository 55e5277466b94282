//! Fighting other heroes.

use glam::Vec2;
use rand::RngExt;

use super::{Bot, Situation};
use crate::moba::{Ability, Fighter, Intent, geometry};

/// It starts no fight with a hero that is further away.
const CHASE_RANGE: f32 = 7.5;
/// It backs away from a hero at odds worse than this.
const HOPELESS: f32 = 0.6;

impl Bot {
    pub(super) fn duel(&mut self, situation: &Situation) -> Option<Intent> {
        let me = situation.me;
        let foe =
            geometry::least_by(situation.foes(), |foe| foe.health_share() * 6.0 + me.gap_to(foe))?;
        if situation.tower_over(me.position).is_none() || self.can_finish(situation, foe) {
            _ = self.try_gust(situation, foe) || self.shoot(situation, Ability::Bolt, foe);
        }
        let (odds, gap) = (situation.odds(), me.gap_to(foe));
        if odds >= 1.0 && gap > me.weapon.range {
            self.shoot(situation, Ability::Hook, foe);
        }
        let is_in_the_open = situation.tower_over(foe.position).is_none();
        if self.can_finish(situation, foe)
            || odds >= self.skill.odds && gap < CHASE_RANGE && is_in_the_open
        {
            self.run_down(situation, foe);
            return Some(Intent::Attack(foe.id));
        }
        let is_threatened = situation.foes().any(|foe| foe.gap_to(me) < foe.weapon.range + 1.0);
        let is_last_stand = me.gap_to(situation.game.core(me.side)) < CHASE_RANGE;
        if odds < HOPELESS && is_threatened && !is_last_stand {
            return Some(situation.way_home());
        }
        let strikes_back = foe.target == Some(me.id) && me.reaches(foe);
        (strikes_back && situation.tower_over(me.position).is_none())
            .then_some(Intent::Attack(foe.id))
    }

    /// Whether a kill is so near that it is worth a tower's fire.
    pub(super) fn can_finish(&self, situation: &Situation, foe: &Fighter) -> bool {
        let me = situation.me;
        foe.health < me.weapon.damage * 2.0
            && me.health_share() > 0.5
            && me.gap_to(foe) < me.weapon.range + 1.5
    }

    /// Aims a bolt or a hook where the foe will be, unless something else would take it.
    pub(super) fn shoot(&mut self, situation: &Situation, ability: Ability, foe: &Fighter) -> bool {
        let Situation { game, me, .. } = situation;
        let bolt = game.rules.shot(ability);
        let flight = bolt.charge_seconds.seconds() + me.gap_to(foe) / bolt.speed;
        let scatter = Vec2::new(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0));
        let lead = foe.velocity.clamp_length_max(foe.body.speed) * flight * self.skill.lead;
        let at = foe.position + lead + scatter * self.skill.scatter_radius;
        let (heading, distance) = (at - me.position).normalize_and_length();
        let is_screened = game
            .first_in_line(ability, me.side, me.position, heading, distance)
            .is_some_and(Fighter::is_minion);
        let is_clear =
            !is_screened && game.bolt_reach(me.position, heading, bolt.range) >= distance;
        is_clear && self.try_cast(situation, ability, at)
    }

    fn run_down(&mut self, situation: &Situation, foe: &Fighter) {
        let me = situation.me;
        let onwards = (foe.position - me.position).normalize_or_zero();
        let is_fleeing = foe.velocity.dot(onwards) > 1.0;
        let is_far = me.gap_to(foe) > me.weapon.range + 1.0;
        _ = is_fleeing && self.try_cast(situation, Ability::Wall, foe.position + onwards * 2.0)
            || self.try_cast(situation, Ability::Mire, foe.position + onwards)
            || is_far
                && foe.health_share() < 0.5
                && (self.try_cast(situation, Ability::Dash, foe.position)
                    || is_fleeing
                        && self.try_cast(situation, Ability::Portal, foe.position + onwards * 3.0));
    }
}
