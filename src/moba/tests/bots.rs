//! What bots do, and that a match can be played again.

use super::*;
use crate::moba::bots::Bot;

const DUEL: [&str; 5] = ["..........", "..........", "M......F..", "..........", ".........."];

fn with_bot(drawing: &[&str], difficulty: Difficulty, seed: u64) -> Scene {
    let mut scene = Scene::new(drawing);
    let bot = Bot::new(FOE, scene.rules.skill(difficulty), seed);
    scene.bots.push(bot);
    scene
}

#[test]
fn better_bots_dodge_more_bolts() {
    let hits = |difficulty| {
        let is_hit = |&seed: &u64| {
            let mut scene = with_bot(&DUEL, difficulty, seed);
            scene.bots[0].thinks_at = u64::MAX;
            scene.cast(ME, Ability::Bolt, Scene::at(7, 2));
            scene.run(1.2);
            scene.damage_to(FOE) > 0.0
        };
        (0..40).filter(is_hit).count()
    };
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(hits);
    assert!(easy > normal && normal > hard && hard < 12, "{easy} {normal} {hard}");
}

#[test]
fn a_hurt_bot_goes_home_and_heals() {
    let mut scene = with_bot(&DUEL, Difficulty::Normal, 1);
    scene.fighters[FOE].health = 60.0;
    let seconds = scene.run_until(|scene| scene.fighters[FOE].health_share() > 0.9);
    assert!(seconds < 12.0, "{seconds}");
}

#[test]
fn a_bot_runs_down_a_weak_hero_with_its_abilities() {
    let mut scene = with_bot(&DUEL, Difficulty::Hard, 1);
    scene.fighters[ME].health = 250.0;
    scene.tell(ME, Intent::Move(Scene::at(-12, 2)));
    scene.run_until(|scene| !scene.fighters[ME].is_alive());
    let has_cast = |ability| scene.events.contains(&Event::Cast { hero: FOE, ability });
    assert!(Ability::ALL.into_iter().filter(|&ability| has_cast(ability)).count() >= 3);
}

#[test]
fn a_bot_does_not_act_on_a_hero_that_it_cannot_see() {
    let mut scene =
        with_bot(&["..........", "...###....", "...#M#.F..", "...###...."], Difficulty::Hard, 1);
    scene.fighters[ME].health = 10.0;
    scene.run(3.0);
    assert!(
        !scene.events.iter().any(|event| matches!(event, Event::Cast { .. } | Event::Hurt { .. }))
    );
}

#[test]
fn idle_bots_join_fights_in_other_lanes() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let ambushes = |rules: String| {
        let setup = Setup { rules: rules.into(), ..Setup::default() };
        let mut game = Match::new(&level, &setup).unwrap();
        let mut blows = 0;
        while game.seconds() < 150.0 {
            game.tick();
            let lane_of = |id| game.hero(id).map(|_| game.fighters[id].lane);
            let is_from_elsewhere = |event: &&Event| match **event {
                Event::Hurt { victim, by, .. } => {
                    lane_of(victim).zip(lane_of(by)).is_some_and(|(one, other)| one != other)
                }
                _ => false,
            };
            blows += game.events.iter().filter(is_from_elsewhere).count();
        }
        blows
    };
    let with_chance = |chance| Rules::STANDARD.replace("roam_chance = 0.6", chance);
    let [homely, roaming] = ["roam_chance = 0", "roam_chance = 1"].map(with_chance).map(ambushes);
    assert!(roaming > homely * 2 + 5, "{homely} {roaming}");
}

#[test]
fn a_recording_plays_the_same_match_again() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let fingerprint = |recording: &Recording| {
        let mut game = Match::new(&level, &recording.setup).unwrap();
        (0..1200).for_each(|_| recording.play_tick(&mut game));
        game.fingerprint()
    };
    let mut recording =
        Recording::new(Setup { seed: 5, player: Some(Class::Mage), ..Setup::default() });
    recording.commands.push((3, Command::Intend(Intent::AttackMove(Tile::new(50, 28)))));
    recording.commands.push((500, Command::Cast(Ability::Wall, glam::Vec2::new(55.123_456, 28.3))));
    let saved = serde_json::from_str(&serde_json::to_string(&recording).unwrap()).unwrap();
    let original = fingerprint(&recording);
    assert_eq!(fingerprint(&saved), original);
    recording.commands.pop();
    assert_ne!(fingerprint(&recording), original);
}

/// Only a change to the rules, the map or the way that units move may change this number.
#[test]
fn a_seeded_match_keeps_its_golden_fingerprint() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let mut game = Match::new(&level, &Setup { seed: 7, ..Setup::default() }).unwrap();
    (0..6000).for_each(|_| game.tick());
    assert_eq!(format!("{:016x}", game.fingerprint()), "846be2b93a0859b3");
}
