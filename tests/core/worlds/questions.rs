//! What designers ask besides "is it broken".

use footwork::{
    grid::{Corners, Mover, Size, Terrain, Tile},
    level::Level,
    search::Pathfinder,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::{check, game, level};

#[test]
fn a_tile_is_a_seal_exactly_if_a_wall_there_shuts_a_start_off() {
    let mut seals = 0;
    for seed in 0..60 {
        let mut random = Random::seed_from_u64(seed);
        let mut row = |_| {
            (0..6).map(|_| if random.random_bool(0.25) { '#' } else { '.' }).collect::<String>()
        };
        let [a, b, c, d] = [0; 4].map(&mut row);
        let mut level =
            Level::from_bytes("a.txt", format!("S{a}G\n#{b}#\n#{c}#\nS{d}G").as_bytes()).unwrap();
        level.corners = Corners::ALL[seed as usize % 4];
        let is_shut_by = |wall: Tile| {
            let mut grid = level.grid.clone();
            grid.set(wall, Terrain::Wall);
            let mut finder = Pathfinder::new(&grid, Mover::new(level.corners, Size::ONE));
            [0, 3].into_iter().any(|y| finder.find(Tile::new(0, y), &level.goals()).is_none())
        };
        let run = check(&game(&[("a.toml", &level.to_toml())]), "game/a.toml --seals");
        if is_shut_by(Tile::new(0, 1)) {
            run.assert_refused(&["sealed already"]);
            continue;
        }
        let mut wanted: Vec<_> =
            level.grid.tiles().filter(|it| (1..7).contains(&it.x) && is_shut_by(*it)).collect();
        wanted.sort();
        assert_eq!(
            run.json()["levels"][0]["seals"],
            serde_json::json!(wanted),
            "{}",
            level.to_toml()
        );
        seals += wanted.len();
    }
    assert!(seals > 50);
}

#[test]
fn path_takes_names_and_gives_seconds() {
    let markers =
        ["name = 'Well', at = [1, 0]", "name = 'key', at = [5, 0]", "name = 'key', at = [9, 0]"];
    let folder = game(&[("a.toml", &(level("S........G", &markers) + "speed = 2"))]);
    let path = |ends: &str| folder.run(&format!("path game/a.toml {ends}"));
    assert_eq!(path("--from well --to key --json").json()["seconds"], 2.0);
    assert!(path("--from 3,0 --to start").stdout.contains("1.50 s"));
    path("--from key").assert_refused(&["5,0 and 9,0"]);
    path("--to wel").assert_refused(&["`wel`", "`Well`"]);
}
