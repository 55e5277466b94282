//! Panels, and painting over the world, with egui.

mod fitting;
mod keys;
mod minimap;
mod notices;
mod theme;
pub(crate) mod widgets;

use bevy::{
    asset::AssetEventSystems,
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
    window::PrimaryWindow,
};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Context, LayerId, Painter, Panel, Ui, UiBuilder},
};

pub(crate) use minimap::MinimapPanel;
pub(crate) use notices::Notices;

use crate::app::input::{KeyList, Rows};
use crate::app::render::View;
use crate::app::screen::{Phase, Screen};

pub(crate) fn plugin(app: &mut App) {
    let after_screens = (notices::show, keys::show, end).chain();
    app.add_plugins(EguiPlugin::default())
        // Otherwise a new letter or picture reaches the renderer a frame late, and flickers.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .init_resource::<Layout>()
        .init_resource::<Notices>()
        .add_systems(Update, keys::toggle.in_set(Phase::Input))
        .add_systems(Update, fit_view.after(Phase::Mirror).before(Phase::Camera))
        .add_systems(EguiPrimaryContextPass, (begin.before(Screens), after_screens.after(Screens)));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Screens;

pub(crate) trait GuiApp {
    /// Runs systems that use [`Gui`] while `screen` is on. Chain those that add panels.
    fn add_gui<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Like [`GuiApp::add_gui`], whichever screen is on.
    fn add_gui_everywhere<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Lists keys under a heading when F1 is pressed on `screen`.
    fn list_keys(&mut self, screen: Screen, heading: &'static str, rows: Rows) -> &mut Self;
}

impl GuiApp for App {
    fn add_gui<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_gui_everywhere(systems.run_if(in_state(screen)))
    }

    fn add_gui_everywhere<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(EguiPrimaryContextPass, systems.in_set(Screens))
    }

    fn list_keys(&mut self, screen: Screen, heading: &'static str, rows: Rows) -> &mut Self {
        self.world_mut().resource_mut::<KeyList>().add(screen, heading, rows);
        self
    }
}

#[derive(Resource)]
struct Layout {
    context: Context,
    panels: u8,
    /// What the panels so far have left of the window.
    free: egui::Rect,
    /// How much of each side of the window the last frame's panels took.
    taken: egui::epaint::MarginF32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { context: Context::default(), panels: 0, free: egui::Rect::ZERO, taken: default() }
    }
}

/// The way to egui. The view and the pointer keep clear of the panels that are shown through it,
/// and the pointer also of any window or area on [`Gui::context`].
#[derive(SystemParam)]
pub(crate) struct Gui<'w> {
    layout: ResMut<'w, Layout>,
}

impl Gui<'_> {
    pub(crate) fn context(&self) -> &Context {
        &self.layout.context
    }

    /// The room that the panels so far have left.
    pub(crate) fn free(&self) -> egui::Rect {
        self.layout.free
    }

    /// Shows a panel along one side of the room that is left.
    pub(crate) fn panel<R>(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let free = self.layout.free;
        let id = egui::Id::new(("room", self.layout.panels));
        let room = UiBuilder::new().layer_id(LayerId::background()).max_rect(free);
        let mut room = Ui::new(self.context().clone(), id, room);
        let result = panel.show(&mut room, contents).inner;
        self.layout.free = room.available_rect_before_wrap();
        self.layout.panels += 1;
        result
    }

    /// Paints over the world, in the room that the panels so far have left.
    pub(crate) fn painter(&self) -> Painter {
        self.context().layer_painter(LayerId::background()).with_clip_rect(self.layout.free)
    }
}

fn begin(mut contexts: EguiContexts, mut layout: ResMut<Layout>) -> Result {
    let context = contexts.ctx_mut()?;
    if layout.context != *context {
        theme::apply(context);
        layout.context = context.clone();
    }
    (layout.free, layout.panels) = (context.viewport_rect(), 0);
    Ok(())
}

fn end(mut layout: ResMut<Layout>) {
    let (window, free) = (layout.context.viewport_rect(), layout.free);
    let (before, after) = (free.min - window.min, window.max - free.max);
    layout.taken =
        egui::epaint::MarginF32 { left: before.x, top: before.y, right: after.x, bottom: after.y };
}

fn fit_view(
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Res<Layout>,
    mut view: ResMut<View>,
) {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, window.size().to_array().into());
    view.lay_out(window, window - layout.taken);
}
