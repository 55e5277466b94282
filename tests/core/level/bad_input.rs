//! A file that cannot be read is refused with the cause and the line.

use footwork::level::Level;

use super::{png, tmx};
use crate::command::Scratch;

#[track_caller]
fn assert_refused(name: &str, contents: impl AsRef<[u8]>, line: Option<usize>, cause: &str) {
    let error = Level::from_bytes(name, contents.as_ref()).unwrap_err();
    assert!(error.to_string().starts_with(name) && error.cause.contains(cause), "{error}");
    assert_eq!(error.line, line, "{error}");
}

#[test]
fn a_bad_text_level_names_its_line() {
    assert_refused("a.txt", "...\n\n..\n", Some(3), "2 tiles, but the first has 3");
    assert_refused("a.txt", "...\n.x.\n", Some(2), "unknown tile 'x' in column 2");
    assert_refused("a.txt", "My level\n...\n", Some(1), "unknown tile 'M'");
    assert_refused("a.txt", " \n", Some(1), "no tiles");
    assert_refused("a.txt", b"...\n\xff\xfe\x00\x01", Some(2), "not UTF-8");
}

#[test]
fn a_moving_ai_map_must_match_its_header() {
    let map = |rows| format!("type octile\nheight 2\nwidth 2\nmap\n{rows}");
    assert_refused("a.map", map("..\n"), Some(5), "1 rows, but the header says height 2");
    assert_refused("a.map", map("..\n...\n"), Some(6), "header says width 2");
    assert_refused("a.map", "..\n..\n", Some(1), "begins with `type octile`");
}

#[test]
fn a_bad_native_level_names_its_line() {
    let refused = |keys: &str, cause| {
        assert_refused("a.toml", format!("map = '''\n...\n'''\n{keys}"), Some(4), cause);
    };
    refused("version = 2", "reads version 1");
    refused("marker = []", "unknown field `marker`");
    refused("corners = 'sometimes'", "expected one of `never`");
    refused("markers = [{ name = 'a', at = [3, 0] }]", "3,0 is off the map");
    refused("links = [{ from = [0, 0], to = [0, 0] }]", "its own tile");
    refused("terrains = { x = 300 }", "from 1 to 255");
    refused("expect = [{ from = 'a', to = 'b', within_percent = 5 }]", "needs `same_as`");
    assert_refused("a.toml", "name = 'a'\nmap = '''\n...\n.?.\n'''", Some(4), "unknown tile");
}

#[test]
fn maps_that_are_not_square_grids_are_refused_by_name() {
    for kind in ["staggered", "hexagonal"] {
        assert_refused("a.tmx", tmx(2, 2, "").replace("orthogonal", kind), Some(1), kind);
        let json = r#"{"orientation": "KIND", "width": 1, "height": 1, "tilewidth": 8,
                       "tileheight": 8, "layers": []}"#;
        assert_refused("a.tmj", json.replace("KIND", kind), None, kind);
    }
}

#[test]
fn other_bad_imports_name_their_cause() {
    let short =
        r#"<layer name="Walls" width="2" height="2"><data encoding="csv">1,1,1</data></layer>"#;
    assert_refused("a.tmx", tmx(2, 2, short), Some(2), "holds 3 tiles, not 2 × 2");
    let lost =
        r#"<objectgroup name="Walls"><object x="NaN" y="0" width="9" height="9"/></objectgroup>"#;
    assert_refused("a.tmx", tmx(2, 2, lost), None, "no number");
    assert_refused("a.json", "{\"units\":\n[]}", Some(2), "not a Tiled map");
    assert_refused("a.tmj", r#"{"width": "8"}"#, Some(1), "expected a whole number");
    assert_refused("a.png", png(2, 2, |_, _| [0; 3]), None, "every pixel is dark");
    assert_refused("a.bmp", "", None, ".toml .txt .map .png .tmx");
}

#[test]
fn a_level_that_is_not_there_exits_with_two() {
    let folder = Scratch::new();
    folder.run("check gone.tmx").assert_refused(&["gone.tmx"]);
    folder.run("render mace out.png").assert_refused(&["no such level", "maze"]);
    folder.run("render . out.png").assert_refused(&["this is a folder"]);
    folder.run("convert caves:x out.txt").assert_refused(&["caves:7"]);
}
