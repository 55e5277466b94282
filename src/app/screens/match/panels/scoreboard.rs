//! Every hero's score: while its key is held, and in the result.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::words::class_name;
use crate::app::render::palette;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props, team_colour};
use crate::app::ui::{Gui, widgets};
use crate::moba::Hero;

pub(super) const WIDTH: f32 = 660.0;
const NAME_WIDTH: f32 = 104.0;
const COLUMN_WIDTH: f32 = 56.0;
const SPACING: f32 = 8.0;

/// A narrow window has room only for the first few.
const COLUMNS: [(&str, fn(&Hero) -> u32); 8] = [
    ("Kills", |hero| hero.score.kills),
    ("Deaths", |hero| hero.score.deaths),
    ("Assists", |hero| hero.score.assists),
    ("Level", |hero| hero.level.into()),
    ("Damage", |hero| hero.score.damage as u32),
    ("Last hits", |hero| hero.score.last_hits),
    ("Shots hit", |hero| hero.score.bolts_landed),
    ("Dodges", |hero| hero.score.dodges),
];

pub(super) fn show(gui: &Gui, current: &CurrentMatch, props: &Props) {
    let place = (Align2::CENTER_TOP, gui.free().lerp_inside([0.5, 0.04]));
    widgets::popup(gui.context(), "scoreboard", place, palette::EDGE, |ui| {
        ui.set_width(WIDTH.min(gui.free().width() - 52.0));
        table(ui, current, props);
    });
}

pub(super) fn table(ui: &mut Ui, current: &CurrentMatch, props: &Props) {
    let room = ui.available_width() - NAME_WIDTH;
    let fit = room / (COLUMN_WIDTH + SPACING);
    let columns = &COLUMNS[..(fit as usize).min(COLUMNS.len())];
    let width = (room / columns.len().max(1) as f32 - SPACING).floor();
    let grid = egui::Grid::new("scores").striped(true).min_col_width(width);
    grid.spacing([SPACING, 3.0]).show(ui, |ui| {
        ui.label("");
        columns.iter().for_each(|column| _ = ui.label(RichText::new(column.0).small().weak()));
        ui.end_row();
        for hero in &current.game.heroes {
            let (fighter, is_me) = (&current.game.fighters[hero.id], current.is_me(hero.id));
            ui.horizontal(|ui| {
                ui.set_width(NAME_WIDTH);
                ui.spacing_mut().item_spacing.x = 2.0;
                props.add(ui, Prop::of(fighter.side, fighter.kind), 30.0);
                let name = if is_me { "You" } else { class_name(hero.class) };
                let colour = team_colour(fighter.side).colour().lerp_to_gamma(palette::TEXT, 0.4);
                ui.colored_label(colour, name);
            });
            let colour = if is_me { palette::GOLD } else { palette::TEXT };
            columns
                .iter()
                .for_each(|column| _ = ui.colored_label(colour, column.1(hero).to_string()));
            ui.end_row();
        }
    });
}
