//! What each tool draws.

use super::*;
use crate::grid::{Corners, Cost, Link, Mover, Terrain};
use crate::search::Pathfinder;

const ROOM: [&str; 4] = ["......"; 4];

fn drawn(mut pen: Pen, before: &[&str], tiles: &[[i32; 2]]) -> Vec<String> {
    let mut draft = draft(before);
    draw(&mut pen, &mut draft, tiles);
    rows(&draft.level().grid)
}

#[test]
fn a_brush_leaves_no_gap_however_fast_it_moves() {
    let after = drawn(pen(Tool::Brush), &ROOM, &[[0, 0], [4, 0], [4, 3]]);
    assert_eq!(after, ["#####.", "....#.", "....#.", "....#."]);
}

#[test]
fn a_wide_brush_paints_what_of_it_is_on_the_map() {
    let mut brush = pen(Tool::Brush);
    (brush.width, brush.terrain) = (3, Terrain::Water);
    assert_eq!(drawn(brush, &ROOM, &[[-1, 0], [1, 0]]), ["~~~...", "~~~...", "......", "......"]);
}

#[test]
fn a_line_keeps_only_where_the_drag_ended() {
    let after = drawn(pen(Tool::Line), &[",,,,", "%%%%"], &[[0, 0], [3, 1], [2, 0]]);
    assert_eq!(after, ["###,", "%%%%"]);
}

#[test]
fn a_slanting_wall_leaks_under_no_corner_rule() {
    for end in 0..9 {
        let mut draft = draft(&["..........."; 7]);
        draw(&mut pen(Tool::Line), &mut draft, &[[1, 0], [1 + end, 6]]);
        let nimble = Mover { corners: Corners::Always, ..Mover::default() };
        let path =
            Pathfinder::new(&draft.level().grid, nimble).find(Tile::new(0, 6), &[Tile::new(10, 0)]);
        assert!(path.is_none(), "{:#?}", rows(&draft.level().grid));
    }
}

#[test]
fn a_rectangle_is_an_outline_or_filled_from_any_corner() {
    let corners = [[4, 3], [1, 0]];
    assert_eq!(
        drawn(pen(Tool::Rectangle), &ROOM, &corners),
        [".####.", ".#..#.", ".#..#.", ".####."]
    );
    let mut filled = pen(Tool::Rectangle);
    filled.fills_rectangles = true;
    assert_eq!(drawn(filled, &ROOM, &corners), [".####."; 4]);
}

#[test]
fn a_rectangle_drawn_around_the_map_walls_it_in() {
    let after = drawn(pen(Tool::Rectangle), &ROOM, &[[-3, -2], [9, 9]]);
    assert_eq!(after, ["######", "#....#", "#....#", "######"]);
}

#[test]
fn a_fill_stops_at_other_terrain_and_at_diagonals() {
    let mut fill = pen(Tool::Fill);
    fill.terrain = Terrain::MUD;
    let after = drawn(fill, &["..#.", ".#..", ",..."], &[[0, 0], [3, 2]]);
    assert_eq!(after, ["%%#.", "%#..", ",..."]);
}

#[test]
fn a_click_beside_the_map_changes_nothing_with_any_tool() {
    use Tool::*;
    for tool in [Brush, Line, Rectangle, Fill, Marker, Link] {
        let mut draft = draft(&ROOM);
        draw(&mut pen(tool), &mut draft, &[[-2, 1], [-1, 2]]);
        assert!(!draft.can_undo(), "{tool:?}");
    }
}

#[test]
fn erasing_paints_plain_ground() {
    let mut draft = draft(&["####", "#~~#", "%%%%"]);
    stroke(&mut pen(Tool::Rectangle), &mut draft, Intent::Erase, &[[0, 0], [2, 2]]);
    assert_eq!(rows(&draft.level().grid), ["...#", "...#", "...%"]);
}

#[test]
fn markers_are_placed_carried_and_removed() {
    let (mut draft, mut pen) = (draft(&["S..G"]), pen(Tool::Marker));
    (pen.marker_name, pen.marker_team) = ("core ".into(), " blue".into());
    draw(&mut pen, &mut draft, &[[1, 0]]);
    draw(&mut pen, &mut draft, &[[3, 0], [1, 0], [2, 0]]);
    assert_eq!(markers(draft.level()), ["start 0,0", "goal 2,0", "blue/core 1,0"]);
    stroke(&mut pen, &mut draft, Intent::Erase, &[[0, 0]]);
    assert_eq!(markers(draft.level()), ["goal 2,0", "blue/core 1,0"]);
}

#[test]
fn each_team_has_one_start_but_any_number_of_goals() {
    let (mut draft, mut pen) = (draft(&["S...G"]), pen(Tool::Marker));
    draw(&mut pen, &mut draft, &[[3, 0]]);
    pen.marker_name = "start".into();
    draw(&mut pen, &mut draft, &[[1, 0]]);
    pen.marker_team = "red".into();
    draw(&mut pen, &mut draft, &[[2, 0]]);
    assert_eq!(markers(draft.level()), ["start 1,0", "goal 4,0", "goal 3,0", "red/start 2,0"]);
}

#[test]
fn a_link_drawn_again_replaces_the_old_one_and_goes_with_either_end() {
    let (mut draft, mut pen) = (draft(&ROOM), pen(Tool::Link));
    draw(&mut pen, &mut draft, &[[2, 2]]);
    assert!(!draft.can_undo(), "a link needs two tiles");
    draw(&mut pen, &mut draft, &[[0, 0], [3, 3], [9, 1]]);
    (pen.link_cost, pen.links_both_ways) = (Cost(40), false);
    draw(&mut pen, &mut draft, &[[5, 1], [0, 0]]);
    let (from, to) = (Tile::new(5, 1), Tile::new(0, 0));
    assert_eq!(draft.level().grid.links(), [Link { from, to, cost: Cost(40), two_way: false }]);
    stroke(&mut pen, &mut draft, Intent::Erase, &[[0, 0]]);
    assert_eq!(draft.level().grid.links(), []);
}

#[test]
fn picking_takes_up_a_marker_before_the_terrain_under_it() {
    let (level, mut pen) = (level(&["S%"]), pen(Tool::Line));
    pen.pick(&level, Tile::new(0, 0));
    assert_eq!((pen.tool, pen.marker_name.as_str()), (Tool::Marker, "start"));
    pen.pick(&level, Tile::new(1, 0));
    assert_eq!((pen.tool, pen.terrain), (Tool::Brush, Terrain::MUD));
}
