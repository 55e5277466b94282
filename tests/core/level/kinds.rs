//! Kinds of unit in level files, and `path` and `check` for one of them.

use footwork::level::Level;

use crate::command::Scratch;

const RIVER: &str = "\
map = '''
S.~#.G
..~...
..~%..
'''

# Who else comes by.
[[kinds]]
name = \"Otter\"
speed = 2.0
costs = { water = 2, mud = 0 } # it hates mud

[[kinds]]
name = \"raft\"
size = 2
costs = { water = 1 }
";

fn with_river(first_lines: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("river.toml", format!("{first_lines}\n{RIVER}"));
    scratch
}

#[test]
fn every_search_finds_the_way_of_the_kind_that_it_is_asked_about() {
    let scratch = with_river("");
    for algorithm in ["astar", "dijkstra", "fast"] {
        let cost = |kind: &str| {
            let run = scratch
                .run(&format!("path river.toml --json --algorithm {algorithm} --kind {kind}"));
            run.json()["cost"].as_u64()
        };
        assert_eq!(
            ["walker", "flyer", "swimmer", "otter"].map(cost),
            [None, Some(50), Some(58), Some(68)]
        );
    }
    let drawing = scratch.run("path river.toml --kind flyer").stdout;
    assert!(drawing.starts_with("S****G\n..~...\n"), "{drawing}");
}

#[test]
fn a_kind_has_its_own_size() {
    let run = with_river("").run("path river.toml --kind raft --to 4,0 --json");
    assert_eq!(run.json()["path"][3], serde_json::json!([3, 1]));
    assert_eq!(run.json()["path"][4], serde_json::json!([4, 1]));
}

#[test]
fn a_flyer_crosses_shapes_and_fences() {
    let scratch = Scratch::new();
    scratch.write("yard.toml", "map = 'S...G'\nshapes = [{ line = [[2.2, -1], [2.2, 2]] }]");
    assert_eq!(scratch.run("path yard.toml --kind swimmer").code, 1);
    assert_eq!(scratch.run("path yard.toml --kind flyer --json").json()["cost"], 40);
}

#[test]
fn check_judges_the_level_for_one_kind() {
    let scratch = with_river("");
    let code = |options| scratch.run(&format!("check river.toml --no-crowd {options}")).code;
    assert_eq!(["", "--kind otter", "--kind boat"].map(code), [1, 0, 1]);
}

#[test]
fn a_promise_about_a_kind_holds_at_its_costs_and_speed() {
    for (limit, is_broken) in [(3.4, false), (3.3, true)] {
        let promise =
            format!("{{ from = 'start', to = 'goal', kind = 'otter', within_seconds = {limit} }}");
        let scratch = with_river(&format!("expect = [{promise}]"));
        for options in ["", "--kind OTTER"] {
            let report =
                scratch.run(&format!("check river.toml --no-crowd --json {options}")).stdout;
            assert_eq!(report.contains("over its limit"), is_broken, "{report}");
        }
    }
}

#[test]
fn what_one_kind_must_not_reach_is_no_excuse_for_the_player() {
    let scratch =
        with_river("expect = [{ from = 'start', to = 'goal', kind = 'cart', reachable = false }]");
    let code = |options| scratch.run(&format!("check river.toml --no-crowd {options}")).code;
    assert_eq!(["", "--kind cart"].map(code), [1, 0]);
}

#[test]
fn a_kind_that_is_unknown_or_makes_no_sense_is_refused() {
    let scratch = with_river("");
    for command in ["path", "check"] {
        let run = scratch.run(&format!("{command} river.toml --kind oter"));
        run.assert_refused(&["river.toml", "`oter`", "Otter, raft, walker, flyer"]);
    }
    scratch.run("path river.toml --kind boat").assert_refused(&["0,0", "boat"]);
    for (line, cause) in [
        ("kinds = [{ name = 'a', costs = { lava = 1 } }]", "unknown terrain `lava`"),
        ("kinds = [{ name = 'a', speed = -1 }]", "speed"),
        ("kinds = [{ name = ' ' }]", "needs a name"),
        ("expect = [{ from = 'start', to = 'goal', kind = 'bat' }]", "`bat`"),
    ] {
        scratch.write("bad.toml", format!("map = 'SG'\n{line}"));
        scratch.run("path bad.toml").assert_refused(&["line 2", cause]);
    }
}

#[test]
fn kinds_are_saved_with_their_comments_and_missed_by_other_formats() {
    let scratch = with_river("");
    let level = Level::open(scratch.path("river.toml")).unwrap();
    assert_eq!(Level::from_bytes("copy.toml", level.to_toml().as_bytes()).unwrap(), level);
    level.save(scratch.path("river.toml")).unwrap();
    assert!(scratch.read("river.toml").ends_with(&RIVER[RIVER.find("# Who").unwrap()..]));

    let run = scratch.run("convert river.toml river.txt");
    assert!((run.stdout + &run.stderr).contains("the kinds of unit"));
}
