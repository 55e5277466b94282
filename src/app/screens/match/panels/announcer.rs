//! Announces what changes the match, in large letters.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke, StrokeKind};

use super::{Dialog, class_name};
use crate::app::render::palette::{self, BAD, GOLD};
use crate::app::screens::r#match::{CurrentMatch, Happened};
use crate::app::ui::{Gui, widgets::lettering};
use crate::moba::{Event, Kind, Side};

const SECONDS: f32 = 3.5;
const MOST_SHOWN: usize = 3;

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
    news.extend(told.map(|(words, side)| (words, [BAD, GOLD][side], SECONDS)));
    if current.game.frailty() > 1.0 && !std::mem::replace(has_called_overtime, true) {
        news.push((
            "Overtime: towers and cores grow weaker from now on".into(),
            palette::TEXT,
            SECONDS * 1.5,
        ));
    }
    news.drain(..news.len().saturating_sub(MOST_SHOWN));
}

/// The words for a death that matters, and the side that suffered it.
fn tell(current: &CurrentMatch, event: Event) -> Option<(String, Side)> {
    let Event::Died { victim, kind, side, by, .. } = event else { return None };
    let game = &current.game;
    let words = match kind {
        Kind::Hero(class) if game.player == Some(by) => {
            format!("You defeated the {side} {}!", class_name(class))
        }
        Kind::Hero(class) if game.player != Some(victim) => {
            format!("The {side} {} is down", class_name(class))
        }
        Kind::Tower => {
            let lane = game.fighters[victim].lane;
            let name = format!("{} lane", game.field.lanes[lane].name);
            if game.is_breached(side, lane) {
                format!("The {} is open to the {side} core!", name.trim())
            } else {
                format!("A {side} tower fell in the {}", name.trim())
            }
        }
        _ => return None,
    };
    Some((words, side))
}

pub(super) fn show(
    gui: Gui,
    (current, announcer, dialog): (Res<CurrentMatch>, Res<Announcer>, Res<Dialog>),
) {
    if *dialog != Dialog::None || current.is_over() {
        return;
    }
    let (painter, free, game) = (gui.painter(), gui.free(), &current.game);
    for ((words, colour, seconds), line) in announcer.news.iter().zip([30.0, 62.0, 94.0]) {
        let colour = colour.gamma_multiply((seconds * 2.0).min(1.0));
        lettering(&painter, free.center_top() + egui::vec2(0.0, line), 24.0, colour, words);
    }
    let Some(me) = current.me() else { return };
    if let Some(tick) = game.hero(me.id).and_then(|hero| hero.respawns_at) {
        let seconds = current.seconds_until(tick);
        painter.rect_filled(free, 0, palette::NIGHT.gamma_multiply(0.35));
        lettering(
            &painter,
            free.lerp_inside([0.5, 0.3]),
            34.0,
            palette::TEXT,
            &format!("You are down. Back in {seconds}"),
        );
    } else if me.health_share() < 0.3 {
        for width in [6.0, 12.0, 20.0, 30.0] {
            painter.rect_stroke(
                free,
                0,
                Stroke::new(width, Color32::RED.gamma_multiply(0.13)),
                StrokeKind::Inside,
            );
        }
    }
}
