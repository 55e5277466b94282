//! The panel of tools and terrains.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Atom, Button, DragValue, Panel, Response, RichText, ScrollArea, Slider, Stroke,
    StrokeKind, TextEdit, Ui, vec2,
};

use super::{Editor, Request};
use crate::app::input::{Action, Bindings};
use crate::app::render::palette;
use crate::app::ui::{Gui, widgets};
use crate::crowd::UnitSpec;
use crate::editing::{Pen, Tool};
use crate::grid::{Link, Terrain};
use crate::level::Marker;

pub(super) struct Entry {
    pub tool: Tool,
    name: &'static str,
    pub key: Action,
    pub hint: &'static str,
}

#[rustfmt::skip]
pub(super) const TOOLS: [Entry; 8] = [
    Entry { tool: Tool::Brush, name: "Brush", key: Action::key("brush", KeyCode::KeyB),
        hint: "Drag to paint. The right button paints plain ground." },
    Entry { tool: Tool::Line, name: "Line", key: Action::key("line", KeyCode::KeyL),
        hint: "Drag from end to end. The right button draws plain ground." },
    Entry { tool: Tool::Rectangle, name: "Rectangle", key: Action::key("rectangle", KeyCode::KeyR),
        hint: "Drag from corner to corner. The right button clears an area." },
    Entry { tool: Tool::Fill, name: "Fill", key: Action::key("fill", KeyCode::KeyF),
        hint: "Click a patch of one terrain. The right button clears it." },
    Entry { tool: Tool::Marker, name: "Marker", key: Action::key("marker", KeyCode::KeyM),
        hint: "Click to place a marker, drag to move one, right-click to remove one." },
    Entry { tool: Tool::Link, name: "Link", key: Action::key("link", KeyCode::KeyK),
        hint: "Drag from the way in to the way out. Right-click an end to remove it." },
    Entry { tool: Tool::Key, name: "Key", key: Action::key("key", KeyCode::KeyE),
        hint: "Click to place a key or a switch, drag to move one, right-click to remove one." },
    Entry { tool: Tool::Door, name: "Door", key: Action::key("door", KeyCode::KeyD),
        hint: "Click to put a door there, in a wall too; drag to move one, right-click to remove one." },
];

pub(super) fn entry(tool: Tool) -> &'static Entry {
    &TOOLS[tool as usize]
}

pub(super) struct Swatch {
    pub terrain: Terrain,
    pub name: &'static str,
    pub key: Action,
}

const fn swatch(terrain: Terrain, name: &'static str, key: KeyCode) -> Swatch {
    Swatch { terrain, name, key: Action::key(name, key) }
}

/// The last stands for every cost that has no swatch of its own.
pub(super) const SWATCHES: [Swatch; 6] = [
    swatch(Terrain::Wall, "Wall", KeyCode::Digit1),
    swatch(Terrain::GROUND, "Ground", KeyCode::Digit2),
    swatch(Terrain::GRASS, "Grass", KeyCode::Digit3),
    swatch(Terrain::MUD, "Mud", KeyCode::Digit4),
    swatch(Terrain::Water, "Water", KeyCode::Digit5),
    swatch(Terrain::with_cost(8), "Rough", KeyCode::Digit6),
];

pub(super) fn show(
    mut gui: Gui,
    bindings: Res<Bindings>,
    mut editor: ResMut<Editor>,
    mut requests: MessageWriter<Request>,
) {
    let Editor { document, pen, .. } = &mut *editor;
    gui.column((Panel::left("toolbox"), 250.0), (Panel::bottom("toolbox below"), 0.31), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            widgets::caption(ui, "Tool");
            widgets::in_columns(ui, &TOOLS, |ui, entry| {
                let button = choice(entry.name, &bindings, entry.key, pen.tool == entry.tool);
                if ui.add(button).clicked() {
                    pen.tool = entry.tool;
                }
            });
            ui.separator();
            terrains(ui, pen, &bindings);
            ui.separator();
            let grid = &document.level().grid;
            widgets::caption(ui, &format!("Level, {} × {}", grid.width(), grid.height()));
            let dialogs = [("Resize", true), ("Details", false)];
            widgets::in_columns(ui, &dialogs, |ui, &(name, resizes)| {
                if ui.button(name).clicked() {
                    requests.write(if resizes { Request::Resize } else { Request::Describe });
                }
            });
            ui.separator();
            settings(ui, pen);
        });
    });
}

fn choice<'a>(
    face: impl egui::IntoAtoms<'a>,
    bindings: &Bindings,
    key: Action,
    is_chosen: bool,
) -> Button<'a> {
    let key = RichText::new(bindings.name_of(key)).size(12.0).color(palette::FAINT_TEXT);
    Button::new(face).right_text(key).selected(is_chosen).min_size(vec2(0.0, 30.0))
}

fn terrains(ui: &mut Ui, pen: &mut Pen, bindings: &Bindings) {
    widgets::caption(ui, "Terrain");
    let chosen =
        SWATCHES.iter().find(|swatch| swatch.terrain == pen.terrain).unwrap_or(&SWATCHES[5]);
    widgets::in_columns(ui, &SWATCHES, |ui, swatch| {
        let is_chosen = swatch.name == chosen.name && pen.tool.paints();
        if swatch_button(ui, swatch, bindings, is_chosen).clicked() {
            pen.load(swatch.terrain);
        }
    });
}

fn swatch_button(ui: &mut Ui, swatch: &Swatch, bindings: &Bindings, is_chosen: bool) -> Response {
    let chip = egui::Id::new("chip");
    let face = (Atom::custom(chip, vec2(16.0, 16.0)), swatch.name);
    let shown = choice(face, bindings, swatch.key, is_chosen).atom_ui(ui);
    if let Some(place) = shown.rect(chip) {
        let (colour, edge) = (palette::terrain(swatch.terrain), Stroke::new(1.0, palette::NIGHT));
        ui.painter().rect(place, 3, colour, edge, StrokeKind::Outside);
    }
    shown.response.on_hover_text(match swatch.terrain.cost() {
        None if swatch.terrain == Terrain::Water => "Blocks walking, but not sight".into(),
        None => "Blocks walking and sight".into(),
        Some(1) => "Walked at full speed".into(),
        Some(cost) => format!("Takes {cost} times as long to cross"),
    })
}

fn settings(ui: &mut Ui, pen: &mut Pen) {
    if pen.tool != Tool::Fill || pen.terrain.is_open() {
        widgets::caption(ui, &format!("{} settings", entry(pen.tool).name));
    }
    ui.spacing_mut().slider_width = 110.0;
    match pen.tool {
        Tool::Marker => marker_settings(ui, pen),
        Tool::Link => link_settings(ui, pen),
        Tool::Key | Tool::Door => lock_settings(ui, pen),
        _ => paint_settings(ui, pen),
    }
}

fn paint_settings(ui: &mut Ui, pen: &mut Pen) {
    if pen.tool == Tool::Rectangle {
        ui.checkbox(&mut pen.fills_rectangles, "Filled");
    }
    if pen.tool != Tool::Fill && !(pen.tool == Tool::Rectangle && pen.fills_rectangles) {
        ui.add(Slider::new(&mut pen.width, 1..=Pen::MAX_WIDTH).text("Width"));
    }
    if let Some(mut cost) = pen.terrain.cost() {
        ui.add(Slider::new(&mut cost, 1..=u8::MAX).logarithmic(true).text("Cost"));
        pen.terrain = Terrain::with_cost(cost);
    }
}

fn marker_settings(ui: &mut Ui, pen: &mut Pen) {
    let (names, teams) = ([Marker::START, Marker::GOAL], ["blue", "red"]);
    for (text, hint, usual) in
        [(&mut pen.marker_name, "Name", names), (&mut pen.marker_team, "No team", teams)]
    {
        ui.horizontal(|ui| {
            ui.add(
                TextEdit::singleline(text)
                    .hint_text(hint)
                    .desired_width(96.0)
                    .margin(vec2(6.0, 4.0)),
            );
            for word in usual {
                if ui.add(Button::new(word).selected(text == word)).clicked() {
                    *text =
                        if text == word && usual == teams { String::new() } else { word.into() };
                }
            }
        });
    }
    let help = "Any name will do. With markers on two teams, the check compares their walks.";
    ui.label(RichText::new(help).small().weak());
}

fn lock_settings(ui: &mut Ui, pen: &mut Pen) {
    ui.horizontal(|ui| {
        ui.label(if pen.tool == Tool::Key { "Gives" } else { "Needs" });
        ui.add(TextEdit::singleline(&mut pen.item).hint_text("An item").margin(vec2(6.0, 4.0)));
    });
    if pen.tool == Tool::Door {
        ui.checkbox(&mut pen.uses_up, "Uses it up");
    }
    let help = "A key opens the doors that need its item. The check tries every order of play.";
    ui.label(RichText::new(help).small().weak());
}

fn link_settings(ui: &mut Ui, pen: &mut Pen) {
    ui.checkbox(&mut pen.links_both_ways, "Leads back too");
    ui.horizontal(|ui| {
        ui.label("Cost");
        ui.add(DragValue::new(&mut pen.link_cost.0).range(0..=Link::MAX_COST.0));
        ui.weak(format!("{:.2} s", pen.link_cost.seconds_at(UnitSpec::SPEED)));
    });
    ui.label(RichText::new("A step on plain ground costs 10.").small().weak());
}
