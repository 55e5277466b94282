//! What an engine's adapter needs: the phases of a tick, searches' answers, and paths of its own.

use footwork::{
    crowd::{Crowd, Order, PathError, UnitSpec, UnitState},
    grid::{Cost, Size, Terrain, Tile},
};
use glam::Vec2;

use super::{
    golden::busy_crowd,
    referee,
    scene::{Scene, block, open_ground},
};

fn walk_without_planning(crowd: &mut Crowd) {
    crowd.begin_walk();
    while crowd.has_round() {
        crowd.avoid();
        crowd.step();
    }
    crowd.end_walk();
}

#[test]
fn the_phases_make_a_tick_and_questions_change_nothing() {
    let (mut whole, mut phased) = (busy_crowd(), busy_crowd());
    phased.keep_answers(true);
    for tick in 0..300 {
        for crowd in [&mut whole, &mut phased] {
            crowd.set_terrain(Tile::new(20, tick / 30), Terrain::Wall);
        }
        whole.tick();
        assert!(phased.find_path(Tile::new(0, 0), Tile::new(47, 23), Size::ONE).is_some());
        phased.plan();
        walk_without_planning(&mut phased);
        assert_eq!(whole.fingerprint(), phased.fingerprint(), "tick {tick}");
    }
}

#[test]
fn without_planning_nobody_sets_off() {
    let mut scene = Scene::new(&["A...a"]);
    (0..30).for_each(|_| walk_without_planning(&mut scene.crowd));
    assert_eq!(scene.unit('A').position(), scene.tile('A').centre());
    assert_eq!(scene.unit('A').awaited_goal(), Some(scene.tile('a')));
    scene.crowd.plan();
    assert_eq!(scene.unit('A').awaited_goal(), None);
}

#[test]
fn each_member_of_a_group_gets_its_parent_chain() {
    let mut crowd = open_ground(40, 20);
    (0..15).for_each(|y| crowd.set_terrain(Tile::new(20, y), Terrain::Wall));
    let squad = block(&mut crowd, Tile::new(1, 1), 6, 5);
    crowd.keep_answers(true);
    crowd.order(&squad, Order::Move(Tile::new(33, 4)));
    let ends: Vec<_> =
        crowd.units().map(|unit| (unit.tile(), unit.awaited_goal().unwrap())).collect();
    crowd.tick();
    let answers = crowd.take_answers();
    assert_eq!(answers.len(), squad.len());
    for (id, tiles) in answers {
        assert_eq!((tiles[0], tiles[tiles.len() - 1]), ends[id.index()]);
        assert!(tiles.iter().any(|tile| tile.y >= 15));
    }
    assert_eq!(crowd.take_answers(), []);
}

#[test]
fn a_written_path_is_walked_with_its_detours() {
    let mut crowd = open_ground(5, 4);
    let id = crowd.spawn(UnitSpec::at(Tile::new(0, 0))).unwrap();
    let path = [[0, 1], [0, 2], [1, 3], [2, 2], [2, 1], [2, 0], [1, 0]].map(Tile::from);
    crowd.walk_path(id, &path).unwrap();
    let mut visited = vec![Tile::new(0, 0)];
    for _ in 0..90 {
        walk_without_planning(&mut crowd);
        let unit = crowd.unit(id).unwrap();
        visited.extend(path.iter().filter(|tile| tile.centre().distance(unit.position()) < 0.1));
    }
    visited.dedup();
    assert_eq!(visited[1..], path);
    assert_eq!(crowd.unit(id).unwrap().state(), UnitState::Arrived);
}

#[test]
fn a_written_path_that_cannot_be_walked_is_refused() {
    let mut scene = Scene::new(&["o.#.."]);
    let (id, at) = (scene.id('o'), |x| Tile::new(x, 0));
    let mut refusal = |tiles: &[Tile]| scene.crowd.walk_path(id, tiles).unwrap_err();
    assert_eq!(refusal(&[]), PathError::Empty);
    assert_eq!(refusal(&[at(3), at(4)]), PathError::Step { from: at(0), to: at(3) });
    assert_eq!(refusal(&[at(0), at(1), at(2)]), PathError::Step { from: at(1), to: at(2) });
    assert_eq!(scene.unit('o').state(), UnitState::Idle);
}

#[test]
fn an_edit_shows_in_the_planned_grid_and_its_paths_at_once() {
    let mut crowd = open_ground(3, 2);
    let (from, wall, to) = (Tile::new(0, 0), Tile::new(1, 0), Tile::new(2, 0));
    assert_eq!(crowd.find_path(from, to, Size::ONE).unwrap().cost, Cost(20));
    crowd.set_terrain(wall, Terrain::Wall);
    assert_eq!(crowd.planned_grid().terrain(wall), Terrain::Wall);
    assert_eq!(crowd.find_path(from, to, Size::ONE).unwrap().cost, Cost(40));
}

#[test]
fn a_unit_tells_its_velocity_and_its_orders() {
    let mut scene = Scene::new(&["A...a.q", "H......"]);
    scene.order('A', Order::Queue(scene.tile('q')));
    referee::run(&mut scene.crowd, 0.2);
    assert!(scene.unit('A').velocity().abs_diff_eq(Vec2::new(UnitSpec::SPEED, 0.0), 0.01));
    let orders = |mark| scene.unit(mark).orders().collect::<Vec<_>>();
    assert_eq!(orders('A'), [Order::Move(scene.tile('a')), Order::Queue(scene.tile('q'))]);
    assert_eq!(orders('H'), [Order::Hold]);
}
