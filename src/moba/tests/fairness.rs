//! On a map whose halves are alike, red is given the image of all that blue is given.

use super::*;
use crate::grid::Terrain;

/// Blue's base. It has many equal ways out, and no symmetry of its own.
const BASE: [&str; 9] = [
    ".............",
    ".b......t....",
    ".............",
    "........##..,",
    "....B...##..,",
    "........##..,",
    "..#..........",
    ".........t...",
    "............-",
];
const SIDE: usize = 49;
const LAST: i32 = SIDE as i32 - 1;

/// Where a tile's twin lies: across, down, after a half turn, and over each diagonal.
const IMAGES: [fn(Tile) -> Tile; 5] = [
    |it| Tile::new(LAST - it.x, it.y),
    |it| Tile::new(it.x, LAST - it.y),
    |it| Tile::new(LAST - it.x, LAST - it.y),
    |it| Tile::new(it.y, it.x),
    |it| Tile::new(LAST - it.y, LAST - it.x),
];

/// An open square with two bases.
fn symmetric_level(image: fn(Tile) -> Tile) -> Level {
    let (base, twins) =
        (level(&BASE), |tile: Tile| [tile.offset(10, 0), image(tile.offset(10, 0))]);
    let mut whole = Level::new("test", Grid::new(SIDE, SIDE, Terrain::GROUND).unwrap());
    for tile in base.grid.tiles() {
        twins(tile).into_iter().for_each(|it| _ = whole.grid.set(it, base.grid.terrain(tile)));
    }
    for marker in base.markers {
        for (side, at) in Side::BOTH.into_iter().zip(twins(marker.at)) {
            whole.markers.push(Marker { team: Some(side.to_string()), at, ..marker.clone() });
        }
    }
    whole
}

#[test]
fn lanes_and_the_places_of_heroes_and_minions_are_images_of_each_other() {
    for (number, image) in IMAGES.into_iter().enumerate() {
        let (mut game, mut crowd) = Match::new(&symmetric_level(image), &Setup::default()).unwrap();
        game.now = game.rules.waves.first_seconds.ticks;
        game.send_waves(&mut crowd);
        let [blue, red] = Side::BOTH.map(|side| {
            let lane = (0..2 * SIDE).map(|progress| game.field.lanes[0].tile(side, progress));
            let own = game.fighters.iter().filter(|fighter| fighter.side == side);
            own.map(Fighter::tile).chain(lane).collect::<Vec<_>>()
        });
        assert!(game.fighters.iter().any(Fighter::is_minion));
        assert_eq!(blue.into_iter().map(image).collect::<Vec<_>>(), red, "image {number}");
    }
}
