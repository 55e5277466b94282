//! Stepping out of a bolt's way.

use super::Bot;
use crate::{
    crowd::Crowd,
    grid::Tile,
    moba::{Ability, Bolt, Fighter, HeroCommand, Intent, Match, geometry},
};

/// A bolt that will pass nearer than this is worth a step.
const NEAR_MISS: f32 = 1.0;
const SIDESTEP: f32 = 1.7;
/// Nearer than this, walking is too slow.
const TOO_LATE: f32 = 3.0;
/// Ticks for which it thinks of nothing else.
const ABSORBED: u64 = 14;

impl Bot {
    /// It gets one chance at each bolt, at the moment when it reacts.
    pub(super) fn dodge(&mut self, game: &Match, crowd: &Crowd, me: &Fighter) -> bool {
        let is_noticed = |bolt: &&Bolt| {
            bolt.side != me.side
                && game.now() == bolt.cast_at + self.skill.reaction_seconds.ticks.max(1)
                && game.can_see(me.side, Tile::under(bolt.position))
        };
        let Some(bolt) = game.bolts.iter().find(is_noticed) else { return false };
        let place = |point| geometry::beside_ray(bolt.position, bolt.heading, point);
        let (ahead, aside) = place(me.position);
        let (_, aside_then) =
            place(me.position + me.velocity * ahead / game.rules.shot(bolt.ability).speed);
        let is_threat =
            (0.0..bolt.range_left + NEAR_MISS).contains(&ahead) && aside_then.abs() < NEAR_MISS;
        if !is_threat || !self.happens(self.skill.dodge_chance) {
            return false;
        }
        let away = bolt.heading.perp() * aside.signum();
        let is_free =
            |&tile: &Tile| crowd.grid().terrain(tile).is_open() && crowd.unit_on(tile).is_none();
        let Some(refuge) = [away, -away]
            .map(|way| Tile::under(me.position + way * SIDESTEP))
            .into_iter()
            .find(is_free)
        else {
            return false;
        };
        self.commands.push(HeroCommand::Intend(Intent::Move(refuge.centre())));
        if ahead < TOO_LATE && self.happens(self.skill.cast_chance) {
            self.commands.push(HeroCommand::Cast(Ability::Dash, refuge.centre()));
        }
        self.thinks_at = game.now() + ABSORBED;
        true
    }
}
