//! The button that sends units: a click, and then steering for as long as it is held.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Actions, Pointer};

/// A held button gives no more orders than one in this time.
const PERIOD_SECONDS: f64 = 0.12;

#[derive(SystemParam)]
pub(crate) struct Steering<'w, 's> {
    pointer: Res<'w, Pointer>,
    time: Res<'w, Time<Real>>,
    /// The point and the time of the last order of a button that is still down.
    last: Local<'s, Option<(Vec2, f64)>>,
}

impl Steering<'_, '_> {
    /// The point to head for, if `send` was just pressed or has been dragged elsewhere.
    pub(crate) fn point(&mut self, actions: &Actions, send: Action) -> Option<Vec2> {
        self.last.take_if(|_| !actions.pressed(send));
        let (point, now) = (self.pointer.target()?, self.time.elapsed_secs_f64());
        let is_steered =
            self.last.is_some_and(|(last, then)| last != point && now - then >= PERIOD_SECONDS);
        (is_steered || actions.just_pressed(send)).then(|| {
            *self.last = Some((point, now));
            point
        })
    }

    /// Steers no more until the button is pressed again.
    pub(crate) fn let_go(&mut self) {
        *self.last = None;
    }
}
