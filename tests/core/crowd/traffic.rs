//! Crowds in each other's way, and units of mixed sizes and speeds.

use footwork::{
    crowd::{Crowd, Order, TICK_SECONDS, UnitId, UnitSpec, UnitState},
    grid::{Corners, Cost, Grid, Link, Size, Terrain, Tile},
};
use glam::Vec2;
use rand::seq::SliceRandom;

use super::{
    random::Dice,
    referee,
    scene::{Scene, block, open_ground},
};

fn send(crowd: &mut Crowd, side: u8, speed: f32, at: [i32; 2], to: [i32; 2]) -> UnitId {
    let spec = UnitSpec { size: Size::new(side).unwrap(), speed, ..UnitSpec::at(at.into()) };
    let id = crowd.spawn(spec).unwrap();
    crowd.order(&[id], Order::Move(to.into()));
    id
}

/// Open ground with a wall across it, two tiles thick from `x` on, but for the rows of its `gates`.
fn walled(width: usize, height: usize, x: i32, gates: impl Fn(i32) -> bool) -> Crowd {
    let mut grid = Grid::new(width, height, Terrain::GROUND).unwrap();
    for tile in grid.tiles().filter(|tile| (x..x + 2).contains(&tile.x) && !gates(tile.y)) {
        grid.set(tile, Terrain::Wall);
    }
    Crowd::new(grid, Corners::Never)
}

#[track_caller]
fn assert_solved(crowd: &mut Crowd, seconds: f32) {
    referee::settle(crowd, seconds);
    referee::assert_all_arrived(crowd);
}

#[track_caller]
fn assert_arrives(crowd: &mut Crowd, id: UnitId, seconds: f32) {
    referee::run(crowd, seconds);
    assert_eq!(crowd.unit(id).unwrap().state(), UnitState::Arrived, "{}", referee::picture(crowd));
}

#[test]
fn opposing_streams_form_lanes_through_a_gate() {
    let mut crowd = walled(50, 24, 24, |y| (9..15).contains(&y));
    let starts =
        crowd.grid().tiles().filter(|it| it.x % 2 + it.y % 2 == 0 && !(18..32).contains(&it.x));
    starts.for_each(|at| _ = send(&mut crowd, 1, 4.0, at.into(), [49 - at.x, at.y]));
    referee::run(&mut crowd, 6.0);
    let flows: Vec<_> = (9..15).map(|y| crowd.flow(Tile::new(24, y)).x).collect();
    let one_way: f32 = flows.iter().map(|flow| flow.abs()).sum();
    assert!(one_way > 120.0 && flows.iter().sum::<f32>().abs() < 40.0, "{flows:?}");
    assert_solved(&mut crowd, 28.0);
}

#[test]
fn units_among_clutter_seldom_turn_back() {
    let (mut turns, mut units) = (0, 0);
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let mut crowd = Crowd::new(dice.scattered_grid(0.2), Corners::Never);
        let mut tiles = crowd.free_tiles_near(Tile::new(12, 9), Size::ONE, usize::MAX);
        tiles.shuffle(&mut dice.0);
        for (&at, &to) in tiles.iter().zip(tiles.iter().rev()).take(tiles.len() * 2 / 5) {
            send(&mut crowd, 1, 4.0, at.into(), to.into());
        }
        let mut stretches: Vec<_> = crowd.units().map(|it| (it.position(), Vec2::ZERO)).collect();
        referee::settle_watching(&mut crowd, 300.0, |crowd| {
            for (unit, (from, heading)) in crowd.units().zip(&mut stretches) {
                let (way, length) = (unit.position() - *from).normalize_and_length();
                if length > 0.25 {
                    turns += usize::from(way.dot(*heading) < -0.5);
                    (*from, *heading) = (unit.position(), way);
                }
            }
        });
        units += stretches.len();
    }
    assert!(turns < units, "{units} units turned back {turns} times");
}

#[test]
fn a_second_gate_gets_used() {
    let mut crowd = walled(40, 24, 20, |y| y == 4 || (16..19).contains(&y));
    for (x, y) in (1..12).flat_map(|x| (0..9).map(move |y| (x, y))).filter(|it| it.0 % 2 == 1) {
        send(&mut crowd, 1, 4.0, [x, y], [39 - x, y]);
    }
    let mut far = std::collections::BTreeSet::new();
    referee::settle_watching(&mut crowd, 22.0, |crowd| {
        far.extend(crowd.units().filter(|unit| unit.tile().y >= 16).map(|unit| unit.id()));
    });
    assert!((5..45).contains(&far.len()), "{} took the far gate", far.len());
}

#[test]
fn a_block_fills_though_its_near_side_is_taken_first() {
    let mut crowd = walled(36, 14, 17, |y| (5..9).contains(&y));
    for (x, y) in (2..10).flat_map(|x| (3..11).map(move |y| (x, y))) {
        send(&mut crowd, 1, 4.0, [x, y], [35 - x, y]);
    }
    assert_solved(&mut crowd, 30.0);
    assert!(crowd.units().all(|unit| unit.position() == unit.goal().unwrap().centre()));
}

#[test]
fn large_units_pass_each_other_in_the_open_and_at_a_door() {
    for side in 2..=6 {
        let (far, width) = (40 - i32::from(side), i32::from(side));
        let rows = 2 * usize::from(side);
        let door = walled(40, rows + 8, 19, |y| (4..4 + width).contains(&y));
        for (mut crowd, y) in [(open_ground(40, rows), width / 2), (door, 4)] {
            send(&mut crowd, side, 4.0, [0, y], [far, y]);
            send(&mut crowd, side, 4.0, [far, y], [0, y]);
            assert_solved(&mut crowd, 17.0);
        }
    }
}

#[test]
fn a_fast_unit_gets_past_a_slow_rank_and_a_slow_idler() {
    for (fast, slow) in [(5.0, 1.0), (3.0, 0.3), (9.0, 2.0), (4.0, 2.0)] {
        let mut crowd = open_ground(40, 15);
        (4..11).for_each(|y| _ = send(&mut crowd, 1, slow, [3, y], [30, y]));
        crowd.spawn(UnitSpec { speed: 0.2, ..UnitSpec::at(Tile::new(35, 7)) }).unwrap();
        let id = send(&mut crowd, 1, fast, [0, 7], [39, 7]);
        assert_arrives(&mut crowd, id, 39.0 / fast * 1.2);
    }
}

#[test]
fn a_detour_is_dropped_when_its_cause_has_gone() {
    let mut crowd = walled(30, 30, 14, |y| y == 2 || y == 28);
    let guard = crowd.spawn(UnitSpec::at(Tile::new(14, 2))).unwrap();
    crowd.order(&[guard], Order::Hold);
    let id = send(&mut crowd, 1, 4.0, [8, 2], [22, 2]);
    referee::run(&mut crowd, 1.5);
    assert!(crowd.unit(id).unwrap().tile().y > 4);
    crowd.remove(guard);
    assert_arrives(&mut crowd, id, 7.0);
}

#[test]
fn a_corridor_is_not_entered_when_its_far_end_is_held() {
    let [held, wall, open] = [".", "#", "."].map(|tile| tile.repeat(100));
    let mut scene =
        Scene::new(&[&format!("A..{held}H.a"), &format!("...{wall}#.."), &format!("...{open}...")]);
    let id = scene.id('A');
    assert_arrives(&mut scene.crowd, id, 27.5);
}

#[test]
fn units_walk_when_that_is_sooner_than_the_queue_for_a_link() {
    let mut grid = Grid::new(30, 11, Terrain::GROUND).unwrap();
    let (from, to) = (Tile::new(10, 5), Tile::new(20, 5));
    grid.add_link(Link { from, to, cost: Cost(60), two_way: false }).unwrap();
    let mut crowd = Crowd::new(grid, Corners::Never);
    let squad = block(&mut crowd, Tile::new(0, 3), 5, 5);
    crowd.order(&squad, Order::Move(Tile::new(26, 5)));
    assert_solved(&mut crowd, 9.5);
}

#[test]
fn two_on_converging_lines_do_not_weave() {
    let mut crowd = open_ground(60, 7);
    let ids = [(2, 5), (5, 2)].map(|(from, to)| send(&mut crowd, 1, 4.0, [0, from], [59, to]));
    let (mut before, mut swerves) = ([Vec2::X; 2], 0);
    let seconds = referee::settle_watching(&mut crowd, 16.0, |crowd| {
        let now = ids.map(|id| crowd.unit(id).unwrap().velocity());
        let turns = before.iter().zip(now).filter(|(_, now)| now.length() > 0.1);
        swerves += turns.filter(|(before, now)| before.angle_to(*now).abs() > 0.17).count();
        before = now;
    });
    assert!(swerves <= 6 && seconds > 59.0 / 4.0 - TICK_SECONDS, "{swerves} swerves");
}
