//! The match's actions, and their usual keys.

use bevy::prelude::*;

use crate::app::input::{Action, Keys, Rows};

pub(crate) const MOVE: Action = Action::mouse("match-move", MouseButton::Right);
pub(crate) const ATTACK_MOVE: Action = Action::key("match-attack-move", KeyCode::KeyA);
pub(crate) const STOP: Action = Action::key("match-stop", KeyCode::KeyS);
pub(crate) const RECALL: Action = Action::key("match-recall", KeyCode::KeyB);
pub(crate) const PING: Action = Action::key("match-ping", KeyCode::KeyG);
pub(crate) const SCORES: Action = Action::key("match-scores", KeyCode::Tab);
pub(crate) const CENTRE: Action = Action::key("match-centre", KeyCode::Space);
pub(crate) const LOCK: Action = Action::key("match-lock", KeyCode::KeyY);
pub(crate) const MUTE: Action = Action::key("match-mute", KeyCode::KeyM);
pub(crate) const PAUSE: Action = Action::key("match-pause", KeyCode::KeyP);
pub(crate) const BOLT: Action = Action::key("match-bolt", KeyCode::KeyQ);
pub(crate) const WALL: Action = Action::key("match-wall", KeyCode::KeyW);
pub(crate) const DASH: Action = Action::key("match-dash", KeyCode::KeyE);
pub(crate) const MIRE: Action = Action::key("match-mire", KeyCode::KeyR);
pub(crate) const SIGNATURE: Action = Action::key("match-signature", KeyCode::KeyD);
/// In the order of a hero's abilities.
pub(crate) const CAST: [Action; 5] = [BOLT, WALL, DASH, MIRE, SIGNATURE];
/// In the order of the perks.
pub(crate) const LEARN: [Action; 3] = [
    Action::key("match-might", KeyCode::Digit1),
    Action::key("match-stride", KeyCode::Digit2),
    Action::key("match-focus", KeyCode::Digit3),
];

pub(super) const HERO: Rows = &[
    (Keys::Of(MOVE), "Move or attack"),
    (Keys::With("Hold", MOVE), "Steer"),
    (Keys::With("Shift +", MOVE), "Do that afterwards"),
    (Keys::Of(ATTACK_MOVE), "Attack-move, then click"),
    (Keys::Of(STOP), "Stop, and hold fire"),
    (Keys::Of(BOLT), "Bolt"),
    (Keys::Of(WALL), "Wall"),
    (Keys::Of(DASH), "Dash"),
    (Keys::Of(MIRE), "Mire"),
    (Keys::Of(SIGNATURE), "Signature ability"),
    (Keys::Of(RECALL), "Recall"),
    (Keys::Of(LEARN[0]), "Choose Might"),
    (Keys::Of(LEARN[1]), "Choose Stride"),
    (Keys::Of(LEARN[2]), "Choose Focus"),
];

pub(super) const MATCH: Rows = &[
    (Keys::Of(PING), "Call your team"),
    (Keys::Of(SCORES), "Scoreboard"),
    (Keys::Of(CENTRE), "Look at your hero"),
    (Keys::Of(LOCK), "Free or lock the view"),
    (Keys::Of(MUTE), "Mute"),
    (Keys::Of(PAUSE), "Pause"),
];

/// Each with its meaning.
pub(crate) fn rebindable() -> impl Iterator<Item = (Action, &'static str)> {
    actions_in(HERO).chain(actions_in(MATCH))
}

/// The rows of a list of keys that stand for one action each.
pub(crate) fn actions_in(rows: Rows) -> impl Iterator<Item = (Action, &'static str)> {
    rows.iter().filter_map(|&(keys, meaning)| match keys {
        Keys::Of(action) => Some((action, meaning)),
        _ => None,
    })
}
