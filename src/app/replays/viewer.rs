//! Shows a replay's footage, by the clock of a ground on which nobody walks.

use std::ops::RangeInclusive;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Button, Slider, Ui};

use crate::app::screen;
use crate::app::screen::Screen;
use crate::app::ui::Notices;
use crate::crowd::TICK_SECONDS;
use crate::footage::Frame;
use crate::game::{ClockSystems, Ground, WalkTick};
use crate::moba;
use crate::replay::Replay;

/// More ticks than this in one frame are a jump, and not a fast replay.
const LONGEST_STRIDE: u64 = 64;

pub(super) fn plugin(app: &mut App) {
    let advance =
        |mut viewer: If<ResMut<Viewer>>| viewer.tick = (viewer.tick + 1).min(viewer.replay.ticks);
    let viewing = Viewing.after(ClockSystems::Ticks).before(ClockSystems::Interpolate);
    app.configure_sets(Update, viewing.run_if(resource_exists::<Viewer>))
        .add_systems(WalkTick, advance.in_set(ClockSystems::After))
        .add_systems(Update, stop_at_the_end.in_set(Viewing));
    for screen in [Screen::Play, Screen::Match] {
        app.add_systems(OnExit(screen), screen::forget::<Viewer>);
    }
}

/// Where a screen shows the frames that are [due](Viewer::take_due).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Viewing;

#[derive(Resource)]
pub(crate) struct Viewer {
    pub replay: Replay,
    pub stand_ins: StandIns,
    /// How many ticks have passed, and how many had when it was last shown.
    tick: u64,
    shown: u64,
}

impl Viewer {
    pub(crate) fn of(replay: Replay, notices: &mut Notices) -> Self {
        if replay.version == 1 {
            notices.warn(Replay::PLAYED_AFRESH);
        }
        Self { tick: replay.ticks.min(1), shown: 0, stand_ins: default(), replay }
    }

    pub(crate) fn shown(&self) -> u64 {
        self.shown
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.tick == self.replay.ticks
    }

    /// The ticks since the last one shown or, after a jump, the last two.
    pub(crate) fn take_due(&mut self) -> RangeInclusive<u64> {
        let last = std::mem::replace(&mut self.shown, self.tick);
        let follows_on = (last..last + LONGEST_STRIDE).contains(&self.tick);
        (if follows_on { last + 1 } else { (self.tick - 1).max(1) })..=self.tick
    }

    /// What a tick left, counted from 1.
    pub(crate) fn frame(&mut self, tick: u64) -> Result<&Frame, String> {
        self.replay.footage.as_mut().ok_or("it has no footage")?.frame(tick.saturating_sub(1))
    }

    /// Pause, speed, and a slider through the game that takes what is left of the row.
    pub(crate) fn controls(&mut self, ui: &mut Ui, time: &mut Time<Virtual>) {
        if ui.add(Button::new("Pause").selected(time.is_paused())).clicked() {
            time.toggle();
        }
        let speed = time.relative_speed();
        if ui.button(format!("{speed}×")).on_hover_text("Change the speed").clicked() {
            time.set_relative_speed(if speed < 16.0 { speed * 2.0 } else { 1.0 });
        }
        let clock = |ticks: u64| moba::clock(ticks as f32 * TICK_SECONDS);
        ui.monospace(format!("{} / {}", clock(self.tick), clock(self.replay.ticks)));
        ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - 8.0).max(60.0);
        let ticks = self.replay.ticks.min(1)..=self.replay.ticks;
        ui.add(Slider::new(&mut self.tick, ticks).show_value(false).smart_aim(false));
    }
}

fn stop_at_the_end(viewer: Res<Viewer>, mut ground: ResMut<Ground>) {
    ground.set_ticking(!viewer.is_at_end());
}

/// An entity for each unit in the footage, by the number that it has there.
#[derive(Default, Deref)]
pub(crate) struct StandIns(HashMap<u32, Entity>);

impl StandIns {
    /// Gives each its parts, and takes away all others.
    pub(crate) fn show(
        &mut self,
        commands: &mut Commands,
        units: impl Iterator<Item = (u32, impl Bundle)>,
    ) {
        let mut absent = std::mem::take(&mut self.0);
        for (number, parts) in units {
            let entity = absent.remove(&number).unwrap_or_else(|| commands.spawn_empty().id());
            commands.entity(entity).insert(parts);
            self.0.insert(number, entity);
        }
        absent.into_values().for_each(|entity| commands.entity(entity).despawn());
    }
}
