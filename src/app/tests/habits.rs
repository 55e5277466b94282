//! What players expect of any window: its size, its keyboard and its wheel.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{CursorGrabMode, CursorOptions},
};
use bevy_egui::egui::pos2;

use super::Rig;
use crate::app::input::{Bindings, Button, fullscreen};
use crate::app::render::View;
use crate::app::screen::Screen;

#[test]
fn a_window_of_another_size_shows_as_much_of_the_level() {
    let mut rig = Rig::on_a_plain();
    rig.point_at(pos2(600.0, 300.0));
    rig.turn_wheel(1.0);
    let seen = rig.get::<View>().visible();
    for (width, height) in [(1920.0, 1080.0), (960.0, 540.0)] {
        rig.resize(width, height, 1.0);
        let now = rig.get::<View>().visible();
        assert!(now.min.abs_diff_eq(seen.min, 0.01) && now.max.abs_diff_eq(seen.max, 0.01));
    }
}

#[test]
fn a_touchpad_zooms_alike_at_any_pixel_density() {
    let [plain, dense] = [1.0, 2.0].map(|scale| {
        let mut rig = Rig::on_a_plain();
        rig.resize(1280.0, 720.0, scale);
        let before = rig.get::<View>().zoom();
        rig.point_at(pos2(600.0, 300.0));
        rig.scroll(MouseScrollUnit::Pixel, 100.0 * scale);
        rig.get::<View>().zoom() / before
    });
    assert!(plain > 1.1 && (plain - dense).abs() < 1e-3, "{plain} and {dense}");
}

#[test]
fn one_french_key_gives_away_the_labels_of_the_others() {
    let mut rig = Rig::on_a_plain();
    let keys = [KeyCode::KeyQ, KeyCode::KeyW, KeyCode::KeyE, KeyCode::Digit1];
    let labels = |rig: &Rig| keys.map(|key| rig.get::<Bindings>().label(Button::Key(key)));
    assert_eq!(labels(&rig), ["Q", "W", "E", "1"]);
    rig.tap_lettered(KeyCode::Digit1, "&");
    rig.tap_lettered(KeyCode::KeyA, "q");
    assert_eq!(labels(&rig), ["A", "Z", "E", "1"]);
}

#[test]
fn fullscreen_confines_the_pointer_until_a_dialog_opens() {
    let grab = |rig: &mut Rig| {
        let window = rig.window().0;
        rig.world().get::<CursorOptions>(window).unwrap().grab_mode
    };
    let mut rig = Rig::on_a_plain();
    assert_eq!(grab(&mut rig), CursorGrabMode::None);
    rig.tap(KeyCode::F11);
    assert!(fullscreen::is_on(&rig.window().1));
    assert_eq!(grab(&mut rig), CursorGrabMode::Confined);
    rig.tap(KeyCode::F1);
    rig.frames(2);
    assert_eq!(grab(&mut rig), CursorGrabMode::None);
}

#[test]
fn tab_and_then_space_presses_no_button() {
    let mut rig = Rig::on_a_plain();
    rig.tap(KeyCode::Tab);
    rig.tap(KeyCode::Space);
    rig.frames(3);
    assert_eq!(**rig.get::<State<Screen>>(), Screen::Play);
}

#[test]
fn playtest_has_a_key_that_no_browser_takes() {
    let mut rig = Rig::on_a_plain();
    rig.tap(KeyCode::KeyT);
    rig.frames(3);
    assert_eq!(**rig.get::<State<Screen>>(), Screen::Edit);
}
