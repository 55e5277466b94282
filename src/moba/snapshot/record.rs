//! The rows of the altar, of the feed of kills, and of the heroes' wounds.

use super::{ALTAR, FEED, KINDS, WOUNDS, code, decode, from_ability, from_option, to_ability};
use crate::{
    footage::Frame,
    moba::{Altar, FighterId, Hero, Kill, Match, Side, Wound},
};

pub(super) fn altar_row(altar: &Altar) -> [i32; 7] {
    let Altar { wakes_at, holder, held, is_contested, claims: [blue, red], .. } = *altar;
    let holder = from_option(holder.map(|side| side as i32));
    [0, wakes_at as i32, holder, held as i32, is_contested.into(), blue as i32, red as i32]
}

pub(super) fn kill_row(kill: &Kill) -> [i32; 8] {
    let Kill { tick, victim, victim_kind, side, by, by_kind, with, assists } = *kill;
    let [victim_kind, by_kind] = [victim_kind, by_kind].map(|kind| code(&KINDS, kind));
    let (victim, by, with) = (victim.0 as i32, by.0 as i32, from_ability(with));
    [tick as i32, victim, victim_kind, side as i32, by, by_kind, with, assists.into()]
}

pub(super) fn wound_rows(hero: &Hero) -> impl Iterator<Item = [i32; 7]> {
    let victim = hero.id.0 as i32;
    hero.wounds.iter().zip(0..).map(move |(&Wound { by, by_kind, with, damage, hits }, place)| {
        let (by_kind, with) = (code(&KINDS, by_kind), from_ability(with));
        [
            victim << 16 | place,
            victim,
            by.0 as i32,
            by_kind,
            with,
            damage.round() as i32,
            hits as i32,
        ]
    })
}

impl Match {
    pub(super) fn restore_record(&mut self, frame: &Frame) -> Option<()> {
        let altar = self.altar.zip(frame.rows(ALTAR).next());
        if let Some((altar, [_, wakes_at, holder, held, is_contested, blue, red])) = altar {
            self.altar = Some(Altar {
                wakes_at: wakes_at.try_into().ok()?,
                holder: super::to_option(holder).and_then(|side| decode(&Side::BOTH, side)),
                held: held.try_into().ok()?,
                is_contested: is_contested != 0,
                claims: [blue.try_into().ok()?, red.try_into().ok()?],
                ..altar
            });
        }
        self.feed = frame.rows(FEED).map(kill).collect::<Option<_>>()?;
        self.heroes.iter_mut().for_each(|hero| hero.wounds.clear());
        for [_, victim, by, by_kind, with, damage, hits] in frame.rows(WOUNDS) {
            self.heroes.get_mut(usize::try_from(victim).ok()?)?.wounds.push(Wound {
                by: FighterId(by as u32),
                by_kind: decode(&KINDS, by_kind)?,
                with: to_ability(with),
                damage: damage as f32,
                hits: hits.try_into().ok()?,
            });
        }
        Some(())
    }
}

fn kill([tick, victim, victim_kind, side, by, by_kind, with, assists]: [i32; 8]) -> Option<Kill> {
    Some(Kill {
        tick: tick.try_into().ok()?,
        victim: FighterId(victim as u32),
        victim_kind: decode(&KINDS, victim_kind)?,
        side: decode(&Side::BOTH, side)?,
        by: FighterId(by as u32),
        by_kind: decode(&KINDS, by_kind)?,
        with: to_ability(with),
        assists: assists.try_into().ok()?,
    })
}
