//! Plays the match without a window, from mouse and key messages.

mod habits;
mod heroes;
mod playing;
mod reading;
mod settings;

use std::path::Path;

use bevy::prelude::*;

use super::{Commanded, CurrentMatch};
use crate::app::Start;
use crate::app::tests::Rig;
use crate::moba::{Ability, Fighter, HeroCommand, Intent, Match, Side};

fn lobby(settings: Option<&Path>) -> Rig {
    let mut rig = Rig::engine();
    settings.into_iter().for_each(|file| rig.keep_in(file.parent().unwrap()));
    let mut rig = rig.with_game(Start::Menu);
    rig.click_on("Play a match");
    rig.frames(3);
    rig
}

fn playing() -> Rig {
    playing_as("Monarch")
}

fn playing_as(hero: &str) -> Rig {
    let mut rig = lobby(None);
    rig.click_on(hero);
    rig.click_on("Start");
    rig.frames(30);
    rig
}

fn me(rig: &Rig) -> &Fighter {
    rig.get::<CurrentMatch>().me().unwrap()
}

fn cooldown(rig: &Rig, ability: Ability) -> u64 {
    game(rig).cooldown_left(me(rig).id, ability)
}

fn game(rig: &Rig) -> &Match {
    &rig.get::<CurrentMatch>().game
}

/// Sets a scene that would take minutes to come about.
fn arrange(rig: &mut Rig, change: impl FnOnce(&mut Match)) {
    change(&mut rig.world_mut().resource_mut::<CurrentMatch>().game);
}

fn command(rig: &mut Rig, intent: Intent) {
    rig.world_mut().write_message(Commanded(HeroCommand::Intend(intent)));
}

/// Points at open ground near the hero.
fn point_ahead(rig: &mut Rig) {
    rig.point_at(rig.place_of(me(rig).tile().offset(3, -3)));
    rig.update();
}

/// A red tower that can be attacked.
fn outer_tower(rig: &Rig) -> &Fighter {
    game(rig).towers(Side::Red).find(|tower| !tower.is_shielded).unwrap()
}

/// Frees the view, and puts `point` in its middle.
fn look_at(rig: &mut Rig, point: Vec2) {
    rig.world_mut().resource_mut::<super::Settings>().follow_hero = false;
    rig.update();
    rig.world_mut().resource_mut::<crate::app::render::View>().look_at(point);
    rig.update();
}
