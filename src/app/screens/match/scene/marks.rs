//! What is drawn on the ground: dangers, rings under heroes, and the player's way.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::preview;
use crate::app::input::Pointer;
use crate::app::render::{Figure, Mark, Sketch, TeamColour, View, palette, trails};
use crate::app::screens::r#match::{
    CurrentMatch, Prompts, Settings, controls, place_of, team_colour,
};
use crate::game::{Ground, Selected, WalkUnit};
use crate::moba::{Fighter, Intent, Side};

/// A tower's range starts to show this many tiles before the hero is in it.
const FOREWARNING: f32 = 4.0;

/// Arrows that show a newcomer the way to the middle of their lane.
pub(super) fn signposts(
    (current, prompts, settings): (Res<CurrentMatch>, Res<Prompts>, Res<Settings>),
    time: Res<Time>,
    mut sketch: ResMut<Sketch>,
) {
    let is_wanted = settings.prompts && prompts.shows_the_way(&current.game);
    let Some(me) = current.controlled().filter(|_| is_wanted) else { return };
    let lane = &current.game.field.lanes[me.lane];
    let place = |progress| lane.tile(me.side, progress).centre();
    let length = lane.progress(me.side, current.game.core(me.side.enemy()).position);
    for progress in (2..length / 2).step_by(2) {
        let (behind, ahead) = (place(progress - 2), place(progress + 2));
        let pulse = (progress as f32 * 0.1 - time.elapsed_secs_wrapped()).rem_euclid(1.0);
        let colour = preview::COLOUR.gamma_multiply(0.3 + 0.6 * pulse);
        let heading = (ahead - behind).normalize_or_zero();
        sketch.turned_mark(Mark::Chevron, behind.midpoint(ahead), heading * 0.8, colour);
    }
}

/// The paths of bolts, and the ranges of the towers that the hero is near.
pub(super) fn threats(current: Res<CurrentMatch>, view: Res<View>, mut sketch: ResMut<Sketch>) {
    let game = &current.game;
    for bolt in game
        .bolts
        .iter()
        .filter(|bolt| bolt.side == Side::Red && current.shows_point(bolt.position))
    {
        let end = bolt.position
            + bolt.heading * game.bolt_reach(bolt.position, bolt.heading, bolt.range_left);
        let colour =
            TeamColour::Red.colour().gamma_multiply(if game.is_charging(bolt) { 0.7 } else { 0.4 });
        sketch.line(
            bolt.position,
            end,
            game.rules.shot(bolt.ability).radius * 2.0 * view.zoom(),
            colour,
        );
        sketch.turned_mark(Mark::Chevron, end, bolt.heading * 0.7, colour);
    }
    let Some(me) = current.controlled() else { return };
    for tower in
        game.fighters.living().filter(|other| other.is_structure() && other.side != me.side)
    {
        let nearness = 1.0 - (tower.gap_to(me) - tower.weapon.range) / FOREWARNING;
        let (colour, width) = if tower.target == Some(me.id) {
            (TeamColour::Red.colour(), 5.0)
        } else {
            (palette::BAD, 2.5)
        };
        if nearness > 0.0 {
            let radius = tower.weapon.range + me.radius();
            sketch.circle(tower.position, radius, width, colour.gamma_multiply(nearness.min(1.0)));
        }
    }
}

pub(super) fn heroes(
    (current, ground, pointer): (Res<CurrentMatch>, Res<Ground>, Res<Pointer>),
    mut sketch: ResMut<Sketch>,
) {
    let game = &current.game;
    for fighter in game.fighters.iter().filter(|fighter| current.shows(fighter)) {
        let at = place_of(fighter, &ground);
        if fighter.is_rooted {
            sketch.mark(Mark::Frame, at, 1.3, palette::NIGHT);
            sketch.mark(Mark::Frame, at, 1.2, palette::GOLD);
        }
        let Some(hero) = game.hero(fighter.id) else { continue };
        let colour = team_colour(fighter.side).colour();
        if !current.is_me(hero.id) {
            sketch.ring_under(at, fighter.radius() + 0.15, colour);
        }
        if let Some((ends_at, recall)) = hero.recall_ends_at.zip(game.rules.recall) {
            let left =
                ends_at.saturating_sub(game.now()) as f32 / recall.seconds.ticks.max(1) as f32;
            sketch.mark(Mark::Disc, at, 2.2, colour.gamma_multiply(0.3));
            sketch.arc(at, 1.1, 1.0 - left, 6.0, colour);
        }
    }
    let mut ring = |fighter: &Fighter, extra: f32, colour| {
        sketch.ring_under(place_of(fighter, &ground), fighter.radius() + extra, colour);
    };
    if let Some(target) = current.controlled().and_then(|me| game.fighters.get(me.target?)) {
        ring(target, 0.2, palette::BAD);
    }
    if let Some(enemy) = pointer.point().and_then(|point| controls::enemy_at(&current, point)) {
        ring(enemy, 0.3, Color32::WHITE);
    }
}

/// The way that the player's hero is taking, and what it will do after that.
pub(super) fn orders(
    (current, ground): (Res<CurrentMatch>, Res<Ground>),
    walker: Single<(&Figure, &WalkUnit), With<Selected>>,
    mut sketch: ResMut<Sketch>,
) {
    let Some((me, hero)) = current.controlled().zip(current.my_hero()) else { return };
    let colour_of = |intent| match intent {
        Intent::Move(_) => TeamColour::Green.colour(),
        _ => palette::BAD,
    };
    let goal_of = |intent| match intent {
        Intent::Move(goal) | Intent::AttackMove(goal) => Some(goal),
        Intent::Attack(prey) => current.game.prey(me.side, prey).map(|prey| prey.position),
        Intent::Guard | Intent::Stop | Intent::Recall => None,
    };
    trails::draw(&mut sketch, &ground, *walker, 2.5, colour_of(me.intent).gamma_multiply(0.75));
    let mut last = goal_of(me.intent).unwrap_or(me.position);
    for &intent in &hero.queued {
        let Some(goal) = goal_of(intent) else { continue };
        sketch.dotted_line(last, goal, 3.5, colour_of(intent));
        sketch.mark(Mark::Ring, goal, 0.45, colour_of(intent));
        last = goal;
    }
}
