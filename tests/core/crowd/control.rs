//! Exact control of one unit: points, stopping, following, and what can be done to it.

use footwork::{
    crowd::{Crowd, Order, Team, UnitId, UnitSpec, UnitState},
    grid::{Corners, Grid, Mover, Size, Terrain, TerrainCosts, Tile},
    search::Pathfinder,
};
use glam::Vec2;

use super::{
    golden::busy_crowd,
    referee,
    scene::{Scene, open_ground},
};

#[track_caller]
fn assert_at(crowd: &Crowd, id: UnitId, x: f32, y: f32) {
    let position = crowd.unit(id).unwrap().position();
    assert!(position.abs_diff_eq(Vec2::new(x, y), 0.01), "at {position}");
}

#[test]
fn it_ends_on_the_point_or_the_nearest_that_is_clear() {
    for (point, end) in [
        ([0.6, 1.3], [0.6, 1.3]), // in its own tile
        ([2.25, 0.9], [2.25, 0.9]),
        ([1.7, 0.1], [1.7, 0.35]), // by the edge
        ([5.2, 1.8], [4.65, 1.8]), // in a wall
        ([3.1, 1.5], [2.8, 1.5]),  // in one who holds
    ] {
        let mut scene = Scene::new(&[".....#", "A..H.#", ".....#"]);
        scene.order('A', Order::MoveTo(point.into()));
        referee::settle(&mut scene.crowd, 3.0);
        assert_at(&scene.crowd, scene.id('A'), end[0], end[1]);
    }
}

#[test]
fn stop_hold_root_and_speed_zero_are_instant() {
    let halts: [fn(&mut Crowd, UnitId); 4] = [
        |crowd, id| crowd.order(&[id], Order::Stop),
        |crowd, id| crowd.order(&[id], Order::Hold),
        |crowd, id| crowd.root(id, 1.0),
        |crowd, id| crowd.set_speed(id, 0.0),
    ];
    for (index, halt) in halts.into_iter().enumerate() {
        let mut scene = Scene::new(&["A.........", ".........a"]);
        referee::run(&mut scene.crowd, 0.7);
        let (id, place) = (scene.id('A'), scene.unit('A').position());
        halt(&mut scene.crowd, id);
        referee::run(&mut scene.crowd, 1.0);
        assert_eq!(scene.unit('A').position(), place, "halt {index}");
        referee::settle(&mut scene.crowd, 3.0);
        assert_eq!(
            scene.unit('A').state() == UnitState::Arrived,
            index == 2,
            "only a root wears off"
        );
    }
}

#[test]
fn a_follower_keeps_within_range_and_seldom_asks_for_a_path() {
    let mut crowd = open_ground(40, 20);
    (0..14).for_each(|y| crowd.set_terrain(Tile::new(12, y), Terrain::Wall));
    let prey = UnitSpec { speed: 2.0, team: Team(1), ..UnitSpec::at(Tile::new(15, 2)) };
    let [target, hunter] = [prey, UnitSpec::at(Tile::new(1, 1))].map(|it| crowd.spawn(it).unwrap());
    crowd.order(&[target], Order::Move(Tile::new(38, 18)));
    crowd.keep_answers(true);
    crowd.order(&[hunter], Order::Follow { target, within: 2.5 });
    let gap = |crowd: &Crowd| {
        crowd.unit(hunter).unwrap().position().distance(crowd.unit(target).unwrap().position())
    };
    referee::settle_watching(&mut crowd, 20.0, |crowd| assert!(gap(crowd) > 2.4));
    assert!(gap(&crowd) <= 2.51);
    referee::assert_all_arrived(&crowd);
    let paths = crowd.take_answers().len() as u64;
    assert!(paths * 5 < crowd.ticks(), "{paths} paths in {} ticks", crowd.ticks());

    crowd.remove(target);
    referee::settle(&mut crowd, 1.0);
    assert_eq!(crowd.unit(hunter).unwrap().state(), UnitState::Idle);
}

#[test]
fn a_pack_surrounds_what_it_approaches() {
    let mut crowd = open_ground(20, 11);
    let (tower, point) = (Tile::new(14, 5), Tile::new(14, 5).centre());
    crowd.set_terrain(tower, Terrain::Wall);
    let pack = super::scene::block(&mut crowd, Tile::new(1, 4), 3, 3);
    crowd.order(&pack, Order::Approach { point, within: 1.6 });
    referee::settle(&mut crowd, 12.0);
    assert!(crowd.units().all(|unit| unit.position().distance(point) <= 1.61));
    referee::assert_all_arrived(&crowd);
}

#[test]
fn a_teleport_finds_room_and_keeps_the_order() {
    let mut scene = Scene::new(&["A.##.H.", "..##..a"]);
    let id = scene.id('A');
    scene.crowd.teleport(id, Vec2::new(3.8, 1.5));
    assert_at(&scene.crowd, id, 4.35, 1.5);
    scene.crowd.teleport(id, Vec2::new(5.3, 0.5));
    assert_at(&scene.crowd, id, 4.8, 0.5);
    assert_eq!(scene.crowd.teleport(id, Vec2::NAN), None);
    referee::settle(&mut scene.crowd, 2.0);
    assert_at(&scene.crowd, id, 6.5, 1.5);
}

#[test]
fn a_push_ends_on_time_or_at_a_wall_or_a_body() {
    for (row, distance, end) in
        [("o%%%..", 3.25, 3.75), ("o..#..", 90.0, 2.65), ("o...X.", 5.0, 3.8)]
    {
        let mut scene = Scene::new(&[row]);
        let id = scene.id('o');
        scene.crowd.push(id, Vec2::X * distance, 0.2);
        assert!(referee::settle(&mut scene.crowd, 1.0) < 0.3);
        assert_at(&scene.crowd, id, end, 0.5);
    }
}

#[test]
fn each_kind_walks_its_own_cheapest_path() {
    let grid = Grid::from_rows(&["..#..%%..", "..~..%%..", "..#..%%..", "..#..%%..", ".....,,.."])
        .unwrap();
    let (from, to) = (Tile::new(0, 0), Tile::new(8, 0));
    for costs in
        [TerrainCosts::WALKER, TerrainCosts::FLYER, TerrainCosts::SWIMMER, TerrainCosts::CART]
    {
        let mover = Mover::new(Corners::Never, Size::ONE).with_costs(costs);
        let cheapest = Pathfinder::new(&grid, mover).find(from, &[to]).unwrap().cost;
        let mut crowd = Crowd::new(grid.clone(), Corners::Never);
        let id = crowd.spawn(UnitSpec { costs, ..UnitSpec::at(from) }).unwrap();
        crowd.order(&[id], Order::Move(to));
        let share = referee::settle(&mut crowd, 10.0) / cheapest.seconds_at(UnitSpec::SPEED);
        assert!((0.9..1.05).contains(&share), "{costs:?}: {share}");
    }
}

#[test]
fn one_that_passes_through_neither_waits_nor_pushes() {
    let mut scene = Scene::new(&[".oHX."]);
    let ghost = UnitSpec { passes_through: true, ..UnitSpec::at(Tile::new(0, 0)) };
    let ghost = scene.crowd.spawn(ghost).unwrap();
    scene.crowd.order(&[ghost], Order::Move(Tile::new(4, 0)));
    let friend = scene.id('o');
    referee::settle_watching(&mut scene.crowd, 1.1, |crowd| assert_at(crowd, friend, 1.5, 0.5));
    assert_at(&scene.crowd, ghost, 4.5, 0.5);
}

#[test]
fn a_clone_goes_on_bit_for_bit() {
    let mut crowd = busy_crowd();
    for tick in 0..12 {
        let mut clone = crowd.clone();
        for crowd in [&mut crowd, &mut clone] {
            crowd.set_terrain(Tile::new(20, tick), Terrain::Wall);
            (0..25).for_each(|_| crowd.tick());
        }
        assert_eq!(crowd.fingerprint(), clone.fingerprint());
    }
}

#[test]
fn the_slowest_walk_alike_at_both_ends_of_the_widest_level() {
    let mut crowd = Crowd::new(Grid::new(4096, 1, Terrain::with_cost(20)).unwrap(), Corners::Never);
    let ids = [1, 4090].map(|x| {
        let id = crowd.spawn(UnitSpec { speed: 0.05, ..UnitSpec::at(Tile::new(x, 0)) }).unwrap();
        crowd.order(&[id], Order::Move(Tile::new(x + 1, 0)));
        id
    });
    referee::run(&mut crowd, 100.0);
    assert_at(&crowd, ids[0], 1.75, 0.5);
    assert_at(&crowd, ids[1], 4090.75, 0.5);
}
