//! Units in each other's way.

use footwork::{
    crowd::{Order, UnitSpec, UnitState},
    grid::{Size, Tile},
};
use glam::Vec2;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{referee, scene::Scene};

#[track_caller]
fn assert_solved(rows: &[&str], seconds: f32) -> Scene {
    let mut scene = Scene::new(rows);
    referee::settle(&mut scene.crowd, seconds);
    referee::assert_all_arrived(&scene.crowd);
    scene
}

#[test]
fn opposing_pairs_pass_through_a_corridor() {
    #[rustfmt::skip]
    assert_solved(&[
        "cA.######.Ca",
        "............",
        "dB.######.Db",
    ], 10.0);
}

#[test]
fn a_unit_backs_out_of_a_dead_end() {
    #[rustfmt::skip]
    assert_solved(&[
        "...#####",
        "b..A.B.a",
        "...#####",
    ], 6.0);
}

#[test]
fn an_idle_friend_leaves_a_door_and_returns() {
    #[rustfmt::skip]
    let scene = assert_solved(&[
        "...#...",
        "A..o..a",
        "...#...",
    ], 5.0);
    assert_eq!(scene.unit('o').tile(), scene.tile('o'));
}

#[test]
fn those_who_hold_and_enemies_are_walked_around() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "A..H..a",
        "...X...",
        "...#...",
        ".......",
    ]);
    let places = ['H', 'X'].map(|mark| (scene.id(mark), scene.tile(mark).centre()));
    referee::settle_watching(&mut scene.crowd, 5.0, |crowd| {
        assert!(places.iter().all(|&(id, place)| crowd.unit(id).unwrap().position() == place));
    });
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn a_detour_through_mud_is_kept_though_the_road_looks_shorter() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "%%%%%%%",
        "aH....A",
        "#######",
    ]);
    referee::settle(&mut scene.crowd, 10.0);
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn it_waits_at_a_held_door_and_goes_on_when_that_opens() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "...#...",
        "A..H..a",
        "...#..h",
    ]);
    referee::settle(&mut scene.crowd, 5.0);
    assert_eq!(scene.unit('A').state(), UnitState::Blocked);

    scene.order('H', Order::Move(scene.tile('h')));
    referee::settle(&mut scene.crowd, 5.0);
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn two_that_can_never_pass_stop_and_say_so() {
    let mut scene = Scene::new(&["bA...Ba"]);
    referee::settle(&mut scene.crowd, 60.0);
    assert!(['A', 'B'].iter().any(|&mark| scene.unit(mark).state() == UnitState::Blocked));
}

#[test]
fn the_fast_overtake() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "....................",
        "A.B...............ba",
        "....................",
    ]);
    scene.crowd.set_speed(scene.id('B'), 1.0);
    referee::run(&mut scene.crowd, 5.5);
    assert_eq!(scene.unit('A').state(), UnitState::Arrived);
    assert_eq!(scene.unit('B').state(), UnitState::Walking);
}

#[test]
fn the_large_keep_to_gaps_that_they_fit() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "s.....g.",
        "...#....",
        "...#....",
        "........",
        "........",
    ]);
    let spec = UnitSpec { size: Size::new(2).unwrap(), ..UnitSpec::at(scene.tile('s')) };
    let id = scene.crowd.spawn(spec).unwrap();
    scene.crowd.order(&[id], Order::Move(scene.tile('g')));
    let mut used_the_gap = false;
    referee::settle_watching(&mut scene.crowd, 5.0, |crowd| {
        used_the_gap |= crowd.unit(id).unwrap().tile() == Tile::new(3, 3);
    });
    assert!(used_the_gap);
    referee::assert_all_arrived(&scene.crowd);
}

/// Each case has a walker's place, its goal, and the places of those who hold.
#[test]
fn a_walker_that_is_wedged_among_holders_between_tiles_backs_out_and_goes_round() {
    for (start, goal, holders) in [
        // They bar every tile of its route, though not the point at its end.
        ([3.36, 1.55], [5.5, 1.5], &[[4.06, 1.57], [4.76, 1.52]][..]),
        // Its way is open by tiles, but too narrow between a holder and the wall's corner.
        ([2.68, 3.15], [6.5, 3.5], &[[2.23, 3.69]]),
        // It is at the middle of a tile that a holder's edge bars.
        ([3.5, 3.36], [0.5, 3.5], &[[2.93, 3.78]]),
    ] {
        #[rustfmt::skip]
        let mut crowd = Scene::new(&[
            "........",
            "........",
            "...#....",
            "........",
            "........",
            "........",
        ]).crowd;
        let mut place = |point: [f32; 2], order| {
            let id = crowd.spawn(UnitSpec::at(Tile::new(7, 5))).unwrap();
            crowd.teleport(id, point.into());
            crowd.order(&[id], order);
            id
        };
        holders.iter().for_each(|&point| _ = place(point, Order::Hold));
        let walker = place(start, Order::MoveTo(goal.into()));
        referee::run(&mut crowd, 4.0);
        assert_eq!(crowd.unit(walker).unwrap().position().to_array(), goal, "from {start:?}");
    }
}

#[test]
fn a_friend_that_is_pinned_in_a_corner_is_let_out_first() {
    let mut crowd = Scene::new(&["#.....", "..####", "..####"]).crowd;
    let [walker, idler] = [[1.56, 1.02], [1.352, 0.352]].map(|point| {
        let id = crowd.spawn(UnitSpec::at(Tile::new(0, 2))).unwrap();
        crowd.teleport(id, point.into());
        id
    });
    crowd.order(&[walker], Order::Move(Tile::new(3, 0)));
    crowd.order(&[idler], Order::Move(Tile::new(5, 0)));
    referee::settle(&mut crowd, 4.0);
    referee::assert_all_arrived(&crowd);
}

#[test]
fn a_unit_stands_off_from_a_door_while_friends_come_through() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "b.........#.......",
        "c....A......B.C.Da",
        "d.........#.......",
    ]);
    let (id, mut farthest) = (scene.id('A'), 0.0_f32);
    referee::settle_watching(&mut scene.crowd, 10.0, |crowd| {
        let x = crowd.unit(id).unwrap().position().x;
        farthest = farthest.max(x);
        assert!(x > farthest - 0.25, "pushed back from {farthest} to {x}");
    });
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn a_unit_turns_back_through_a_door_without_waiting_for_itself() {
    let mut scene = Scene::new(&["...#...", "A.....a", "...#..."]);
    while scene.unit('A').tile().x < 4 {
        referee::tick(&mut scene.crowd);
    }
    scene.order('A', Order::Move(Tile::new(0, 1)));
    for _ in 0..15 {
        referee::tick(&mut scene.crowd);
        assert!(scene.unit('A').velocity().x < -3.9);
    }
}

#[test]
fn units_with_homes_in_aisles_sort_themselves_out() {
    let (aisle, shelves) = (".".repeat(27), "...##########.##########...");
    let rows = [&aisle, shelves, shelves, &aisle, shelves, shelves, &aisle];
    for seed in 0..40 {
        let (mut crowd, mut random) =
            (Scene::new(&rows).crowd, Xoshiro256PlusPlus::seed_from_u64(seed));
        let is_open = |tile: &Tile| rows[tile.y as usize].as_bytes()[tile.x as usize] == b'.';
        let open: Vec<_> = crowd.grid().tiles().filter(is_open).collect();
        let [starts, goals] = [(); 2].map(|()| open.sample(&mut random, 18));
        for (&start, &goal) in starts.zip(goals) {
            let id = crowd.spawn(UnitSpec::at(start)).unwrap();
            crowd.order(&[id], Order::Move(goal));
        }
        referee::settle(&mut crowd, 50.0);
        referee::assert_all_arrived(&crowd);
    }
}

#[test]
fn two_who_wedge_each_other_come_free_though_orders_keep_coming() {
    #[rustfmt::skip]
    let rows = [
        "####################",
        "###...##############",
        ".#..#...............",
        "...###..............",
        "....#...............",
        "....................",
    ];
    let mut crowd = Scene::new(&rows).crowd;
    let slow = (3.0, Vec2::new(5.649, 1.351), Tile::new(10, 3));
    let fast = (4.558, Vec2::new(5.015, 1.649), Tile::new(19, 4));
    let units = [slow, fast].map(|(speed, place, goal)| {
        let id = crowd.spawn(UnitSpec { speed, ..UnitSpec::at(Tile::new(0, 5)) }).unwrap();
        crowd.teleport(id, place);
        (id, goal)
    });
    for click in 0..20 {
        for (id, goal) in units {
            crowd.order(&[id], Order::Move(goal.offset(0, click % 2)));
        }
        (0..6).for_each(|_| referee::tick(&mut crowd));
    }
    assert!(crowd.units().all(|unit| unit.position().x > 7.0));
}
