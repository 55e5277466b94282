//! The bolt, the wall, the dash and the mire.

use super::*;

const DUEL: [&str; 7] = [
    "...........",
    "...........",
    "...........",
    "M......F...",
    "...........",
    "...........",
    "...........",
];

#[test]
fn a_bolt_hits_a_hero_that_stands_still_and_then_needs_its_cooldown() {
    let mut scene = Scene::new(&DUEL);
    for (wait, hits) in [(2.0, 1.0), (2.1, 1.0), (2.0, 2.0)] {
        scene.cast(ME, Ability::Bolt, Scene::at(7, 3));
        scene.run(wait);
        assert_eq!(scene.damage_to(FOE), scene.rules.bolt.damage * hits);
    }
}

#[test]
fn a_step_after_a_human_reaction_time_dodges_a_bolt_and_earns_haste() {
    let mut scene = Scene::new(&DUEL);
    scene.cast(FOE, Ability::Bolt, Scene::at(0, 3));
    scene.run(0.4);
    scene.tell(ME, Intent::Move(Scene::at(0, 6).centre()));
    scene.run_until(|scene| scene.bolts.is_empty());
    assert_eq!((scene.damage_to(ME), scene.heroes[0].score.dodges), (0.0, 1));
    assert!(scene.fighters[ME].velocity.length() > scene.fighters[ME].body.speed * 1.2);
}

#[test]
fn minions_and_walls_take_a_bolt_but_water_and_friends_do_not() {
    for (row, is_hit) in
        [("M..f..F", false), ("M..#..F", false), ("M..~..F", true), ("M..m..F", true)]
    {
        let mut scene = Scene::new(&[".......", row]);
        scene.cast(ME, Ability::Bolt, Scene::at(6, 1));
        scene.run(1.5);
        assert_eq!(scene.damage_to(FOE) > 0.0, is_hit, "{row}");
    }
}

#[test]
fn a_wall_stops_a_bolt_and_closes_the_way_until_it_falls() {
    let mut scene = Scene::new(&DUEL);
    scene.cast(ME, Ability::Wall, Scene::at(3, 3));
    scene.cast(FOE, Ability::Bolt, Scene::at(0, 3));
    scene.tell(FOE, Intent::Move(Scene::at(1, 0).centre()));
    let seconds = scene.run_until(|scene| scene.fighters[FOE].tile().x <= Scene::at(3, 0).x);
    assert!(seconds > scene.rules.wall.lasts_seconds.seconds(), "{seconds}");
    scene.run_until(|scene| scene.fighters[FOE].tile() == Scene::at(1, 0));
    assert_eq!(scene.damage_to(ME), 0.0);
}

#[test]
fn a_walker_finds_a_new_way_when_a_wall_rises() {
    let mut scene = Scene::new(&[
        "...........", //
        ".#########.",
        ".#########.",
        ".#########.",
        "M.........F",
    ]);
    scene.tell(FOE, Intent::Move(Scene::at(-1, 4).centre()));
    scene.run(0.3);
    scene.cast(ME, Ability::Wall, Scene::at(4, 4));
    assert!(scene.run_until(|scene| scene.fighters[FOE].tile().y == 0) < 2.0);
}

#[test]
fn paths_go_around_a_mire_and_straight_again_when_it_is_gone() {
    let mut scene = Scene::new(&DUEL);
    scene.cast(ME, Ability::Mire, Scene::at(3, 3));
    scene.tell(FOE, Intent::Move(Scene::at(-1, 3).centre()));
    let mut widest = 0;
    scene.run_until(|scene| {
        widest = widest.max((scene.fighters[FOE].tile().y - 3).abs());
        scene.fighters[FOE].tile() == Scene::at(-1, 3)
    });
    assert_eq!((widest, scene.damage_to(FOE)), (3, 0.0));
    scene.run(4.0);
    assert_eq!(
        *scene.crowd.grid(),
        scene.field.built_on(&Level::new("", scene.ground.clone()), &scene.rules)
    );
}

#[test]
fn a_wall_that_falls_on_a_mire_leaves_the_mire() {
    let mut scene = Scene::new(&DUEL);
    let middle = Scene::at(4, 3);
    scene.cast(ME, Ability::Wall, middle);
    scene.run(2.0);
    scene.cast(FOE, Ability::Mire, middle);
    scene.run(1.0);
    assert_eq!(scene.crowd.grid().terrain(middle).cost(), None);
    scene.run(2.0);
    assert_eq!(
        scene.crowd.grid().terrain(middle).cost(),
        Some(scene.rules.mire.terrain_cost.get())
    );
}

#[test]
fn a_dash_is_as_quick_on_mud_and_ends_at_a_wall() {
    for (row, landing) in [("M.......", 5), ("M%%%%%%%", 5), ("M..#....", 2)] {
        let mut scene = Scene::new(&["........", "########", row, "########"]);
        scene.cast(ME, Ability::Dash, Scene::at(7, 2));
        scene.run(0.35);
        assert_eq!(scene.fighters[ME].tile(), Scene::at(landing, 2), "{row}");
    }
}

#[test]
fn a_cast_that_can_do_nothing_costs_nothing() {
    let mut scene = Scene::new(&["....", "M#.."]);
    scene.cast(ME, Ability::Dash, Scene::at(3, 1));
    for ability in Ability::ALL {
        for nowhere in [Scene::at(0, 1).centre(), glam::Vec2::NAN, glam::Vec2::MAX] {
            scene.command(HeroCommand::Cast(ability, nowhere));
        }
    }
    scene.tick();
    assert_eq!(Ability::ALL.map(|ability| scene.cooldown_left(ME, ability)), [0; 7]);
}
