//! Recordings against the real search, and the words for them.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Algorithm, Detail, Method, Study};
use crate::{
    grid::{Corners, Cost, Grid, Link, Size, Terrain, Tile},
    level::Level,
    search::{AStar, Field, Heuristic, Progress, Weight},
};

fn study(rows: &[&str], method: Method) -> Study {
    let level = Level::from_bytes("test.txt", rows.join("\n").as_bytes()).unwrap();
    finished(Study::of_level(&level, method))
}

/// A few nodes at a time, as a window does it.
fn finished(mut study: Study) -> Study {
    while !study.advance(7) {}
    study
}

/// Small levels with terrain and links, under every setting of A*.
fn random_studies(algorithm: Algorithm) -> impl Iterator<Item = Study> {
    (0..200).map(move |seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut grid = Grid::new(12, 9, Terrain::GROUND).unwrap();
        let costs = if seed % 2 == 0 { [0, 1, 1, 1, 1] } else { [0, 1, 1, 2, 4] };
        grid.tiles().for_each(|tile| {
            _ = grid.set(tile, Terrain::with_cost(costs[random.random_range(0..5)]))
        });
        let tiles =
            [(); 5].map(|()| Tile::new(random.random_range(0..12), random.random_range(0..9)));
        let [start, from, to, goals @ ..] = tiles;
        grid.set(start, Terrain::GROUND);
        if seed % 3 == 0 && from != to {
            grid.add_link(Link { from, to, cost: Cost(15), two_way: seed % 2 == 0 }).unwrap();
        }
        let method = Method {
            algorithm,
            heuristic: Heuristic::ALL[random.random_range(0..5)],
            weight: Weight::new([0.0, 0.5, 1.0, 1.0, 3.0][random.random_range(0..5)]).unwrap(),
            corners: Corners::ALL[random.random_range(0..4)],
        };
        finished(Study::new(grid, Size::ONE, method, start, &goals))
    })
}

#[test]
fn every_moment_of_a_recording_is_the_real_search_at_that_step() {
    for study in random_studies(Algorithm::Astar) {
        let (trial, mut real) = (study.trial(), AStar::default());
        let mut settings = trial.method().settings();
        settings.exhaustive = trial.path().is_none();
        real.begin(trial.map(), trial.start(), trial.goals(), settings);
        for moment in (1..=trial.steps()).map(|step| trial.after(step)) {
            let step = real.step(trial.map());
            assert_eq!(moment.current(), step.closed);
            assert_eq!(moment.openings().collect::<Vec<_>>(), step.opened);
            assert_eq!(moment.open_list(), real.open_list());
            assert!(study.grid().tiles().all(|tile| moment.node(tile) == real.node(tile)));
            assert_eq!(moment.path(), step.progress.into_path().as_ref());
        }
        assert_ne!(real.resume(trial.map(), &mut 1), Progress::Searching);
    }
}

#[test]
fn the_whole_map_is_the_distance_field_and_leads_to_the_cheapest_goal() {
    for study in random_studies(Algorithm::WholeMap) {
        let (trial, mut field) = (study.trial(), Field::default());
        field.begin_from(trial.map(), &[trial.start()]);
        field.resume(trial.map(), &mut { usize::MAX });
        let g = |tile| trial.end().node(tile).map(|node| node.g);
        assert!(study.grid().tiles().all(|tile| g(tile) == field.distance(tile)));
        let cheapest = trial.goals().iter().filter_map(|&goal| field.distance(goal)).min();
        assert_eq!(trial.path().map(|path| path.cost), cheapest);
    }
}

#[test]
fn the_fast_search_shows_each_node_after_its_parent_and_ends_on_the_goal() {
    for study in random_studies(Algorithm::Fast) {
        let trial = study.trial();
        for moment in (1..=trial.steps()).map(|step| trial.after(step)) {
            let parent = moment.current().unwrap().parent;
            assert!(parent.is_none_or(|parent| moment.node(parent).is_some()));
        }
        let last = trial.end().current().map(|node| (node.tile, node.g));
        assert_eq!(last, trial.path().map(|path| (*path.tiles.last().unwrap(), path.cost)));
    }
}

#[test]
fn a_path_that_is_too_long_is_always_explained_and_no_other_is() {
    let mut detours = 0;
    for study in random_studies(Algorithm::Astar) {
        let trial = study.trial();
        let best =
            AStar::default().find(trial.map(), trial.start(), trial.goals(), Default::default());
        let excess =
            trial.path().zip(best).map_or(Cost::ZERO, |(path, best)| path.cost - best.cost);
        assert_eq!(trial.detour().map_or(Cost::ZERO, |detour| detour.excess), excess);
        if let Some(why) = trial.detour().map(|detour| detour.why()) {
            assert!(["Manhattan", "cluster", "W = 3"].iter().any(|it| why.contains(it)), "{why}");
            detours += 1;
        }
    }
    assert!(detours >= 10, "{detours}");
}

#[test]
fn a_tile_gives_its_sum() {
    let hasty = Method { weight: Weight::new(1.5).unwrap(), ..Method::default() };
    let study = study(&["S,..G"], hasty);
    assert_eq!(
        study.moment().sum(Tile::new(2, 0)).unwrap(),
        [
            "G = 30: 15 to reach 1,0, and 15 from there",
            "H = 20: a guess at the cost still to come",
            "F = G + W·H = 30 + 1.5 × 20 = 60",
        ]
    );
}

#[test]
fn a_search_for_a_goal_out_of_reach_runs_until_nothing_is_open() {
    let study = study(&["S.~G"], Method::default());
    assert_eq!(
        study.moment().sentence(Detail::Everything),
        "Closed 1,0 with F = 30; no neighbour is new; nothing is open, so there is no path."
    );
    assert_eq!(study.trial().outcome(), "no path, 2 tiles examined");
}

#[test]
fn both_results_follow_each_change() {
    let mut study = study(&["S...G", "....."], Method::default());
    study.set_method(1, Method { corners: Corners::NoDiagonals, ..Method::default() });
    let mut costs_after = |change: fn(&mut Study)| {
        study.seek(1);
        change(&mut study);
        study.advance(usize::MAX);
        study.moments().map(|moment| moment.path().unwrap().cost.0).collect::<Vec<_>>()
    };
    assert_eq!(costs_after(|it| _ = it.paint(Tile::new(2, 0), Terrain::Water)), [48, 60]);
    assert_eq!(costs_after(|it| _ = it.move_mark(it.start(), Tile::new(0, 1))), [44, 50]);
    assert_eq!(costs_after(|it| it.toggle_goal(Tile::new(1, 0))), [14, 20]);
    assert_eq!(costs_after(|it| it.toggle_goal(Tile::new(1, 0))), [44, 50]);
}

#[test]
fn the_start_and_the_last_goal_cannot_be_lost() {
    let mut study = study(&["S#G"], Method::default());
    let [start, wall, goal] = [0, 1, 2].map(|x| Tile::new(x, 0));
    assert!(!study.paint(start, Terrain::Wall) && !study.paint(goal, Terrain::Water));
    assert!([wall, goal, Tile::new(3, 0)].into_iter().all(|to| !study.move_mark(start, to)));
    study.toggle_goal(goal);
    assert_eq!((study.start(), study.goals()), (start, &[goal][..]));
}

#[test]
fn a_level_without_marks_is_searched_right_across() {
    let study = study(&["#......#"], Method::default());
    assert_eq!(study.trial().path().unwrap().cost, Cost(50));
}

#[test]
fn the_smoothed_walk_bends_only_at_the_corner() {
    let study = study(&["S.......", "........", "#######.", "#######G"], Method::default());
    let bends: Vec<_> = study.trial().smoothed().iter().map(|it| Tile::under(it.at)).collect();
    assert_eq!(bends, [Tile::new(7, 1), Tile::new(7, 3)]);
}
