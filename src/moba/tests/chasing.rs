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
        scene.tell(FOE, Intent::Move(goal));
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
    scene.tell(FOE, Intent::Move(Scene::at(13, 3)));
    scene.run_until(|scene| !scene.fighters[FOE].is_seen_by(Side::Blue));
    scene.tick();
    assert!(matches!(scene.fighters[ME].intent, Intent::Move(tile) if tile.x >= Scene::at(8, 0).x));
}

#[test]
fn attack_move_fights_what_it_meets_and_then_walks_on() {
    let mut scene = Scene::new(&["..............", "M.......f.....", ".............."]);
    scene.tell(ME, Intent::AttackMove(Scene::at(13, 1)));
    scene.run_until(|scene| scene.fighters[ME].tile() == Scene::at(13, 1));
    assert_eq!(scene.minions().count(), 0);
}

#[test]
fn an_enemy_in_a_doorway_blocks_it_and_that_is_not_being_stuck() {
    let mut scene = Scene::new(&["...#...", "M..F...", "...#..."]);
    scene.tell(ME, Intent::Move(Scene::at(6, 1)));
    scene.run(8.0);
    assert_eq!(scene.fighters[ME].tile(), Scene::at(2, 1));
    assert!(scene.stuck.is_empty());

    scene.tell(FOE, Intent::Move(Scene::at(6, 0)));
    scene.run_until(|scene| scene.fighters[ME].tile() == Scene::at(6, 1));
}

#[test]
fn a_unit_that_gets_nowhere_with_the_way_open_is_counted_once() {
    let mut scene = Scene::new(&FIELD);
    scene.fighters[ME].body.speed = 0.05;
    scene.tell(ME, Intent::Move(Scene::at(6, 2)));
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
