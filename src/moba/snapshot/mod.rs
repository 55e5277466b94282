//! What can be seen of a match, as a frame of footage and back.
//!
//! Saved replays hold these rows. A column or a table may be added at the end, and a code at the
//! end of its list; nothing may be moved or taken out.

mod events;
mod fighters;
mod heroes;
mod record;

use super::{
    Ability, Bolt, Class, FighterId, Kind, Match, Patch, Rank, Side,
    combat::{Blow, Missile},
};
use crate::{
    footage::{Frame, from_tiles, to_point},
    grid::Tile,
};

/// The tables, in order.
const FIGHTERS: usize = 0;
const HEROES: usize = 1;
const MISSILES: usize = 2;
const BOLTS: usize = 3;
const PATCHES: usize = 4;
const SHRINES: usize = 5;
const EVENTS: usize = 6;
const ALTAR: usize = 7;
const FEED: usize = 8;
const WOUNDS: usize = 9;

const KINDS: [Kind; 9] = [
    Kind::Hero(Class::Monarch),
    Kind::Hero(Class::Mage),
    Kind::Hero(Class::Brute),
    Kind::Minion(Rank::Guard),
    Kind::Minion(Rank::Archer),
    Kind::Minion(Rank::Champion),
    Kind::Tower,
    Kind::Core,
    Kind::Minion(Rank::Giant),
];

/// A value's place in the list of all.
fn code<T: PartialEq>(all: &[T], value: T) -> i32 {
    all.iter().position(|known| *known == value).expect("the list is whole") as i32
}

fn decode<T: Copy>(all: &[T], code: i32) -> Option<T> {
    all.get(usize::try_from(code).ok()?).copied()
}

/// Nothing is 0, and a number is one more than itself.
fn from_option(number: Option<impl TryInto<i32>>) -> i32 {
    number.and_then(|number| number.try_into().ok()).map_or(0, |number| number + 1)
}

fn to_option<T: TryFrom<i32>>(cell: i32) -> Option<T> {
    cell.checked_sub(1)?.try_into().ok()
}

fn from_ability(ability: Option<Ability>) -> i32 {
    from_option(ability.map(|ability| ability as i32))
}

fn to_ability(cell: i32) -> Option<Ability> {
    decode(&Ability::ALL, to_option(cell)?)
}

impl Match {
    pub(crate) fn snapshot(&self) -> Frame {
        let patches = self
            .patches
            .iter()
            .flat_map(|patch| patch.tiles.iter().map(|&tile| patch_row(patch, tile)));
        let shrines =
            self.shrines.iter().zip(0..).map(|(shrine, number)| [number, shrine.ready_at as i32]);
        Frame::default()
            .with(self.fighters.iter().map(fighters::row))
            .with(self.heroes.iter().map(heroes::row))
            .with(self.missiles.iter().map(missile_row))
            .with(self.bolts.iter().map(bolt_row))
            .with(patches)
            .with(shrines)
            .with(self.events.iter().map(events::row))
            .with(self.altar.iter().map(record::altar_row))
            .with(self.feed.iter().map(record::kill_row))
            .with(self.heroes.iter().flat_map(record::wound_rows))
    }

    /// Makes the match look as it did after `now` ticks. It cannot be played on from there.
    pub(crate) fn restore(&mut self, frame: &Frame, now: u64) -> Result<(), String> {
        self.try_restore(frame, now).ok_or_else(|| format!("its footage is damaged at tick {now}"))
    }

    fn try_restore(&mut self, frame: &Frame, now: u64) -> Option<()> {
        self.fighters = self.fighters_in(frame, now == self.now + 1)?;
        self.now = now;
        for (hero, row) in self.heroes.iter_mut().zip(frame.rows(HEROES)) {
            heroes::restore(hero, row)?;
        }
        self.missiles = frame.rows(MISSILES).map(missile).collect::<Option<_>>()?;
        self.bolts = frame.rows(BOLTS).map(bolt).collect::<Option<_>>()?;
        self.patches = patches(frame, now)?;
        for (shrine, [_, ready_at]) in self.shrines.iter_mut().zip(frame.rows(SHRINES)) {
            shrine.ready_at = ready_at.try_into().ok()?;
        }
        self.events = frame.rows(EVENTS).map(|row| self.event(row)).collect::<Option<_>>()?;
        self.restore_record(frame)?;
        self.name_winner();
        Some(())
    }
}

fn missile_row(missile: &Missile) -> [i32; 9] {
    let Missile { side, shooter, origin, position, velocity, .. } = *missile;
    let [from_x, from_y, x, y] = [origin.x, origin.y, position.x, position.y].map(from_tiles);
    // Whole tiles a second are near enough, and seldom change.
    let [across, down] = velocity.round().as_ivec2().to_array();
    [
        missile.blow.by.0 as i32,
        side as i32,
        code(&KINDS, shooter),
        from_x,
        from_y,
        x,
        y,
        across,
        down,
    ]
}

fn missile([by, side, shooter, from_x, from_y, x, y, across, down]: [i32; 9]) -> Option<Missile> {
    let (by, shooter) = (FighterId(by as u32), decode(&KINDS, shooter)?);
    Some(Missile {
        side: decode(&Side::BOTH, side)?,
        shooter,
        origin: to_point(from_x, from_y),
        position: to_point(x, y),
        velocity: glam::IVec2::new(across, down).as_vec2(),
        speed: 0.0,
        blow: Blow { by, by_kind: shooter, victim: by, damage: 0.0, with: None },
    })
}

fn bolt_row(bolt: &Bolt) -> [i32; 9] {
    let (at, heading) = (bolt.position, bolt.heading);
    let [x, y, across, down, range] =
        [at.x, at.y, heading.x, heading.y, bolt.range_left].map(from_tiles);
    [
        bolt.by.0 as i32,
        bolt.side as i32,
        x,
        y,
        across,
        down,
        range,
        bolt.cast_at as i32,
        bolt.ability as i32,
    ]
}

fn bolt([by, side, x, y, across, down, range, cast_at, ability]: [i32; 9]) -> Option<Bolt> {
    Some(Bolt {
        side: decode(&Side::BOTH, side)?,
        position: to_point(x, y),
        heading: to_point(across, down).normalize_or_zero(),
        range_left: to_point(i16::try_from(range).ok()?.into(), 0).x,
        cast_at: cast_at.try_into().ok()?,
        by: FighterId(u32::try_from(by).ok().filter(|&by| (by as usize) < 2 * Class::ALL.len())?),
        ability: decode(&Ability::ALL, ability)?,
        mark: None,
    })
}

fn patch_row(patch: &Patch, tile: Tile) -> [i32; 8] {
    let Patch { ability, side, laid_at, ends_at, by, .. } = *patch;
    let place = tile.y << 12 | tile.x;
    [
        place,
        tile.x,
        tile.y,
        by.0 as i32,
        ability as i32,
        side as i32,
        laid_at as i32,
        ends_at as i32,
    ]
}

/// Gathers the tiles that were laid together.
fn patches(frame: &Frame, now: u64) -> Option<Vec<Patch>> {
    let mut rows: Vec<[i32; 8]> = frame.rows(PATCHES).collect();
    rows.sort_by(|one, other| one[3..].cmp(&other[3..]));
    let patch = |rows: &[[i32; 8]]| {
        let [_, _, _, by, ability, side, laid_at, ends_at] = rows[0];
        let (laid_at, ends_at) = (laid_at.try_into().ok()?, ends_at.try_into().ok()?);
        let ability = decode(&Ability::ALL, ability)?;
        let is_whole = ability != Ability::Portal || rows.len() == 2;
        (is_whole && (laid_at..=ends_at).contains(&now)).then_some(Patch {
            ability,
            side: decode(&Side::BOTH, side)?,
            tiles: rows.iter().map(|row| Tile::new(row[1], row[2])).collect(),
            laid_at,
            ends_at,
            by: FighterId(by as u32),
        })
    };
    rows.chunk_by(|one, other| one[3..] == other[3..]).map(patch).collect()
}
