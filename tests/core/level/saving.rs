//! Saves keep what a person typed, and destroy nothing.

use footwork::{
    grid::{Terrain, Tile},
    level::{Level, Marker},
};

use super::samples;

#[test]
fn saving_an_unchanged_level_changes_no_byte() {
    let folder = samples();
    for line_end in ["\n", "\r\n"] {
        let typed = folder.read("cellar.toml").replace('\n', line_end);
        let file = folder.write("typed.toml", &typed).path("typed.toml");
        Level::open(&file).unwrap().save(&file).unwrap();
        assert_eq!(folder.read("typed.toml"), typed);
    }
}

#[test]
fn an_edit_changes_only_its_own_lines() {
    let folder = samples();
    let (typed, file) = (folder.read("cellar.toml"), folder.path("cellar.toml"));
    let mut level = Level::open(&file).unwrap();
    level.grid.set(Tile::new(3, 3), Terrain::MUD);
    level.markers.iter_mut().find(|marker| marker.name == "key").unwrap().at = Tile::new(2, 4);
    level.markers.push(Marker::new("rat", Tile::new(5, 4)));
    level.save(&file).unwrap();

    let edited = (typed.replace("#.b....#", "#.b%...#").replace("at = [1, 4]", "at = [2, 4]"))
        .replace("[5, 1] },\n", "[5, 1] },\n    { name = \"rat\", at = [5, 4] },\n");
    assert_eq!(folder.read("cellar.toml"), edited);
}

#[test]
fn every_cost_survives_a_native_file() {
    let mut level = Level::from_bytes("row.txt", &[b'.'; 255]).unwrap();
    for cost in 1..=255 {
        level.grid.set(Tile::new(i32::from(cost) - 1, 0), Terrain::with_cost(cost));
    }
    assert_eq!(Level::from_bytes("row.toml", level.to_toml().as_bytes()).unwrap(), level);
}

#[test]
fn an_imported_original_is_never_written() {
    let folder = samples();
    let level = Level::open(folder.path("cellar.png")).unwrap();
    assert!(level.save(folder.path("cellar.png")).unwrap_err().cause.contains("original"));
}

#[test]
fn a_toml_file_that_is_no_level_is_not_replaced() {
    let folder = samples();
    folder.write("Cargo.toml", "[package]\n");
    folder.run("convert cellar.txt Cargo.toml").assert_refused(&["not replaced"]);
    assert_eq!(folder.read("Cargo.toml"), "[package]\n");
}

#[test]
fn a_file_that_would_not_open_again_is_not_written() {
    let folder = samples();
    let mut stray = Level::from_bytes("a.txt", b"S.G").unwrap();
    stray.markers.push(Marker::new("key", Tile::new(9, 9)));
    let dark = Level::from_bytes("a.txt", b"###").unwrap();
    folder.write("small.footwork.toml", "markers = [{ name = 'key', at = [9, 9] }]");
    for (level, name) in [(&stray, "stray.toml"), (&dark, "dark.png"), (&dark, "small.txt")] {
        assert!(level.save(folder.path(name)).unwrap_err().cause.contains("would not open"));
        assert!(!folder.path(name).exists());
    }
}

#[test]
fn every_loss_is_named() {
    let folder = samples();
    for (keys, loss) in [
        ("markers = [{ name = 'goal', at = [0, 0] }]", "1 marker"),
        ("markers = [{ name = 'goal', at = [2, 0] }]", "1 marker"),
        ("markers = [{ name = 'exit', at = [1, 0] }]", "the name of 1 marker"),
        ("name = 'Great hall'", "the name"),
        ("corners = 'One_Wall'", "the corner rule"),
    ] {
        let file = folder.write("hall.toml", format!("map = 'S.G'\n{keys}")).path("hall.toml");
        assert_eq!(Level::open(file).unwrap().save(folder.path("out.txt")).unwrap(), [loss]);
    }
    assert!(folder.run("convert cellar.tmx out.toml").stderr.contains("cannot hold the art"));
}
