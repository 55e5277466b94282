//! The hook, the gust and the portals.

use super::*;

const OPEN: [&str; 3] = ["............", "M......F....", "............"];

#[test]
fn a_hero_has_its_own_signature_and_no_other() {
    for class in Class::ALL {
        let mut scene = Scene::between([class; 2], &OPEN);
        let signatures = Class::ALL.map(Class::signature);
        signatures.into_iter().for_each(|it| scene.cast(ME, it, Scene::at(4, 1)));
        scene.tick();
        assert_eq!(signatures.map(|it| scene.has_cast(ME, it)), Class::ALL.map(|it| it == class));
    }
}

#[test]
fn a_hook_drags_its_victim_to_the_brute_and_holds_it_there_for_a_moment() {
    let mut scene = Scene::between([Class::Brute, Class::Monarch], &OPEN);
    scene.cast(ME, Ability::Hook, Scene::at(7, 1));
    scene.run_until(|scene| scene.fighters[ME].gap_to(&scene.fighters[FOE]) < 0.5);
    scene.tell(FOE, Intent::Move(Scene::at(11, 1).centre()));
    scene.cast(FOE, Ability::Dash, Scene::at(11, 1));
    let held = scene.run_until(|scene| scene.fighters[FOE].tile().x > Scene::at(1, 1).x);
    assert!((0.5..1.5).contains(&held) && !scene.has_cast(FOE, Ability::Dash), "{held}");
    assert!(scene.damage_to(FOE) > 0.0);
}

#[test]
fn a_hook_drags_nobody_over_water() {
    let mut scene = Scene::between([Class::Brute; 2], &["........", "M..~...F", "........"]);
    scene.cast(ME, Ability::Hook, Scene::at(7, 1));
    scene.run(2.0);
    assert_eq!(scene.fighters[FOE].tile(), Scene::at(4, 1));
}

#[test]
fn a_gust_throws_back_and_hurts_twice_with_a_wall_or_a_body_behind() {
    for (row, landing, blows) in [
        ("M.F......", 5, 1.0),
        ("M.F.#....", 3, 2.0),
        ("M.F..f...", 4, 2.0),
        ("M#F......", 2, 0.0),
        ("F.M......", 0, 0.0),
    ] {
        let mut scene = Scene::new(&[".........", row, "........."]);
        scene.rules.gust.as_mut().unwrap().throw_length = 3.0;
        scene.cast(ME, Ability::Gust, Scene::at(6, 1));
        scene.run(0.5);
        let blow = scene.rules.damage(Ability::Gust) * scene.heroes[0].power(&scene.rules);
        let outcome = (scene.fighters[FOE].tile(), scene.damage_to(FOE));
        assert_eq!(outcome, (Scene::at(landing, 1), blow * blows), "{row}");
        assert_eq!(scene.fighters[FOE].is_rooted, blows == 2.0, "{row}");
    }
}

const WALLED: [&str; 8] = [
    "........", //
    "...##...", "...##...", "...##...", "...##...", "...##...", "...##...", "F.M##...",
];

#[test]
fn a_portal_takes_the_mage_through_a_wall_and_an_enemy_may_follow_while_it_lasts() {
    let walk_after = |wait| {
        let mut scene = Scene::between([Class::Mage, Class::Monarch], &WALLED);
        scene.cast(ME, Ability::Portal, Scene::at(5, 7));
        scene.tick();
        assert_eq!(scene.fighters[ME].tile(), Scene::at(5, 7));
        scene.tell(ME, Intent::Move(Scene::at(9, 4).centre()));
        scene.run(wait);
        scene.tell(FOE, Intent::Move(Scene::at(7, 7).centre()));
        scene.run_until(|scene| scene.fighters[FOE].tile() == Scene::at(7, 7))
    };
    let [open, closed] = [1.0, 10.0].map(walk_after);
    assert!(open < 1.5 && closed > 3.5, "{open} {closed}");
}

#[test]
fn a_portal_never_opens_where_there_is_no_way_home() {
    let drawing = [".......", "....###", "M...#.#", "....###"];
    let mut scene = Scene::between([Class::Mage; 2], &drawing);
    scene.cast(ME, Ability::Portal, Scene::at(5, 2));
    scene.tick();
    assert_eq!(scene.fighters[ME].tile(), Scene::at(3, 2));
}
