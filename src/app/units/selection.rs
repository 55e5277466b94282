//! Chooses the units that orders go to, by marking them [`Selected`].

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind};

use crate::app::input::{Action, Actions, FOLLOW, Keys, NUMBERS, Pointer, SELECT};
use crate::app::render::{Figure, Sketch, View, palette};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::{Gui, GuiApp, Notices};
use crate::game::{Selected, WalkUnit};

const SELECT_ALL: Action = Action::key("select-all", KeyCode::KeyA);
const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(SELECT), "Select a unit; drag to select many"),
    (Keys::With("Shift +", SELECT), "Add to the selection"),
    (Keys::With("Ctrl +", SELECT_ALL), "Select everyone"),
    (Keys::Fixed("Shift + 1–9"), "Make a group"),
    (Keys::Fixed("1–9"), "Select a group; twice, look at it"),
    (Keys::Of(FOLLOW), "Follow the selection while held"),
];

/// How far the cursor may slip, in screen pixels, for a click to be no drag.
const CLICK_SLACK: f32 = 6.0;
const DOUBLE_TAP_SECONDS: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let choose = (by_mouse.in_set(Selecting), by_keys).chain().in_set(Phase::Input);
    app.init_resource::<Selection>()
        .list_keys(Screen::Play, "Selecting", KEYS)
        .add_systems(
            Update,
            (choose.run_if(in_state(Screen::Play)), draw_rings.in_set(Phase::Draw)),
        )
        .add_gui(Screen::Play, draw_box);
}

/// Reads the left button. A screen holds it back while that button has another use.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Selecting;

#[derive(Resource, Default)]
struct Selection {
    groups: [Vec<Entity>; NUMBERS.len()],
    /// The point where a click or a box began.
    pressed_at: Option<Vec2>,
}

type Units<'w, 's> = Query<'w, 's, (Entity, &'static Figure, &'static WalkUnit, Has<Selected>)>;

/// Where the first of some units is, which is the hero if that is among them: the middle of a group
/// that has split is nowhere.
pub(crate) fn leader<'a>(
    units: impl IntoIterator<Item = (&'a Figure, &'a WalkUnit)>,
) -> Option<Vec2> {
    units.into_iter().min_by_key(|unit| unit.1).map(|unit| unit.0.position)
}

fn select(commands: &mut Commands, units: &Units, chosen: &[Entity], adds: bool) {
    for (unit, ..) in units.iter().filter(|&(.., is_selected)| is_selected && !adds) {
        commands.entity(unit).remove::<Selected>();
    }
    chosen.iter().for_each(|&unit| _ = commands.entity(unit).insert(Selected));
}

fn by_mouse(
    mut commands: Commands,
    (actions, units): (Actions, Units),
    (pointer, view): (Res<Pointer>, Res<View>),
    (mut selection, mut notices): (ResMut<Selection>, ResMut<Notices>),
    mut last_point: Local<Vec2>,
) {
    *last_point = pointer.screen().map_or(*last_point, |cursor| view.to_point(cursor));
    if actions.just_pressed(SELECT) {
        selection.pressed_at = pointer.point().filter(|_| !units.is_empty());
    }
    let Some(from) = selection.pressed_at.take_if(|_| !actions.pressed(SELECT)) else { return };
    let slack = CLICK_SLACK / view.zoom();
    if from.distance(*last_point) >= slack {
        let area = Rect::from_corners(from, *last_point);
        let inside = units
            .iter()
            .filter(|(_, figure, ..)| area.inflate(figure.radius).contains(figure.middle()));
        let chosen: Vec<_> = inside.map(|unit| unit.0).collect();
        return select(&mut commands, &units, &chosen, actions.shift() || chosen.is_empty());
    }
    let distance = |figure: &Figure| figure.middle().distance(from);
    let hit = units.iter().filter(|unit| unit.1.is_at(from, slack));
    match hit.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1))) {
        Some((unit, .., true)) if actions.shift() => _ = commands.entity(unit).remove::<Selected>(),
        Some((unit, ..)) => select(&mut commands, &units, &[unit], actions.shift()),
        None => notices.say(
            "Right-click to walk there. Left-click selects a unit, and dragging selects many.",
        ),
    }
}

fn by_keys(
    mut commands: Commands,
    (actions, units, time): (Actions, Units, Res<Time<Real>>),
    (mut selection, mut view, mut notices): (ResMut<Selection>, ResMut<View>, ResMut<Notices>),
    mut last_tap: Local<Option<(usize, f64)>>,
) {
    if actions.ctrl() && actions.just_pressed(SELECT_ALL) {
        units.iter().for_each(|unit| _ = commands.entity(unit.0).insert(Selected));
    }
    let Some(slot) = NUMBERS.iter().position(|&group| actions.just_pressed(group)) else { return };
    let (number, group) = (slot + 1, &mut selection.groups[slot]);
    let selected: Vec<_> = units.iter().filter(|unit| unit.3).map(|unit| unit.0).collect();
    group.retain(|&unit| units.contains(unit));
    let makes_it = actions.shift() || actions.ctrl();
    if makes_it && selected.is_empty() {
        notices.say(format!("Select some units first, to make group {number} of them."));
    } else if makes_it {
        *group = selected;
        notices.say(format!("Group {number} is made. Press {number} to select it."));
    } else if group.is_empty() {
        notices.say(format!("There is no group {number} yet. Shift + {number} makes it."));
    } else {
        select(&mut commands, &units, group, false);
        let now = time.elapsed_secs_f64();
        let is_second = |(last, then)| last == slot && now - then < DOUBLE_TAP_SECONDS;
        if last_tap.replace((slot, now)).is_some_and(is_second)
            && let Some(point) = leader(units.iter_many(&*group).map(|unit| (unit.1, unit.2)))
        {
            view.look_at(point);
        }
    }
}

fn draw_rings(selected: Query<&Figure, With<Selected>>, mut sketch: ResMut<Sketch>) {
    for figure in &selected {
        sketch.ring_under(figure.position, figure.radius * figure.appearance.scale, palette::GOOD);
    }
}

fn draw_box(gui: Gui, selection: Res<Selection>, pointer: Res<Pointer>, view: Res<View>) {
    if let (Some(from), Some(cursor)) = (selection.pressed_at, pointer.screen()) {
        let area = egui::Rect::from_two_pos(view.to_screen(from), cursor).intersect(view.free());
        let (fill, edge) = (palette::GOOD.gamma_multiply(0.1), Stroke::new(1.5, palette::GOOD));
        if area.size().length() >= CLICK_SLACK {
            gui.painter().rect(area, 2, fill, edge, StrokeKind::Inside);
        }
    }
}
