//! Random levels, with the search as the judge of what was found.

use footwork::{
    grid::{Corners, Cost, Grid, Link, Mover, Size, Terrain, Tile},
    level::{Level, Marker},
    search::Pathfinder,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use serde_json::Value;

use crate::command::Scratch;

const LEVELS: u64 = 160;

fn random_level(seed: u64) -> Level {
    let mut random = Random::seed_from_u64(seed);
    let (width, height) = (random.random_range(3..20), random.random_range(3..14));
    let mut grid = Grid::new(width, height, Terrain::GROUND).unwrap();
    let density = random.random_range(0.05..0.5);
    for tile in grid.tiles() {
        let cost = if random.random_bool(density) { 0 } else { random.random_range(1..3) };
        grid.set(tile, Terrain::with_cost(cost));
    }
    let mut place =
        || Tile::new(random.random_range(0..width as i32), random.random_range(0..height as i32));
    let (start, goal, from, to) = (Tile::new(0, 0), place(), place(), place());
    for tile in Size::new(2).unwrap().footprint(start).chain([goal]) {
        grid.set(tile, Terrain::GROUND);
    }
    if from != to {
        grid.add_link(Link { from, to, cost: Cost(10), two_way: seed.is_multiple_of(3) }).unwrap();
    }
    let mut level = Level::new("random", grid);
    level.markers = vec![Marker::new("start", start), Marker::new("goal", goal)];
    (level.corners, level.sizes) = (Corners::ALL[seed as usize % 4], vec![Size::new(2).unwrap()]);
    level
}

fn checked_levels() -> impl Iterator<Item = (Level, Value)> {
    let (folder, mut command) = (Scratch::new(), "check --json --no-crowd".to_owned());
    for seed in 0..LEVELS {
        folder.write(&format!("{seed}.toml"), random_level(seed).to_toml());
        command += &format!(" {seed}.toml");
    }
    let mut json = folder.run(&command).json();
    (0..LEVELS).map(move |seed| (random_level(seed), json["levels"][seed as usize].take()))
}

/// The cost for a unit of this size to get from the start onto `tile`.
fn cost(level: &Level, grid: &Grid, side: u8, tile: Tile) -> Option<Cost> {
    let (size, back) = (Size::new(side).unwrap(), 1 - i32::from(side));
    let goals: Vec<_> = size.footprint(tile.offset(back, back)).collect();
    let mut pathfinder = Pathfinder::new(grid, Mover::new(level.corners, size));
    pathfinder.find(level.start().unwrap(), &goals).map(|path| path.cost)
}

fn findings<'a>(report: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    report["findings"].as_array().unwrap().iter().filter(move |finding| finding["kind"] == kind)
}

#[test]
fn the_goal_is_reported_exactly_when_no_path_leads_there() {
    for (level, report) in checked_levels() {
        let [small, large] = [1, 2].map(|side| cost(&level, &level.grid, side, level.goals()[0]));
        assert_eq!(findings(&report, "unreachable-marker").count(), usize::from(small.is_none()));
        let stops_large = findings(&report, "narrow-gap").any(|it| it["severity"] == "error");
        assert_eq!(stops_large, small.is_some() && large.is_none(), "{}", level.to_toml());
        assert_eq!(report["routes"][0]["seconds"].as_f64(), small.map(|it| it.0 as f64 / 40.0));
    }
}

#[test]
fn every_fix_opens_the_way_that_it_promises() {
    let mut fixes = 0;
    for (level, report) in checked_levels() {
        for (kind, side) in [("unreachable-marker", 1), ("sealed-area", 1), ("narrow-gap", 2)] {
            for finding in findings(&report, kind) {
                let mut grid = level.grid.clone();
                for wall in
                    serde_json::from_value::<Vec<Tile>>(finding["fix_tiles"].clone()).unwrap()
                {
                    assert!(!grid.terrain(wall).is_open() && grid.set(wall, Terrain::GROUND));
                }
                let at = serde_json::from_value(finding["at"].clone()).unwrap();
                let aim = if finding["severity"] == "error" { level.goals()[0] } else { at };
                assert!(cost(&level, &grid, side, aim).is_some(), "{finding}\n{}", level.to_toml());
                fixes += 1;
            }
        }
    }
    assert!(fixes > LEVELS);
}
