//! Keys and settings, and the file that keeps them.

use bevy::prelude::*;

use super::{cooldown, lobby, me};
use crate::app::Start;
use crate::app::input::Bindings;
use crate::app::screens::r#match::{CurrentMatch, Settings, controls::keys};
use crate::app::tests::{Rig, file_holding};
use crate::moba::{Ability, Class};

#[test]
fn rebound_keys_swap_and_are_there_in_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new").join("settings.toml");
    let mut rig = lobby(Some(&file));
    rig.click_on("Brute");
    rig.click_on("Keys and settings");
    rig.click_on("Q");
    rig.tap(KeyCode::KeyR);
    assert!(rig.shows("“Mire” is now on Q"));

    let mut rig = lobby(Some(&file));
    rig.click_on("Start");
    assert_eq!(rig.get::<CurrentMatch>().setup.player, Some(Class::Brute));
    for (key, ability) in [(KeyCode::KeyR, Ability::Bolt), (KeyCode::KeyQ, Ability::Mire)] {
        assert_eq!(cooldown(&rig, ability), 0);
        let place = rig.place_of(me(&rig).tile().offset(3, -3));
        rig.point_at(place);
        rig.tap(key);
        rig.frames(4);
        assert!(cooldown(&rig, ability) > 0);
    }
}

#[test]
fn a_settings_file_with_a_mistake_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) =
        (folder.path().join("settings.toml"), "hero = \"mage\"\n[keys]\nmatch-bolt = \"Banana\"\n");
    std::fs::write(&file, text).unwrap();
    let mut rig = Rig::engine();
    rig.keep_in(folder.path());
    let mut rig = rig.with_game(Start::Menu);
    assert!(rig.shows("line 3: `Banana` is not a key"));
    rig.click_on("Play a match");
    rig.frames(3);
    rig.click_on("Hard");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn stored_settings_of_format_1_are_read_whole() {
    let stored = include_str!("../../../../../tests/core/stored/settings-1.toml");
    let (_folder, file) = file_holding("settings.toml", stored);
    let rig = lobby(Some(&file));
    let read = toml::to_string(rig.get::<Settings>()).unwrap();
    assert!(stored.lines().all(|line| read.contains(line)), "{read}");
    assert_eq!(rig.get::<Bindings>().name_of(keys::BOLT), "F");
}

#[test]
fn an_action_that_is_newer_than_the_file_makes_way_for_the_players_keys() {
    let text = "[keys]\nmatch-bolt = \"KeyD\"\nmatch-wall = \"KeyQ\"\n";
    let (_folder, file) = file_holding("settings.toml", text);
    let rig = lobby(Some(&file));
    let names = keys::CAST.map(|action| rig.get::<Bindings>().name_of(action));
    assert_eq!(names, ["D", "Q", "E", "R", "W"]);
}

#[test]
fn a_long_name_is_shortened_on_its_icon() {
    let text = "[keys]\nmatch-bolt = \"NumpadSubtract\"\nmatch-wall = \"MouseBack\"\n";
    let (_folder, file) = file_holding("settings.toml", text);
    let mut rig = lobby(Some(&file));
    rig.click_on("Start");
    assert!(rig.place_of_text("NSubt").x + 30.0 < rig.place_of_text("M4").x);
}
