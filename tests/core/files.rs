//! No command loses a file, and no message can harm a terminal.

use std::fs;

use crate::command::Scratch;

const ORDERS: &str = r#"{"units": [{"at": [0, 0], "to": [2, 0]}]}"#;
/// Each command that writes, with a name for its file.
const WRITERS: [(&str, &str); 5] = [
    ("render a.txt", "out.png"),
    ("path a.txt --picture", "out.png"),
    ("check a.txt --html", "out.html"),
    ("sim a.txt --orders orders.json --seconds 2 --trace", "out.jsonl"),
    ("convert a.txt", "out.toml"),
];

fn folder() -> Scratch {
    let folder = Scratch::new();
    folder.write("a.txt", "S.G\n").write("orders.json", ORDERS);
    folder
}

#[test]
fn another_file_is_replaced_only_by_force() {
    let folder = folder();
    let more = [("match --picture", "out.png"), ("play a.txt --record", "out.json")];
    for (command, out) in WRITERS.into_iter().chain(more) {
        folder.write(out, "precious").run(&format!("{command} {out}")).assert_refused(&["--force"]);
        assert_eq!(folder.read(out), "precious");
    }
    folder.write("fights.png", "precious").run("match --runs 1").assert_refused(&["fights.png"]);
    for (command, out) in WRITERS {
        assert_eq!(folder.write(out, "old").run(&format!("{command} {out} --force")).code, 0);
        assert_ne!(fs::read(folder.path(out)).unwrap(), b"old");
    }
}

#[test]
fn an_empty_file_and_own_output_are_replaced_but_not_a_level() {
    let folder = folder();
    for (command, out) in WRITERS {
        let run = || folder.run(&format!("{command} {out}")).code;
        folder.write(out, "");
        assert_eq!([run(), run()], [0, if out == "out.toml" { 2 } else { 0 }], "{command}");
    }
    assert_eq!([0; 2].map(|_| folder.run("convert a.txt level.png").code), [0, 2]);
    for version in [1, 2] {
        folder.write("game.json", format!(r#"{{"version":{version},"ticks":7}}"#));
        assert!(!folder.run("play a.txt --record game.json").stderr.contains("game.json"));
    }
    folder.write("game.json", r#"{"version":1,"tiles":7}"#);
    folder.run("play a.txt --record game.json").assert_refused(&["--force"]);
}

#[test]
fn an_input_is_never_replaced_by_any_of_its_names() {
    let folder = folder();
    folder.write("a.footwork.toml", "sizes = [1]");
    fs::hard_link(folder.path("a.txt"), folder.path("twin.txt")).unwrap();
    for input in ["./a.txt", "twin.txt", "a.footwork.toml", "orders.json"] {
        let run = folder.run(&format!("{} {input} --force", WRITERS[3].0));
        run.assert_refused(&["an input"]);
    }
}

#[test]
fn an_image_is_an_input_even_after_the_art_has_been_given_up() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        <imagelayer><image source="absent.png" width="8" height="8"/></imagelayer>
        <imagelayer><image source="art.png" width="8" height="8"/></imagelayer>
        <layer name="Walls" width="3" height="1"><data encoding="csv">1,0,0</data></layer></map>"#;
    let folder = folder();
    folder.write("map.tmx", map).run("render a.txt art.png");
    folder.run("render map.tmx art.png --force").assert_refused(&["an input"]);
}

#[test]
fn messages_name_no_rust_type() {
    let folder = folder();
    for (keys, words) in [
        ("markers = [3]", "expected keys with values"),
        ("markers = 3", "expected a list"),
        ("links = [{ from = 3, to = [1, 0] }]", "expected a list of 2"),
        ("sizes = [2.5]", "expected a whole number"),
        ("corners = 'round'", "unknown value `round`"),
    ] {
        let run = folder.write("b.toml", format!("map = 'S.G'\n{keys}")).run("path b.toml");
        run.assert_refused(&["line 2", words]);
    }
    folder.write("game.json", r#"{"version":1,"ticks":-1}"#);
    folder.run("replay game.json").assert_refused(&["a whole number from 0 up"]);
}

#[test]
fn messages_spell_out_controls_and_turns_of_direction() {
    let folder = folder();
    let name = r#""a\u001b[2J\u202e\n  error: b""#;
    folder.write("key.toml", format!("map = 'S.G'\n{name} = 1"));
    folder.write("name.toml", format!("map = 'S.G'\nname = {name}"));
    for run in [folder.run("path key.toml"), folder.run("check name.toml")] {
        let said = run.stdout + &run.stderr;
        assert!(said.contains(r"a\u{1b}[2J\u{202e}\n  error: b"), "{said}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs::{self, File, Permissions},
        io,
        os::unix::fs::PermissionsExt,
        path::PathBuf,
        process::Child,
    };

    use nix::{
        sys::signal::{Signal, kill},
        unistd::Pid,
    };

    use super::folder;
    use crate::command::Scratch;

    #[test]
    fn a_full_stderr_or_a_closed_stdout_changes_no_exit_code() {
        let folder = folder();
        folder.write("shut.txt", "S#G");
        for (arguments, code) in [("check absent.txt", 2), ("path shut.txt --steps --weight 2", 1)]
        {
            let (full, closed) = (File::create("/dev/full").unwrap(), io::pipe().unwrap().1);
            let status = folder.command(arguments).stderr(full).stdout(closed).status();
            assert_eq!(status.unwrap().code(), Some(code), "{arguments}");
        }
    }

    fn draft(folder: &Scratch) -> Option<PathBuf> {
        let mut files = fs::read_dir(folder.path(".")).unwrap().flatten();
        files.find(|file| file.file_name().to_string_lossy().starts_with('.')).map(|it| it.path())
    }

    /// Begins to replace a private file, and waits for the draft or the end.
    fn while_writing(folder: &Scratch) -> (Child, Option<PathBuf>) {
        folder.write("big.txt", (".".repeat(1000) + "\n").repeat(1000)).write("out.txt", "");
        fs::set_permissions(folder.path("out.txt"), Permissions::from_mode(0o600)).unwrap();
        let mut child = folder.command("convert big.txt out.txt").spawn().unwrap();
        loop {
            let draft = draft(folder);
            if draft.is_some() || child.try_wait().unwrap().is_some() {
                return (child, draft);
            }
        }
    }

    #[test]
    fn a_draft_is_as_private_as_its_file_and_outlives_no_interruption() {
        let folder = folder();
        let (mut child, seen) = while_writing(&folder);
        let facts = seen.as_ref().and_then(|draft| fs::metadata(draft).ok());
        if seen.is_some() {
            kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        }
        child.wait().unwrap();
        assert_eq!(draft(&folder), None);
        assert!(folder.read("out.txt") == folder.read("big.txt"));
        for facts in facts.into_iter().chain(fs::metadata(folder.path("out.txt"))) {
            assert_eq!(facts.permissions().mode() & 0o777, 0o600);
        }
    }
}
