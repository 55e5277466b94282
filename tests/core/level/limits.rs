//! Small files that ask for a great deal are refused without getting it.
#![cfg(target_os = "linux")]

use std::process::{Command, Output};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

use super::{compress, packed_layer, png, tmx};
use crate::command::Scratch;

/// Less than any of these files would take if it were believed, in KiB.
const MEMORY_CAP: u32 = 48 << 10;

fn check_under_cap(name: &str, contents: impl AsRef<[u8]>) -> Output {
    let folder = Scratch::new();
    Command::new("sh")
        .args(["-c", &format!(r#"ulimit -d {MEMORY_CAP} && exec "$0" check "$1""#)])
        .arg(env!("CARGO_BIN_EXE_footwork"))
        .arg(folder.write(name, contents).path(name))
        .output()
        .unwrap()
}

#[track_caller]
fn assert_refused_under_cap(name: &str, contents: impl AsRef<[u8]>, cause: &str) {
    let output = check_under_cap(name, contents);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && message.contains(cause), "{name}: {message}");
}

#[test]
fn an_oversized_header_is_refused() {
    assert_refused_under_cap("a.map", "height 900000000\nwidth 900000000\nmap\n", "4096");
    assert_refused_under_cap("a.tmx", tmx(100_000, 100_000, ""), "4096");
    assert_refused_under_cap("a.tmx", tmx(1, 1, &packed_layer(8000, 8000, "", &[])), "4096");
    assert_refused_under_cap("a.png", png(4097, 1, |_, _| [0; 3]), "4096");
    assert_refused_under_cap("a.txt", ".".repeat(4097), "4096");
    let tmj = r#"{"width": 99999, "height": 99999, "tilewidth": 8, "tileheight": 8, "layers": []}"#;
    assert_refused_under_cap("a.tmj", tmj, "4096");
    let ldtk = r#"{"defs": {}, "levels": [{"identifier": "A", "pxWid": 8, "pxHei": 8,
        "layerInstances": [{"__identifier": "Walls", "__cWid": 8000, "__cHei": 8000,
        "__gridSize": 8, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]}]}]}"#;
    assert_refused_under_cap("a.ldtk", ldtk, "4096");
}

#[test]
fn a_layer_is_not_unpacked_past_its_size() {
    let zeros = vec![0; 2 * MEMORY_CAP as usize * 1024];
    for compression in ["zlib", "gzip"] {
        let layer = packed_layer(8, 8, compression, &compress(compression, &zeros));
        assert_refused_under_cap("a.tmx", tmx(8, 8, &layer), "more than its");
    }
    // A frame that asks for a window of 2 GiB, and blocks that each repeat a byte 2¹⁷ times.
    let frame = [&b"\x28\xb5\x2f\xfd\x00\xa8"[..], &b"\x02\x00\x10\x01".repeat(20_000)].concat();
    let layer = packed_layer(8, 8, "zstd", &frame);
    assert_refused_under_cap("a.tmx", tmx(8, 8, &layer), "more than its");
}

#[test]
fn too_many_layers_are_refused_before_any_is_unpacked() {
    let layers = packed_layer(4096, 4096, "zlib", &[]).repeat(5);
    assert_refused_under_cap("a.tmx", tmx(4096, 4096, &layers), "past the limit");
    let level = r#"{"identifier": "A", "pxWid": 4096, "pxHei": 4096,
        "layerInstances": [{"__identifier": "Walls", "__cWid": 4096, "__cHei": 4096,
        "__gridSize": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]}]}"#;
    let project = format!(r#"{{"defs": {{}}, "levels": [{}]}}"#, [level; 5].join(","));
    assert_refused_under_cap("a.ldtk", project, "past the limit");
}

#[test]
fn a_pictures_colour_profile_is_not_unpacked_without_end() {
    let mut picture = Vec::new();
    let mut encoder = PngEncoder::new(&mut picture);
    encoder.set_icc_profile(vec![0; MEMORY_CAP as usize * 1024]).unwrap();
    encoder.write_image(&[255, 0], 2, 1, ExtendedColorType::L8).unwrap();
    let report = check_under_cap("a.png", picture).stdout;
    assert!(String::from_utf8_lossy(&report).contains("2 × 1 tiles, 1 blocked"));
}

#[test]
fn endless_nesting_is_refused() {
    let groups = "<group>".repeat(20_000) + &"</group>".repeat(20_000);
    assert_refused_under_cap("a.tmx", tmx(1, 1, &groups), "nested");
    assert_refused_under_cap("a.tmj", r#"{"layers": ["#.repeat(20_000), "recursion");
    assert_refused_under_cap("a.toml", "map = ".to_owned() + &"[".repeat(20_000), "recursion");
}
