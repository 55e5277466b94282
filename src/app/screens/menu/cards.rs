//! The levels on the menu, each as a card with its picture.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, FontId, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2,
};

use crate::app::Start;
use crate::app::host::{Host, Purpose};
use crate::app::levels::open::Browse;
use crate::app::render::{Thumbnail, palette};
use crate::app::screen::{Go, Screen};
use crate::app::ui::widgets;
use crate::level::{Level, Recipe, Style};

const GAP: f32 = 10.0;
const TITLE_HEIGHT: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cards>().add_systems(OnEnter(Screen::Menu), deal);
}

#[derive(Resource, Default)]
pub(super) struct Cards(Vec<Card>);

struct Card {
    title: String,
    level: Level,
    picture: Thumbnail,
}

impl Card {
    fn new(title: String, level: Level) -> Self {
        Self { title, picture: Thumbnail::of(&level.grid), level }
    }

    fn show(&mut self, ui: &mut Ui, size: egui::Vec2) -> Response {
        let (place, response) = ui.allocate_exact_size(size, Sense::click());
        let edge =
            if response.hovered() || response.has_focus() { palette::GOLD } else { palette::EDGE };
        ui.painter().rect(place, 6, palette::RAISED, Stroke::new(1.5, edge), StrokeKind::Inside);
        let room = place.with_max_y(place.max.y - TITLE_HEIGHT + 4.0).shrink(5.0);
        let picture = egui::Rect::from_center_size(
            room.center(),
            widgets::fitted(self.picture.aspect(), room.size()),
        );
        widgets::picture(ui.painter(), self.picture.texture(ui.ctx()), picture);
        let title = place.center_bottom() - vec2(0.0, TITLE_HEIGHT / 2.0 + 1.0);
        let font = FontId::proportional((size.x / 8.5).min(14.0));
        ui.painter_at(place).text(title, Align2::CENTER_CENTER, &self.title, font, palette::TEXT);
        response.on_hover_text(&self.level.description)
    }
}

/// The generated levels are new each time.
fn deal(mut cards: ResMut<Cards>) {
    let now = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    let seed = u64::from(now.subsec_micros() % 10_000);
    let built_in = Level::built_in_names().filter_map(Level::built_in);
    let generated = Style::ALL.map(|style| {
        let mut level = Recipe::new(style, seed).generate();
        level.description =
            format!("Grown from a seed. `footwork play {}` opens it again.", level.name);
        Card::new(format!("Random {style}"), level)
    });
    cards.0 = built_in.map(|level| Card::new(level.name.clone(), level)).chain(generated).collect();
}

impl Cards {
    /// In so many rows, and below them the way to the player's own levels.
    pub(super) fn show(&mut self, ui: &mut Ui, rows: usize, host: &Host, commands: &mut Commands) {
        let columns = self.0.len().div_ceil(rows).max(1);
        let width = ((ui.available_width() - 2.0 + GAP) / columns as f32 - GAP).min(220.0);
        let size = vec2(width, width * 0.56 + TITLE_HEIGHT).floor();
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        widgets::caption(ui, "Choose a level for free play");
        for row in self.0.chunks_mut(columns) {
            ui.horizontal(|ui| {
                for card in row {
                    if card.show(ui, size).clicked() {
                        commands.write_message(Go(Start::Play(card.level.clone())));
                    }
                }
            });
        }
        ui.horizontal_wrapped(|ui| own_levels(ui, host, commands));
    }
}

fn own_levels(ui: &mut Ui, host: &Host, commands: &mut Commands) {
    for (label, purpose) in [("Open files", Purpose::Files), ("Open a folder", Purpose::Folder)] {
        if ui.button(label).clicked() {
            commands.write_message(Browse::here(purpose));
        }
    }
    let promise = if host.page().is_some() { " Nothing is uploaded." } else { "" };
    let words = format!("Or drop your own map here, with its tilesets.{promise}");
    ui.label(RichText::new(words).small().weak());
}
