//! The choice of hero and opponents before a match.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Key, RichText, Sense, Stroke, Ui};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    Dialog,
    buttons::button_row,
    words::{about, class_name},
};
use crate::app::Start;
use crate::app::render::palette;
use crate::app::screen::Go;
use crate::app::screens::r#match::{Next, Prop, Props, Settings, switch};
use crate::app::ui::{Gui, widgets};
use crate::moba::{Class, Difficulty, Setup, Side};

const HEROES: [&str; 3] = [
    "Quick shots from a safe distance.",
    "Frail, with the strongest abilities.",
    "Tough and fast, but must get close.",
];
const OPPONENTS: [(Difficulty, &str, &str); 3] = [
    (Difficulty::Easy, "Easy", "Slow to react, and they rarely dodge."),
    (Difficulty::Normal, "Normal", "As good as your two team-mates."),
    (Difficulty::Hard, "Hard", "They lead their shots, dodge yours, and punish mistakes."),
];
/// In a lower window the hints are left out, so that Start stays in sight.
const FULL_HEIGHT: f32 = 460.0;

pub(super) fn start(commands: &mut Commands, settings: &Settings) {
    let seed =
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
    let setup = Setup {
        seed,
        bots: [Difficulty::Normal, settings.difficulty],
        player: Some(settings.hero),
        ..default()
    };
    switch(commands, Next::Play(setup));
}

pub(super) fn show(
    mut commands: Commands,
    (gui, props): (Gui, Res<Props>),
    (mut settings, mut dialog): (ResMut<Settings>, ResMut<Dialog>),
    mut wishes: MessageWriter<Go>,
) {
    let has_room = gui.context().viewport_rect().height() >= FULL_HEIGHT;
    widgets::modal(gui.context(), "lobby", 540.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new("Destroy the red core").size(26.0));
            if has_room {
                ui.weak("Push a lane with your minions, topple its towers, and do not get hit.");
            }
        });
        widgets::caption(ui, "Your hero");
        ui.columns(Class::ALL.len(), |columns| {
            for (column, class) in columns.iter_mut().zip(Class::ALL) {
                if hero_card(column, &props, class, settings.hero == class) {
                    settings.hero = class;
                }
            }
        });
        let (name, effect) = about(settings.hero.signature());
        ui.horizontal(|ui| {
            props.add(ui, Prop::Icon(settings.hero.signature()), 38.0);
            let story = format!("{}\n{name}: {effect}", HEROES[settings.hero as usize]);
            ui.add(egui::Label::new(story).wrap());
        });
        widgets::caption(ui, "Your opponents");
        ui.columns(OPPONENTS.len(), |columns| {
            for (column, (difficulty, name, _)) in columns.iter_mut().zip(OPPONENTS) {
                let button = Button::new(name)
                    .selected(settings.difficulty == difficulty)
                    .min_size(egui::vec2(0.0, 32.0));
                if column.vertical_centered_justified(|ui| ui.add(button)).inner.clicked() {
                    settings.difficulty = difficulty;
                }
            }
        });
        if has_room {
            ui.vertical_centered(|ui| ui.weak(OPPONENTS[settings.difficulty as usize].2));
        }
        ui.add_space(6.0);
        let entered = ui.input(|input| input.key_pressed(Key::Enter)).then_some("Start");
        match button_row(ui, &["Start", "Keys and settings", "Main menu"], true).or(entered) {
            Some("Start") => start(&mut commands, &settings),
            Some("Main menu") => _ = wishes.write(Go(Start::Menu)),
            Some(_) => *dialog = Dialog::Options,
            None => {}
        }
    });
}

fn hero_card(ui: &mut Ui, props: &Props, class: Class, is_chosen: bool) -> bool {
    let (edge, fill) =
        if is_chosen { (palette::GOLD, palette::EDGE) } else { (palette::EDGE, palette::RAISED) };
    let card = widgets::card().inner_margin(4).fill(fill).stroke(Stroke::new(2.0, edge));
    let card = card.show(ui, |ui| {
        ui.vertical_centered(|ui| {
            let side = (ui.ctx().viewport_rect().height() * 0.14).min(ui.available_width());
            props.add(ui, Prop::Portrait(Side::Blue, class), side.min(104.0));
            ui.label(RichText::new(class_name(class)).size(18.0));
        });
    });
    ui.interact(card.response.rect, egui::Id::new(class_name(class)), Sense::click()).clicked()
}
