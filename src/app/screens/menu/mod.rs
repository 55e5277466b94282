//! The first screen.

mod backdrop;
mod cards;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Button, Margin, Panel, RichText, ScrollArea, TextureHandle, TextureOptions, Ui, vec2,
};

use crate::app::Start;
use crate::app::host::Host;
use crate::app::input::{Actions, KeyList, NUMBERS};
use crate::app::levels;
use crate::app::render::{art, palette};
use crate::app::screen::{Go, Phase, Screen};
use crate::app::ui::{Gui, GuiApp, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, cards::plugin))
        .add_systems(Update, choose_by_number.in_set(Phase::Input).run_if(in_state(Screen::Menu)))
        .add_gui(Screen::Menu, ways_in);
}

const LOGO: &[u8] = include_bytes!("../../../../assets/logo.png");

struct Entry {
    name: &'static str,
    about: &'static str,
    start: fn() -> Start,
}

#[rustfmt::skip]
const ENTRIES: [Entry; 5] = [
    Entry { name: "Play a match", about: "Three heroes a side, and lanes to push",
        start: || Start::Match(None) },
    Entry { name: "Free play", about: "Walk a squad around a level",
        start: || Start::Play(levels::first()) },
    Entry { name: "Sandbox", about: "Crowds of up to 10,000", start: || Start::Sandbox },
    Entry { name: "Learn A*", about: "Watch the search, step by step",
        start: || Start::Learn(None) },
    Entry { name: "Level editor", about: "Draw a level, check it, and play it",
        start: || Start::Resume },
];

fn choose_by_number(mut commands: Commands, actions: Actions) {
    if let Some((entry, _)) =
        ENTRIES.iter().zip(NUMBERS).find(|(_, key)| actions.just_pressed(*key))
    {
        commands.write_message(Go((entry.start)()));
    }
}

fn ways_in(
    mut commands: Commands,
    mut gui: Gui,
    (mut keys, mut cards, host): (ResMut<KeyList>, ResMut<cards::Cards>, Res<Host>),
    mut logo: Local<Option<TextureHandle>>,
) {
    let load = || gui.context().load_texture("logo", art::for_panels(LOGO), TextureOptions::LINEAR);
    let logo = logo.get_or_insert_with(load);
    let window = gui.context().viewport_rect();
    let is_narrow = gui.is_narrow();
    let (width, air) = match is_narrow {
        true => (window.width(), 4.0),
        false => (
            (window.width() * 0.3).clamp(280.0, 400.0),
            ((window.height() - 520.0) / 10.0).clamp(0.0, 36.0),
        ),
    };
    let frame = egui::Frame::new().fill(palette::PANEL).inner_margin(Margin::symmetric(30, 14));
    gui.panel(widgets::fixed(Panel::left("menu"), width).frame(frame), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.vertical_centered_justified(|ui| {
                ui.add_space(air);
                ui.add(egui::Image::new(&*logo).max_width(ui.available_width()));
                ui.add_space(air);
                for (entry, number) in ENTRIES.iter().zip(1..) {
                    if entry.show(ui, number, air) {
                        commands.write_message(Go((entry.start)()));
                    }
                }
                ui.add_space(air / 2.0);
                keys.is_open |= ui.vertical_centered(|ui| ui.button("Keys (F1)")).inner.clicked();
            });
            if is_narrow {
                cards.show(ui, 4, &host, &mut commands);
            }
        });
    });
    if !is_narrow {
        gui.bar(Panel::bottom("levels"), |ui| cards.show(ui, 2, &host, &mut commands));
    }
}

impl Entry {
    /// Tells whether it was clicked.
    fn show(&self, ui: &mut Ui, number: u8, air: f32) -> bool {
        let name = RichText::new(self.name).size(20.0);
        let (button, ink) = match number {
            1 => (widgets::primary_button(name), palette::RAISED),
            _ => (Button::new(name), palette::FAINT_TEXT),
        };
        let button = ui.add(button.min_size(vec2(0.0, 34.0 + air * 0.6)));
        let place = button.rect.left_center() + vec2(18.0, 0.0);
        widgets::write(ui.painter(), place, 13.0, ink, number);
        ui.add_space(-4.0);
        ui.label(RichText::new(self.about).small().weak());
        ui.add_space(air * 0.4);
        button.clicked()
    }
}
