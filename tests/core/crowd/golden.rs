//! One busy crowd, pinned bit for bit. Only a change that is meant to alter movement may alter it.

use footwork::{
    crowd::{Crowd, Order, UnitSpec},
    grid::{Size, Terrain, Tile},
};

use super::{
    referee,
    scene::{block, open_ground},
};

/// Two groups, two large units and one that holds, on either side of a wall with two gates.
pub fn busy_crowd() -> Crowd {
    let mut crowd = open_ground(48, 24);
    for y in (0..24).filter(|y| !(4..7).contains(y) && !(15..19).contains(y)) {
        crowd.set_terrain(Tile::new(24, y), Terrain::Wall);
    }
    (8..14).for_each(|y| crowd.set_terrain(Tile::new(30, y), Terrain::MUD));
    crowd.tick();
    let west = block(&mut crowd, Tile::new(2, 2), 6, 5);
    let east = block(&mut crowd, Tile::new(40, 3), 4, 4);
    crowd.order(&west, Order::Move(Tile::new(41, 12)));
    crowd.order(&east, Order::Move(Tile::new(5, 5)));
    crowd.order(&east, Order::Queue(Tile::new(12, 18)));
    for (side, speed, at, goal) in [(2, 3.0, [3, 17], [42, 20]), (3, 5.0, [38, 16], [8, 11])] {
        let spec = UnitSpec { size: Size::new(side).unwrap(), speed, ..UnitSpec::at(at.into()) };
        let large = crowd.spawn(spec).unwrap();
        crowd.order(&[large], Order::Move(goal.into()));
    }
    let guard = crowd.spawn(UnitSpec::at(Tile::new(22, 5))).unwrap();
    crowd.order(&[guard], Order::Hold);
    crowd
}

#[test]
fn a_busy_crowd_keeps_its_fingerprint() {
    let mut crowd = busy_crowd();
    referee::run(&mut crowd, 5.0);
    crowd.set_terrain(Tile::new(24, 4), Terrain::Wall);
    referee::run(&mut crowd, 7.0);
    assert_eq!(format!("{:016x}", crowd.fingerprint()), "19da7bbb5e869b9c");
}
