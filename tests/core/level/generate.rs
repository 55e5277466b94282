//! Levels grown from a seed.

use footwork::{
    grid::{Mover, WalkMap},
    level::Level,
    search::Field,
};

#[test]
fn every_open_tile_can_be_reached_from_the_start() {
    let recipes = |seed| {
        ["caves", "maze", "rooms"].map(|it| format!("{it}:{seed}:{}x{}", 8 + seed * 3, 8 + seed))
    };
    for recipe in (0..24).flat_map(recipes) {
        let level = Level::open(&recipe).unwrap();
        let (map, mut field) = (WalkMap::new(&level.grid, Mover::default()), Field::default());
        field.begin_from(&map, &[level.start().unwrap()]);
        field.resume(&map, &mut { usize::MAX });
        for tile in level.grid.tiles() {
            assert_eq!(field.distance(tile).is_some(), map.is_open(tile), "{recipe} at {tile}");
        }
        assert_ne!(level.goals(), [level.start().unwrap()], "{recipe}");
    }
}

#[test]
fn the_seed_decides_the_level() {
    let grid = |name| Level::open(name).unwrap().grid;
    assert_eq!(grid("caves:7"), grid("Caves:7"));
    assert_ne!(grid("caves:7"), grid("caves:8"));
}
