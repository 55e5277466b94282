//! Files of each released format open whole.

use footwork::{
    grid::{Corners, Size, Tile},
    level::Level,
};

use super::{drawn, place_of, tmx};
use crate::command::Scratch;

/// The messages of the promises that `check` finds broken.
fn broken_promises(folder: &Scratch, name: &str) -> Vec<String> {
    let report = folder.run(&format!("check {name} --no-crowd --json")).json();
    let findings = report["levels"][0]["findings"].as_array().unwrap().iter();
    let promises = findings.filter(|finding| finding["kind"] == "expectation");
    promises.map(|finding| finding["message"].to_string()).collect()
}

#[test]
fn a_level_of_format_1_keeps_every_key() {
    let folder = Scratch::new();
    folder.write("cellar.toml", include_str!("../stored/level-1.toml"));
    let level = Level::open(folder.path("cellar.toml")).unwrap();

    assert_eq!((&*level.name, &*level.description), ("Cellar", "Every key of the first format"));
    assert_eq!((level.corners, &level.sizes[..]), (Corners::OneWall, &[Size::new(2).unwrap()][..]));
    assert_eq!(drawn(&level)[1..5], ["#S..#....#", "#.?....G.#", "#.?......#", "#,%.#..#~#"]);
    assert_eq!(place_of(&level, "red/guard"), Tile::new(5, 1));
    let cost =
        |ends: &str| folder.run(&format!("path cellar.toml {ends} --json")).json()["cost"].take();
    assert_eq!(cost("--from 2,2 --to 2,3"), 70);
    assert_eq!([cost("--from 3,1 --to 6,3"), cost("--from 6,3 --to 3,1")], [20, 38]);
    let [broken] = &broken_promises(&folder, "cellar.toml")[..] else { panic!("one is false") };
    assert!(broken.contains("1,4"), "{broken}");
}

#[test]
fn a_sidecar_of_format_1_keeps_every_key() {
    let hedges = r#"<tileset firstgid="1" name="garden" tilewidth="16" tileheight="16" tilecount="1"/>
        <layer name="Hedges" width="4" height="2"><data encoding="csv">0,1,1,0,0,1,1,0</data></layer>"#;
    let folder = Scratch::new();
    folder.write("yard.tmx", tmx(4, 2, hedges));
    folder.write("yard.footwork.toml", include_str!("../stored/sidecar-1.footwork.toml"));
    let level = Level::open(folder.path("yard.tmx")).unwrap();

    assert_eq!((&*level.name, &*level.description), ("Yard", "Every key of the first format"));
    assert_eq!((level.corners, level.sizes.len()), (Corners::NoDiagonals, 1));
    assert_eq!(drawn(&level), ["S##G", ".##."]);
    assert_eq!(place_of(&level, "blue/goal"), Tile::new(3, 0));
    assert_eq!(folder.run("path yard.tmx --json").json()["cost"], 50);
    let [broken] = &broken_promises(&folder, "yard.tmx")[..] else { panic!("it takes 1.25 s") };
    assert!(broken.contains("1.25 s"), "{broken}");
}
