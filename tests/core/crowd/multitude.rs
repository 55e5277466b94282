//! Crowds so large that their units are sorted by place, and moved on several threads.

use footwork::{
    crowd::{Crowd, Order, UnitId, UnitSpec},
    grid::{Grid, Terrain, Tile},
};
use rayon_core::ThreadPoolBuilder;

use super::scene::open_ground;

/// Rows of units that walk east and west by turns, between pillars.
fn counterflow(side: i32) -> (Crowd, Vec<UnitId>) {
    let mut crowd = open_ground(2 * side as usize, side as usize);
    let tiles: Vec<_> = crowd.grid().tiles().collect();
    for &tile in tiles.iter().filter(|tile| tile.x % 14 == 1 && tile.y % 9 == 0) {
        crowd.set_terrain(tile, Terrain::Wall);
    }
    crowd.tick();
    let send = |&at: &Tile| {
        let id = crowd.spawn(UnitSpec::at(at)).unwrap();
        crowd.order(&[id], Order::Move(at.offset(if at.y % 2 == 0 { 6 } else { -6 }, 1)));
        id
    };
    let ids = tiles.iter().filter(|tile| tile.x % 2 == 0).map(send).collect();
    (crowd, ids)
}

#[track_caller]
fn assert_none_overlap(crowd: &Crowd) {
    let mut centres: Vec<_> = crowd.units().map(|unit| unit.position()).collect();
    centres.sort_by(|one, other| one.x.total_cmp(&other.x));
    for (index, centre) in centres.iter().enumerate() {
        let mut beside = centres[index + 1..].iter().take_while(|it| it.x < centre.x + 0.7);
        assert!(beside.all(|other| other.distance(*centre) > 0.699), "overlap at {centre}");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_motion() {
    let (mut crowd, ids) = counterflow(135);
    while ids.iter().any(|&id| crowd.unit(id).unwrap().awaited_goal().is_some()) {
        crowd.tick();
    }
    let fingerprints = [1, 2, 5].map(|threads| {
        let mut crowd = crowd.clone();
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| (0..6).for_each(|_| crowd.tick()));
        assert_none_overlap(&crowd);
        crowd.fingerprint()
    });
    assert_eq!(fingerprints, [fingerprints[0]; 3]);
}

#[test]
fn sorting_keeps_each_unit_with_its_id_and_its_body() {
    let (mut crowd, mut ids) = counterflow(50);
    let removed: Vec<_> = ids.extract_if(.., |id| id.index() % 7 == 0).collect();
    removed.iter().for_each(|&id| crowd.remove(id));
    let goals =
        |crowd: &Crowd| -> Vec<_> { crowd.units().map(|it| (it.id(), it.goal())).collect() };
    let before = goals(&crowd);
    (0..140).for_each(|_| crowd.tick());
    assert_eq!(goals(&crowd), before);
    assert!(removed.iter().all(|&id| crowd.unit(id).is_none()));
    assert_none_overlap(&crowd);

    let vacant = crowd.free_tiles_for(UnitSpec::at(Tile::new(50, 25)), 1)[0];
    let recruit = crowd.spawn(UnitSpec::at(vacant)).unwrap();
    assert_eq!((crowd.unit_on(vacant), recruit.index()), (Some(recruit), removed[0].index()));
}

#[test]
fn one_whose_way_is_barred_does_not_wait_for_the_whole_crowd_to_be_guided() {
    let (mut crowd, _) = counterflow(100);
    let mut grid = Grid::new(200, 130, Terrain::GROUND).unwrap();
    (0..200).for_each(|x| _ = grid.set(Tile::new(x, 102), Terrain::Wall));
    (103..130).filter(|y| ![110, 120].contains(y)).for_each(|y| {
        grid.set(Tile::new(20, y), Terrain::Wall);
    });
    crowd.replace_grid(grid);
    let [guard, walker] = [20, 15].map(|x| crowd.spawn(UnitSpec::at(Tile::new(x, 110))).unwrap());
    crowd.order(&[guard], Order::Hold);
    crowd.order(&[walker], Order::Move(Tile::new(25, 110)));
    (0..150).for_each(|_| crowd.tick());
    assert!(crowd.unit(walker).unwrap().tile().y > 112, "it has set off for the other door");
}
