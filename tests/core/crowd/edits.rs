//! Changes to the level under a crowd.

use footwork::{
    crowd::{Order, UnitSpec},
    grid::{Corners, Terrain, Tile},
    level::Level,
};

use super::{referee, scene::Scene};

#[test]
fn a_wall_moves_whoever_is_under_it_to_the_nearest_room() {
    let mut scene = Scene::new(&[".....", "###H#", "#####"]);
    scene.crowd.set_terrain(scene.tile('H'), Terrain::Wall);
    referee::tick(&mut scene.crowd);
    assert_eq!(scene.crowd.grid().terrain(scene.tile('H')), Terrain::Wall);
    assert!(scene.unit('H').position().abs_diff_eq([3.5, 0.65].into(), 0.01));
}

#[test]
fn a_tighter_corner_rule_moves_a_unit_out_of_a_squeeze() {
    let mut scene = Scene::new(&["A#", "#a"]);
    scene.crowd.set_corners(Corners::Always);
    referee::run(&mut scene.crowd, 0.14);
    assert!(scene.unit('A').position().x > 0.8);
    scene.crowd.set_corners(Corners::Never);
    referee::settle(&mut scene.crowd, 1.0);
    assert_eq!(scene.unit('A').tile(), scene.tile('A'));
}

#[test]
fn only_routes_that_an_edit_blocks_or_may_shorten_are_planned_again() {
    #[rustfmt::skip]
    let mut scene = Scene::new(&[
        "A.........#.........a",
        "..........#..........",
        "..........#..........",
        ".....................",
        "#####################",
        "B.........w.........b",
        ".....................",
        "#####################",
        "C...................c",
    ]);
    referee::tick(&mut scene.crowd);
    scene.crowd.keep_answers(true);
    scene.crowd.set_terrain(Tile::new(10, 0), Terrain::GROUND);
    scene.crowd.set_terrain(scene.tile('w'), Terrain::Wall);
    referee::tick(&mut scene.crowd);
    let mut planned: Vec<_> = scene.crowd.take_answers().iter().map(|answer| answer.0).collect();
    planned.sort();
    assert_eq!(planned, [scene.id('A'), scene.id('B')]);
    referee::settle(&mut scene.crowd, 5.3);
}

#[test]
fn a_tile_that_changes_on_every_tick_keeps_nobody_from_setting_off() {
    let Level { grid, corners, .. } = Level::open("caves:7:700").unwrap();
    let mut crowd = footwork::crowd::Crowd::new(grid, corners);
    let mut near = |x, y| crowd.free_tiles_near(Tile::new(x, y), Default::default(), 1)[0];
    let (start, goal, far) = (near(20, 20), near(680, 680), near(20, 680));
    let id = crowd.spawn(UnitSpec::at(start)).unwrap();
    crowd.order(&[id], Order::Move(goal));
    for tick in 0..30 {
        crowd.set_terrain(far, [Terrain::GRASS, Terrain::GROUND][tick % 2]);
        crowd.tick();
    }
    assert_ne!(crowd.unit(id).unwrap().position(), start.centre());
}
