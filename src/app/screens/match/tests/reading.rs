//! What the screen and the speaker tell of a fight, in a window of any size.

use bevy::prelude::{MouseButton::*, *};

use super::{arrange, command, game, lobby, me, outer_tower, playing, point_ahead};
use crate::app::input::Minimap;
use crate::app::render::{Figure, View};
use crate::app::screens::r#match::{CurrentMatch, outlines};
use crate::app::sound::{Cue, Sound};
use crate::app::tests::Rig;
use crate::app::ui::Notices;
use crate::game::Selected;
use crate::moba::{Intent, Side};

/// Walks up to a tower with next to no health.
fn die(rig: &mut Rig) {
    let (id, tower) = (me(rig).id, outer_tower(rig).position);
    command(rig, Intent::Move(tower));
    rig.set_frame_rate(10);
    rig.run_until(|rig| {
        arrange(rig, |game| game.fighters[id].health = game.fighters[id].health.min(1.0));
        !me(rig).is_alive()
    });
    rig.frames(2);
}

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

fn listening() -> Rig {
    let mut rig = playing();
    let listen = |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| {
        heard.0.extend(sounds.read().map(|sound| sound.cue));
    };
    rig.init_resource::<Heard>().add_systems(Last, listen);
    rig
}

#[test]
fn orders_casts_refusals_and_blows_are_heard_until_the_sound_is_muted() {
    let mut rig = listening();
    point_ahead(&mut rig);
    rig.tap(Right);
    for _ in 0..2 {
        rig.tap(KeyCode::KeyW);
        rig.frames(4);
    }
    assert_eq!(rig.get::<Heard>().0, [Cue::Walk, Cue::Wall, Cue::Refusal]);
    die(&mut rig);
    assert!([Cue::Heartbeat, Cue::Loss].iter().all(|cue| rig.get::<Heard>().0.contains(cue)));

    let mut rig = listening();
    point_ahead(&mut rig);
    rig.tap(KeyCode::KeyM);
    rig.tap(Right);
    assert!(rig.get::<Heard>().0.is_empty() && matches!(me(&rig).intent, Intent::Move(_)));
}

#[test]
fn a_death_is_explained_and_a_blow_keeps_the_victims_colour() {
    let mut rig = playing();
    let (id, now) = (me(&rig).id, game(&rig).now());
    arrange(&mut rig, |game| game.fighters[id].hurt_at = now);
    rig.update();
    let mut figure = rig.world_mut().query_filtered::<&Sprite, With<Selected>>();
    let LinearRgba { red, green, blue, .. } = figure.single(rig.world()).unwrap().color.into();
    assert!(red > 1.0 && red == green && green == blue);

    die(&mut rig);
    let wound = rig.get::<CurrentMatch>().my_hero().unwrap().wounds[0];
    assert!(rig.shows("You are down. Back in"));
    rig.place_of_text(&format!("{:.0}", wound.damage));
}

#[test]
fn a_hero_lets_the_minion_behind_it_show_through() {
    let mut rig = playing();
    rig.run_until(|rig| game(rig).fighters.living().any(|it| it.is_minion()));
    rig.tap(KeyCode::KeyP);
    let minion = game(&rig).fighters.living().find(|it| it.is_minion() && it.side == Side::Blue);
    let (minion, front) = (minion.unwrap().id, me(&rig).position);
    for (offset, is_opaque) in [(-0.7, false), (0.7, true)] {
        arrange(&mut rig, |game| game.fighters[minion].position = front + Vec2::Y * offset);
        rig.frames(2);
        assert_eq!(outlines::hides(me(&rig), &game(&rig).fighters[minion]), !is_opaque);
        let mut figure = rig.world_mut().query_filtered::<&Figure, With<Selected>>();
        let tint = figure.single(rig.world()).unwrap().appearance.tint;
        assert!(is_opaque || !tint.is_opaque());
    }
}

#[test]
fn a_notice_does_not_cover_the_news() {
    let mut rig = playing();
    point_ahead(&mut rig);
    rig.world_mut().resource_mut::<Notices>().warn("Something went wrong.");
    rig.tap(KeyCode::KeyG);
    rig.frames(4);
    let [notice, news] = ["Something went wrong.", "Your Mage is on the way"];
    assert!(rig.place_of_text(news).y > rig.place_of_text(notice).y + 30.0);
}

#[test]
fn a_tooltip_says_whether_the_ability_is_ready() {
    let mut rig = playing();
    rig.point_at(rig.place_of_text("W"));
    rig.run_until(|rig| rig.shows("Cooldown"));
    assert!(rig.shows("Ready") && !rig.shows("Ready again"));
    point_ahead(&mut rig);
    rig.tap(KeyCode::KeyW);
    rig.point_at(rig.place_of_text("W"));
    rig.run_until(|rig| rig.shows("Ready again in"));
}

#[test]
fn no_part_of_the_hud_covers_another_or_leaves_the_window() {
    let mut rig = playing();
    let place = u32::from(me(&rig).id) as usize;
    arrange(&mut rig, |game| game.heroes[place].level = game.rules.levels.highest);
    let sizes =
        [(1920, 1080), (1000, 600), (800, 500), (844, 390), (700, 500), (390, 844), (360, 640)];
    for (width, height) in sizes {
        rig.resize(width as f32, height as f32, 1.0);
        let (free, minimap) = (rig.get::<View>().free(), rig.get::<Minimap>().0);
        let areas = rig.areas();
        assert_eq!(areas.len(), 4, "the bar, the perks, the prompt and the minimap");
        assert!(minimap.width() > 100.0);
        for (count, area) in areas.iter().enumerate() {
            let is_apart = areas[..count].iter().all(|other| !other.intersects(*area));
            assert!(is_apart && free.contains_rect(*area), "{width} × {height}: {areas:?}");
        }
    }
}

#[test]
fn a_phone_held_sideways_shows_the_start_button_and_then_the_hero() {
    let mut rig = lobby(None);
    rig.resize(844.0, 390.0, 1.0);
    rig.click_on("Start");
    let place = u32::from(me(&rig).id) as usize;
    arrange(&mut rig, |game| game.heroes[place].level = game.rules.levels.highest);
    rig.frames(4);
    let middle = rig.get::<View>().free().center();
    assert!(rig.shows("recharge") && rig.areas().iter().all(|area| !area.contains(middle)));
}
