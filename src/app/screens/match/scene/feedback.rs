//! Which effects answer what happens.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Effects, effects::Form, missiles::CHEST};
use crate::app::render::palette::{BAD, GOLD, GOOD, TEXT};
use crate::app::screens::r#match::{CurrentMatch, Happened, team_colour};
use crate::moba::{Ability, Event, Kind, Side};

pub(super) fn react(
    current: Res<CurrentMatch>,
    mut happened: MessageReader<Happened>,
    mut effects: ResMut<Effects>,
) {
    for &Happened(event) in happened.read() {
        celebrate(&mut effects, &current, event);
        show_journeys(&mut effects, &current, event);
        show_violence(&mut effects, &current, event);
    }
}

/// Dust behind the heroes that dash or are hasted, once a tick.
pub(super) fn raise_dust(
    current: Res<CurrentMatch>,
    mut effects: ResMut<Effects>,
    mut raised_at: Local<u64>,
) {
    let now = current.game.now();
    if std::mem::replace(&mut *raised_at, now) == now {
        return;
    }
    for hero in &current.game.heroes {
        let fighter = &current.game.fighters[hero.id];
        let Some(heading) = fighter.velocity.try_normalize() else { continue };
        let is_hurrying = now < hero.hasted_until && now.is_multiple_of(2);
        if current.shows(fighter) && (hero.is_dashing || is_hurrying) {
            let radius = if hero.is_dashing { 0.4 } else { 0.15 };
            effects.add(Form::Puff(radius), fighter.position - heading * 0.7, TEXT);
        }
    }
}

fn celebrate(effects: &mut Effects, current: &CurrentMatch, event: Event) {
    let (hero, words, colour) = match event {
        Event::Dodged { hero } => (hero, Some("Dodged!"), GOOD),
        Event::LevelledUp { hero } => (hero, Some("Level up!"), GOLD),
        Event::Blessed { hero } => (hero, Some("Healed!"), GOOD),
        Event::Learned { hero, .. } => (hero, None, GOLD),
        Event::Respawned { hero } | Event::Cast { hero, ability: Ability::Dash, .. } => {
            (hero, None, TEXT)
        }
        _ => return,
    };
    let fighter = &current.game.fighters[hero];
    if current.shows(fighter) {
        effects.add(Form::Ripple(1.4), fighter.position, colour);
    }
    if let Some(words) = words.filter(|_| current.is_me(hero)) {
        effects.add(Form::Words(words.into(), 22.0), fighter.position - Vec2::Y * 2.0, colour);
    }
}

/// Pings, recalls, and the altar's giant.
fn show_journeys(effects: &mut Effects, current: &CurrentMatch, event: Event) {
    let game = &current.game;
    match event {
        Event::Pinged { hero, at } if game.fighters[hero].side == Side::Blue => {
            effects.add(Form::Beacon, at, GOLD);
        }
        Event::Recalled { hero, from } => {
            let ends = [from, game.fighters[hero].position];
            for at in ends.into_iter().filter(|&at| current.shows_point(at)) {
                effects.add(Form::Puff(0.9), at + CHEST, TEXT);
                effects.add(Form::Ripple(1.6), at, team_colour(game.fighters[hero].side).colour());
            }
        }
        Event::AltarStirs | Event::AltarWoke => {
            game.altar.inspect(|altar| effects.add(Form::Beacon, altar.at.centre(), GOLD));
        }
        Event::AltarClaimed { side } => {
            let colour = team_colour(side).colour();
            game.altar.inspect(|altar| effects.add(Form::Ripple(5.0), altar.at.centre(), colour));
        }
        _ => {}
    }
}

fn show_violence(effects: &mut Effects, current: &CurrentMatch, event: Event) {
    let is_me = |id| current.is_me(id);
    match event {
        Event::Attacked { by, towards } => {
            let seen = current.game.fighters.get(by).filter(|fighter| current.shows(fighter));
            if let Some(fighter) = seen.filter(|fighter| fighter.weapon.missile_speed.is_none()) {
                let way = (towards - fighter.position).normalize_or_zero();
                effects.add(Form::Slash(way), fighter.position + CHEST, Color32::WHITE);
            }
        }
        Event::Cast { hero, ability: Ability::Gust, at } => {
            let from = current.game.fighters[hero].position;
            let reach = (at - from).normalize_or_zero() * current.game.rules.range(Ability::Gust);
            if current.shows_point(from) {
                effects.add(Form::Wave(reach), from + CHEST, Color32::WHITE);
            }
        }
        Event::Slammed { at, .. } if current.shows_point(at) => {
            effects.add(Form::Sparks(12, 1.2), at + CHEST, GOLD);
        }
        Event::Hurt { victim, by, at, damage, with } if current.shows_point(at) => {
            let is_bolt = matches!(with, Some(Ability::Bolt | Ability::Hook));
            if is_bolt {
                effects.add(Form::Ripple(1.0), at + CHEST, GOLD);
            }
            let sparks = if is_bolt { Form::Sparks(10, 1.3) } else { Form::Sparks(3, 0.45) };
            effects.add(sparks, at + CHEST, TEXT);
            if is_me(victim) || is_me(by) {
                let size = if is_bolt { 24.0 } else { 16.0 };
                effects.add_damage(damage, size, at, if is_me(by) { Color32::WHITE } else { BAD });
            }
        }
        Event::Died { kind, side, at, .. } if current.shows_point(at) => {
            let (count, reach) = match kind {
                Kind::Minion(_) => (7, 0.8),
                Kind::Hero(_) => (16, 1.8),
                Kind::Tower => (30, 3.5),
                Kind::Core => (60, 8.0),
            };
            effects.add(Form::Puff(reach * 0.45), at + CHEST, TEXT);
            effects.add(Form::Sparks(count, reach), at + CHEST, team_colour(side).colour());
            effects.add(Form::Ripple(reach), at, team_colour(side).colour());
        }
        Event::LastHit { hero, at, experience } if is_me(hero) => {
            let words = Form::Words(format!("+{experience:.0} XP"), 18.0);
            effects.add(words, at - Vec2::Y * 0.4, Color32::YELLOW);
        }
        _ => {}
    }
}
