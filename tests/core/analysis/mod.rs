//! `footwork check`.

mod changes;
mod command;
mod expectations;
mod fairness;
mod narrows;
mod properties;
mod reach;

use serde_json::Value;

use crate::command::Scratch;

/// A native level: a drawing, whose indentation does not count, and more keys.
pub fn level(map: &str, keys: &str) -> String {
    format!("map = '''\n{map}\n'''\n{keys}")
}

/// What `check --json` says of one level.
pub struct Report {
    pub code: i32,
    pub json: Value,
}

pub fn check(map: &str, keys: &str) -> Report {
    check_with(map, keys, "--no-crowd")
}

pub fn check_with(map: &str, keys: &str, flags: &str) -> Report {
    let folder = Scratch::new();
    let run = folder.write("a.toml", level(map, keys)).run(&format!("check a.toml --json {flags}"));
    Report { code: run.code, json: run.json()["levels"][0].take() }
}

impl Report {
    pub fn findings(&self, kind: &str) -> Vec<&Value> {
        self.json["findings"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).collect()
    }

    /// The findings of one kind, each as `error at 3,1: message; fix`.
    pub fn said(&self, kind: &str) -> Vec<String> {
        let sentence = |finding: &Value| {
            let [severity, message, fix] =
                ["severity", "message", "fix"].map(|key| finding[key].as_str().unwrap());
            format!("{severity} at {},{}: {message}; {fix}", finding["at"][0], finding["at"][1])
        };
        self.findings(kind).into_iter().map(sentence).collect()
    }

    /// Asserts that there is one finding of this kind, and that it holds all of `words`.
    #[track_caller]
    pub fn assert_one(&self, kind: &str, words: &[&str]) {
        let said = self.said(kind);
        assert!(said.len() == 1 && words.iter().all(|word| said[0].contains(word)), "{said:#?}");
    }

    #[track_caller]
    pub fn assert_none(&self, kind: &str) {
        assert_eq!(self.said(kind), [""; 0]);
    }
}
