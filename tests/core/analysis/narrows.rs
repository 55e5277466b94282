//! Leaks, gaps, chokepoints and jams.

use super::{check, check_with};

/// Two rooms with a door of some width in the wall between them, from row 3 down.
fn two_rooms(door: usize) -> String {
    let row = |y| {
        let (start, goal) = if y == 6 { ('S', 'G') } else { ('.', '.') };
        let wall = if (3..3 + door).contains(&y) { '.' } else { '#' };
        format!(".{start}............{wall}............{goal}.\n")
    };
    (0..13).map(row).collect()
}

#[test]
fn a_diagonal_wall_leaks_under_one_corner_rule() {
    let map = "S..#
               ..#.
               .#..
               #...";
    check(map, "").assert_one("diagonal-leak", &["warning at 2,0", "3 places", "`never` stops"]);
    let cutting = check(map, "corners = 'always'");
    cutting.assert_one("diagonal-leak", &["units squeeze", "wall on 2,0; 1,1 and 0,2"]);
    cutting.assert_none("sealed-area");
}

#[test]
fn a_squeeze_matters_only_if_the_way_round_is_long() {
    check(
        "S....
         ##...
         ..##.
         .....",
        "",
    )
    .assert_none("diagonal-leak");
    check(
        "S............
         ##...........
         ..##########.
         .............",
        "",
    )
    .assert_one("diagonal-leak", &["note at 2,1", "long way round"]);
}

#[test]
fn a_door_stops_the_sizes_that_are_wider_than_it() {
    assert_eq!(check(&two_rooms(2), "sizes = [2]").code, 0);
    let report = check(&two_rooms(2), "sizes = [2, 3]");
    report.assert_one("narrow-gap", &["error at 14,", "size 3", "`goal`", "open the wall at 14,"]);
    assert_eq!(report.findings("narrow-gap")[0]["fix_tiles"].as_array().unwrap().len(), 1);
}

#[test]
fn sizes_that_nobody_asked_for_get_only_notes() {
    check(&two_rooms(2), "").assert_one("narrow-gap", &["note", "size 3"]);
    check_with(&two_rooms(2), "", "--no-crowd --size 3").assert_one("narrow-gap", &["error"]);
    check("S.G", "sizes = [2]").assert_one("narrow-gap", &["error", "fits nowhere"]);
}

#[test]
fn a_door_is_one_chokepoint_of_its_own_width() {
    for door in 1..=6 {
        let report = check(&two_rooms(door), "");
        report.assert_one("chokepoint", &["note at 14,", "no way round"]);
        assert_eq!(report.findings("chokepoint")[0]["width"], door);
    }
}

#[test]
fn each_of_two_doors_knows_the_way_round() {
    let mut rows: Vec<_> = two_rooms(1).lines().map(str::to_owned).collect();
    rows[11] = rows[11].replace('#', ".");
    let said = check(&rows.join("\n"), "").said("chokepoint");
    assert!(said.len() == 2 && said.iter().all(|it| it.contains("takes 4.5 s")), "{said:#?}");
}

#[test]
fn a_door_behind_pillars_is_still_a_chokepoint() {
    let map = "..........#.......
               .....##.#.#.......
               .....##...#.......
               S.................
               .....##...#.......
               .....##.#.#.......
               ..........#.......";
    let said = check(map, "").said("chokepoint");
    assert!(said.iter().any(|it| it.contains("at 10,3: a passage 1 tile wide")), "{said:#?}");
}

#[test]
fn a_pillar_is_no_chokepoint() {
    let hall = two_rooms(0).replacen('#', ".", 6).replacen('#', "P", 1).replace('#', ".");
    check(&hall.replace('P', "#"), "").assert_none("chokepoint");
}

#[test]
fn a_crowd_jams_at_a_door_and_not_in_the_open() {
    let report = check_with(&two_rooms(1), "", "--crowd 40");
    assert_eq!(
        (&report.json["crowd"]["units"], &report.json["crowd"]["arrived"]),
        (&40.into(), &40.into())
    );
    let jam = report.findings("congestion")[0];
    assert!(jam["at"][0].as_i64().unwrap().abs_diff(14) <= 3, "{jam}");
    assert_eq!(jam["fix_tiles"][0][0], 14, "{jam}");

    check_with(&two_rooms(0).replace('#', "."), "", "--crowd 8").assert_none("congestion");
}

#[test]
fn units_that_do_not_arrive_say_why() {
    let report = check_with(&format!("S{}G", ".".repeat(16)), "", "");
    assert_eq!(report.json["crowd"]["arrived"], 0);
    report.assert_one("not-arrived", &["warning", "2 of 2 units", "no room to pass"]);
}

#[test]
fn a_walk_too_long_for_the_crowd_is_not_passed_in_silence() {
    let report = check_with(&format!("S{}G", "b".repeat(16)), "[terrains]\nb = 255", "");
    assert!(report.said("cut-short")[0].contains("no crowd was sent"), "{}", report.json);
}
