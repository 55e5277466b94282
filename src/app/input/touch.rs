//! Fingers on the map. One stands in for the mouse, and two move the view. Panels read their own.

use bevy::{
    ecs::system::SystemParam,
    input::{ButtonState, InputSystems, mouse::MouseButtonInput, touch::TouchPhase},
    platform::collections::HashMap,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{EguiContexts, egui::Pos2};

use super::{
    Pointer,
    pointer::{Surface, surface_at},
};
use crate::app::render::{Board, View};
use crate::app::screen::Screen;

/// How far a finger may slip, in screen pixels, for a tap to be no drag.
const TAP_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let read = read.before(InputSystems).run_if(not(in_state(Screen::Menu)));
    app.add_systems(PreUpdate, (yield_to_the_mouse, read).chain());
}

#[derive(Default)]
struct Hand {
    /// Where each finger is that came down on the map.
    fingers: HashMap<u64, Vec2>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// One finger has yet to tap, drag, or be joined by another. A tap would click this button.
    Undecided(MouseButton),
    /// It holds the left button down.
    Drawing,
    #[default]
    MovingTheView,
}

/// The mouse that a finger stands in for.
#[derive(SystemParam)]
struct Mouse<'w, 's> {
    window: Single<'w, 's, Entity, With<PrimaryWindow>>,
    pointer: ResMut<'w, Pointer>,
    events: MessageWriter<'w, WindowEvent>,
    buttons: MessageWriter<'w, MouseButtonInput>,
}

impl Mouse<'_, '_> {
    fn move_to(&mut self, position: Vec2) {
        self.pointer.finger = Some(position);
        self.events.write(CursorMoved { window: *self.window, position, delta: None }.into());
    }

    fn set(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput { button, state, window: *self.window };
        self.events.write(input.into());
        self.buttons.write(input);
    }
}

fn yield_to_the_mouse(mut moves: MessageReader<CursorMoved>, mut pointer: ResMut<Pointer>) {
    if moves.read().count() > 0 {
        pointer.finger = None;
    }
}

fn read(
    mut touches: MessageReader<TouchInput>,
    (mut mouse, mut contexts): (Mouse, EguiContexts),
    (mut view, board, screen): (ResMut<View>, Res<Board>, Res<State<Screen>>),
    mut hand: Local<Hand>,
) {
    let draws = mouse.pointer.wants_left || matches!(**screen, Screen::Learn | Screen::Edit);
    for &TouchInput { phase, position, id, .. } in touches.read() {
        match (phase, hand.fingers.get(&id).copied()) {
            (TouchPhase::Started, _) => {
                let button = match surface_at(on_screen(position), &mut contexts, &view) {
                    Surface::Panel => continue,
                    Surface::Ground if !draws => MouseButton::Right,
                    _ => MouseButton::Left,
                };
                hand.let_go(&mut mouse);
                if hand.fingers.is_empty() {
                    hand.gesture = Gesture::Undecided(button);
                }
                hand.fingers.insert(id, position);
            }
            (TouchPhase::Moved, Some(from)) => {
                hand.slide(id, [from, position], &mut mouse, &mut view, &board)
            }
            (_, Some(at)) => {
                if let (TouchPhase::Ended, Gesture::Undecided(button)) = (phase, hand.gesture) {
                    mouse.move_to(at);
                    mouse.set(button, ButtonState::Pressed);
                    mouse.set(button, ButtonState::Released);
                }
                hand.let_go(&mut mouse);
                hand.fingers.remove(&id);
            }
            (_, None) => {}
        }
    }
}

impl Hand {
    fn let_go(&mut self, mouse: &mut Mouse) {
        if let Gesture::Drawing = std::mem::take(&mut self.gesture) {
            mouse.set(MouseButton::Left, ButtonState::Released);
        }
    }

    fn slide(
        &mut self,
        id: u64,
        [from, to]: [Vec2; 2],
        mouse: &mut Mouse,
        view: &mut View,
        board: &Board,
    ) {
        self.gesture = match self.gesture {
            Gesture::Undecided(_) if from.distance(to) < TAP_SLACK => return,
            Gesture::Undecided(MouseButton::Left) => {
                mouse.move_to(from);
                mouse.set(MouseButton::Left, ButtonState::Pressed);
                Gesture::Drawing
            }
            Gesture::Undecided(_) => Gesture::MovingTheView,
            under_way => under_way,
        };
        let (old_middle, old_spread) = self.middle_and_spread();
        self.fingers.insert(id, to);
        if let Gesture::Drawing = self.gesture {
            return mouse.move_to(to);
        }
        let (middle, spread) = self.middle_and_spread();
        view.pan((old_middle - middle) / view.zoom());
        view.zoom_about(on_screen(middle), spread / old_spread, board.grid());
    }

    /// The spread is never less than a tap's slack, so that one finger does not zoom.
    fn middle_and_spread(&self) -> (Vec2, f32) {
        let count = self.fingers.len() as f32;
        let middle = self.fingers.values().sum::<Vec2>() / count;
        let spread = self.fingers.values().map(|finger| finger.distance(middle)).sum::<f32>();
        (middle, (spread / count).max(TAP_SLACK))
    }
}

fn on_screen(position: Vec2) -> Pos2 {
    position.to_array().into()
}
