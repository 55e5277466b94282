//! Uses the lessons and the search view by mouse and keys, without a window.

use bevy::prelude::*;

use crate::app::Start;
use crate::app::render::{Board, View};
use crate::app::screen::Screen;
use crate::app::search_view::{SearchView, heat::Heat};
use crate::app::tests::Rig;
use crate::explain::{Study, lesson::Lesson};
use crate::grid::{Terrain, Tile};
use crate::level::Level;

fn level(rows: &[&str]) -> Level {
    Level::from_bytes("test.txt", rows.join("\n").as_bytes()).unwrap()
}

fn search_view(rows: &[&str]) -> Rig {
    Rig::game(Start::Learn(Some(level(rows))))
}

fn lesson(title: &str) -> Rig {
    let mut rig = Rig::game(Start::Menu);
    rig.click_on("Learn A*");
    let number = Lesson::all().iter().position(|it| it.title.to_string() == title).unwrap() + 1;
    rig.click_on(&format!("{number}.  {title}"));
    rig
}

fn study(rig: &Rig) -> &Study {
    &rig.get::<SearchView>().study
}

fn drag(rig: &mut Rig, from: [i32; 2], to: [i32; 2]) {
    let [from, to] = [from, to].map(|tile| rig.place_of(tile.into()));
    rig.drag(MouseButton::Left, from, to);
}

fn heat_maps(rig: &mut Rig) -> usize {
    rig.world_mut().query::<&Heat>().iter(rig.world()).count()
}

#[test]
fn the_first_lesson_is_done_by_dragging_the_goal() {
    let mut rig = lesson("10 and 14");
    assert!(!rig.shows("Done"));
    drag(&mut rig, [5, 3], [4, 3]);
    assert!(rig.shows("Done") && rig.shows("cost 38"));
    rig.click_on("Next");
    assert!(rig.shows("PAGE 2 OF 2"));
}

#[test]
fn a_goal_that_is_dragged_past_the_answer_does_not_do_the_task() {
    let mut rig = lesson("10 and 14");
    rig.point_at(rig.place_of(Tile::new(5, 3)));
    rig.holding(MouseButton::Left, |rig| {
        for x in [5, 4, 3] {
            rig.point_at(rig.place_of(Tile::new(x, 3)));
            rig.frames(3);
            assert!(!rig.shows("Done"));
        }
    });
    assert!(!rig.shows("Done") && rig.shows("The whole path costs 28."));
    assert!(rig.get::<super::progress::DonePages>().is_empty());
}

#[test]
fn a_lesson_on_goals_adds_one_with_the_left_button() {
    let mut rig = lesson("The nearest of several goals");
    rig.hit(KeyCode::Enter);
    rig.click_tile(MouseButton::Left, Tile::new(5, 5));
    assert!(rig.shows("The new goal, on 5,5, wins."));
}

#[test]
fn the_open_list_is_shown_at_any_width() {
    let mut rig = lesson("No path");
    for (width, height) in [(1280.0, 720.0), (950.0, 600.0), (800.0, 500.0), (390.0, 844.0)] {
        rig.resize(width, height, 1.0);
        assert!(rig.shows("1 open, 0 closed"), "at {width}");
    }
}

#[test]
fn a_quiz_hides_the_answer_and_takes_a_click_on_it() {
    let mut rig = lesson("G, H and F");
    rig.tap(KeyCode::Period);
    assert!(study(&rig).step() == 1 && rig.shows("hidden while you choose"));
    rig.click_tile(MouseButton::Left, Tile::new(0, 0));
    assert!(rig.shows("0,0 is not on the open list"));
    rig.click_tile(MouseButton::Left, Tile::new(2, 2));
    assert!(study(&rig).step() == 2 && rig.shows("Done"));
}

#[test]
fn enter_leads_through_every_page_to_the_search_view_and_escape_leads_out() {
    let mut rig = lesson("10 and 14");
    for lesson in Lesson::all().iter().flat_map(|lesson| lesson.pages.iter().map(move |_| lesson)) {
        assert!(rig.shows(&lesson.title.to_string()));
        rig.tap(KeyCode::Enter);
    }
    assert!(rig.shows("Compare two"));
    rig.tap(KeyCode::Escape);
    rig.tap(KeyCode::Escape);
    assert_eq!(**rig.get::<State<Screen>>(), Screen::Menu);
}

#[test]
fn the_units_of_a_lesson_walk_when_told() {
    let mut rig = lesson("Units in each other's way");
    rig.click_on("Walk");
    rig.run_until(|rig| rig.shows("2 arrived") && rig.shows("Done"));
}

#[test]
fn the_search_steps_both_ways_and_plays_to_its_end() {
    let mut rig = search_view(&["S...G"]);
    rig.click_on("Restart");
    assert!(rig.shows("Only the start, 0,0, is open"));
    rig.click_on("Step");
    rig.tap(KeyCode::Period);
    rig.tap(KeyCode::Comma);
    assert!(rig.shows("Closed 0,0 with F = 40; 1,0 is new") && rig.shows("1 open, 1 closed"));
    rig.tap(KeyCode::Space);
    rig.run_until(|rig| rig.shows("cost 40, 5 tiles examined"));
}

#[test]
fn the_result_follows_painting_dragging_and_new_goals() {
    let mut rig = search_view(&["S...G", ".....", "....."]);
    drag(&mut rig, [2, 0], [2, 1]);
    assert!(rig.shows("cost 68"));
    drag(&mut rig, [0, 0], [0, 2]);
    assert!(rig.shows("cost 54"));
    rig.click_tile(MouseButton::Right, Tile::new(1, 2));
    assert!(rig.shows("cost 10"));
    rig.click_on("Mud");
    rig.click_tile(MouseButton::Left, Tile::new(2, 0));
    assert_eq!(rig.get::<Board>().grid().terrain(Tile::new(2, 0)), Terrain::MUD);
}

#[test]
fn pointing_at_a_tile_shows_its_sum() {
    let mut rig = search_view(&["S...G"]);
    let place = rig.place_of(Tile::new(1, 0));
    rig.point_at(place);
    rig.run_until(|rig| rig.shows("F = G + H = 10 + 30 = 40"));
}

#[test]
fn two_searches_share_one_level_whichever_side_is_painted() {
    let mut rig = search_view(&["..S.G", ".....", "....."]);
    rig.click_on("Compare two");
    assert!(rig.shows("A*, octile: cost 20, 3 tiles") && rig.shows("Dijkstra: cost 20"));
    let (tile, spread) = (Tile::new(3, 0), rig.get::<SearchView>().spread);
    rig.click_tile(MouseButton::Left, spread.place(1, tile));
    assert!(rig.shows("A*, octile: cost 40") && rig.shows("Dijkstra: cost 40"));
    assert_eq!(rig.get::<Board>().grid().terrain(tile), Terrain::Wall);
}

#[test]
fn a_large_level_is_a_heat_map_until_the_view_is_near() {
    let mut rig = Rig::game(Start::Learn(Level::open("caves:1:128x128").ok()));
    assert_eq!(heat_maps(&mut rig), 1);
    let near = Rect::from_center_size(study(&rig).start().centre(), Vec2::splat(8.0));
    rig.world_mut().resource_mut::<View>().frame(near);
    rig.frames(3);
    assert!(heat_maps(&mut rig) == 0 && rig.shows("G0"));
}

#[test]
fn one_key_shows_the_last_search_of_a_running_game() {
    let mut rig = Rig::game(Start::Play(level(&["S..#..", "......"])));
    rig.tap(KeyCode::KeyL);
    assert!(rig.shows("send it somewhere"));
    rig.click_tile(MouseButton::Right, Tile::new(5, 1));
    rig.run_until(|rig| rig.shows("0,0 to 5,1: cost 54"));
    rig.tap(KeyCode::KeyL);
    assert!(!rig.shows("0,0 to 5,1") && heat_maps(&mut rig) == 0);
}

#[test]
fn no_way_out_throws_a_painted_map_away_unasked() {
    let (_folder, file) = crate::app::tests::file_holding("pond.txt", "S~G");
    let ways: [&dyn Fn(&mut Rig); 4] = [
        &|rig| rig.hit(KeyCode::Escape),
        &|rig| rig.click_on("Menu"),
        &|rig| rig.click_on("All lessons"),
        &|rig| rig.drop_file(&file),
    ];
    let mut rig = search_view(&["S...G", "....."]);
    drag(&mut rig, [2, 0], [2, 0]);
    for leave in ways {
        leave(&mut rig);
        rig.click_on("Cancel");
        assert_eq!(rig.board(), ["..#..", "....."]);
    }
    rig.hit(KeyCode::Escape);
    rig.click_on("Keep it in the editor");
    assert!(rig.is_on(Screen::Edit) && rig.shows("unsaved"));
    assert_eq!(rig.board(), ["..#..", "....."]);
}
