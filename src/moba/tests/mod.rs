//! The rules, on small maps.

mod abilities;
mod altar;
mod bots;
mod chasing;
mod fairness;
mod fighting;
mod heroes;
mod maps;
mod signatures;

use std::ops::{Deref, DerefMut};

use super::*;
use crate::{
    crowd::TICKS_PER_SECOND,
    grid::Tile,
    level::{Level, Marker},
    moba::bots::Bot,
};

const ME: FighterId = FighterId(0);
const FOE: FighterId = FighterId(3);

/// `B` and `R` are the cores, `b` and `r` the spawns, `t` and `T` blue's and red's towers, `-`
/// marks the lane, `*` a shrine and `A` the altar.
fn level(rows: &[&str]) -> Level {
    let bare = |symbol| if "#~,%".contains(symbol) { symbol } else { '.' };
    let terrain: Vec<String> = rows.iter().map(|row| row.chars().map(bare).collect()).collect();
    let mut level = Level::new("test", Grid::from_rows(&terrain).unwrap());
    for (symbol, at) in symbols(rows) {
        let (name, team) = match symbol {
            'B' => ("core", Some("blue")),
            'R' => ("core", Some("red")),
            'b' => ("spawn", Some("blue")),
            'r' => ("spawn", Some("red")),
            't' => ("tower", Some("blue")),
            'T' => ("tower", Some("red")),
            '-' => ("lane", None),
            '*' => ("shrine", None),
            'A' => ("altar", None),
            _ => continue,
        };
        level.markers.push(Marker { team: team.map(Into::into), ..Marker::new(name, at) });
    }
    level
}

fn symbols<'a>(rows: &'a [&str]) -> impl Iterator<Item = (char, Tile)> + 'a {
    let row = |(row, y): (&&'a str, i32)| {
        row.chars().zip(0..).map(move |(symbol, x)| (symbol, Tile::new(x, y)))
    };
    rows.iter().zip(0..).flat_map(row)
}

/// A match with no bots and no waves, on a drawing with a base added far off to each side.
/// `M` is [`ME`], `F` is [`FOE`], and `m` and `f` are their minions. All stand still until told.
struct Scene {
    game: Match,
    crowd: Crowd,
    events: Vec<Event>,
}

impl Scene {
    /// The width of the base to the west of the drawing.
    const MARGIN: i32 = 24;

    fn new(drawing: &[&str]) -> Self {
        Self::between([Class::Monarch; 2], drawing)
    }

    /// With these as [`ME`] and [`FOE`].
    fn between(classes: [Class; 2], drawing: &[&str]) -> Self {
        let framed = |(y, row): (usize, &&str)| match y {
            0 => format!("B.......b...-...........{row}...........-...r.......R"),
            _ => format!("{0}{row}{0}", ".".repeat(Self::MARGIN as usize)),
        };
        let rows: Vec<_> = drawing.iter().enumerate().map(framed).collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        let heroes = Some(classes.map(|class| [class, Class::Mage, Class::Brute]));
        let setup = Setup { heroes, player: Some(classes[0]), ..Setup::default() };
        let (mut game, mut crowd) = Match::new(&level(&rows), &setup).unwrap();
        game.bots.clear();
        game.rules.waves.first_seconds.ticks = u64::MAX;
        for (symbol, at) in symbols(&rows) {
            let side = if symbol.eq_ignore_ascii_case(&'m') { Side::Blue } else { Side::Red };
            let id = match symbol {
                'M' | 'F' => [ME, FOE][side],
                'm' | 'f' => {
                    let guard = game.rules.minions.guard;
                    game.fighters
                        .enlist(side, Kind::Minion(Rank::Guard), at, guard.body, guard.weapon)
                        .id
                }
                _ => continue,
            };
            game.fighters[id].unit.into_iter().for_each(|unit| crowd.remove(unit));
            (game.fighters[id].position, game.fighters[id].intent) = (at.centre(), Intent::Stop);
            assert!(game.embody(&mut crowd, id));
        }
        let mut scene = Self { game, crowd, events: Vec::new() };
        scene.tick();
        scene
    }

    /// A tile of the drawing.
    fn at(x: i32, y: i32) -> Tile {
        Tile::new(x + Self::MARGIN, y)
    }

    fn tell(&mut self, hero: FighterId, intent: Intent) {
        self.game.commands.push((hero, HeroCommand::Intend(intent)));
    }

    fn cast(&mut self, hero: FighterId, ability: Ability, at: Tile) {
        self.game.commands.push((hero, HeroCommand::Cast(ability, at.centre())));
    }

    /// Lets a bot play a hero.
    fn seat_bot(&mut self, hero: FighterId, difficulty: Difficulty, seed: u64) {
        let skill = self.rules.skill(difficulty);
        self.game.bots.push(Bot::new(hero, skill, seed));
    }

    fn minions(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|fighter| fighter.is_minion())
    }

    fn tick(&mut self) {
        self.game.tick(&mut self.crowd);
        self.events.extend(&self.game.events);
    }

    fn run(&mut self, seconds: f32) {
        (0..(seconds * TICKS_PER_SECOND as f32) as u32).for_each(|_| self.tick());
    }

    /// Returns how many seconds it took.
    #[track_caller]
    fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) -> f32 {
        let start = self.seconds();
        while !is_done(self) {
            assert!(self.seconds() < start + 90.0 && !self.is_over(), "it never happened");
            self.tick();
        }
        self.seconds() - start
    }

    fn has_cast(&self, by: FighterId, it: Ability) -> bool {
        let is_it = |event: &Event| matches!(*event, Event::Cast { hero, ability, .. } if (hero, ability) == (by, it));
        self.events.iter().any(is_it)
    }

    fn damage_to(&self, id: FighterId) -> f32 {
        let damage = |event: &Event| match *event {
            Event::Hurt { victim, damage, .. } if victim == id => damage,
            _ => 0.0,
        };
        self.events.iter().map(damage).sum()
    }
}

impl Deref for Scene {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.game
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Match {
        &mut self.game
    }
}
