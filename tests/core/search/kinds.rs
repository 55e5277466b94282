//! Kinds of unit that find the terrain different.

use footwork::{
    grid::{Cost, Grid, Mover, Terrain, TerrainCosts, Tile, TooManyTerrains, WalkMap},
    search::{AStar, Field, Pathfinder},
};

#[test]
fn each_kind_takes_its_own_way() {
    let grid = Grid::from_rows(&[
        ".#.", //
        ".~.", //
        ".%.", //
        ".#.", //
        ".#.", //
        "...",
    ]);
    let cost = |costs| {
        let mut finder =
            Pathfinder::new(grid.as_ref().unwrap(), Mover::default().with_costs(costs));
        finder.find(Tile::new(0, 0), &[Tile::new(2, 0)]).map(|path| path.cost)
    };
    assert_eq!(cost(TerrainCosts::FLYER), Some(Cost(20)));
    assert_eq!(cost(TerrainCosts::SWIMMER), Some(Cost(40)));
    assert_eq!(cost(TerrainCosts::WALKER), Some(Cost(90)));
    assert_eq!(cost(TerrainCosts::CART), Some(Cost(120)));
    assert_eq!(cost(TerrainCosts::BOAT), None);
}

#[test]
fn costs_that_say_the_same_are_equal() {
    let with = |changes: &[(u8, u8)]| {
        let change = |costs: TerrainCosts, &(it, cost)| costs.with(Terrain::with_cost(it), cost);
        changes.iter().try_fold(TerrainCosts::WALKER, change)
    };
    assert_eq!(with(&[(2, 9), (4, 0)]), with(&[(4, 0), (2, 9)]));
    assert_eq!(with(&[(9, 1), (4, 16), (9, 9)]), Ok(TerrainCosts::CART));

    let too_many: Vec<_> = (1..=9).map(|usual| (usual, 100)).collect();
    assert_eq!(with(&too_many), Err(TooManyTerrains));
    assert_eq!(with(&too_many[..8]).unwrap().of(Terrain::with_cost(8)), Some(100));
}

#[test]
fn files_hold_only_what_differs() {
    let text = r#"{"7":2,"land":1,"mud":0,"water":3}"#;
    let costs: TerrainCosts = serde_json::from_str(text).unwrap();
    let terrains = [7, 9, 4, 0].map(Terrain::with_cost);
    assert_eq!(terrains.map(|it| costs.of(it)), [Some(2), Some(1), None, None]);
    assert_eq!(serde_json::to_string(&costs).unwrap(), text);

    let error = serde_json::from_str::<TerrainCosts>(r#"{"lava":1}"#).unwrap_err();
    assert!(error.to_string().contains("unknown terrain `lava`"), "{error}");
}

#[test]
fn a_search_can_be_cloned_to_another_thread_and_goes_on_alike() {
    fn copy<T: Clone + Send + Sync>(search: &T) -> T {
        std::thread::scope(|scope| scope.spawn(|| search.clone()).join().unwrap())
    }
    let grid = Grid::from_rows(&[".#...", ".#.#.", "...#."]).unwrap();
    let map = copy(&WalkMap::new(&grid, Mover::default()));
    let (start, goals) = (Tile::new(0, 0), [Tile::new(4, 2)]);
    let (mut finder, mut astar, mut field) =
        (Pathfinder::new(&grid, Mover::default()), AStar::default(), Field::default());
    finder.begin(start, &goals);
    astar.begin(&map, start, &goals, Default::default());
    field.begin_from(&map, &[start]);
    let _ = (finder.resume(&mut 1), astar.resume(&map, &mut 1), field.resume(&map, &mut 1));

    assert_eq!(copy(&finder).resume(&mut 9999), finder.resume(&mut 9999));
    assert_eq!(copy(&astar).resume(&map, &mut 99), astar.resume(&map, &mut 99));
    let mut field = copy(&field);
    assert!(field.resume(&map, &mut 99));
    assert_eq!(field.distance(goals[0]), Some(Cost(100)));
}
