//! What is drawn on the ground: mires, dangers, the hero's way, and previews of what it aims.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::input::Pointer;
use crate::app::render::{Figure, Mark, Sketch, TeamColour, View, palette, trails};
use crate::app::screens::r#match::{
    Aim, CurrentMatch, Prompts, Settings, controls, place_of, team_colour,
};
use crate::crowd::TICK_SECONDS;
use crate::game::{Ground, Selected, WalkUnit};

use crate::moba::{Ability, Fighter, Intent, Side};

const MIRE: Color32 = Color32::from_rgb(0x5b, 0x33, 0x8f);
const PREVIEW: Color32 = Color32::from_rgb(0x1f, 0x6f, 0xe8);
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
    for progress in (2..lane.length() / 2).step_by(2) {
        let (behind, ahead) = (place(progress - 2), place(progress + 2));
        let pulse = (progress as f32 * 0.1 - time.elapsed_secs_wrapped()).rem_euclid(1.0);
        let colour = PREVIEW.gamma_multiply(0.3 + 0.6 * pulse);
        let heading = (ahead - behind).normalize_or_zero();
        sketch.turned_mark(Mark::Chevron, behind.midpoint(ahead), heading * 0.8, colour);
    }
}

pub(super) fn mires(current: Res<CurrentMatch>, time: Res<Time>, mut sketch: ResMut<Sketch>) {
    let now = current.game.now();
    for mire in current.game.patches.iter().filter(|patch| patch.ability == Ability::Mire) {
        let seconds_to_an_end = (now - mire.laid_at).min(mire.ends_at - now) as f32 * TICK_SECONDS;
        let size = (0.3 + seconds_to_an_end * 5.0).min(1.0);
        let pools: Vec<_> = mire
            .tiles
            .iter()
            .map(|tile| tile.centre())
            .filter(|&at| current.shows_point(at))
            .collect();
        for (across, colour) in [(1.62, team_colour(mire.side).colour()), (1.46, MIRE)] {
            pools.iter().for_each(|&at| sketch.mark(Mark::Disc, at, across * size, colour));
        }
        for &at in &pools {
            let offset = at.dot(Vec2::new(0.37, 0.61));
            let swell = (time.elapsed_secs_wrapped() * 0.8 + offset).fract();
            let colour = TeamColour::Violet.colour().gamma_multiply(1.0 - swell * swell);
            sketch.mark(
                Mark::Ring,
                at + Vec2::from_angle(offset * 9.0) * 0.25,
                swell * 0.55 * size,
                colour,
            );
        }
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
        sketch.line(bolt.position, end, game.rules.bolt.radius * 2.0 * view.zoom(), colour);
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
    selected: Query<(&Figure, &WalkUnit), With<Selected>>,
    mut sketch: ResMut<Sketch>,
) {
    let game = &current.game;
    let mut ring = |fighter: &Fighter, extra: f32, colour| {
        sketch.ring_under(place_of(fighter, &ground), fighter.radius() + extra, colour);
    };
    let others =
        game.fighters.iter().filter(|fighter| fighter.is_hero() && game.player != Some(fighter.id));
    for hero in others.filter(|hero| current.shows(hero)) {
        ring(hero, 0.15, team_colour(hero.side).colour());
    }
    let Some(me) = current.controlled() else { return };
    if let Some(target) = me.target.and_then(|target| game.fighters.get(target)) {
        ring(target, 0.2, palette::BAD);
    }
    if let Some(enemy) = pointer.point().and_then(|point| controls::enemy_at(&current, point)) {
        ring(enemy, 0.3, Color32::WHITE);
    }
    for walker in &selected {
        let colour = if matches!(me.intent, Intent::Move(_)) {
            TeamColour::Green.colour()
        } else {
            palette::BAD
        };
        trails::draw(&mut sketch, &ground, walker, 2.5, colour.gamma_multiply(0.75));
    }
}

pub(super) fn aim(
    (current, aim, ground): (Res<CurrentMatch>, Res<Aim>, Res<Ground>),
    (pointer, view): (Res<Pointer>, Res<View>),
    mut sketch: ResMut<Sketch>,
) {
    let (Some(me), Some(cursor)) = (current.controlled(), pointer.screen()) else { return };
    let (game, from, at) = (&current.game, place_of(me, &ground), view.to_point(cursor));
    let ability = match *aim {
        Aim::None => return,
        Aim::AttackMove => {
            sketch.circle(from, me.weapon.range + me.radius(), 2.5, palette::BAD);
            return sketch.mark(Mark::Cross, at, 0.7, palette::BAD);
        }
        Aim::Held(ability) | Aim::Armed(ability) | Aim::Loosed(ability) => ability,
    };
    let colour = if game.cooldown_left(me.id, ability) == 0 { PREVIEW } else { palette::EDGE };
    let (fill, heading) = (colour.gamma_multiply(0.5), (at - from).normalize_or_zero());
    sketch.circle(from, game.rules.range(ability), 2.0, colour);
    let mut arrow = |to: Vec2, width: f32| {
        sketch.line(from, to, width * view.zoom(), fill);
        sketch.turned_mark(Mark::Chevron, to, heading * 0.8, colour);
    };
    match ability {
        Ability::Bolt => {
            let bolt = game.rules.bolt;
            arrow(from + heading * game.bolt_reach(from, heading, bolt.range), bolt.radius * 2.0);
        }
        Ability::Dash => arrow(game.dash_landing(ground.crowd(), me, at).unwrap_or(from), 0.2),
        Ability::Wall | Ability::Mire => {
            for tile in game.patch_tiles(me.position, ability, at) {
                let half = Vec2::X * 0.46;
                sketch.line(tile.centre() - half, tile.centre() + half, 0.92 * view.zoom(), fill);
            }
        }
    }
}
