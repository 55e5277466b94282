//! The rows of fighters.

use glam::Vec2;

use super::{FIGHTERS, KINDS, code, decode, from_option, to_option};
use crate::{
    crowd::TICK_SECONDS,
    footage::{Frame, from_tiles, to_point},
    grid::Grid,
    moba::{Fighter, FighterId, Fighters, Kind, Match, Side},
};

pub(super) fn row(fighter: &Fighter) -> [i32; 16] {
    [
        fighter.id.0 as i32,
        code(&KINDS, fighter.kind),
        fighter.side as i32,
        fighter.lane as i32,
        from_tiles(fighter.position.x),
        from_tiles(fighter.position.y),
        (fighter.velocity != Vec2::ZERO).into(),
        // Upwards, so that whoever lived still does.
        fighter.health.ceil() as i32,
        fighter.body.health.ceil() as i32,
        fighter.weapon.damage.round() as i32,
        from_option(fighter.target.map(|target| target.0)),
        fighter.strikes_at.is_some().into(),
        fighter.is_spotted.into(),
        fighter.is_shielded.into(),
        fighter.hurt_at as i32,
        fighter.is_rooted.into(),
    ]
}

impl Match {
    /// With `follows_on`, the frame comes straight after the one on show, which gives velocities.
    pub(super) fn fighters_in(&self, frame: &Frame, follows_on: bool) -> Option<Fighters> {
        let rows = frame.rows(FIGHTERS).map(|row| self.fighter(row, follows_on));
        let all: Vec<_> = rows.collect::<Option<_>>()?;
        // The heroes and the cores are looked up by their ids.
        let (named, is_in_order) =
            (self.heroes.len() + 2, all.is_sorted_by(|one, next| one.id < next.id));
        (is_in_order && all.get(named - 1)?.id.0 as usize == named - 1).then(|| all.into())
    }

    fn fighter(&self, row: [i32; 16], follows_on: bool) -> Option<Fighter> {
        let [
            id,
            kind,
            side,
            lane,
            x,
            y,
            moves,
            health,
            full,
            damage,
            target,
            strikes,
            spotted,
            shielded,
            hurt_at,
            rooted,
        ] = row;
        let (id, kind) = (FighterId(id.try_into().ok()?), decode(&KINDS, kind)?);
        let (mut body, mut weapon) = match kind {
            Kind::Hero(class) => (self.rules.hero(class).body, self.rules.hero(class).weapon),
            Kind::Minion(rank) => (self.rules.minion(rank).body, self.rules.minion(rank).weapon),
            Kind::Tower => (self.rules.tower.body, self.rules.tower.weapon),
            Kind::Core => (self.rules.core.body, self.rules.core.weapon),
        };
        (body.health, weapon.damage) = (full.max(1) as f32, damage as f32);
        let position =
            Some(to_point(x, y)).filter(|at| at.abs().max_element() <= Grid::MAX_SIDE as f32)?;
        let before = self.fighters.get(id).filter(|_| follows_on && moves != 0);
        Some(Fighter {
            health: health as f32,
            velocity: before
                .map_or(Vec2::ZERO, |before| (position - before.position) / TICK_SECONDS),
            target: to_option(target).map(FighterId),
            strikes_at: (strikes != 0).then_some(0),
            is_spotted: spotted != 0,
            is_shielded: shielded != 0,
            is_rooted: rooted != 0,
            lane: usize::try_from(lane).ok().filter(|&lane| lane < self.field.lanes.len())?,
            hurt_at: hurt_at.try_into().ok()?,
            ..Fighter::new(id, decode(&Side::BOTH, side)?, kind, position, body, weapon)
        })
    }
}
