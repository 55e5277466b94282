//! Links that hold a level, or name a lesson or a match.

use bevy::prelude::*;

use super::{page::FakePage, playing::level, rows};
use crate::app::Start;
use crate::app::host::address;
use crate::app::screen::Screen;
use crate::grid::Tile;
use crate::level::Level;

const STORED: &str = include_str!("../../../tests/core/stored/link-1.txt");

fn refusal(address: &str) -> String {
    address::parse(address).err().expect(address)
}

#[test]
fn every_address_names_what_it_opens() {
    let packed = address::of(&Start::Learn(Some(level(&["S.#", "%.G"])))).unwrap();
    for name in ["", "edit", "sandbox", "learn", "match", "play=maze", "lesson=terrain/2", &packed]
    {
        assert_eq!(address::of(&address::parse(name).unwrap()).unwrap(), name);
    }
}

#[test]
fn a_stored_link_of_format_1_opens_whole() {
    let Ok(Start::Play(level)) = address::parse(STORED.trim()) else { panic!("it did not open") };
    assert_eq!(rows(&level.grid), ["..#..", ".%..."]);
    assert_eq!((level.start(), level.goals()), (Some(Tile::new(0, 0)), vec![Tile::new(4, 0)]));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = STORED.trim();
    for end in "play=1.".len()..link.len() {
        assert!(refusal(&link[..end]).contains("damaged"), "cut at {end}");
    }
    let middle = link.len() / 2;
    let other = if link[middle..].starts_with('A') { "B" } else { "A" };
    assert!(refusal(&[&link[..middle], other, &link[middle + 1..]].concat()).contains("damaged"));
}

#[test]
fn a_link_that_leads_nowhere_says_why() {
    for (address, words) in [
        ("play=2.abc", "later release"),
        ("play=nowhere", "no level named `nowhere`"),
        ("play=caves:1:9999x9999", "4096"),
        ("lesson=99", "no lesson `99`"),
        ("match=maze", "a match needs"),
        ("top", "leads nowhere"),
        (&format!("play=1.{}", "A".repeat(9000)), "larger than a link may hold"),
    ] {
        assert!(refusal(address).contains(words), "{}", refusal(address));
    }
}

#[test]
fn a_shared_level_opens_as_it_was_left_and_a_large_one_is_refused() {
    let page = FakePage::default();
    let mut rig = page.open("learn");
    page.drop(&mut rig, &[("hall.txt", "S...G\n.....")]);
    rig.stroke([4, 0], [3, 0]);
    rig.stroke([2, 0], [2, 0]);
    rig.click_on("Share");
    let shared = page.seen().shared.take().unwrap();
    let opened = FakePage::default().open(&shared);
    assert!(opened.board() == ["..#..", "....."] && opened.shows("cost 44"));

    let mut rig = page.open("edit");
    page.drop(&mut rig, &[("caves.toml", &Level::open("caves:1:400x400").unwrap().to_toml())]);
    rig.click_on("Share");
    rig.click_on("A link to play it");
    assert!(rig.shows("too large for a link") && page.seen().shared.is_none());
}

#[test]
fn the_address_follows_the_screen_and_a_link_asks_before_losing_work() {
    let page = FakePage::default();
    let mut rig = page.open("lesson=8");
    rig.hit(KeyCode::Enter);
    assert_eq!(page.seen().address, "lesson=terrain/2");
    page.follow(&mut rig, "edit");
    rig.stroke([2, 2], [2, 2]);
    page.follow(&mut rig, "play=1.cut");
    rig.click_on("Close");
    page.follow(&mut rig, "match");
    assert!(rig.is_on(Screen::Edit));
    rig.click_on("Discard");
    assert!(rig.is_on(Screen::Match) && !page.seen().asks_before_leaving);
    assert_eq!(page.seen().address, "match");
}
