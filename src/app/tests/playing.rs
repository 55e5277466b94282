//! What the tests of free play have in common.

use bevy::prelude::*;

use super::Rig;
use crate::app::Start;
use crate::crowd::{Crowd, Unit};
use crate::game::Ground;
use crate::level::Level;

pub(super) const YARD: &[&str] = &[
    "......#.......",
    "......#.......",
    "......#.......",
    "..S...#.......",
    "......#.......",
    "..............",
    "..............",
];

pub(super) fn level(rows: &[&str]) -> Level {
    Level::from_bytes("test.txt", rows.join("\n").as_bytes()).unwrap()
}

impl Rig {
    pub(super) fn with_squad(rows: &[&str]) -> Self {
        Self::game(Start::Play(level(rows)))
    }

    pub(super) fn with_lone_hero(rows: &[&str]) -> Self {
        let mut rig = Self::with_squad(rows);
        rig.dismiss_squad();
        rig
    }

    pub(super) fn dismiss_squad(&mut self) {
        let squad: Vec<_> = self.crowd().units().skip(1).map(Unit::id).collect();
        squad
            .into_iter()
            .for_each(|unit| self.world_mut().resource_mut::<Ground>().crowd_mut().remove(unit));
        self.update();
    }

    /// On open ground, far larger than the window shows.
    pub(super) fn on_a_plain() -> Self {
        Self::with_lone_hero(&[".".repeat(200).as_str(); 150])
    }

    pub(crate) fn crowd(&self) -> &Crowd {
        self.get::<Ground>().crowd()
    }

    pub(super) fn hero_entity(&self) -> Entity {
        self.get::<Ground>().walker_of(self.hero().id()).unwrap()
    }

    pub(super) fn hero(&self) -> &Unit {
        self.crowd().units().next().unwrap()
    }

    /// Runs until all is at rest, and gives each place where the hero was seen on the way.
    #[track_caller]
    pub(super) fn walk(&mut self) -> Vec<Vec2> {
        let mut track = Vec::new();
        self.run_until(|rig| {
            track.push(rig.hero().position());
            rig.crowd().is_at_rest()
        });
        track
    }
}
