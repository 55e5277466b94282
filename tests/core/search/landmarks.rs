//! What preparing does for the fast search, and how that lasts through edits.

use footwork::{
    grid::{Grid, Mover, Terrain, Tile},
    search::Pathfinder,
};
use rand::RngExt;

use super::oracle::World;

/// Ranks of pillars, cut in two by a wall that has a gap at its far end.
fn divided_hall() -> (Grid, Tile, [Tile; 1]) {
    let mut grid = Grid::new(91, 91, Terrain::GROUND).unwrap();
    for tile in grid.tiles() {
        if tile.x % 4 == 2 && tile.y % 4 == 1 || tile.x == 45 && tile.y < 90 {
            grid.set(tile, Terrain::Wall);
        }
    }
    (grid, Tile::new(40, 0), [Tile::new(52, 0)])
}

fn expanded(pathfinder: &mut Pathfinder, start: Tile, goals: &[Tile]) -> usize {
    pathfinder.find(start, goals).unwrap();
    pathfinder.expanded()
}

#[test]
fn preparing_in_slices_spares_as_many_nodes_as_all_at_once() {
    let (grid, start, goals) = divided_hall();
    let [mut raw, mut whole, mut sliced] =
        [(); 3].map(|_| Pathfinder::new(&grid, Mover::default()));
    assert!(whole.prepare(&mut { usize::MAX }));
    let slices = (1..).find(|_| sliced.prepare(&mut 100)).unwrap();
    assert!(slices > 20, "{slices}");

    let few = expanded(&mut whole, start, &goals);
    assert_eq!(expanded(&mut sliced, start, &goals), few);
    assert!(2 * few < expanded(&mut raw, start, &goals));
}

#[test]
fn searches_prepare_a_map_by_themselves_and_again_after_a_breach() {
    let (mut grid, start, goals) = divided_hall();
    let mut pathfinder = Pathfinder::new(&grid, Mover::default());
    for breach in [Tile::new(45, 89), Tile::new(45, 60)] {
        grid.set(breach, Terrain::GROUND);
        pathfinder.refresh(&grid, breach);
        assert!(!pathfinder.prepare(&mut 0));
        (0..200).for_each(|_| drop(pathfinder.find(start, &goals)));
        assert!(pathfinder.prepare(&mut 0));
    }
}

#[test]
fn a_wall_that_comes_and_goes_needs_next_to_no_mending() {
    let (mut grid, ..) = divided_hall();
    let mut pathfinder = Pathfinder::new(&grid, Mover::default());
    pathfinder.prepare(&mut { usize::MAX });
    let gap = Tile::new(45, 90);
    for (terrain, mut budget) in [(Terrain::Wall, 0), (Terrain::GROUND, 50)] {
        grid.set(gap, terrain);
        pathfinder.refresh(&grid, gap);
        assert!(pathfinder.prepare(&mut budget));
    }
}

#[test]
fn mended_landmarks_never_mislead() {
    for seed in 6000..6300 {
        let mut world = World::new(seed);
        let mut pathfinder = Pathfinder::new(&world.grid, world.mover);
        for round in 0..12 {
            assert!(pathfinder.prepare(&mut { usize::MAX }));
            let (start, goals) = (world.tile(), world.goals());
            let cost = pathfinder.find(start, &goals).map(|path| world.walk(&path, start, &goals));
            assert_eq!(cost, world.cheapest(start, &goals), "seed {seed}, round {round}");
            for _ in 0..world.random.random_range(0..12) {
                let tile = world.edit();
                pathfinder.refresh(&world.grid, tile);
            }
        }
    }
}
