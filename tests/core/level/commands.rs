//! `footwork convert` and `footwork render`.

use super::{TILE_COLOURS, samples};

#[test]
fn a_level_comes_back_through_each_format_that_holds_it() {
    let folder = samples();
    for format in ["toml", "png"] {
        let run = folder.run(&format!("convert cellar.txt between.{format}"));
        assert_eq!((run.code, run.stderr.as_str()), (0, ""));
        folder.run(&format!("convert between.{format} {format}.txt"));
        assert_eq!(folder.read(&format!("{format}.txt")), folder.read("cellar.txt"));
    }
}

#[test]
fn convert_says_what_a_format_cannot_hold() {
    let run = samples().run("convert cellar.toml out.map");
    let losses = "the cost of 2 tiles, 4 markers, 1 link, 1 expectation, the corner rule, the name";
    assert_eq!(run.stderr, format!("out.map: this format cannot hold {losses}\n"));
    assert_eq!(run.code, 0);
}

#[test]
fn no_command_writes_over_its_input() {
    let folder = samples();
    folder.run("convert cellar.txt ./cellar.txt").assert_refused(&["choose another name"]);
    folder.run("render cellar.tmx tiles.png").assert_refused(&["choose another name"]);
    folder.run("check cellar.tmx --html tiles.tsx").assert_refused(&["choose another name"]);
    folder.run("convert cellar.txt out.tmx").assert_refused(&["only read"]);
}

#[test]
fn render_draws_a_maps_own_art_unless_told_not_to() {
    let folder = samples();
    let colours = |flags: &str| {
        assert_eq!(folder.run(&format!("render cellar.tmx out.png --scale 32 {flags}")).code, 0);
        let picture = image::open(folder.path("out.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (8 * 32, 6 * 32));
        [(1, 4), (0, 5), (2, 3), (3, 4)].map(|(x, y)| picture[(x * 32 + 16, y * 32 + 16)].0)
    };
    assert_eq!(colours(""), TILE_COLOURS);
    let [ground, wall, mud, water] = colours("--plain");
    assert!(
        ground != TILE_COLOURS[0] && ground[0] > wall[0] && mud[0] > mud[2] && water[2] > water[0]
    );
}
