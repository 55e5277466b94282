//! The many ways in which a Tiled map can say the same thing.

use footwork::{grid::Tile, level::Level};

use super::{CELLAR, compress, drawn, packed_layer, samples, tmx};

fn read(text: &str) -> Level {
    Level::from_bytes("a.tmx", text.as_bytes()).unwrap()
}

fn csv_layer(name: &str, numbers: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="1"><data encoding="csv">{numbers}</data></layer>"#
    )
}

fn objects(width: u32, height: u32, objects: &str) -> Level {
    read(&tmx(width, height, &format!(r#"<objectgroup name="Things">{objects}</objectgroup>"#)))
}

#[test]
fn every_layer_encoding_gives_the_same_walls() {
    let bytes: Vec<u8> = [1u32, 0, 0x8000_0001].into_iter().flat_map(u32::to_le_bytes).collect();
    let xml = r#"<layer name="Walls" width="3" height="1">
                   <data><tile gid="1"/><tile/><tile gid="1"/></data></layer>"#;
    let packed =
        ["", "zlib", "gzip", "zstd"].map(|it| packed_layer(3, 1, it, &compress(it, &bytes)));
    for layer in packed.into_iter().chain([xml.into(), csv_layer("Walls", "1,0,1")]) {
        assert_eq!(drawn(&read(&tmx(3, 1, &layer))), ["#.#"], "{layer}");
    }
}

#[test]
fn an_infinite_map_is_the_box_around_its_tiles() {
    let body = r#"<layer name="Walls" width="9" height="9"><data encoding="csv">
                    <chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
                    <chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk></data></layer>
                  <objectgroup><object name="start" x="8" y="-8"/></objectgroup>"#;
    let level = read(&tmx(9, 9, body).replace("<map ", r#"<map infinite="1" "#));
    assert_eq!(drawn(&level), ["#S.", "..#"]);
}

#[test]
fn without_an_evident_rule_the_candidates_are_listed() {
    let folder = samples();
    folder.write("a.tmx", tmx(3, 1, &(csv_layer("Floor", "1,1,1") + &csv_layer("Trees", "0,1,0"))));
    folder.run("check a.tmx").assert_refused(&["--walls", "`Floor`", "`Trees`"]);
    folder.run("check a.tmx --walls Rocks").assert_refused(&["`Rocks`", "`Trees`"]);
    assert_eq!(folder.run("check a.tmx --walls trees --json").json()["levels"][0]["blocked"], 1);
}

#[test]
fn a_missing_image_stops_nothing_and_a_missing_tileset_is_named() {
    let folder = samples();
    std::fs::remove_file(folder.path("tiles.png")).unwrap();
    let level = Level::open(folder.path("cellar.tmx")).unwrap();
    assert_eq!(drawn(&level), CELLAR);
    assert!(level.notes().concat().contains("tiles.png"), "{:?}", level.notes());

    std::fs::remove_file(folder.path("tiles.tsx")).unwrap();
    folder.run("check cellar.tmx").assert_refused(&["tiles.tsx"]);
}

#[test]
fn shapes_block_the_tiles_whose_centres_they_touch() {
    let level = objects(
        9,
        4,
        r#"<object name="wall" x="0" y="0" width="24" height="16"/>
           <object type="Wall" x="48" y="0"><polygon points="0,0 48,0 0,48"/></object>
           <object name="wall" x="112" y="0" width="32" height="32"><ellipse/></object>
           <object name="wall" x="8" y="56"><polyline points="0,0 48,0"/></object>
           <object name="wall" x="96" y="49" width="48" height="2"/>"#,
    );
    assert_eq!(drawn(&level), ["##.###.##", "...##..##", "...#.....", "####..###"]);
}

#[test]
fn objects_become_markers_with_teams_and_teleporters_become_links() {
    let level = objects(
        3,
        1,
        r#"<object id="1" name="wall" x="16" y="0" width="16" height="16"/>
           <object id="2" name="flag" x="8" y="8">
             <properties><property name="team" value="blue"/></properties></object>
           <object id="3" type="Teleporter" x="40" y="8">
             <properties><property name="to" type="object" value="2"/></properties></object>"#,
    );
    assert_eq!(super::place_of(&level, "blue/flag"), Tile::new(0, 0));
    let link = level.grid.links()[0];
    assert_eq!((link.from, link.to, link.two_way), (Tile::new(2, 0), Tile::new(0, 0), false));
}

#[test]
fn without_a_marker_named_start_an_object_of_that_class_is_the_start() {
    let harbour = r#"<object id="1" name="Harbour" type="start" x="24" y="8"/>
                     <object id="2" name="wall" x="0" y="0" width="16" height="16"/>"#;
    assert_eq!(drawn(&objects(3, 1, harbour)), ["#S."]);
    let both = harbour.to_owned() + r#"<object id="3" name="player" x="40" y="8"/>"#;
    assert_eq!(drawn(&objects(3, 1, &both)), ["#.S"]);
}

#[test]
fn an_image_needs_neither_a_size_nor_a_file() {
    for image in [r#"<image source="a.png"/>"#, r#"<image format="png"><data/></image>"#] {
        let set =
            format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{image}</tileset>"#);
        assert_eq!(drawn(&read(&tmx(3, 1, &(set + &csv_layer("Walls", "1,0,0"))))), ["#.."]);
    }
}

#[test]
fn an_object_takes_its_name_and_size_from_its_template() {
    let folder = samples();
    folder.write("rock.tx", r#"<template><object name="wall" width="32" height="16"/></template>"#);
    let body = r#"<objectgroup><object id="1" template="rock.tx" x="16" y="0"/></objectgroup>"#;
    let level = Level::open(folder.write("a.tmx", tmx(3, 1, body)).path("a.tmx")).unwrap();
    assert_eq!(drawn(&level), [".##"]);
}
