//! Levels that are more than whole tiles get the verdict that their game would give.

mod agreement;
mod markers;
mod outside;
mod shapes;
mod sides;
mod teleporters;

use serde_json::Value;

use crate::{analysis::Report, command::Scratch, imports::Map};

/// What `check` says of a Tiled map, which it must also say of the native level made from that.
#[track_caller]
fn check_map(map: &Map, sidecar: &str) -> Report {
    let folder = Scratch::new();
    folder.write("a.tmx", map.text()).write("a.footwork.toml", sidecar);
    assert_eq!(folder.run("convert a.tmx b.toml").code, 0);
    let [imported, native] = ["a.tmx", "b.toml"].map(|file| {
        let run = folder.run(&format!("check {file} --json --no-crowd"));
        Report { code: run.code, json: run.json()["levels"][0].take() }
    });
    for key in ["findings", "routes", "blocked"] {
        assert_eq!(imported.json[key], native.json[key], "{key}");
    }
    imported
}

/// What `path --json` says of a native level.
fn path(map: &str, keys: &str, flags: &str) -> Value {
    let folder = Scratch::new();
    folder.write("a.toml", crate::analysis::level(map, keys));
    folder.run(&format!("path a.toml --json {flags}")).json()
}

impl Report {
    /// The time of the first route, which is from the start.
    fn seconds(&self) -> Option<f64> {
        self.json["routes"][0]["seconds"].as_f64()
    }
}
