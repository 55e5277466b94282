//! What holds for any crowd, on seeded random cases. The referee checks every tick.

use footwork::{
    crowd::{Crowd, Order, Team, UnitSpec},
    grid::{Corners, Grid, Mover, Size, Terrain, TerrainCosts, Tile},
    search::Pathfinder,
};
use glam::Vec2;
use rand::RngExt;

use super::{random::Dice, referee};

const SEEDS: u64 = 40;
const WALKER: TerrainCosts = TerrainCosts::WALKER;

pub fn cramped(seed: u64) -> Crowd {
    let mut dice = Dice::new(seed);
    let grid = dice.cramped_grid();
    let mut crowd = dice.crowd(grid);
    dice.populate(&mut crowd, &[1], 0.2);
    crowd
}

pub fn mixed_sizes(seed: u64) -> Crowd {
    let mut dice = Dice::new(seed);
    let grid = dice.scattered_grid(0.06);
    let mut crowd = dice.crowd(grid);
    dice.populate(&mut crowd, &[1, 1, 1, 1, 2, 2, 3], 0.2);
    crowd
}

/// Walls come and go under a walking crowd, its corner rule changes, and then the level is as it was.
pub fn edited(seed: u64) -> Crowd {
    let (mut crowd, mut dice) = (cramped(seed), Dice::new(!seed));
    let (original, corners) = (crowd.grid().clone(), crowd.corners());
    for _ in 0..40 {
        let terrain = dice.pick(&[Terrain::Wall, Terrain::Wall, Terrain::GROUND, Terrain::MUD]);
        let tile = dice.tile(&original);
        if original.terrain(tile).is_open() {
            crowd.set_terrain(tile, terrain);
        }
        if dice.0.random_bool(0.1) {
            crowd.set_corners(dice.pick(&Corners::ALL));
        }
        referee::run(&mut crowd, 0.1);
    }
    crowd.set_corners(corners);
    original.tiles().for_each(|tile| crowd.set_terrain(tile, original.terrain(tile)));
    crowd
}

/// One unit has to get round many that hold, often through mud. There is a way.
pub fn among_holders(seed: u64) -> Crowd {
    let mut dice = Dice::new(seed);
    let mut grid = Grid::new(12, 8, Terrain::GROUND).unwrap();
    for tile in grid.tiles() {
        grid.set(tile, dice.pick(&[Terrain::GROUND, Terrain::GROUND, Terrain::MUD]));
    }
    let (at, goal) = (Tile::new(0, 4), Tile::new(11, 4));
    let mover = Mover::new(dice.pick(&Corners::ALL), Size::ONE);
    let mut crowd = Crowd::new(grid.clone(), mover.corners);
    let walker = crowd.spawn(UnitSpec { speed: dice.pick(&[3.0, 4.0]), ..UnitSpec::at(at) });
    crowd.order(&[walker.unwrap()], Order::Move(goal));
    for _ in 0..30 {
        let (tile, mut narrowed) = (dice.tile(&grid), grid.clone());
        narrowed.set(tile, Terrain::Wall);
        if Pathfinder::new(&narrowed, mover).find(at, &[goal]).is_some()
            && let Ok(holder) = crowd.spawn(UnitSpec::at(tile))
        {
            crowd.order(&[holder], Order::Hold);
            grid = narrowed;
        }
    }
    crowd
}

/// Everything that the interface allows, at random, whether or not it has a solution.
pub fn abused(seed: u64) -> Crowd {
    let mut dice = Dice::new(seed);
    let grid = dice.cramped_grid();
    let mut crowd = dice.crowd(grid);
    for _ in 0..200 {
        let tile = dice.tile(crowd.grid());
        let point = tile.centre() + Vec2::new(dice.0.random(), dice.0.random()) - 0.5;
        let team = Team(dice.pick(&[0, 0, 1]));
        let some = crowd.units().filter(|unit| unit.team() == team && dice.0.random_bool(0.7));
        let some: Vec<_> = some.map(|unit| unit.id()).collect();
        let few = &some[..some.len().min(2)];
        match dice.0.random_range(0..46) {
            0..16 => {
                let size = Size::new(dice.pick(&[1, 1, 1, 1, 2, 3])).unwrap();
                let speed = dice.pick(&[1.0, 4.0, 4.0, 40.0]);
                let costs = dice.pick(&[WALKER, WALKER, WALKER, TerrainCosts::SWIMMER]);
                let passes_through = dice.0.random_bool(0.05);
                _ = crowd.spawn(UnitSpec { at: tile, size, speed, team, costs, passes_through });
            }
            16..20 => crowd.order(&some, Order::Move(tile)),
            20..24 => crowd.order(few, Order::Move(tile)),
            24..26 => crowd.order(&some, Order::Queue(tile)),
            26 => crowd.order(few, Order::Hold),
            27 => crowd.order(&some, Order::Stop),
            28 => few.iter().for_each(|&id| crowd.remove(id)),
            29 => crowd.set_smoothing(dice.0.random()),
            30 if dice.0.random_bool(0.2) => crowd.replace_grid(dice.cramped_grid()),
            31 => crowd.set_corners(dice.pick(&Corners::ALL)),
            32 => crowd.order(few, Order::MoveTo(point)),
            33 => crowd.order(few, Order::Approach { point, within: 1.5 }),
            34 => some.last().into_iter().for_each(|&target| {
                crowd.order(few, Order::Follow { target, within: 2.0 });
            }),
            35 => few.iter().for_each(|&id| _ = crowd.teleport(id, point)),
            36 => few.iter().for_each(|&id| crowd.push(id, point - tile.centre() * 0.9, 0.2)),
            37 => few.iter().for_each(|&id| crowd.root(id, 0.5)),
            _ => crowd.set_terrain(tile, dice.pick(&[Terrain::Wall, Terrain::GROUND])),
        }
        referee::run(&mut crowd, dice.pick(&[0.0, 0.04, 0.3]));
    }
    crowd
}

fn assert_no_jam(case: fn(u64) -> Crowd) {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut crowd = case(seed);
        referee::settle(&mut crowd, 300.0);
        referee::assert_all_arrived(&crowd);
    }
}

#[test]
fn everyone_arrives_on_cramped_levels() {
    assert_no_jam(cramped);
}

#[test]
fn everyone_arrives_among_mixed_sizes() {
    assert_no_jam(mixed_sizes);
}

#[test]
fn everyone_arrives_after_edits() {
    assert_no_jam(edited);
}

#[test]
fn a_unit_finds_its_way_among_those_who_hold() {
    assert_no_jam(among_holders);
}

#[test]
fn any_calls_are_safe_and_repeat_bit_for_bit() {
    for seed in 0..SEEDS / 2 {
        assert_eq!(abused(seed).fingerprint(), abused(seed).fingerprint(), "seed {seed}");
    }
}

#[test]
fn even_a_hopeless_crowd_comes_to_rest() {
    for seed in 0..SEEDS / 2 {
        println!("seed {seed}");
        referee::settle(&mut abused(seed), 7_200.0);
    }
}
