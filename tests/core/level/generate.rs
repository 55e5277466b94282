//! Levels grown from a seed.

use footwork::{
    grid::{Mover, WalkMap},
    level::{Level, Recipe, Style},
    search::Field,
};

#[test]
fn every_open_tile_can_be_reached_from_the_start() {
    for (style, seed) in Style::ALL.into_iter().flat_map(|style| (0..24).map(move |it| (style, it)))
    {
        let recipe = Recipe::new(style, seed as u64).with_size(8 + seed * 3, 8 + seed).unwrap();
        let level = recipe.generate();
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
