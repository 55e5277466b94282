//! Sight, experience, towers, and how a match ends.

use super::*;

#[test]
fn walls_and_distance_hide_an_enemy_and_water_does_not() {
    for (row, is_seen) in [("M..~..F....", true), ("M..#..F....", false), ("M.........F", false)] {
        let mut scene = Scene::new(&["...........", row]);
        assert_eq!(scene.fighters[FOE].is_seen_by(Side::Blue), is_seen, "{row}");
        assert_eq!(
            scene.seen_tiles(Side::Blue)[scene.ground.index(scene.fighters[FOE].tile())],
            is_seen
        );
        scene.tell(ME, Intent::Attack(FOE));
        scene.run(2.0);
        assert_eq!(scene.damage_to(FOE) > 0.0, is_seen, "{row}");
    }
}

#[test]
fn who_sees_is_seen() {
    let grid = Grid::from_rows(&["..#....", ".....#.", ".#.....", "...#...", "......#"]).unwrap();
    let pairs = || grid.tiles().flat_map(|one| grid.tiles().map(move |other| (one, other)));
    let sees = |one, other| geometry::is_in_sight(&grid, one, other);
    assert!(pairs().all(|(one, other)| sees(one, other) == sees(other, one)));
    assert!(pairs().any(|(one, other)| !sees(one, other)));
}

#[test]
fn a_last_hit_doubles_the_experience() {
    let mut scene = Scene::new(&["....", "M.f."]);
    let minion = scene.minions().next().unwrap().id;
    scene.tell(ME, Intent::Attack(minion));
    scene.run_until(|scene| scene.minions().count() == 0);
    assert_eq!(scene.heroes[0].experience, scene.rules.minions.guard.experience * 2.0);
    assert_eq!(scene.heroes[0].score.last_hits, 1);
    assert_eq!(scene.heroes[1].experience, 0.0, "a hero at home gets nothing");
}

#[test]
fn a_killer_levels_up_and_its_victim_respawns_at_home() {
    let mut scene = Scene::new(&["....", "M.F."]);
    scene.tell(ME, Intent::Attack(FOE));
    scene.run_until(|scene| !scene.fighters[FOE].is_alive());
    assert_eq!((scene.heroes[0].level, scene.heroes[0].score.kills), (2, 1));
    assert!(scene.fighters[ME].weapon.damage > scene.rules.heroes.monarch.weapon.damage);
    assert_eq!(scene.crowd.unit_on(Scene::at(2, 1)), None);

    let wait = scene.run_until(|scene| scene.fighters[FOE].is_alive());
    assert!((6.0..7.0).contains(&wait), "{wait}");
    assert_eq!(scene.fighters[FOE].health_share(), 1.0);
    assert!(scene.fighters[FOE].position.distance(scene.field.spawns[Side::Red].centre()) < 2.0);
}

#[test]
fn a_tower_shoots_minions_until_a_hero_hurts_a_hero() {
    let mut scene = Scene::new(&["..........", "..M.F.....", "..m....T..", ".........."]);
    scene.run(1.5);
    assert_eq!(scene.damage_to(ME), 0.0);
    assert!(scene.minions().all(|minion| minion.health_share() < 1.0));
    scene.tell(ME, Intent::Attack(FOE));
    scene.run(1.5);
    assert_eq!(scene.damage_to(ME), scene.rules.tower.weapon.damage);
}

#[test]
fn towers_fall_from_the_front_and_the_core_last_which_wins() {
    let mut scene = Scene::new(&[
        "..................",
        "..................",
        "M.....T........T..",
        "..................",
    ]);
    scene.fighters[ME].strengthen(100.0);
    let towers: Vec<_> = scene.towers(Side::Red).map(|tower| tower.id).collect();
    for next in [towers[0], towers[1], scene.core(Side::Red).id] {
        let open = scene
            .fighters
            .iter()
            .filter(|other| other.is_structure() && other.is_prey_for(Side::Blue));
        assert_eq!(open.map(|structure| structure.id).collect::<Vec<_>>(), [next]);
        assert!(!scene.crowd.grid().terrain(scene.fighters[next].tile()).is_open());
        scene.tell(ME, Intent::Attack(next));
        scene.run_until(|scene| !scene.fighters[next].is_alive());
    }
    assert!(scene.crowd.grid().terrain(Scene::at(6, 2)).is_open());
    assert_eq!((scene.is_over(), scene.winner), (true, Some(Side::Blue)));
}

#[test]
fn a_shrine_heals_once_and_then_rests() {
    let mut scene = Scene::new(&["....", "M.*."]);
    scene.shrines[0].ready_at = 0;
    scene.fighters[ME].health = 1.0;
    scene.tell(ME, Intent::Move(Scene::at(2, 1).centre()));
    scene.run(2.0);
    assert!((scene.fighters[ME].health_share() - scene.rules.shrines.healing).abs() < 0.01);
}

#[test]
fn waves_march_meet_and_fight() {
    let mut scene = Scene::new(&["......"; 5]);
    scene.rules.waves.first_seconds.ticks = 5;
    scene.run(15.0);
    let blows = scene.events.iter().filter_map(|event| match *event {
        Event::Hurt { at, .. } => Some(at.x - Scene::at(3, 0).x as f32),
        _ => None,
    });
    let offsets: Vec<_> = blows.collect();
    assert!(offsets.len() > 30 && offsets.iter().all(|offset| offset.abs() < 6.0), "{offsets:?}");
}
