//! What a level and a file of rules must be for a match.

use super::*;

fn refusal(rows: &[&str]) -> String {
    Match::new(&level(rows), &Setup::default()).err().expect("the level is refused")
}

#[test]
fn a_level_is_told_what_it_lacks() {
    assert_eq!(
        refusal(&["b..B...-......r"]),
        "a match needs one `core` marker of team `red`, and there are 0"
    );
    assert!(
        refusal(&["bb.B...-...R..r"]).ends_with("`spawn` marker of team `blue`, and there are 2")
    );
    assert!(refusal(&["B..b.......r..R"]).contains("`lane top`"));
    assert!(
        refusal(&["B..b...-.#.r..R"])
            .starts_with("`blue/spawn` at 3,0 is blocked, or cannot be reached")
    );
}

#[test]
fn lane_markers_may_be_listed_in_any_order() {
    let mut level = level(&["B..b..-....-....-..r..R"]);
    level.markers.reverse();
    let lane = &Match::new(&level, &Setup::default()).unwrap().0.field.lanes[0];
    assert_eq!(
        [0, 6, 11, 16].map(|progress| lane.next_stop(Side::Blue, progress).x),
        [6, 16, 20, 20]
    );
    assert_eq!(lane.next_stop(Side::Red, 0).x, 16);
}

#[test]
fn the_usual_map_is_its_own_mirror_image() {
    let level = Level::built_in(USUAL_LEVEL).unwrap();
    let mirrored = |tile: Tile| Tile::new(level.grid.width() - 1 - tile.x, tile.y);
    assert!(
        level
            .grid
            .tiles()
            .all(|tile| level.grid.terrain(tile) == level.grid.terrain(mirrored(tile)))
    );
    for marker in &level.markers {
        assert!(
            level
                .markers
                .iter()
                .any(|twin| twin.name == marker.name && twin.at == mirrored(marker.at))
        );
    }
    assert_eq!(Match::new(&level, &Setup::default()).unwrap().0.field.lanes.len(), 3);
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_their_line() {
    for (good, bad, cause) in [
        (
            "every_seconds = 20",
            "every_seconds = 0",
            "`every_seconds` must be from 5 to 3600, not 0",
        ),
        ("speed = 24", "speed = nan", "`speed` must be from 0.5 to 60, not NaN"),
        ("version = 1", "version = 2", "`version` must be 1, not 2"),
        ("length =", "lenght =", "unknown field `lenght`"),
    ] {
        let line = crate::files::line_at(Rules::STANDARD, Rules::STANDARD.find(good).unwrap());
        let error = Rules::parse("rules.toml".as_ref(), &Rules::STANDARD.replacen(good, bad, 1))
            .unwrap_err();
        assert!(error.cause.starts_with(cause) && error.line == Some(line), "{error}");
    }
}

#[test]
fn towers_with_numbers_and_sides_in_their_names_are_built() {
    let mut level = level(&[
        "...........................", //
        "...........................",
        "b...B....t...-...T....R...r",
        "...........................",
        "...........................",
    ]);
    let towers = level.markers.iter_mut().filter(|marker| marker.name == "tower");
    towers.zip(["Tower 1", "mid_tower"]).for_each(|(tower, name)| tower.name = name.into());
    let field = Match::new(&level, &Setup::default()).unwrap().0.field;
    assert_eq!(field.towers.len(), 2);
}
