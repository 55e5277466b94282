//! Every format gives the same level, however its file was saved.

use footwork::{
    grid::{Corners, Cost, Link, Terrain, Tile},
    level::Level,
};

use super::{CELLAR, drawn, place_of, samples};

#[test]
fn every_format_gives_the_same_cellar() {
    let folder = samples();
    for format in ["txt", "toml", "png", "tmx", "tmj", "ldtk"] {
        let level = Level::open(folder.path(&format!("cellar.{format}"))).unwrap();
        assert_eq!(drawn(&level), CELLAR, "{format}");
    }
}

#[test]
fn a_moving_ai_map_has_ground_water_and_walls() {
    let level = Level::open(samples().path("cellar.map")).unwrap();
    assert_eq!(drawn(&level), CELLAR.map(|row| row.replace(['S', 'G', '%'], ".")));
}

#[test]
fn a_native_level_holds_markers_links_and_terrains() {
    let level = Level::open(samples().path("cellar.toml")).unwrap();
    assert_eq!((level.name.as_str(), level.corners), ("Café cellar", Corners::OneWall));
    assert_eq!(level.grid.terrain(Tile::new(2, 2)), Terrain::MUD);
    assert_eq!(place_of(&level, "red/guard"), Tile::new(5, 1));
    let chute = Link { from: Tile::new(3, 1), to: Tile::new(6, 4), cost: Cost(10), two_way: false };
    assert_eq!(level.grid.links(), [chute]);
    assert!(level.to_toml().contains("within_seconds = 3"));
}

#[test]
fn line_ends_encodings_and_letter_case_change_nothing() {
    let folder = samples();
    for format in ["txt", "map", "toml", "tmx", "tmj", "ldtk"] {
        let name = format!("cellar.{format}");
        let (text, clean) = (folder.read(&name), Level::open(folder.path(&name)).unwrap());
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \t\n\n").into_bytes(),
            text.trim_end().into(),
            format!("\u{feff}{text}").into_bytes(),
            utf16,
        ];
        let shouted = format!("Große Höhle.{}", format.to_uppercase());
        for (index, bytes) in variants.iter().enumerate() {
            let level = Level::open(folder.write(&shouted, bytes).path(&shouted)).unwrap();
            assert_eq!(level.grid, clean.grid, "{format}, variant {index}");
            assert_eq!(level.markers, clean.markers, "{format}, variant {index}");
        }
    }
}

#[test]
fn a_file_beside_a_map_adds_to_it() {
    let folder = samples();
    folder.write(
        "cellar.footwork.toml",
        r#"walls = "Collisions"
           corners = "always"
           markers = [{ name = "key", at = [1, 4] }]
           expect = [{ from = "start", to = "key" }]"#,
    );
    let level = Level::open(folder.path("cellar.tmj")).unwrap();
    assert_eq!(level.corners, Corners::Always);
    assert!(level.to_toml().contains(r#"{ from = "start", to = "key" }"#));
    assert_eq!(place_of(&level, "key"), Tile::new(1, 4));
    assert!(level.files().contains(&folder.path("cellar.footwork.toml")));
    folder.run("check cellar.footwork.toml").assert_refused(&["name the map"]);
}
