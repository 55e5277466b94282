//! Many units under one order.

use footwork::{
    crowd::Order,
    grid::{Terrain, Tile},
};

use super::{
    referee,
    scene::{block, open_ground},
};

#[test]
fn a_group_keeps_its_shape_in_the_open() {
    for y in [2, 8, 14, 20, 26] {
        let mut crowd = open_ground(40, 30);
        let squad = block(&mut crowd, Tile::new(1, 1), 3, 3);
        crowd.order(&squad, Order::Move(Tile::new(32, y)));
        referee::settle_watching(&mut crowd, 12.0, |crowd| {
            let middle = crowd.unit(squad[4]).unwrap().position();
            assert!(crowd.units().all(|unit| unit.position().distance(middle) < 2.5));
        });
        let slots = (0..9).map(|n| Tile::new(31 + n % 3, y - 1 + n / 3));
        assert!(crowd.units().map(|unit| unit.tile()).eq(slots));
    }
}

#[test]
fn a_group_flows_through_a_gap_and_settles_around_the_click() {
    let mut crowd = open_ground(30, 15);
    (0..15).filter(|&y| y != 7).for_each(|y| crowd.set_terrain(Tile::new(14, y), Terrain::Wall));
    let (squad, goal) = (block(&mut crowd, Tile::new(1, 4), 6, 6), Tile::new(23, 7));
    crowd.order(&squad, Order::Move(goal));
    referee::settle(&mut crowd, 25.0);
    referee::assert_all_arrived(&crowd);
    assert!(crowd.units().all(|unit| unit.position().distance(goal.centre()) < 5.0));
}

#[test]
fn a_thousand_have_their_paths_within_two_ticks() {
    let mut crowd = open_ground(512, 512);
    (0..500).for_each(|y| crowd.set_terrain(Tile::new(256, y), Terrain::Wall));
    let army = block(&mut crowd, Tile::new(5, 5), 40, 25);
    crowd.tick();
    crowd.order(&army, Order::Move(Tile::new(480, 30)));
    crowd.tick();
    crowd.tick();
    assert!(crowd.units().all(|unit| unit.last_search().is_some_and(|(_, end)| end.x > 256)));
}

#[test]
fn units_sent_to_one_tile_one_by_one_settle_around_it() {
    let (mut crowd, rally) = (open_ground(40, 24), Tile::new(28, 12));
    for id in block(&mut crowd, Tile::new(2, 7), 10, 10) {
        crowd.order(&[id], Order::Move(rally));
    }
    referee::settle(&mut crowd, 30.0);
    referee::assert_all_arrived(&crowd);
    assert!(crowd.units().all(|unit| unit.position().distance(rally.centre()) < 9.0));
}
