//! `footwork match`.

use crate::command::Scratch;

/// A designer's first map: one lane, and no towers.
const DUEL: &str = r#"
map = '''
..............................
..............................
..............................
..............................
..............................
'''
markers = [
    { name = "Spawn", team = "Blue", at = [0, 2] },
    { name = "Core", team = "Blue", at = [5, 2] },
    { name = "Lane_Mid", at = [15, 2] },
    { name = "Core", team = "Red", at = [24, 2] },
    { name = "Spawn", team = "Red", at = [29, 2] },
]
"#;

#[test]
fn a_seeded_match_ends_with_nobody_stuck_and_is_the_same_again() {
    let scratch = Scratch::new();
    let run = scratch.run("match --seed 7 --json");
    let result = run.json();
    assert!(["blue", "red"].contains(&result["winner"].as_str().unwrap()));
    assert!((180.0..900.0).contains(&result["seconds"].as_f64().unwrap()));
    assert_eq!((run.code, result["stuck_units"].as_u64()), (0, Some(0)));

    let runs = scratch.run("match --seed 6 --runs 2 --json").json();
    assert_eq!(runs["matches"][1], result);
    assert_ne!(runs["matches"][0], result);
}

#[test]
fn hard_bots_beat_easy_ones_on_either_side() {
    let winner =
        |bots: &str| Scratch::new().run(&format!("match --json {bots}")).json()["winner"].clone();
    assert_eq!(winner("--blue hard --red easy"), "blue");
    assert_eq!(winner("--blue easy --red hard"), "red");
}

#[test]
fn runs_on_a_designers_map_give_win_rates_and_a_picture() {
    let scratch = Scratch::new();
    let result = scratch.write("duel.toml", DUEL).run("match duel.toml --runs 3 --json").json();
    let count = |side: &str| {
        result["matches"].as_array().unwrap().iter().filter(|it| it["winner"] == side).count()
    };
    assert_eq!(count("blue") + count("red"), 3);
    assert_eq!(result["win_rates"]["blue"], count("blue") as f64 / 3.0);
    let picture = image::open(scratch.path("fights.png")).unwrap().into_rgb8();
    assert!(
        picture.pixels().any(|pixel| pixel[0] > pixel[1].saturating_add(80)),
        "there is no heat"
    );
}

#[test]
fn on_a_mirrored_map_neither_side_nor_base_is_favoured_and_nobody_is_stuck() {
    let scratch = Scratch::new();
    let run =
        scratch.write("duel.toml", DUEL).run("match duel.toml --runs 100 --swap-sides --json");
    let result = run.json();
    for rate in [&result["win_rates"]["blue"], &result["bases"]["blue"]["rate"]] {
        assert!((0.37..=0.63).contains(&rate.as_f64().unwrap()), "{rate}");
    }
    let [low, high] = [0, 1].map(|end| result["win_intervals"]["blue"][end].as_f64().unwrap());
    assert!((0.18..0.2).contains(&(high - low)), "{low} {high}");
    assert_eq!(result["stuck_units"], 0);
}

#[test]
fn swapping_sides_tells_a_better_base_from_a_better_side() {
    let towers = [8, 11].map(|x| format!("{{ name = 'tower', team = 'blue', at = [{x}, 0] }},"));
    let unfair = DUEL.replace("markers = [", &format!("markers = [{}", towers.concat()));
    let scratch = Scratch::new();
    let result = scratch
        .write("map.toml", unfair)
        .run("match map.toml --runs 20 --swap-sides --json")
        .json();
    let wins = |wins: &serde_json::Value| wins.as_u64().unwrap();
    assert!(wins(&result["bases"]["blue"]["wins"]) >= 17, "{}", result["bases"]);
    assert!((7..=13).contains(&wins(&result["wins"]["blue"])), "{}", result["wins"]);
}

#[test]
fn a_draft_rates_each_hero_by_the_matches_in_which_one_side_has_more_of_it() {
    let scratch = Scratch::new();
    let rules = scratch.run("match --print-rules").stdout.replace("speed = 4.3", "speed = 0.5");
    scratch.write("duel.toml", DUEL).write("rules.toml", rules);
    let result = scratch.run("match duel.toml --rules rules.toml --runs 20 --draft --json").json();
    let rate = |hero: &str| result["heroes"][hero]["rate"].as_f64().unwrap();
    assert!(rate("brute") < 0.3 && rate("mage") > 0.5, "{}", result["heroes"]);
}

#[test]
fn edited_rules_take_effect_and_a_draw_is_a_failure() {
    let scratch = Scratch::new();
    let rules = scratch
        .run("match --print-rules")
        .stdout
        .replace("limit_seconds = 1200", "limit_seconds = 12");
    let run = scratch.write("rules.toml", rules).run("match --rules rules.toml --json");
    assert_eq!(run.code, 1);
    assert!(run.json()["winner"].is_null());
    assert_eq!(run.json()["seconds"], 12.0);
    assert_eq!(run.json()["draw"], "out-of-time");
    assert!(run.stderr.contains("time ran out at 0:12. Towers standing: blue 6, red 6"));
}

#[test]
fn bad_input_is_refused_before_any_match_is_played() {
    let scratch = Scratch::new();
    scratch.run("match maze").assert_refused(&["maze", "`core` marker"]);
    scratch.run("match --runs 0").assert_refused(&["--runs"]);
    scratch.run("match --runs 9999 --picture no/where.png").assert_refused(&["no such folder"]);
    scratch
        .write("rules.toml", "\n[dash]\nspeed = -1")
        .run("match --rules rules.toml")
        .assert_refused(&["rules.toml, line 3"]);
}

#[test]
fn stored_rules_of_format_1_are_still_played_by() {
    let rules = include_str!("../stored/rules-1.toml")
        .replace("limit_seconds = 1200", "limit_seconds = 20");
    let run = Scratch::new().write("rules.toml", rules).run("match --rules rules.toml --json");
    assert_eq!(run.json()["seconds"], 20.0);
}
