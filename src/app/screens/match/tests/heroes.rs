//! Signatures, perks, recall, pings and the altar, from the player's seat.

use bevy::prelude::{MouseButton::*, *};

use super::{arrange, cooldown, game, look_at, me, playing, playing_as, point_ahead};
use crate::app::input::Minimap;
use crate::app::screens::r#match::CurrentMatch;
use crate::app::tests::Rig;
use crate::moba::Ability;

#[test]
fn each_hero_casts_its_own_signature_by_key_and_by_button() {
    let heroes = [("Monarch", Ability::Gust), ("Mage", Ability::Portal), ("Brute", Ability::Hook)];
    for (hero, signature) in heroes {
        let mut rig = playing_as(hero);
        if signature == Ability::Portal {
            rig.click_on("D");
            rig.click_tile(Left, me(&rig).tile().offset(3, -3));
        } else {
            point_ahead(&mut rig);
            rig.tap(KeyCode::KeyD);
        }
        rig.frames(4);
        assert!(cooldown(&rig, signature) > 0, "{hero}");
    }
}

#[test]
fn a_level_brings_a_choice_that_a_key_or_a_click_makes() {
    let mut rig = playing();
    assert!(!rig.shows("Stride"));
    let place = u32::from(me(&rig).id) as usize;
    arrange(&mut rig, |game| {
        game.heroes[place].level = 2 * game.rules.perks.unwrap().every_levels.get()
    });
    rig.frames(3);
    rig.click_on("Stride");
    rig.tap(KeyCode::Digit3);
    rig.frames(3);
    assert_eq!(rig.get::<CurrentMatch>().my_hero().unwrap().perks, [0, 1, 1]);
    assert!(!rig.shows("Stride"));
}

#[test]
fn recall_leads_home() {
    let mut rig = playing();
    let (home, goal) = (me(&rig).position, me(&rig).tile().offset(9, -4));
    rig.set_frame_rate(15);
    rig.click_tile(Right, goal);
    rig.run_until(|rig| me(rig).tile() == goal);
    rig.tap(KeyCode::KeyB);
    rig.run_until(|rig| rig.shows("Recalling"));
    rig.run_until(|rig| me(rig).position.distance(home) < 3.0);
}

#[test]
fn a_ping_on_the_minimap_is_answered() {
    let by_key: fn(&mut Rig) = |rig| rig.tap(KeyCode::KeyG);
    let by_button: fn(&mut Rig) = |rig| {
        rig.click_on("G");
        rig.click(Left, rig.get::<Minimap>().0.center());
    };
    for ping in [by_key, by_button] {
        let mut rig = playing();
        rig.point_at(rig.get::<Minimap>().0.center());
        rig.update();
        ping(&mut rig);
        rig.frames(4);
        assert!(rig.shows("Your Mage is on the way"));
    }
}

#[test]
fn the_altar_counts_down_and_its_waking_is_announced() {
    let mut rig = playing();
    let at = game(&rig).altar.unwrap().at;
    look_at(&mut rig, at.centre());
    arrange(&mut rig, |game| game.altar.as_mut().unwrap().wakes_at = 45);
    rig.run_until(|rig| rig.shows("Wakes in 0:01"));
    rig.run_until(|rig| rig.shows("The altar is awake"));
}

#[test]
fn on_a_phone_one_tap_arms_an_ability_and_the_next_casts_it() {
    let mut rig = playing();
    rig.resize(390.0, 844.0, 1.0);
    assert!(rig.shows("Right-click"));
    rig.swipe(&[[rig.place_of_text("W"); 2]]);
    assert!(rig.shows("Tap") && !rig.shows("Right-click"));
    rig.swipe(&[[rig.place_of(me(&rig).tile().offset(3, -3)); 2]]);
    rig.frames(3);
    assert!(cooldown(&rig, Ability::Wall) > 0);
}
