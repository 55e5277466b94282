//! Walking, chasing and blocking.

use super::*;

const FIELD: [&str; 5] = [
    "..............................",
    "..............................",
    "M.......F.....................",
    "..............................",
    "..............................",
];

#[test]
fn an_attacker_stops_at_its_range() {
    let mut scene = Scene::new(&FIELD);
    scene.tell(ME, Intent::Attack(FOE));
    scene.run(3.0);
    let (me, foe) = (&scene.fighters[ME], &scene.fighters[FOE]);
    assert!(
        (me.weapon.range - 1.0..=me.weapon.range).contains(&me.gap_to(foe)),
        "{}",
        me.gap_to(foe)
    );
    assert_eq!(me.velocity.length(), 0.0);
    assert!(scene.damage_to(FOE) >= me.weapon.damage * 2.0);
}

#[test]
fn a_chaser_keeps_full_speed_behind_a_runner_that_zigzags() {
    let mut scene = Scene::new(&FIELD);
    scene.tell(ME, Intent::Attack(FOE));
    for goal in [Scene::at(14, 0), Scene::at(21, 4), Scene::at(29, 1)] {
        scene.tell(FOE, Intent::Move(goal.centre()));
        while scene.fighters[FOE].tile() != goal {
            scene.tick();
            let pace = scene.fighters[ME].velocity.x;
            assert!(pace > 2.5, "it slowed to {pace} after {} s", scene.seconds());
        }
    }
}

#[test]
fn a_chaser_that_loses_sight_walks_to_where_its_prey_was() {
    let mut scene = Scene::new(&[
        "..............", //
        "M.......F.....",
        "#########.####",
        "..............",
    ]);
    scene.tell(ME, Intent::Attack(FOE));
    scene.tell(FOE, Intent::Move(Scene::at(13, 3).centre()));
    scene.run_until(|scene| !scene.fighters[FOE].is_seen_by(Side::Blue));
    scene.tick();
    assert!(
        matches!(scene.fighters[ME].intent, Intent::Move(point) if point.x >= Scene::at(8, 0).x as f32)
    );
}

#[test]
fn attack_move_fights_what_it_meets_and_then_walks_on() {
    let mut scene = Scene::new(&["..............", "M.......f.....", ".............."]);
    scene.tell(ME, Intent::AttackMove(Scene::at(13, 1).centre()));
    scene.run_until(|scene| scene.fighters[ME].tile() == Scene::at(13, 1));
    assert_eq!(scene.minions().count(), 0);
}

#[test]
fn an_enemy_in_a_doorway_blocks_it_and_that_is_not_being_stuck() {
    let mut scene = Scene::new(&["...#...", "M..F...", "...#..."]);
    scene.tell(ME, Intent::Move(Scene::at(6, 1).centre()));
    scene.run(8.0);
    assert_eq!(scene.fighters[ME].tile(), Scene::at(2, 1));
    assert!(scene.stuck.is_empty());

    scene.tell(FOE, Intent::Move(Scene::at(6, 0).centre()));
    scene.run_until(|scene| scene.fighters[ME].tile() == Scene::at(6, 1));
}

#[test]
fn a_unit_that_gets_nowhere_with_the_way_open_is_counted_once() {
    let mut scene = Scene::new(&FIELD);
    scene.fighters[ME].body.speed = 0.05;
    scene.tell(ME, Intent::Move(Scene::at(6, 2).centre()));
    scene.run(4.8);
    assert_eq!(scene.stuck.len(), 0);
    scene.run(10.0);
    assert_eq!(scene.stuck.len(), 1);
}

#[test]
fn minions_spread_around_their_target() {
    let mut scene = Scene::new(&[
        "..........", //
        "ff........",
        "ff....M...",
        "ff........",
        "..........",
    ]);
    scene.fighters[ME].strengthen(100.0);
    scene
        .fighters
        .iter_mut()
        .filter(|fighter| fighter.is_minion())
        .for_each(|minion| minion.intent = Intent::Guard);
    scene.run(6.0);
    assert_eq!(scene.minions().filter(|minion| minion.reaches(&scene.fighters[ME])).count(), 6);
}

#[test]
fn a_hero_walks_to_the_very_point_and_stops_at_once() {
    let mut scene = Scene::new(&FIELD);
    let point = Scene::at(0, 2).centre() + glam::Vec2::new(0.2, -0.3);
    scene.tell(ME, Intent::Move(point));
    scene.run(1.0);
    assert!(scene.fighters[ME].position.distance(point) < 0.01);

    scene.tell(ME, Intent::Move(Scene::at(6, 0).centre()));
    scene.run(0.5);
    let told_at = scene.fighters[ME].position;
    scene.tell(ME, Intent::Stop);
    scene.run(1.0);
    assert!(told_at.distance(point) > 1.0 && scene.fighters[ME].position == told_at);
}

#[test]
fn a_goal_in_an_older_replay_is_the_middle_of_its_tile() {
    let read = |text| serde_json::from_str::<Intent>(text).unwrap();
    assert_eq!(read(r#"{"move": [11, 28]}"#), Intent::Move(Tile::new(11, 28).centre()));
    let corner = Intent::AttackMove(glam::Vec2::new(11.0, 28.0));
    assert_eq!(read(&serde_json::to_string(&corner).unwrap()), corner);
}

#[test]
fn a_fighter_that_shuffles_on_the_spot_is_held_up() {
    let mut scene = Scene::new(&FIELD);
    let (unit, spot) = (scene.fighters[ME].unit.unwrap(), scene.fighters[ME].position);
    scene.tell(ME, Intent::Move(Scene::at(20, 0).centre()));
    let mut is_held_up_after = |ticks| {
        for _ in 0..ticks {
            scene.crowd.teleport(unit, spot);
            scene.tick();
        }
        scene.fighters[ME].is_held_up
    };
    assert_eq!([20, 50].map(&mut is_held_up_after), [false, true]);
}

#[test]
fn a_minion_that_is_held_up_turns_from_its_prey_to_the_enemy_in_its_way() {
    for (row, is_held_up) in [("mff", false), ("mff", true), ("mFf", false), ("mFf", true)] {
        let mut scene = Scene::new(&["...", row]);
        let at = |x| scene.fighters.iter().find(|it| it.tile() == Scene::at(x, 1)).unwrap().id;
        let [minion, near, far] = [0, 1, 2].map(at);
        (scene.fighters[minion].target, scene.fighters[minion].strikes_at) = (Some(far), None);
        scene.fighters[minion].is_held_up = is_held_up;
        scene.now = 0;
        scene.choose_targets();
        assert_eq!(scene.fighters[minion].target, Some(if is_held_up { near } else { far }));
    }
}
