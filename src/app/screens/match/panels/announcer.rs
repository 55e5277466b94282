//! Announces what changes the match, in large letters.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Stroke, StrokeKind};

use super::{
    Dialog,
    places::{MARGIN, Places},
    words::class_name,
};
use crate::app::render::palette::{self, BAD, GOLD};
use crate::app::screens::r#match::{CurrentMatch, Happened};
use crate::app::ui::{Gui, Notices};
use crate::moba::{Event, Kind, Side};

const SECONDS: f32 = 3.5;
const MOST_SHOWN: usize = 2;
const PADDING: egui::Vec2 = egui::vec2(20.0, 6.0);

#[derive(Resource, Default)]
pub(crate) struct Announcer {
    /// Each with its colour, and the seconds that it has left.
    news: Vec<(String, Color32, f32)>,
    has_called_overtime: bool,
}

pub(super) fn listen(
    (current, time): (Res<CurrentMatch>, Res<Time>),
    mut happened: MessageReader<Happened>,
    mut announcer: ResMut<Announcer>,
) {
    let Announcer { news, has_called_overtime } = &mut *announcer;
    news.retain_mut(|(_, _, seconds)| {
        *seconds -= time.delta_secs();
        *seconds > 0.0
    });
    let told = happened.read().filter_map(|event| tell(&current, **event));
    news.extend(told.map(|(words, colour)| (words, colour, SECONDS)));
    if current.game.frailty() > 1.0 && !std::mem::replace(has_called_overtime, true) {
        news.push((
            "Overtime: towers and cores grow weaker from now on".into(),
            palette::TEXT,
            SECONDS * 1.5,
        ));
    }
    news.drain(..news.len().saturating_sub(MOST_SHOWN));
}

/// The words for an event that matters, and their colour. The feed has all other kills.
fn tell(current: &CurrentMatch, event: Event) -> Option<(String, Color32)> {
    let game = &current.game;
    Some(match event {
        Event::Died { kind: Kind::Hero(class), side, by, .. } if current.is_me(by) => {
            (format!("You defeated the {side} {}!", class_name(class)), GOLD)
        }
        Event::Died { kind: Kind::Tower, victim, side, .. } => {
            let lane = game.fighters[victim].lane;
            let name = format!("{} lane", game.field.lanes[lane].name);
            let words = if game.is_breached(side, lane) {
                format!("The {} is open to the {side} core!", name.trim())
            } else {
                format!("A {side} tower fell in the {}", name.trim())
            };
            (words, [BAD, GOLD][side])
        }
        Event::Answered { hero } if game.fighters[hero].side == Side::Blue => {
            (format!("Your {} is on the way", class_name(game.hero(hero)?.class)), palette::TEXT)
        }
        Event::AltarStirs => {
            let seconds = game.rules.altar?.warning_seconds.seconds();
            (format!("The altar wakes in {seconds:.0} seconds"), GOLD)
        }
        Event::AltarWoke => ("The altar is awake: hold it for a giant".into(), GOLD),
        Event::AltarClaimed { side } => (format!("A giant marches for {side}!"), [GOLD, BAD][side]),
        _ => return None,
    })
}

pub(super) fn show(
    gui: Gui,
    (current, announcer, dialog): (Res<CurrentMatch>, Res<Announcer>, Res<Dialog>),
    notices: Res<Notices>,
) {
    if *dialog != Dialog::None || current.is_over() {
        return;
    }
    let (painter, free) = (gui.painter(), gui.free());
    let places = Places::within(free);
    // Below the notices and, where it lies at the top, the minimap.
    let top = if places.is_narrow { places.minimap_room.y + MARGIN } else { 0.0 };
    let font = FontId::proportional(if places.is_compact { 15.0 } else { 20.0 });
    let mut at = free.center_top() + egui::vec2(0.0, notices.height() + top + MARGIN);
    for (words, colour, seconds) in &announcer.news {
        let mut painter = painter.clone();
        painter.set_opacity((seconds * 2.0).min(1.0));
        let words = painter.layout(words.clone(), font.clone(), *colour, free.width() - PADDING.x);
        let plate = Align2::CENTER_TOP.anchor_size(at, words.size() + PADDING);
        painter.rect_filled(plate, 6, palette::NIGHT.gamma_multiply(0.85));
        painter.galley(plate.min + PADDING / 2.0, words, *colour);
        at.y = plate.bottom() + 3.0;
    }
    if current.is_low_on_health() {
        for width in [6.0, 12.0, 20.0, 30.0] {
            let glow = Stroke::new(width, Color32::RED.gamma_multiply(0.13));
            painter.rect_stroke(free, 0, glow, StrokeKind::Inside);
        }
    }
}
