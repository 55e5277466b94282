//! Every search against plain Dijkstra, on random levels of every rule, size, terrain and link.

use footwork::{
    grid::{Cost, Tile, WalkMap},
    search::{AStar, Field, Heuristic, Pathfinder, Progress, Settings, Weight},
};
use rand::RngExt;

use super::oracle::World;

#[test]
fn the_pathfinder_stays_exact_between_edits() {
    for seed in 0..400 {
        let mut world = World::new(seed);
        let mut pathfinder = Pathfinder::new(&world.grid, world.mover);
        pathfinder.prepare(&mut world.random.random_range(0..20_000));
        for round in 0..20 {
            let (start, goals) = (world.tile(), world.goals());
            let cost = pathfinder.find(start, &goals).map(|path| world.walk(&path, start, &goals));
            assert_eq!(cost, world.cheapest(start, &goals), "seed {seed}, round {round}");
            assert_eq!(cost.is_none(), pathfinder.expanded() == 0, "seed {seed}, round {round}");
            for _ in 0..world.random.random_range(0..8) {
                let tile = world.edit();
                pathfinder.refresh(&world.grid, tile);
            }
        }
    }
}

#[test]
fn a_paused_search_is_exact_whatever_happens_meanwhile() {
    for seed in 1000..1600 {
        let mut world = World::new(seed);
        let (mut pathfinder, mut astar) =
            (Pathfinder::new(&world.grid, world.mover), AStar::default());
        for _ in 0..4 {
            let (start, goals) = (world.tile(), world.goals());
            pathfinder.begin(start, &goals);
            astar.begin(pathfinder.map(), start, &goals, Settings::default());
            for _ in 0..3 {
                pathfinder.resume(&mut world.random.random_range(0..300));
                astar.resume(pathfinder.map(), &mut world.random.random_range(0..30));
                pathfinder.prepare(&mut world.random.random_range(0..2000));
                pathfinder.nearest_reachable(world.tile(), world.tile());
                let tile = world.edit();
                pathfinder.refresh(&world.grid, tile);
            }
            let fast = finish(|| {
                pathfinder.prepare(&mut 20);
                pathfinder.resume(&mut 3)
            });
            for progress in [fast, finish(|| astar.resume(pathfinder.map(), &mut 3))] {
                let cost = progress.into_path().map(|path| world.walk(&path, start, &goals));
                assert_eq!(cost, world.cheapest(start, &goals), "seed {seed}");
            }
        }
    }
}

fn finish(mut resume: impl FnMut() -> Progress) -> Progress {
    std::iter::repeat_with(&mut resume).find(|it| *it != Progress::Searching).unwrap()
}

#[test]
fn astar_is_exact_when_it_says_so_and_always_finds_a_way() {
    let mut astar = AStar::default();
    for seed in 2000..2500 {
        let mut world = World::new(seed);
        let map = WalkMap::new(&world.grid, world.mover);
        let (start, goals) = (world.tile(), world.goals());
        let best = world.cheapest(start, &goals);
        for (heuristic, weight) in
            Heuristic::ALL.iter().flat_map(|&it| [0.0, 0.7, 1.0, 2.0].map(|weight| (it, weight)))
        {
            let mut settings = Settings::new(heuristic, Weight::new(weight).unwrap());
            settings.exhaustive = world.random.random();
            let path = astar.find(&map, start, &goals, settings);
            if settings.is_exact(world.mover.corners) {
                let cost = path.map(|path| world.walk(&path, start, &goals));
                assert_eq!(cost, best, "seed {seed}, {settings:?}");
            } else {
                assert_eq!(path.is_some(), best.is_some(), "seed {seed}, {settings:?}");
                let cost = path.map(|path| world.walk(&path, start, &goals));
                let limit = best.map(|best| Cost(best.0 * 2));
                assert!(heuristic != Heuristic::Octile || cost <= limit, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_field_holds_every_distance_and_a_tree_that_gives_it() {
    let mut field = Field::default();
    for seed in 3000..3300 {
        let mut world = World::new(seed);
        let map = WalkMap::new(&world.grid, world.mover);
        let root = world.tile();
        field.begin_from(&map, &[root]);
        while !field.resume(&map, &mut 50) {}
        let distances = world.distances(root);
        for tile in world.grid.tiles() {
            assert_eq!(field.distance(tile), distances.get(&tile).copied(), "seed {seed}");
            if let Some(parent) = field.parent(tile) {
                assert_eq!(distances[&parent] + world.move_cost(parent, tile), distances[&tile]);
            } else {
                assert!(tile == root || !distances.contains_key(&tile), "seed {seed}");
            }
        }
        let (start, goals) = (world.tile(), world.goals());
        field.begin_towards(&map, &goals);
        while !field.resume(&map, &mut 50) {}
        assert_eq!(field.distance(start), world.cheapest(start, &goals), "seed {seed}");
    }
}

#[test]
fn the_nearest_tile_is_nearest_in_a_line_and_then_cheapest() {
    for seed in 4000..4400 {
        let mut world = World::new(seed);
        let mut pathfinder = Pathfinder::new(&world.grid, world.mover);
        let start = world.tile();
        let distances = world.distances(start);
        for shift in [0, 0, 0, -9, 9] {
            let goal = world.tile().offset(shift, shift);
            let rank = |tile: &Tile| {
                Some(((tile.x - goal.x).pow(2) + (tile.y - goal.y).pow(2), *distances.get(tile)?))
            };
            let nearest = pathfinder.nearest_reachable(start, goal);
            assert_eq!(rank(&nearest), distances.keys().filter_map(rank).min(), "seed {seed}");
        }
    }
}

#[test]
fn steps_tell_all_that_the_search_does() {
    for seed in 5000..5100 {
        let mut world = World::new(seed);
        let map = WalkMap::new(&world.grid, world.mover);
        let (start, goals) = (world.tile(), world.goals());
        let weight = Weight::new(world.random.random_range(0.0..2.0)).unwrap();
        let settings = Settings::new(Heuristic::ALL[seed as usize % 5], weight);
        let (mut watched, mut unwatched) = (AStar::default(), AStar::default());
        watched.begin(&map, start, &goals, settings);
        let mut open = watched.open_list();
        let progress = finish(|| {
            let next = open.first().map(|node| node.tile);
            let step = watched.step(&map);
            assert_eq!(step.closed.map(|node| node.tile), next, "seed {seed}");
            open.retain(|node| Some(node.tile) != next);
            for opening in step.opened {
                assert_eq!(opening.node.parent, next);
                open.retain(|&node| Some(node) != opening.before);
                open.insert(open.partition_point(|node| node.f < opening.node.f), opening.node);
            }
            assert_eq!(open.len(), watched.open_list().len(), "seed {seed}");
            assert!(open.iter().all(|&node| watched.node(node.tile) == Some(node)));
            open = watched.open_list();
            assert!(open.is_sorted_by_key(|node| node.f));
            step.progress
        });
        assert_eq!(progress.into_path(), unwatched.find(&map, start, &goals, settings));
        assert_eq!(watched.expanded(), unwatched.expanded());
    }
}
