//! `footwork replay`, and what `footwork play` says before it opens a window.

use serde_json::{Value, json};

use crate::command::Scratch;

const LEVEL: &str = "version = 1\nname = 'Yard'\nmap = '''\n..#..\n..#..\n.....\n'''\n";

/// One unit walks round the wall. The fingerprint is yet to be filled in.
fn game() -> Value {
    let spec = json!({"at": [0, 0], "size": 1, "speed": 4.0, "team": 0});
    let commands = json!([
        [0, {"spawn": [{"spec": spec, "role": "hero"}]}],
        [3, {"order": [[[0, 1]], {"move": [4, 0]}]}],
    ]);
    json!({"version": 1, "ticks": 30, "fingerprint": "", "level": LEVEL, "game": {"play": commands}})
}

#[test]
fn a_replay_fails_unless_it_ends_on_its_fingerprint() {
    let (scratch, mut game) = (Scratch::new(), game());
    let replay =
        |game: &Value| scratch.write("game.json", game.to_string()).run("replay game.json --json");
    let first = replay(&game);
    assert_eq!((first.code, &first.json()["same"]), (1, &json!(false)));

    game["fingerprint"] = first.json()["fingerprint"].clone();
    let second = replay(&game);
    assert_eq!(second.code, 0);
    assert_eq!([&second.json()["ticks"], &second.json()["units"]], [30, 1]);

    game["game"]["play"][1][0] = json!(4);
    assert_eq!(replay(&game).code, 1);
}

#[test]
fn a_replay_of_format_1_says_so_and_converts_only_if_it_ends_as_recorded() {
    let (scratch, mut game) = (Scratch::new(), game());
    let afresh = scratch.write("old.json", game.to_string()).run("replay old.json --json");
    assert!(afresh.stderr.contains("played afresh"));
    scratch.run("convert old.json new.json").assert_refused(&["old.json", "CHANGELOG.md"]);

    game["fingerprint"] = afresh.json()["fingerprint"].clone();
    assert_eq!(
        scratch.write("old.json", game.to_string()).run("convert old.json new.json").code,
        0
    );
    let new: Value = serde_json::from_str(&scratch.read("new.json")).unwrap();
    assert!(["ticks", "fingerprint", "game"].iter().all(|key| new[key] == game[key]));
    let run = scratch.run("replay new.json --json");
    assert_eq!((run.code, &run.json()["version"], run.stderr.as_str()), (0, &json!(2), ""));
}

#[test]
fn a_whole_match_takes_under_two_megabytes_and_its_footage_has_its_winner() {
    let scratch = Scratch::new();
    let played = scratch.run("match --seed 3 --record match.json --json").json();
    let saved = scratch.read("match.json");
    assert!(saved.len() < 2_000_000, "{}", saved.len());
    let again = scratch.run("replay match.json --json");
    assert_eq!((again.code, &again.json()["winner"]), (0, &played["winner"]));
    assert!(played["winner"].is_string());

    let mut damaged: Value = serde_json::from_str(&saved).unwrap();
    let data = damaged["footage"][1]["data"].as_str().unwrap().replacen('A', "B", 3);
    damaged["footage"][1]["data"] = json!(data);
    scratch
        .write("match.json", damaged.to_string())
        .run("replay match.json")
        .assert_refused(&[&format!("damaged at tick {}", damaged["footage"][0]["frames"])]);
}

/// These were saved by earlier releases. However units move now, what they hold does not change.
#[test]
fn stored_replays_of_each_format_keep_their_results() {
    macro_rules! stored {
        ($name:literal) => {
            include_str!(concat!("stored/", $name))
        };
    }
    for (text, known) in [
        (stored!("play-1.json"), json!({"version": 1, "ticks": 150, "units": 3})),
        (stored!("play-2.json"), json!({"version": 2, "ticks": 150, "units": 3})),
        (stored!("match-1.json"), json!({"version": 1, "ticks": 395})),
        (
            stored!("match-2.json"),
            json!({"version": 2, "ticks": 395, "units": 5, "winner": "blue"}),
        ),
    ] {
        let stored: Value = serde_json::from_str(text).unwrap();
        let result = Scratch::new().write("game.json", text).run("replay game.json --json").json();
        assert_eq!(result["recorded"], stored["fingerprint"]);
        known
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&result[key], value, "{key}"));
    }
}

#[test]
fn a_damaged_replay_is_refused_with_the_cause() {
    let with = |key: &str, value: Value| {
        let mut game = game();
        game[key] = value;
        game.to_string()
    };
    for (text, cause) in [
        (String::new(), "not a whole replay"),
        (game().to_string()[..60].to_owned(), "not a whole replay"),
        (with("version", json!(3)), "version 3"),
        (with("version", json!(2)), "footage is not as long"),
        (with("ticks", json!(2)), "after its last tick"),
        (with("ticks", json!(u64::MAX)), "limit"),
        (with("level", json!(LEVEL.replace(".....", "..?.."))), "'?'"),
    ] {
        Scratch::new()
            .write("game.json", text)
            .run("replay game.json")
            .assert_refused(&["game.json", cause]);
    }
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "game")))]
fn without_a_display_the_commands_that_need_none_are_named() {
    let scratch = Scratch::new();
    scratch.write("game.json", game().to_string());
    for arguments in ["", "play", "replay game.json --watch"] {
        scratch.run(arguments).assert_refused(&["cannot open a window", "path, scen, sim"]);
    }
}

#[test]
fn play_refuses_bad_input_before_it_opens_a_window() {
    let scratch = Scratch::new();
    scratch.write("ragged.txt", "...\n..\n").write("solid.txt", "##\n").write("yard.toml", LEVEL);
    scratch.run("play ragged.txt").assert_refused(&["ragged.txt, line 2"]);
    scratch.run("play solid.txt").assert_refused(&["solid.txt", "no open tile"]);
    scratch.run("play yard.toml --record gone/game.json").assert_refused(&["no such folder"]);
    scratch.run("play yard.toml --record yard.toml").assert_refused(&["an input"]);
    assert_eq!(scratch.read("yard.toml"), LEVEL);
}
