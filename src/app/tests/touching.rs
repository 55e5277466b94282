//! Fingers, and a phone's screen.

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui::{Pos2, vec2};

use super::{
    Rig,
    page::FakePage,
    playing::{YARD, level},
};
use crate::app::render::View;
use crate::app::{Reporter, Start};
use crate::grid::Tile;

impl Rig {
    /// Puts fingers down, moves each along its track, and lifts them.
    pub(crate) fn swipe(&mut self, tracks: &[[Pos2; 2]]) {
        let window = self.window().0;
        for (phase, end) in
            [(TouchPhase::Started, 0), (TouchPhase::Moved, 1), (TouchPhase::Ended, 1)]
        {
            for (track, id) in tracks.iter().zip(0..) {
                let position = Vec2::new(track[end].x, track[end].y);
                self.send(TouchInput { phase, position, window, force: None, id });
                self.frames(2);
            }
        }
    }
}

#[test]
fn a_tap_sends_the_hero_and_a_tap_on_a_button_does_not() {
    let mut rig = Rig::with_lone_hero(YARD);
    rig.swipe(&[[rig.place_of_text("Findings"); 2]]);
    assert!(rig.hero().goal().is_none() && rig.shows("FINDINGS"));
    let place = rig.place_of(Tile::new(9, 2));
    rig.swipe(&[[place, place + vec2(3.0, 2.0)]]);
    assert_eq!(rig.hero().goal(), Some(Tile::new(9, 2)));
}

#[test]
fn in_a_game_the_ground_stays_under_a_finger_and_nobody_is_sent() {
    let mut rig = Rig::on_a_plain();
    let from = rig.get::<View>().free().center();
    let (point, to) = (rig.get::<View>().to_point(from), from + vec2(-90.0, 40.0));
    rig.swipe(&[[from, to]]);
    assert!(rig.get::<View>().to_screen(point).distance(to) < 0.1);
    assert_eq!(rig.hero().goal(), None);
}

#[test]
fn in_the_editor_one_finger_draws_and_two_zoom() {
    let mut rig = Rig::game(Start::Edit(level(&["S..................G"; 1])));
    rig.swipe(&[[[2, 0], [4, 0]].map(|tile| rig.place_of(tile.into()))]);
    let (middle, zoom) = (rig.place_of(Tile::new(10, 0)), rig.get::<View>().zoom());
    let track = |side: f32| [40.0, 80.0].map(|reach| middle + vec2(side * reach, 0.0));
    rig.swipe(&[track(-1.0), track(1.0)]);
    assert!((rig.get::<View>().zoom() / zoom - 2.0).abs() < 0.01);
    assert!(rig.place_of(Tile::new(10, 0)).distance(middle) < 0.1);
    assert_eq!(rig.board(), ["..###..............."]);
}

#[test]
fn on_a_phone_the_buttons_are_in_reach_and_the_map_has_room() {
    let screens: [(&str, &[&str]); 3] = [
        ("edit", &["Menu", "Redo", "Share", "Brush", "Findings", "Save report"]),
        ("lesson=lists", &["Menu", "Skip", "Restart", "Finish", "closed"]),
        ("learn=maze", &["Menu", "Ground", "Finish"]),
    ];
    for (address, labels) in screens {
        let mut rig = FakePage::default().open(address);
        rig.insert_resource(Reporter(|_| Ok(String::new())));
        for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
            rig.resize(width, height, 3.0);
            rig.frames(4);
            for label in labels {
                let place = rig.place_of_text(label);
                assert!(place.x < width - 15.0 && place.y < height - 5.0, "{label} at {place}");
            }
            let map = rig.get::<View>().free().size();
            assert!(map.min_elem() > 200.0, "{address} leaves {map}");
        }
    }
}
