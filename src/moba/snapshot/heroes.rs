//! The rows of what only heroes have.

use super::{from_option, to_option};
use crate::moba::{Hero, fighters::Score};

const WIDTH: usize = 24;

pub(super) fn row(hero: &Hero) -> [i32; WIDTH] {
    let Score { kills, deaths, assists, damage, last_hits, bolts_landed, dodges } = hero.score;
    let first = [hero.id.0, hero.level.into(), hero.experience as u32, kills, deaths, last_hits];
    let respawns_at = from_option(hero.respawns_at) as u32;
    let second = [bolts_landed, dodges, respawns_at, hero.hasted_until as u32];
    let mut cells = (first.into_iter().chain(second).chain([hero.is_dashing.into()]))
        .chain(hero.ready_at.map(|tick| tick as u32))
        .chain(hero.perks.map(u32::from))
        .chain([assists, damage as u32, from_option(hero.recall_ends_at) as u32]);
    std::array::from_fn(|_| cells.next().expect("there is a cell for each column") as i32)
}

pub(super) fn restore(hero: &mut Hero, row: [i32; WIDTH]) -> Option<()> {
    let whole = row.iter().all(|&cell| cell >= 0).then(|| row.map(i32::unsigned_abs))?;
    let [_, level, experience, kills, deaths, last_hits, rest @ ..] = whole;
    let [bolts_landed, dodges, respawns_at, hasted_until, dashes, rest @ ..] = rest;
    let [ready_at @ .., might, stride, focus, assists, damage, recall_ends_at] = rest;
    hero.level = u8::try_from(level).ok().filter(|&level| level > 0)?;
    hero.experience = experience as f32;
    hero.perks = [might.try_into().ok()?, stride.try_into().ok()?, focus.try_into().ok()?];
    let damage = damage as f32;
    hero.score = Score { kills, deaths, assists, damage, last_hits, bolts_landed, dodges };
    hero.respawns_at = to_option(respawns_at as i32);
    hero.recall_ends_at = to_option(recall_ends_at as i32);
    hero.hasted_until = hasted_until.into();
    hero.is_dashing = dashes != 0;
    hero.ready_at = ready_at.map(u64::from);
    Some(())
}
