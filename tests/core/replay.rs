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
fn a_damaged_replay_is_refused_with_the_cause() {
    let with = |key: &str, value: Value| {
        let mut game = game();
        game[key] = value;
        game.to_string()
    };
    for (text, cause) in [
        (String::new(), "not a whole replay"),
        (game().to_string()[..60].to_owned(), "not a whole replay"),
        (with("version", json!(2)), "version 2"),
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
