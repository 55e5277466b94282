//! Perks, catching up, recall, queued orders, and the record of who hurt whom.

use super::*;

const DUEL: [&str; 3] = ["..........", "M..F......", ".........."];

fn level_up_to(scene: &mut Scene, hero: FighterId, level: u8) {
    while scene.hero_mut(hero).level < level {
        scene.gain(hero, 1.0);
    }
}

#[test]
fn each_perk_adds_its_share_and_takes_a_choice_that_levels_give() {
    let numbers = |scene: &Scene| {
        let me = &scene.fighters[ME];
        [me.weapon.damage, me.body.speed, 1.0 / scene.cooldown(ME, Ability::Wall) as f32]
    };
    for perk in Perk::ALL {
        let mut scene = Scene::new(&DUEL);
        scene.command(HeroCommand::Learn(perk));
        scene.tick();
        assert_eq!(scene.heroes[0].perks, [0; 3]);

        level_up_to(&mut scene, ME, 2);
        let before = numbers(&scene);
        (0..2).for_each(|_| scene.command(HeroCommand::Learn(perk)));
        scene.tick();
        for (other, (after, before)) in Perk::ALL.iter().zip(numbers(&scene).iter().zip(before)) {
            let share = if *other == perk { scene.rules.perk(perk) } else { 0.0 };
            assert!((after / before - 1.0 - share).abs() < 0.005, "{perk:?} {other:?}");
        }
    }
}

#[test]
fn a_hero_that_is_behind_gains_more_and_one_that_is_ahead_no_less() {
    let mut scene = Scene::new(&DUEL);
    level_up_to(&mut scene, FOE, 4);
    let gains = [ME, FOE].map(|hero| {
        let before = scene.hero_mut(hero).experience;
        scene.gain(hero, 10.0);
        (scene.hero_mut(hero).experience - before).round()
    });
    assert_eq!(gains, [(10.0 + 10.0 * scene.rules.levels.catch_up).round(), 10.0]);
    assert!(gains[0] > gains[1]);
}

#[test]
fn recall_takes_a_hero_home_unless_it_is_hurt_or_walks_or_casts() {
    let is_home_after = |interrupt: fn(&mut Scene)| {
        let mut scene = Scene::new(&DUEL);
        let seconds = scene.rules.recall.unwrap().seconds.seconds();
        scene.tell(ME, Intent::Recall);
        scene.run(seconds / 2.0);
        assert_eq!(scene.fighters[ME].tile(), Scene::at(0, 1));
        interrupt(&mut scene);
        scene.run(seconds);
        scene.fighters[ME].position.distance(scene.field.spawns[Side::Blue].centre()) < 2.0
    };
    assert!(is_home_after(|_| {}));
    assert!(is_home_after(|scene| scene.tell(ME, Intent::Recall)));
    assert!(!is_home_after(|scene| scene.cast(FOE, Ability::Bolt, Scene::at(0, 1))));
    assert!(!is_home_after(|scene| scene.cast(ME, Ability::Mire, Scene::at(6, 1))));
    assert!(!is_home_after(|scene| scene.tell(ME, Intent::Move(Scene::at(0, 2).centre()))));
}

#[test]
fn queued_intents_follow_in_order_until_a_new_one_replaces_them() {
    let mut scene = Scene::new(&DUEL);
    let stops = [Scene::at(6, 2), Scene::at(0, 2), Scene::at(9, 0)];
    for stop in stops {
        scene.command(HeroCommand::Queue(Intent::Move(stop.centre())));
    }
    for stop in &stops[..2] {
        scene.run_until(|scene| scene.fighters[ME].tile() == *stop);
    }
    scene.tell(ME, Intent::Move(Scene::at(1, 2).centre()));
    scene.run(3.0);
    assert_eq!(scene.fighters[ME].tile(), Scene::at(1, 2));
}

#[test]
fn a_death_is_in_the_feed_and_the_victim_keeps_its_wounds_until_it_returns() {
    let mut scene = Scene::new(&DUEL);
    scene.cast(ME, Ability::Bolt, Scene::at(3, 1));
    scene.tell(ME, Intent::Attack(FOE));
    scene.run_until(|scene| !scene.fighters[FOE].is_alive());
    let [kill] = scene.feed[..] else { panic!("{:?}", scene.feed) };
    assert_eq!((kill.victim, kill.by, kill.with, kill.assists), (FOE, ME, None, 0));

    scene.run(1.0);
    let wounds = &scene.hero(FOE).unwrap().wounds;
    let bolt = wounds.iter().find(|wound| wound.with == Some(Ability::Bolt)).unwrap();
    assert_eq!((wounds.len(), bolt.hits), (2, 1));
    assert_eq!(wounds.iter().map(|wound| wound.damage).sum::<f32>(), scene.damage_to(FOE));
    scene.run_until(|scene| scene.fighters[FOE].is_alive());
    assert_eq!(scene.hero(FOE).unwrap().wounds, []);
}
