//! Whether two teams have the same level.

use super::{Report, check};

const ROAD: &str = ".....................";

/// Blue begins at the left end of a row and red at the right.
fn duel(map: &str, markers: &[(&str, &str, i32)]) -> Report {
    let starts = [("start", "blue", 0), ("start", "red", 20)];
    let entry = |(name, team, x): &(&str, &str, i32)| {
        let team = if team.is_empty() { String::new() } else { format!("team = '{team}',") };
        format!("{{ name = '{name}', {team} at = [{x}, 0] }},")
    };
    check(
        map,
        &format!("markers = [{}]", starts.iter().chain(markers).map(entry).collect::<String>()),
    )
}

#[test]
fn a_mirrored_level_is_fair_whatever_its_sides_are_called() {
    let report = duel(
        ROAD,
        &[
            ("west camp", "", 6),
            ("East_camp", "", 14),
            ("tower 1", "blue", 3),
            ("tower 2", "red", 17),
        ],
    );
    report.assert_none("unfair");
    assert_eq!(report.json["fairness"].as_array().unwrap().len(), 6);
}

#[test]
fn a_prize_nearer_to_one_team_is_unfair() {
    duel(ROAD, &[("gold", "", 8)]).assert_one(
        "unfair",
        &["warning at 8,0", "2.00 s for blue and 3.00 s for red", "by 1.00 s"],
    );
}

#[test]
fn different_prizes_do_not_make_up_for_each_other() {
    assert_eq!(duel(ROAD, &[("gold", "", 6), ("tin", "", 14)]).findings("unfair").len(), 2);
}

#[test]
fn a_marker_that_one_team_lacks_is_unfair() {
    let said = duel(ROAD, &[("tower", "blue", 3)]).said("unfair");
    assert!(said.iter().any(|it| it.contains("0.75 s for blue and none for red")), "{said:#?}");
}

#[test]
fn mud_on_one_side_gives_the_other_more_ground() {
    duel("..%%.................", &[])
        .assert_one("unfair", &["7 tiles for blue and 13 tiles for red"]);
}

#[test]
fn the_last_of_many_teams_counts_like_the_first() {
    let with_teams = |teams: usize| {
        let at = |team| if team + 1 == teams { 20 } else { 0 };
        let spawn =
            |team| format!("{{ name = 'spawn', team = 't{team}', at = [{}, 0] }},", at(team));
        check(ROAD, &format!("markers = [{}]", (0..teams).map(spawn).collect::<String>()))
    };
    assert!(with_teams(40).said("unfair").iter().any(|it| it.contains("t39")));
    with_teams(257).assert_one("cut-short", &["warning", "257 teams"]);
}
