//! Searches at the edges of what a grid may be.

use footwork::{
    grid::{Cost, Grid, Link, Mover, Terrain, Tile},
    search::{AStar, Pathfinder, Settings},
};

/// The cost by both searches, which must agree.
#[track_caller]
fn cost(grid: &Grid, start: Tile, goal: Tile) -> Option<Cost> {
    let mut pathfinder = Pathfinder::new(grid, Mover::default());
    pathfinder.prepare(&mut { usize::MAX });
    let textbook = AStar::default().find(pathfinder.map(), start, &[goal], Settings::default());
    let cost = pathfinder.find(start, &[goal]).map(|path| path.cost);
    assert_eq!(cost, textbook.map(|path| path.cost));
    cost
}

#[test]
fn the_longest_sides_are_crossed_both_ways() {
    let last = Grid::MAX_SIDE as i32 - 1;
    for far in [Tile::new(last, 2), Tile::new(2, last)] {
        let mut grid = Grid::new(far.x as usize + 1, far.y as usize + 1, Terrain::MUD).unwrap();
        let near = Tile::new(0, 0);
        let over_mud = Cost(4 * (2 * 14 + 4093 * 10));
        assert_eq!([cost(&grid, near, far), cost(&grid, far, near)], [Some(over_mud); 2]);

        // Terrain so mixed that landmarks guide the search, and so dear that they must round.
        for tile in grid.tiles() {
            grid.set(tile, Terrain::with_cost(255 - (tile.x + tile.y) as u8 % 3));
        }
        assert!(cost(&grid, near, far) > Some(Cost(253 * 40_950)));
    }
}

#[test]
fn a_cost_may_pass_32_bits() {
    let (dotted, wall) = (".#".repeat(2048), "#".repeat(4096));
    let mut grid = Grid::from_rows(&[&dotted, &wall].repeat(3)).unwrap();
    let islands: Vec<Tile> = grid.tiles().filter(|&tile| grid.terrain(tile).is_open()).collect();
    for pair in islands.windows(2) {
        let link = Link { from: pair[0], to: pair[1], cost: Link::MAX_COST, two_way: false };
        grid.add_link(link).unwrap();
    }
    let (first, last) = (islands[0], islands[islands.len() - 1]);
    assert_eq!(cost(&grid, first, last), Some(Cost(6_143_000_000)));
    assert_eq!(cost(&grid, last, first), None);
}

#[test]
fn a_tile_far_off_the_map_has_no_path() {
    let (grid, inside) = (Grid::from_rows(&[".."]).unwrap(), Tile::new(0, 0));
    let mut pathfinder = Pathfinder::new(&grid, Mover::default());
    for outside in [Tile::new(2, 0), Tile::new(i32::MIN, 0), Tile::new(i32::MAX, i32::MAX)] {
        assert_eq!([cost(&grid, inside, outside), cost(&grid, outside, inside)], [None; 2]);
        pathfinder.refresh(&grid, outside);
        assert_eq!(pathfinder.nearest_reachable(inside, outside), grid.clamp(outside));
    }
}

#[test]
fn no_search_sees_an_earlier_one_however_many_there_were() {
    let grid = Grid::from_rows(&["......"]).unwrap();
    let (mut pathfinder, mut astar) = (Pathfinder::new(&grid, Mover::default()), AStar::default());
    for count in 0..70_000 {
        // The far tiles are visited so seldom that their marks grow old.
        let x = if count % 5000 == 0 { 5 } else { 1 };
        let (start, goals) = (Tile::new(0, 0), [Tile::new(x, 0)]);
        let textbook = astar.find(pathfinder.map(), start, &goals, Settings::default());
        assert_eq!(textbook.as_ref().map(|path| path.cost), Some(Cost(10 * x as u64)));
        assert_eq!(pathfinder.find(start, &goals), textbook);
    }
}
