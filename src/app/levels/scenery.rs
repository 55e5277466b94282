//! Draws an imported map's own art over the board.

use std::sync::Arc;

use bevy::{
    image::{ImageFilterMode, ImageSampler},
    prelude::*,
    sprite::Anchor,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::{Color32, Ui};

use super::{Shown, shown::Revision};
use crate::app::input::{Action, Actions, Keys};
use crate::app::render::{Layer, Overlay, art, palette, view};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::GuiApp;
use crate::grid::Grid;
use crate::level::{Level, art::Art};
use crate::picture;

const TOGGLE: Action = Action::key("art", KeyCode::KeyV);
const KEYS: &[(Keys, &str)] = &[(Keys::Of(TOGGLE), "The map's own art, or its terrain")];
/// In pixels. WebGL promises no larger texture than 2048.
const MAX_SIDE: u32 = if cfg!(target_arch = "wasm32") { 2048 } else { 4096 };

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .list_keys(Screen::Play, "Imported maps", KEYS)
        .list_keys(Screen::Edit, "Imported maps", KEYS)
        .add_systems(Startup, spawn)
        .add_systems(Update, (compose, present).chain().in_set(Phase::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct Scenery {
    is_hidden: bool,
    /// The art that was last asked for, and the terrain that it depicts.
    subject: Option<(Arc<Art>, Grid)>,
    composing: Option<Task<Option<Image>>>,
    /// Whether there is a picture for the level on the screen.
    is_ready: bool,
}

impl Scenery {
    pub(super) fn is_shown(&self) -> bool {
        self.is_ready && !self.is_hidden
    }

    /// A button, if the level has art.
    pub(crate) fn toggle(&mut self, ui: &mut Ui) {
        if self.is_ready {
            let button = ui.selectable_label(!self.is_hidden, "Art");
            self.is_hidden ^=
                button.on_hover_text("The map's own art, or its terrain (V)").clicked();
        }
    }
}

#[derive(Component)]
pub(crate) struct Backdrop;

/// Shows what the art cannot: tiles that were changed since and, to a designer, those that block.
#[derive(Component)]
struct Patches;

fn spawn(mut commands: Commands) {
    let place = Transform::from_translation(Layer::Scenery.place(Vec2::ZERO));
    commands.spawn((Backdrop, Sprite::default(), Anchor::TOP_LEFT, place, Visibility::Hidden));
    commands.spawn((Patches, Transform::default(), Visibility::Hidden));
}

fn compose(
    shown: Shown,
    mut scenery: ResMut<Scenery>,
    mut sprite: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some((level, art)) =
        shown.level().and_then(|level| Some((level, level.source.art.as_ref()?)))
    else {
        scenery.is_ready = false;
        return;
    };
    if !scenery.subject.as_ref().is_some_and(|subject| Arc::ptr_eq(&subject.0, art)) {
        scenery.subject = Some((art.clone(), level.bare_grid().into_owned()));
        let level = level.clone();
        scenery.composing = Some(AsyncComputeTaskPool::get().spawn(async move { texture(&level) }));
    }
    if let Some(composed) = scenery.composing.as_mut().and_then(check_ready) {
        sprite.custom_size = composed.is_some().then(|| view::bounds(&level.grid).size());
        sprite.image = composed.map(|image| images.add(image)).unwrap_or_default();
        (scenery.composing, scenery.is_ready) = (None, true);
    }
    // Through a reload the old picture stays until the new one is done, so that nothing flashes.
    let fits = sprite.custom_size == Some(view::bounds(&level.grid).size());
    scenery.is_ready = fits && (scenery.is_ready || scenery.composing.is_none());
}

fn texture(level: &Level) -> Option<Image> {
    let picture = picture::art(level, MAX_SIDE)?;
    let levels = (picture.width().min(picture.height()).ilog2() + 1).min(4);
    let mut image = art::with_mipmaps(picture, levels);
    if let ImageSampler::Descriptor(sampler) = &mut image.sampler {
        sampler.mag_filter = ImageFilterMode::Nearest;
    }
    Some(image)
}

fn present(
    mut commands: Commands,
    (shown, actions): (Shown, Actions),
    mut scenery: ResMut<Scenery>,
    mut parts: Query<&mut Visibility, Or<(With<Backdrop>, With<Patches>)>>,
    patches: Single<Entity, With<Patches>>,
    mut patched: Local<Option<Revision>>,
) {
    scenery.is_hidden ^= scenery.is_ready && actions.just_pressed(TOGGLE);
    let depicted = scenery.subject.as_ref().filter(|_| scenery.is_shown());
    for mut part in &mut parts {
        part.set_if_neq(if depicted.is_some() { Visibility::Visible } else { Visibility::Hidden });
    }
    let Some((_, depicted)) = depicted else { return *patched = None };
    if patched.replace(shown.revision()) != *patched {
        let grid = shown.grid();
        let overlay = Overlay::new(grid, |tile| match grid.terrain(tile) {
            terrain if terrain != depicted.terrain(tile) => palette::terrain(terrain),
            terrain if shown.is_edited() && !terrain.is_open() => {
                palette::NIGHT.gamma_multiply(0.45)
            }
            _ => Color32::TRANSPARENT,
        });
        commands.entity(*patches).insert(overlay.in_layer(Layer::Patches));
    }
}
