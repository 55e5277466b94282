//! Turns clicks and keys into commands for the player's hero.

use bevy::prelude::*;

use super::{Commanded, CurrentMatch, Dialog, settings::Settings};
use crate::app::input::{Action, Actions, Keys, Pointer, SELECT, Steering};
use crate::app::render::{Pings, View, palette};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::GuiApp;

use crate::moba::{Ability, Fighter, HeroCommand, Intent, geometry};

pub(super) const MOVE: Action = Action::mouse("match-move", MouseButton::Right);
pub(super) const ATTACK_MOVE: Action = Action::key("match-attack-move", KeyCode::KeyA);
pub(super) const STOP: Action = Action::key("match-stop", KeyCode::KeyS);
pub(super) const CENTRE: Action = Action::key("match-centre", KeyCode::Space);
pub(super) const LOCK: Action = Action::key("match-lock", KeyCode::KeyY);
pub(super) const PAUSE: Action = Action::key("match-pause", KeyCode::KeyP);
/// In the order of [`Ability`].
pub(super) const CAST: [Action; 4] = [
    Action::key("match-bolt", KeyCode::KeyQ),
    Action::key("match-wall", KeyCode::KeyW),
    Action::key("match-dash", KeyCode::KeyE),
    Action::key("match-mire", KeyCode::KeyR),
];

/// All that can be rebound.
pub(super) const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(MOVE), "Move or attack; hold to steer"),
    (Keys::Of(ATTACK_MOVE), "Attack-move, then left-click"),
    (Keys::Of(STOP), "Stop, and hold fire"),
    (Keys::Of(CAST[0]), "Bolt"),
    (Keys::Of(CAST[1]), "Wall"),
    (Keys::Of(CAST[2]), "Dash"),
    (Keys::Of(CAST[3]), "Mire"),
    (Keys::Of(CENTRE), "Look at your hero"),
    (Keys::Of(LOCK), "Free or lock the view"),
    (Keys::Of(PAUSE), "Pause"),
];

pub(super) fn rebindable() -> impl Iterator<Item = Action> {
    actions_in(KEYS).map(|(action, _)| action)
}

/// The rows of a list of keys that stand for one action each.
pub(super) fn actions_in(
    rows: &'static [(Keys, &'static str)],
) -> impl Iterator<Item = (Action, &'static str)> {
    rows.iter().filter_map(|&(keys, meaning)| match keys {
        Keys::Of(action) => Some((action, meaning)),
        _ => None,
    })
}

/// An ability that is cast this few ticks too early is cast as soon as it is ready.
const PATIENCE: u64 = 9;

pub(super) fn plugin(app: &mut App) {
    let is_playing = in_state(Screen::Match).and_then(resource_equals(Dialog::None));
    app.init_resource::<Aim>().list_keys(Screen::Match, "Your hero", KEYS).add_systems(
        Update,
        (move_or_attack, take_aim, let_fly).chain().run_if(is_playing).in_set(Phase::Input),
    );
}

/// What the cursor is about to do.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Aim {
    #[default]
    None,
    /// At the next left-click.
    AttackMove,
    /// When its key is let go.
    Held(Ability),
    /// At the next left-click, since its button on the screen was clicked.
    Armed(Ability),
    /// As soon as it is ready.
    Loosed(Ability),
}

/// The enemy whose picture is under `point`.
pub(super) fn enemy_at(current: &CurrentMatch, point: Vec2) -> Option<&Fighter> {
    let side = current.controlled()?.side;
    let miss = |enemy: &&Fighter| {
        let height = if enemy.is_structure() { 0.6 } else { 0.25 };
        let size = enemy.radius() + if enemy.is_hero() { 0.5 } else { 0.3 };
        point.distance(enemy.position - Vec2::Y * height) / size
    };
    let enemies = current.game.fighters.iter().filter(|enemy| enemy.is_prey_for(side));
    geometry::least_by(enemies, miss).filter(|enemy| miss(enemy) <= 1.0)
}

fn move_or_attack(
    (actions, mut steering, pointer): (Actions, Steering, Res<Pointer>),
    (current, mut aim, mut pings): (Res<CurrentMatch>, ResMut<Aim>, ResMut<Pings>),
    mut commanded: MessageWriter<Commanded>,
) {
    let mut intend = |intent| _ = commanded.write(Commanded(HeroCommand::Intend(intent)));
    if actions.just_pressed(STOP) {
        intend(Intent::Stop);
        steering.let_go();
    }
    let attacks = *aim == Aim::AttackMove && actions.just_pressed(SELECT);
    let point = if attacks { pointer.target() } else { steering.point(&actions, MOVE) };
    let Some(goal) = point.filter(|_| current.controlled().is_some()) else { return };

    if !attacks && !actions.just_pressed(MOVE) {
        return intend(Intent::Move(goal));
    }
    let (intent, place, colour) = match pointer.point().and_then(|point| enemy_at(&current, point))
    {
        Some(enemy) => (Intent::Attack(enemy.id), enemy.position, palette::BAD),
        None if attacks => (Intent::AttackMove(goal), goal, palette::BAD),
        None => (Intent::Move(goal), goal, palette::GOOD),
    };
    intend(intent);
    pings.add(place, colour);
    if !matches!(intent, Intent::Move(_)) {
        steering.let_go();
    }
    if matches!(*aim, Aim::AttackMove | Aim::Armed(_)) {
        *aim = Aim::None;
    }
}

fn take_aim(
    actions: Actions,
    pointer: Res<Pointer>,
    settings: Res<Settings>,
    mut aim: ResMut<Aim>,
) {
    if actions.just_pressed(ATTACK_MOVE) {
        *aim = Aim::AttackMove;
    }
    for (ability, action) in Ability::ALL.into_iter().zip(CAST) {
        if actions.just_pressed(action) {
            *aim = if settings.cast_on_press { Aim::Loosed(ability) } else { Aim::Held(ability) };
        }
        let is_let_go = *aim == Aim::Held(ability) && !actions.pressed(action);
        let is_clicked = *aim == Aim::Armed(ability)
            && actions.just_pressed(SELECT)
            && pointer.point().is_some();
        if is_let_go || is_clicked {
            *aim = Aim::Loosed(ability);
        }
    }
    if actions.just_pressed(STOP) {
        *aim = Aim::None;
    }
}

fn let_fly(
    pointer: Res<Pointer>,
    view: Res<View>,
    current: Res<CurrentMatch>,
    mut aim: ResMut<Aim>,
    mut commanded: MessageWriter<Commanded>,
) {
    let Some(me) = current.controlled() else { return *aim = Aim::None };
    let Aim::Loosed(ability) = *aim else { return };
    match (current.game.cooldown_left(me.id, ability), pointer.screen()) {
        (1..=PATIENCE, _) => return,
        // The cursor aims through the panels, too.
        (0, Some(cursor)) => {
            _ = commanded.write(Commanded(HeroCommand::Cast(ability, view.to_point(cursor))))
        }
        _ => {}
    }
    *aim = Aim::None;
}
