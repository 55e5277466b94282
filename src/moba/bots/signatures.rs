//! When a gust or a portal is worth its cooldown. A hook is aimed as a bolt is.

use glam::Vec2;

use super::{Bot, Situation};
use crate::{
    grid::Tile,
    moba::{Ability, Fighter, geometry},
};

/// A foe nearer than this is worth throwing back, wherever it lands.
const TOO_CLOSE: f32 = 2.0;

impl Bot {
    /// To slam a foe into a wall, to throw it off the altar, or to be rid of it.
    pub(super) fn try_gust(&mut self, situation: &Situation, foe: &Fighter) -> bool {
        let Situation { game, crowd, me, .. } = situation;
        let Some(gust) = game.rules.gust else { return false };
        let throw = (foe.position - me.position).normalize_or_zero() * gust.throw_length;
        let is_blocked = |point| {
            !crowd.grid().terrain(Tile::under(point)).is_open()
                || crowd.unit_on(Tile::under(point)).is_some_and(|unit| Some(unit) != foe.unit)
        };
        let is_worth_it = me.gap_to(foe) < TOO_CLOSE
            || self.is_retreating
            || game.is_on_altar(foe)
            || geometry::along(foe.position, foe.position + throw).any(is_blocked);
        is_worth_it && self.try_cast(situation, Ability::Gust, foe.position)
    }

    /// Opens a portal to the place in range from which the walk home is shortest.
    pub(super) fn try_portal_home(&mut self, situation: &Situation) -> bool {
        let Situation { game, me, .. } = situation;
        let in_range = geometry::disc(me.position, game.rules.range(Ability::Portal));
        let exit = in_range.filter_map(|tile| {
            Some((game.field.walk_home(me.side, tile)?, game.field.as_seen_by(me.side, tile), tile))
        });
        game.can_cast(me, Ability::Portal)
            && exit
                .min()
                .is_some_and(|(.., exit)| self.try_cast(situation, Ability::Portal, exit.centre()))
    }

    /// Cuts short the last stretch of a walk.
    pub(super) fn try_portal_to(&mut self, situation: &Situation, goal: Vec2) -> bool {
        let range = situation.game.rules.range(Ability::Portal);
        (range * 0.7..range).contains(&situation.me.position.distance(goal))
            && self.try_cast(situation, Ability::Portal, goal)
    }
}
