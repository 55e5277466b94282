//! Click-to-move for any Bevy game. It draws nothing, and needs no window.
//!
//! A click's way runs through five [`WalkSystems`], each in a file of its name:
//!
//! | Set | Runs | Reads | Writes |
//! |---|---|---|---|
//! | `Click` | each frame | the mouse, [`GroundClick`], [`Selected`] | [`WalkOrder`] |
//! | `Request` | each frame | [`WalkOrder`] | [`PathRequest`] |
//! | `Search` | each tick | [`PathRequest`] | [`WalkPath`] |
//! | `Avoid` | each round of a tick | paths | a heading and a pace for each walker |
//! | `Walk` | each round of a tick | headings and paces | [`WalkMotion`], [`WalkState`], [`WalkEnded`] |
//!
//! The [`Ground`] owns the [`Crowd`](crate::crowd::Crowd) that does the work. One clock runs the
//! [`WalkTick`] schedule thirty times a second, and then places each `Transform` between two ticks.

mod avoid;
mod click;
mod clock;
mod enrolment;
mod ground;
mod reflect;
mod request;
mod search;
#[cfg(test)]
mod tests;
mod walk;
mod walker;

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};
pub use click::{GroundClick, Selected};
pub use clock::{ClockSystems, WalkRound, WalkTick};
pub use ground::Ground;
pub use request::{PathRequest, WalkOrder};
pub use search::WalkPath;
pub use walk::{WalkEnded, WalkMotion, WalkOutcome, WalkState};
pub use walker::{NoRoom, WalkKind, WalkUnit, Walker};

/// Walks [`Walker`]s over the [`Ground`], and sends the [`Selected`] ones where the player
/// right-clicks. With Shift, they go there afterwards.
///
/// It keeps its own clock, by Bevy's virtual time, so the game's fixed timestep is left alone.
#[derive(Clone, Copy, Debug)]
pub struct ClickToMovePlugin {
    button: Option<MouseButton>,
    frame: InternedScheduleLabel,
}

/// The steps from a click to a moved unit.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WalkSystems {
    /// In each frame, paused or not: turns clicks into orders.
    Click,
    /// In each frame, paused or not: turns orders into requests for paths.
    Request,
    /// In [`WalkTick`]: answers as many requests as fit in the tick's budget.
    Search,
    /// In [`WalkRound`]: turns and slows each walker for those it sees.
    Avoid,
    /// In [`WalkRound`]: takes steps, by right of way. In [`WalkTick`], after the rounds: reports.
    Walk,
}

impl ClickToMovePlugin {
    /// Another button than the right one gives orders. With `None`, only messages do.
    pub fn with_button(button: Option<MouseButton>) -> Self {
        Self { button, frame: PostUpdate.intern() }
    }

    /// Does each frame's work in another schedule than `PostUpdate`.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { frame: schedule.intern(), ..self }
    }
}

impl Default for ClickToMovePlugin {
    fn default() -> Self {
        Self::with_button(Some(MouseButton::Right))
    }
}

impl Plugin for ClickToMovePlugin {
    fn build(&self, app: &mut App) {
        use ClockSystems::{After, Before, Interpolate, Rounds, Ticks};
        use WalkSystems::{Avoid, Click, Request, Search, Walk};

        app.add_plugins((clock::plugin, reflect::plugin))
            .add_message::<GroundClick>()
            .add_message::<WalkOrder>()
            .add_message::<WalkEnded>()
            .configure_sets(
                self.frame,
                (Click, Request, Ticks, Interpolate).chain().before(TransformSystems::Propagate),
            )
            .configure_sets(WalkTick, (Before, Search, Rounds, Walk, After).chain())
            .configure_sets(WalkRound, (Avoid, Walk).chain());

        // Every system waits for a ground, by asking for `If<Res<Ground>>`.
        let click = (click::read_mouse.with_input(self.button), click::send_selected);
        let request = (
            enrolment::enrol,
            enrolment::teleport,
            request::obey,
            request::take_written,
            request::mark,
            walk::report,
        );
        let search = (
            enrolment::enrol,
            enrolment::teleport,
            request::take_written,
            search::answer,
            request::mark,
        );
        app.add_systems(self.frame, click.chain().in_set(Click))
            .add_systems(self.frame, request.chain().in_set(Request))
            .add_systems(self.frame, clock::run_ticks.in_set(Ticks))
            .add_systems(
                self.frame,
                (enrolment::teleport, clock::interpolate, enrolment::remember)
                    .chain()
                    .in_set(Interpolate),
            )
            .add_systems(WalkTick, search.chain().in_set(Search))
            .add_systems(WalkTick, (clock::run_rounds.in_set(Rounds), walk::report.in_set(Walk)))
            .add_systems(
                WalkRound,
                (avoid::choose_headings.in_set(Avoid), walk::take_steps.in_set(Walk)),
            );
    }
}
