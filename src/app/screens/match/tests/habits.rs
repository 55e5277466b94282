//! What a MOBA player's hands expect.

use bevy::{
    prelude::{MouseButton::*, *},
    window::{CursorIcon, CustomCursor, WindowFocused, WindowOccluded},
};

use super::{cooldown, game, look_at, me, outer_tower, playing, point_ahead};
use crate::app::input::Minimap;
use crate::app::render::View;
use crate::app::screen::Screen;
use crate::app::screens::r#match::{Aim, CurrentMatch, Dialog, Seat};
use crate::app::tests::Rig;
use crate::moba::{Ability, Intent};

#[test]
fn whatever_interrupts_an_aim_does_not_cast_it() {
    let interruptions: [(fn(&mut Rig), Dialog); 4] = [
        (|rig| rig.tap(Right), Dialog::None),
        (
            |rig| {
                rig.tap(KeyCode::F1);
                rig.tap(KeyCode::F1);
            },
            Dialog::None,
        ),
        (
            |rig| {
                let window = rig.window().0;
                rig.send(WindowFocused { window, focused: false });
            },
            Dialog::Pause,
        ),
        (
            |rig| {
                let window = rig.window().0;
                rig.send(WindowOccluded { window, occluded: true });
            },
            Dialog::Pause,
        ),
    ];
    for (interrupt, dialog) in interruptions {
        let mut rig = playing();
        point_ahead(&mut rig);
        rig.holding(KeyCode::KeyQ, |rig| {
            rig.frames(2);
            assert_eq!(*rig.get::<Aim>(), Aim::Held(Ability::Bolt));
            interrupt(rig);
        });
        let then = game(&rig).now();
        rig.frames(6);
        assert_eq!(
            (*rig.get::<Dialog>(), game(&rig).now() == then),
            (dialog, dialog != Dialog::None)
        );
        if dialog == Dialog::Pause {
            rig.click_on("Resume");
        }
        assert!(game(&rig).now() > then && cooldown(&rig, Ability::Bolt) == 0);
    }
}

#[test]
fn an_order_by_left_click_on_the_minimap_leaves_the_view_alone() {
    let mut rig = playing();
    let home = me(&rig).position;
    look_at(&mut rig, home);
    let moves_the_view = |rig: &mut Rig| {
        let corner = |rig: &Rig| rig.get::<View>().to_point(default());
        let before = corner(rig);
        rig.point_at(rig.get::<Minimap>().0.center());
        rig.update();
        rig.holding(Left, |rig| rig.frames(4));
        corner(rig) != before
    };
    rig.tap(KeyCode::KeyA);
    assert!(!moves_the_view(&mut rig));
    assert!(matches!(me(&rig).intent, Intent::AttackMove(_)));
    rig.click_on("G");
    assert!(!moves_the_view(&mut rig));
    assert!(moves_the_view(&mut rig), "a plain click still does");
}

#[test]
fn shift_queues_walks() {
    let mut rig = playing();
    let [first, second] = [(4, -4), (0, -4)].map(|(x, y)| me(&rig).tile().offset(x, y));
    rig.click_tile(Right, first);
    rig.holding(KeyCode::ShiftLeft, |rig| rig.click_tile(Right, second));
    rig.run_until(|rig| me(rig).tile() == first);
    rig.run_until(|rig| me(rig).tile() == second);
}

#[test]
fn the_top_of_a_tower_can_be_clicked_and_the_cursor_says_so() {
    let cursor = |rig: &mut Rig| {
        let window = rig.window().0;
        match rig.world().get::<CursorIcon>(window) {
            Some(CursorIcon::Custom(CustomCursor::Image(image))) => {
                image.rect.map(|it| it.min.x / 32)
            }
            _ => None,
        }
    };
    let mut rig = playing();
    point_ahead(&mut rig);
    assert_eq!(cursor(&mut rig), Some(0));
    let (tower, foot) = (outer_tower(&rig).id, outer_tower(&rig).position);
    look_at(&mut rig, foot);
    rig.click(Right, rig.get::<View>().to_screen(foot - Vec2::Y * 2.5));
    rig.frames(2);
    assert_eq!((me(&rig).intent, cursor(&mut rig)), (Intent::Attack(tower), Some(1)));
    rig.press(KeyCode::KeyW);
    rig.frames(2);
    assert_eq!(cursor(&mut rig), Some(2));
    rig.tap(KeyCode::KeyP);
    rig.frames(3);
    assert_eq!(cursor(&mut rig), None);
}

#[test]
fn either_way_out_of_a_match_asks_first() {
    for (way, screen) in [("Give up", Screen::Match), ("Main menu", Screen::Menu)] {
        let mut rig = playing();
        for answer in ["Play on", "Give up"] {
            assert_eq!(rig.get::<CurrentMatch>().seat, Seat::Player);
            rig.tap(KeyCode::KeyP);
            rig.click_on(way);
            rig.click_on(answer);
        }
        assert_eq!(**rig.get::<State<Screen>>(), screen);
        assert!(screen == Screen::Menu || *rig.get::<Dialog>() == Dialog::Lobby);
    }
}

#[test]
fn tab_shows_the_scores_while_it_is_held_and_leaves_space_alone() {
    let mut rig = playing();
    rig.holding(KeyCode::Tab, |rig| {
        rig.frames(3);
        assert!(rig.shows("Assists") && rig.shows("Brute"));
    });
    rig.tap(KeyCode::Space);
    assert!(!rig.shows("Assists") && *rig.get::<Dialog>() == Dialog::None);
}
