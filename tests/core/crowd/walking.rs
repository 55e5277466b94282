//! A unit on its own.

use footwork::{
    crowd::{Order, TICK_SECONDS, UnitSpec, UnitState},
    grid::{Mover, Terrain, Tile},
    search::Pathfinder,
};

use super::{
    random::Dice,
    referee,
    scene::{Scene, open_ground},
};

#[test]
fn a_lone_unit_takes_at_most_two_percent_longer_than_its_path() {
    let mut walks = 0;
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let grid = dice.cramped_grid();
        let mut crowd = dice.crowd(grid);
        let (start, goal) = (dice.tile(crowd.grid()), dice.tile(crowd.grid()));
        let mover = Mover { corners: crowd.corners(), ..Mover::default() };
        let Some(path) = Pathfinder::new(crowd.grid(), mover).find(start, &[goal]) else {
            continue;
        };
        let id = crowd.spawn(UnitSpec::at(start)).unwrap();
        crowd.order(&[id], Order::Move(goal));
        // One tick is lost to rounding up, and one passes before a unit counts as still.
        let limit = path.cost.seconds_at(UnitSpec::SPEED) * 1.02 + 2.0 * TICK_SECONDS;
        let seconds = referee::settle(&mut crowd, 2.0 * limit);
        assert!(seconds <= limit, "seed {seed}: {seconds} s, not {limit}");
        assert_eq!(crowd.unit(id).unwrap().position(), goal.centre());
        walks += 1;
    }
    assert!(walks > 50);
}

#[test]
fn it_crosses_open_ground_in_a_straight_line_from_the_first_tick() {
    let mut crowd = open_ground(30, 12);
    let (start, goal) = (Tile::new(1, 1), Tile::new(27, 10));
    let id = crowd.spawn(UnitSpec::at(start)).unwrap();
    crowd.order(&[id], Order::Move(goal));
    let line = (goal.centre() - start.centre()).normalize();
    let mut left = start.centre().distance(goal.centre());
    referee::settle_watching(&mut crowd, 10.0, |crowd| {
        let way = goal.centre() - crowd.unit(id).unwrap().position();
        assert!(line.perp_dot(way).abs() < 0.05, "off the line by {}", line.perp_dot(way));
        assert!(way.length() < left || left == 0.0);
        left = way.length();
    });
}

#[test]
fn clicking_again_and_again_never_slows_it() {
    let mut crowd = open_ground(40, 9);
    let id = crowd.spawn(UnitSpec::at(Tile::new(0, 4))).unwrap();
    for tick in 0..150 {
        crowd.order(&[id], Order::Move(Tile::new(39, 3 + tick % 3)));
        referee::tick(&mut crowd);
        let unit = crowd.unit(id).unwrap();
        let gain = unit.position().x - unit.previous_position().x;
        assert!(gain > 0.9 * UnitSpec::SPEED * TICK_SECONDS, "tick {tick}: {gain}");
    }
}

#[test]
fn it_stops_near_a_sealed_goal_and_goes_on_when_a_wall_opens() {
    let mut scene = Scene::new(&["A..#a"]);
    referee::settle(&mut scene.crowd, 2.0);
    let unit = scene.unit('A');
    assert_eq!((unit.state(), unit.tile()), (UnitState::Unreachable, Tile::new(2, 0)));

    scene.crowd.set_terrain(Tile::new(3, 0), Terrain::GROUND);
    referee::settle(&mut scene.crowd, 2.0);
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn it_finds_a_new_way_round_a_new_wall() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "A...w...a",
        ".#######.",
        ".........",
    ]);
    referee::run(&mut scene.crowd, 0.4);
    scene.crowd.set_terrain(scene.tile('w'), Terrain::Wall);
    referee::settle(&mut scene.crowd, 5.0);
    referee::assert_all_arrived(&scene.crowd);
}

#[test]
fn it_visits_queued_goals_in_order() {
    let mut scene = Scene::new(&["q..A..a"]);
    let (id, turn) = (scene.id('A'), scene.tile('a'));
    scene.order('A', Order::Queue(scene.tile('q')));
    let mut has_turned = false;
    referee::settle_watching(&mut scene.crowd, 4.0, |crowd| {
        has_turned |= crowd.unit(id).unwrap().tile() == turn;
    });
    assert!(has_turned);
    assert_eq!(scene.unit('A').tile(), scene.tile('q'));
}
