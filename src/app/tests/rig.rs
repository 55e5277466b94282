//! A Bevy app with a hand on its mouse and keys, a manual clock, and no renderer.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    render::{camera::camera_system, texture::ManualTextureViews},
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResized},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{self, Pos2},
};

use crate::app::render::View;
use crate::app::{Start, host, screen};
use crate::grid::Tile;

#[derive(Deref, DerefMut)]
pub(crate) struct Rig(App);

/// The texts that egui drew in the last frame, each with its middle.
#[derive(Resource, Default)]
struct Texts(Vec<(String, Pos2)>);

impl Rig {
    /// Bevy alone, at 60 frames a second.
    pub(crate) fn engine() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), StatesPlugin, TransformPlugin))
            .add_plugins((InputPlugin, WindowPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Mesh>()
            .init_asset::<Shader>()
            .init_asset::<ColorMaterial>()
            .init_resource::<ManualTextureViews>()
            .add_systems(PostUpdate, camera_system);
        let mut rig = Self(app);
        rig.set_frame_rate(60);
        rig
    }

    /// The game, once its panels have found their places.
    pub(crate) fn game(start: Start) -> Self {
        Self::engine().with_game(start)
    }

    pub(crate) fn with_game(mut self, start: Start) -> Self {
        let read =
            read_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        self.add_plugins(crate::app::plugin).init_resource::<Texts>().add_systems(PostUpdate, read);
        screen::open(&mut self.world_mut().commands(), start);
        self.world_mut().flush();
        self.frames(5);
        self
    }

    pub(crate) fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub(crate) fn set_frame_rate(&mut self, per_second: u32) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / per_second,
        ));
    }

    pub(crate) fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Runs until `is_done`, which must take less than a minute of the game's time.
    #[track_caller]
    pub(crate) fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = self.get::<Time<Real>>().elapsed_secs() + 60.0;
        while !is_done(self) {
            assert!(self.get::<Time<Real>>().elapsed_secs() < deadline, "it never happened");
            self.update();
        }
    }

    /// Gives the window a size in logical pixels.
    pub(crate) fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let (window, mut settings) = self.window();
        settings.resolution.set_scale_factor(scale_factor);
        settings.resolution.set(width, height);
        self.send(WindowResized { window, width, height });
        self.frames(4);
    }

    /// Moves the cursor. Like [`Rig::press`], it takes effect in the next frame.
    pub(crate) fn point_at(&mut self, screen: Pos2) {
        let position = Vec2::new(screen.x, screen.y);
        let (window, mut settings) = self.window();
        settings.set_cursor_position(Some(position));
        self.send(CursorMoved { window, position, delta: None });
    }

    pub(crate) fn press(&mut self, button: impl Pressable) {
        button.send(self, ButtonState::Pressed);
    }

    pub(crate) fn release(&mut self, button: impl Pressable) {
        button.send(self, ButtonState::Released);
    }

    /// Presses for a frame, and lets go for another.
    pub(crate) fn tap(&mut self, button: impl Pressable) {
        self.holding(button, |rig| rig.update());
    }

    pub(crate) fn holding(&mut self, button: impl Pressable, act: impl FnOnce(&mut Self)) {
        self.press(button);
        act(self);
        self.release(button);
        self.frames(2);
    }

    pub(crate) fn click(&mut self, button: MouseButton, screen: Pos2) {
        self.point_at(screen);
        self.update();
        self.tap(button);
    }

    pub(crate) fn click_tile(&mut self, button: MouseButton, tile: Tile) {
        self.click(button, self.place_of(tile));
    }

    pub(crate) fn drag(&mut self, button: MouseButton, from: Pos2, to: Pos2) {
        self.point_at(from);
        self.holding(button, |rig| {
            rig.update();
            rig.point_at(to);
            rig.update();
        });
    }

    /// Types over all that is in the field which has the keyboard.
    pub(crate) fn retype(&mut self, text: &str) {
        let window = self.window().0;
        let erasures = std::iter::repeat_n((KeyCode::Backspace, Key::Backspace, None), 40);
        let words = (KeyCode::KeyA, Key::Character(text.into()), Some(text.into()));
        for (key_code, logical_key, text) in
            [(KeyCode::End, Key::End, None)].into_iter().chain(erasures).chain([words])
        {
            let state = ButtonState::Pressed;
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
            self.release(key_code);
        }
        self.frames(3);
    }

    pub(crate) fn turn_wheel(&mut self, notches: f32) {
        self.scroll(MouseScrollUnit::Line, notches);
    }

    pub(crate) fn scroll(&mut self, unit: MouseScrollUnit, y: f32) {
        let window = self.window().0;
        self.send(MouseWheel { unit, x: 0.0, y, window, phase: TouchPhase::Moved });
        self.frames(30);
    }

    /// Taps a key that types `letter` on the player's keyboard.
    pub(crate) fn tap_lettered(&mut self, key_code: KeyCode, letter: &str) {
        let (window, logical_key) = (self.window().0, Key::Character(letter.into()));
        let state = ButtonState::Pressed;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
        self.update();
        self.release(key_code);
        self.frames(2);
    }

    pub(crate) fn place_of(&self, tile: Tile) -> Pos2 {
        self.get::<View>().to_screen(tile.centre())
    }

    /// Whether these words are part of a text on the screen.
    pub(crate) fn shows(&self, words: &str) -> bool {
        self.get::<Texts>().0.iter().any(|(text, _)| text.contains(words))
    }

    /// Clicks the topmost text that reads `label`.
    #[track_caller]
    pub(crate) fn click_on(&mut self, label: &str) {
        self.click(MouseButton::Left, self.place_of_text(label));
        self.frames(4);
    }

    #[track_caller]
    pub(crate) fn place_of_text(&self, label: &str) -> Pos2 {
        let texts = &self.get::<Texts>().0;
        let Some(&(_, place)) = texts.iter().rfind(|(text, _)| text == label) else {
            panic!("{label:?} is not among {texts:?}")
        };
        place
    }

    /// Where the cards lie that float over the world.
    pub(crate) fn areas(&mut self) -> Vec<egui::Rect> {
        let mut contexts = self.world_mut().query::<&mut EguiContext>();
        let context = contexts.single_mut(self.world_mut()).unwrap().get_mut().clone();
        context.memory(|memory| {
            let layers = memory.areas().visible_layer_ids().into_iter();
            let floating = layers.filter(|layer| layer.order != egui::Order::Background);
            floating.filter_map(|layer| memory.area_rect(layer.id)).collect()
        })
    }

    pub(crate) fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.world_mut();
        let mut windows = world.query_filtered::<(Entity, &mut Window), With<PrimaryWindow>>();
        windows.single_mut(world).unwrap()
    }

    /// As the window does, under the message's own type and in the list of all.
    pub(crate) fn send(&mut self, message: impl Message + Clone + Into<WindowEvent>) {
        self.world_mut().write_message::<WindowEvent>(message.clone().into());
        self.world_mut().write_message(message);
    }
}

/// A key or a mouse button.
pub(crate) trait Pressable: Copy {
    fn send(self, rig: &mut Rig, state: ButtonState);
}

impl Pressable for MouseButton {
    fn send(self, rig: &mut Rig, state: ButtonState) {
        let window = rig.window().0;
        rig.send(MouseButtonInput { button: self, state, window });
    }
}

impl Pressable for KeyCode {
    fn send(self, rig: &mut Rig, state: ButtonState) {
        let (window, logical_key) = (rig.window().0, Key::Unidentified(NativeKey::Unidentified));
        rig.send(KeyboardInput {
            key_code: self,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }
}

fn read_texts(output: Single<&EguiFullOutput>, mut texts: ResMut<Texts>) {
    texts.0 = host::texts::of(&output).map(|(text, place)| (text.into(), place.center())).collect();
}
