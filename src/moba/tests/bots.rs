//! What bots do, and that a match can be played again.

use super::*;

const DUEL: [&str; 5] = ["..........", "..........", "M......F..", "..........", ".........."];

fn with_bot(drawing: &[&str], difficulty: Difficulty, seed: u64) -> Scene {
    let mut scene = Scene::new(drawing);
    scene.seat_bot(FOE, difficulty, seed);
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
fn a_bot_does_not_dither_at_a_tower_that_guards_a_shrine() {
    let open = "...............";
    let mut scene = with_bot(&[open, open, "*...t.........F", open, open], Difficulty::Hard, 1);
    scene.shrines[0].ready_at = 0;
    let mut shrine_walks = 0;
    for _ in 0..10 * TICKS_PER_SECOND {
        let is_going =
            |scene: &Scene| scene.fighters[FOE].intent == Intent::Move(Scene::at(0, 2).centre());
        let was_going = is_going(&scene);
        scene.fighters[FOE].health = scene.fighters[FOE].body.health * 0.5;
        scene.tick();
        shrine_walks += u32::from(is_going(&scene) && !was_going);
    }
    assert_eq!(shrine_walks, 1);
}

#[test]
fn a_bot_runs_down_a_weak_hero_with_its_abilities() {
    let mut scene = with_bot(&DUEL, Difficulty::Hard, 1);
    scene.fighters[ME].health = 250.0;
    scene.tell(ME, Intent::Move(Scene::at(-12, 2).centre()));
    scene.run_until(|scene| !scene.fighters[ME].is_alive());
    let has_cast = |ability| scene.has_cast(FOE, ability);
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
        let (mut game, mut crowd) = Match::new(&level, &setup).unwrap();
        let mut blows = 0;
        game.altar = None;
        while game.seconds() < 150.0 {
            game.tick(&mut crowd);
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
fn a_ping_calls_the_bots_of_its_side_but_not_one_that_flees() {
    let (friend, hurt, place) = (FighterId(1), FighterId(2), Scene::at(4, 4).centre());
    let mut scene = Scene::new(&["......"; 5]);
    [friend, hurt, FOE].into_iter().for_each(|hero| scene.seat_bot(hero, Difficulty::Normal, 1));
    scene.fighters[hurt].health = 1.0;
    scene.tick();
    scene.command(HeroCommand::Ping(place));
    scene.run_until(|scene| scene.fighters[friend].position.distance(place) < 1.0);
    let answers = scene.events.iter().filter(|event| matches!(event, Event::Answered { .. }));
    assert_eq!(answers.collect::<Vec<_>>(), [&Event::Answered { hero: friend }]);
    let stay = scene.run_until(|scene| scene.fighters[friend].position.distance(place) > 3.0);
    assert!((3.0..10.0).contains(&stay), "{stay}");
}

#[test]
fn bots_use_every_ability_and_recall_and_learn_and_claim_the_altar() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let (mut game, mut crowd) = Match::new(&level, &Setup::default()).unwrap();
    let (mut unused, mut has_recalled) = (Ability::ALL.to_vec(), false);
    while !game.is_over() {
        game.tick(&mut crowd);
        for event in &game.events {
            match *event {
                Event::Cast { ability, .. } => unused.retain(|&it| it != ability),
                Event::Recalled { .. } => has_recalled = true,
                _ => {}
            }
        }
    }
    assert_eq!((unused, has_recalled), (Vec::new(), true));
    assert!(game.heroes.iter().all(|hero| hero.perks != [0; 3]));
    assert_ne!(game.altar.unwrap().claims, [0; 2]);
}

#[test]
fn a_recording_plays_the_same_match_again() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let fingerprint = |recording: &MatchLog| {
        let (mut game, mut crowd) = Match::new(&level, &recording.setup).unwrap();
        for _ in 0..1200 {
            recording.give_due(&mut game);
            game.tick(&mut crowd);
        }
        game.fingerprint(&crowd)
    };
    let mut recording =
        MatchLog::new(Setup { seed: 5, player: Some(Class::Mage), ..Setup::default() });
    recording
        .commands
        .push((3, HeroCommand::Intend(Intent::AttackMove(Tile::new(50, 28).centre()))));
    recording
        .commands
        .push((500, HeroCommand::Cast(Ability::Wall, glam::Vec2::new(55.123_456, 28.3))));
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
    let (mut game, mut crowd) = Match::new(&level, &Setup { seed: 7, ..Setup::default() }).unwrap();
    (0..6000).for_each(|_| game.tick(&mut crowd));
    assert_eq!(format!("{:016x}", game.fingerprint(&crowd)), "621869b2c6027e78");
}

#[test]
fn footage_shows_all_that_could_be_seen_of_a_match() {
    let (level, setup) = (Level::built_in(USUAL_LEVEL).unwrap(), Setup::default());
    let (mut game, mut crowd) = Match::new(&level, &setup).unwrap();
    let mut shown = Match::new(&level, &setup).unwrap().0;
    let mut most = [0; 7];
    for _ in 0..4500 {
        game.tick(&mut crowd);
        shown.restore(&game.snapshot(), game.now()).unwrap();
        let counts = |it: &Match| {
            let tiles = it.patches.iter().map(|patch| patch.tiles.len()).sum();
            let wounds = it.heroes.iter().map(|hero| hero.wounds.len()).sum();
            let held = it.altar.map_or(0, |altar| altar.held as usize);
            [it.missiles.len(), it.bolts.len(), tiles, it.events.len(), it.feed.len(), wounds, held]
        };
        assert_eq!((counts(&shown), shown.fighters.len()), (counts(&game), game.fighters.len()));
        most = std::array::from_fn(|index| most[index].max(counts(&game)[index]));
        for (copy, real) in shown.fighters.iter().zip(game.fighters.iter()) {
            let facts = |it: &Fighter| {
                (it.id, it.kind, it.side, it.target, it.health.ceil(), it.is_spotted, it.hurt_at)
            };
            assert_eq!(facts(copy), facts(real));
            assert!(copy.position.distance(real.position) < 0.012);
        }
        let waits = |it: &Match| Ability::ALL.map(|ability| it.cooldown_left(FOE, ability));
        assert_eq!((waits(&shown), &shown.feed), (waits(&game), &game.feed));
        for (copy, real) in shown.heroes.iter().zip(&game.heroes) {
            let facts = |it: &Hero| (it.level, it.perks, it.score.assists, it.recall_ends_at);
            assert_eq!(facts(copy), facts(real));
        }
    }
    assert!(most.iter().all(|&count| count > 0), "{most:?}");
}
