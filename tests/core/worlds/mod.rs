//! `footwork check` on a whole game: its maps, its keys and doors, and its project.

mod dungeons;
mod imported;
mod project;
mod questions;
mod random;
mod warps;

use serde_json::Value;

use crate::command::{Run, Scratch};

/// A native level. Each marker is the inside of an inline table.
fn level(map: &str, markers: &[&str]) -> String {
    let markers: String = markers.iter().map(|marker| format!("{{ {marker} }},\n")).collect();
    format!("map = '''\n{map}\n'''\nmarkers = [{markers}]\n")
}

/// A folder `game` with these files.
fn game(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::new();
    for (name, text) in files {
        let file = folder.path(&format!("game/{name}"));
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    folder
}

fn check(folder: &Scratch, what: &str) -> Run {
    folder.run(&format!("check {what} --no-crowd --json"))
}

impl Run {
    /// Every error and warning, as `cave: error broken-warp at 3,1: the message`.
    fn faults(&self) -> Vec<String> {
        let json = self.json();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let of_level = |level: &Value| -> Vec<_> {
            let all = level["findings"].as_array().unwrap().iter();
            let line = |it: &Value| {
                let [severity, kind, message] =
                    ["severity", "kind", "message"].map(|key| text(&it[key]));
                let (name, at) = (text(&level["name"]), &it["at"]);
                format!("{name}: {severity} {kind} at {},{}: {message}", at[0], at[1])
            };
            all.filter(|it| it["severity"] != "note").map(line).collect()
        };
        json["levels"].as_array().unwrap().iter().flat_map(of_level).collect()
    }

    /// Asserts that the errors and warnings begin like these, one for one.
    #[track_caller]
    fn assert_faults(&self, beginnings: &[&str]) {
        let faults = self.faults();
        let fit = faults.iter().zip(beginnings).all(|(fault, it)| fault.starts_with(it));
        assert!(fit && faults.len() == beginnings.len(), "{faults:#?}");
    }
}
