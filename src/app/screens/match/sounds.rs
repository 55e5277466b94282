//! Which sounds answer what happens.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CurrentMatch, Happened, Seat, Settings, controls::keys::MUTE};
use crate::app::input::Actions;
use crate::app::render::View;
use crate::app::screen::{Phase, Screen};
use crate::app::sound::{Cue, Sound};
use crate::crowd::TICKS_PER_SECOND;
use crate::moba::{Ability, Event, FighterId, Kind, Side};

/// How far beyond the view's edge a sound has died away, in tiles.
const EARSHOT: f32 = 5.0;
/// How loud others' blows and casts are beside the player's own.
const BYSTANDERS: f32 = 0.5;
/// Ticks between two warnings of one danger.
const HEARTBEAT_PERIOD: u64 = TICKS_PER_SECOND as u64 * 3 / 2;
const ALARM_PERIOD: u64 = TICKS_PER_SECOND as u64 * 5;

pub(super) fn plugin(app: &mut App) {
    let systems = (mute.in_set(Phase::Input), (react, warn).in_set(Phase::Draw));
    app.add_systems(Update, systems.run_if(in_state(Screen::Match)));
}

/// Plays cues at the player's volume.
#[derive(SystemParam)]
pub(super) struct Sounds<'w> {
    settings: Res<'w, Settings>,
    view: Res<'w, View>,
    sounds: MessageWriter<'w, Sound>,
}

impl Sounds<'_> {
    pub(super) fn play(&mut self, cue: Cue) {
        self.send(cue, 1.0, 0.0);
    }

    /// From the side of the view that `point` is on, if that is within earshot.
    fn play_at(&mut self, cue: Cue, point: Vec2, gain: f32) {
        let seen = self.view.visible();
        let beyond = point.distance(point.clamp(seen.min, seen.max));
        let pan = ((point.x - seen.center().x) / seen.width()).clamp(-0.7, 0.7);
        self.send(cue, gain * (1.0 - beyond / EARSHOT), pan);
    }

    fn send(&mut self, cue: Cue, gain: f32, pan: f32) {
        let gain = gain * self.settings.gain();
        self.sounds.write_batch((gain > 0.0).then_some(Sound { cue, gain, pan }));
    }
}

fn mute(actions: Actions, mut settings: ResMut<Settings>) {
    if actions.just_pressed(MUTE) {
        settings.muted ^= true;
    }
}

fn react(current: Res<CurrentMatch>, mut happened: MessageReader<Happened>, mut sounds: Sounds) {
    for &Happened(event) in happened.read().filter(|_| current.seat != Seat::Backdrop) {
        news(&current, event).into_iter().for_each(|cue| sounds.play(cue));
        if let Some((cue, who, at)) = noise(&current, event).filter(|it| current.shows_point(it.2))
        {
            sounds.play_at(cue, at, if current.is_me(who) { 1.0 } else { BYSTANDERS });
        }
    }
}

/// What the player hears wherever they look.
fn news(current: &CurrentMatch, event: Event) -> Option<Cue> {
    let is_friend = |hero: FighterId| current.game.fighters[hero].side == Side::Blue;
    Some(match event {
        Event::Died { kind: Kind::Core, side, .. } => [Cue::Defeat, Cue::Victory][side],
        Event::Died { kind: Kind::Hero(_) | Kind::Tower, side, .. } => [Cue::Loss, Cue::Gain][side],
        Event::AltarClaimed { side } => [Cue::Gain, Cue::Loss][side],
        Event::AltarStirs | Event::AltarWoke => Cue::Horn,
        Event::Pinged { hero, .. } if is_friend(hero) => Cue::Ping,
        Event::Answered { hero } if is_friend(hero) => Cue::Answer,
        Event::LastHit { hero, .. } if current.is_me(hero) => Cue::Coin,
        Event::LevelledUp { hero } if current.is_me(hero) => Cue::LevelUp,
        Event::Recalled { hero, .. } if current.is_me(hero) => Cue::Recall,
        Event::Blessed { hero }
        | Event::Dodged { hero }
        | Event::Respawned { hero }
        | Event::Learned { hero, .. }
            if current.is_me(hero) =>
        {
            Cue::Blessing
        }
        _ => return None,
    })
}

/// What is heard where it happens, and whose doing or suffering it is. Minions' blows are left out.
fn noise(current: &CurrentMatch, event: Event) -> Option<(Cue, FighterId, Vec2)> {
    let game = &current.game;
    Some(match event {
        Event::Attacked { by, towards } if current.is_me(by) => (Cue::Swing, by, towards),
        Event::Cast { hero, ability, .. } => (cast(ability), hero, game.fighters[hero].position),
        Event::Slammed { victim, at } => (Cue::Impact, victim, at),
        Event::Died { kind: Kind::Tower | Kind::Core, by, at, .. } => (Cue::Crumble, by, at),
        Event::Hurt { victim, by, at, with, .. } => {
            let who = if current.is_me(victim) { victim } else { by };
            let cue = match with {
                Some(Ability::Bolt | Ability::Hook) => Cue::Impact,
                _ if current.is_me(victim) => Cue::Hurt,
                _ => game.hero(by).map(|_| Cue::Hit)?,
            };
            (cue, who, at)
        }
        _ => return None,
    })
}

fn cast(ability: Ability) -> Cue {
    match ability {
        Ability::Bolt => Cue::Bolt,
        Ability::Wall => Cue::Wall,
        Ability::Dash => Cue::Dash,
        Ability::Mire => Cue::Mire,
        Ability::Hook => Cue::Hook,
        Ability::Gust => Cue::Gust,
        Ability::Portal => Cue::Portal,
    }
}

/// Sounds as a danger begins, and now and then while it lasts.
fn warn(current: Res<CurrentMatch>, mut sounds: Sounds, mut sounded_at: Local<[Option<u64>; 2]>) {
    let (now, core) = (current.game.now(), current.game.core(Side::Blue));
    let is_besieged = core.hurt_at > 0 && now < core.hurt_at + ALARM_PERIOD;
    let dangers = [
        (current.is_under_tower_fire() || is_besieged, Cue::Alarm, ALARM_PERIOD),
        (current.is_low_on_health(), Cue::Heartbeat, HEARTBEAT_PERIOD),
    ];
    for ((is_there, cue, period), then) in dangers.into_iter().zip(&mut *sounded_at) {
        let is_due = then.is_none_or(|then| !(then..then + period).contains(&now));
        if is_there && is_due && current.is_played() {
            *then = Some(now);
            sounds.play(cue);
        }
    }
}
