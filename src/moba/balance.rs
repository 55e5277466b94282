//! Plays bots against bots, and keeps what a designer wants to know.

use glam::Vec2;
use serde::Serialize;

use super::{Class, Event, Kind, Match, Side, movement::Stuck};
use crate::{
    grid::{Grid, Tile},
    level::Level,
    picture::{Canvas, Colour},
};

/// How one match went.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct MatchResult {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub draw: Option<Draw>,
    pub seconds: f64,
    pub stuck_units: usize,
    pub stuck: Vec<Stuck>,
    /// Blue's and red's, as are the rest.
    pub kills: [u32; 2],
    pub heroes: [Vec<Class>; 2],
    pub altar_claims: [u32; 2],
    /// Those that still stand.
    pub towers: [usize; 2],
    /// What is left of it, in percent.
    pub core_health: [u32; 2],
}

/// Why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Draw {
    OutOfTime,
    /// In the same tick.
    BothCoresFell,
}

/// Where heroes were hurt and where they died, over any number of matches in any order.
pub(crate) struct Fights {
    damage: Vec<u64>,
    deaths: Vec<(Side, Vec2)>,
}

impl Match {
    pub(crate) fn result(&self) -> MatchResult {
        let draw =
            if self.core(Side::Blue).is_alive() { Draw::OutOfTime } else { Draw::BothCoresFell };
        let classes = |side| self.heroes_of(side).filter_map(|it| Some(self.hero(it.id)?.class));
        let core_health = |side| (self.core(side).health_share() * 100.0).ceil() as u32;
        MatchResult {
            winner: self.winner,
            draw: self.winner.is_none().then_some(draw),
            heroes: Side::BOTH.map(|side| classes(side).collect()),
            altar_claims: self.altar.map_or([0; 2], |altar| altar.claims),
            towers: Side::BOTH.map(|side| self.towers(side).count()),
            core_health: Side::BOTH.map(core_health),
            seconds: f64::from(self.seconds() * 10.0).round() / 10.0,
            stuck_units: self.stuck.len(),
            stuck: self.stuck.clone(),
            kills: Side::BOTH.map(|side| self.kills(side)),
        }
    }

    /// How often the heroes of the other side have died.
    pub(crate) fn kills(&self, side: Side) -> u32 {
        let enemies = self.heroes.iter().filter(|hero| self.fighters[hero.id].side != side);
        enemies.map(|hero| hero.score.deaths).sum()
    }
}

impl Fights {
    /// The longer side of the picture, in pixels.
    const PICTURE_SIDE: u32 = 1300;

    pub(crate) fn on(grid: &Grid) -> Self {
        Self { damage: vec![0; grid.area()], deaths: Vec::new() }
    }

    /// Takes in the last tick of a match.
    pub(crate) fn watch(&mut self, game: &Match) {
        for event in &game.events {
            match *event {
                Event::Hurt { victim, at, damage, .. } if game.hero(victim).is_some() => {
                    self.damage[game.ground.index(Tile::under(at))] += damage as u64;
                }
                Event::Died { kind: Kind::Hero(_), side, at, .. } => self.deaths.push((side, at)),
                _ => {}
            }
        }
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.damage.iter_mut().zip(other.damage).for_each(|(sum, damage)| *sum += damage);
        self.deaths.extend(other.deaths);
        self.deaths.sort_by_key(|&(side, at)| (at.to_array().map(f32::to_bits), side as u8));
    }

    /// A PNG file.
    pub(crate) fn picture(&self, level: &Level, caption: &str) -> Vec<u8> {
        let grid = &level.grid;
        let mut canvas = Canvas::of_terrain(grid, Canvas::scale_to_fit(grid, Self::PICTURE_SIDE));
        let most = self.damage.iter().copied().fold(1, u64::max) as f32;
        canvas.heat_map(|tile| {
            Some((self.damage[grid.index(tile)] as f32 / most).sqrt()).filter(|&heat| heat > 0.1)
        });
        for &(side, at) in &self.deaths {
            canvas.disc(at, canvas.pixels(3.0), Colour::WHITE);
            canvas.disc(at, canvas.pixels(2.2), [Colour::BLUE, Colour::RED][side]);
        }
        let mut landmarks = level.clone();
        landmarks.markers.retain(|marker| !marker.name.to_lowercase().starts_with("lane"));
        canvas.draw_links(grid);
        canvas.draw_markers(&landmarks);
        canvas.caption(caption);
        canvas.png()
    }
}
