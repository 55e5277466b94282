//! Chooses the units that orders go to, and follows them with the view.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind};

use super::{Game, Playing, tools::WallTool};
use crate::{
    crowd::UnitId,
    game::{
        Phase, Screen,
        figures::Figure,
        gui::{Gui, GuiApp, Keys, Notices},
        input::{Action, Actions, FOLLOW, NUMBERS, Pointer, SELECT},
        palette,
        view::View,
    },
    replay::{Command, Role},
};

const SELECT_ALL: Action = Action::key("select-all", KeyCode::KeyA);
const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(SELECT), "Select a unit; drag to select many"),
    (Keys::With("Shift +", SELECT), "Add to the selection"),
    (Keys::With("Ctrl +", SELECT_ALL), "Select everyone"),
    (Keys::Fixed("Ctrl + 1–9"), "Make a group"),
    (Keys::Fixed("1–9"), "Select a group; twice, look at it"),
    (Keys::Of(FOLLOW), "Follow the selection while held"),
];

/// How far the cursor may slip, in screen pixels, for a click to be no drag.
const CLICK_SLACK: f32 = 6.0;
const DOUBLE_TAP_SECONDS: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let choose = (by_mouse.run_if(|tool: Res<WallTool>| !tool.is_on), by_keys).chain();
    app.init_resource::<Selection>()
        .list_keys(Screen::Play, "Selecting", KEYS)
        .add_systems(OnEnter(Screen::Play), |mut selection: ResMut<Selection>| {
            *selection = default()
        })
        .add_systems(
            RunFixedMainLoop,
            (choose.before(Playing::Decide), keep_current.after(Playing::Obey))
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                .run_if(in_state(Screen::Play)),
        )
        .add_systems(Update, follow.in_set(Phase::Camera).run_if(in_state(Screen::Play)))
        .add_gui(Screen::Play, draw_box);
}

#[derive(Resource, Default)]
pub(in crate::game) struct Selection {
    pub units: BTreeSet<UnitId>,
    groups: [BTreeSet<UnitId>; NUMBERS.len()],
    /// The point where a click or a box began.
    pressed_at: Option<Vec2>,
}

/// A new squad is selected at once, and those who are gone are forgotten.
fn keep_current(
    mut issued: MessageReader<super::Issued>,
    game: Res<Game>,
    mut selection: ResMut<Selection>,
) {
    for super::Issued(command) in issued.read() {
        match command {
            Command::Open(_) => *selection = default(),
            Command::Spawn(recruits)
                if recruits.iter().any(|recruit| recruit.role == Role::Hero) =>
            {
                selection.units = game.stage.roles.keys().copied().collect();
            }
            _ => {}
        }
    }
    selection.units.retain(|&unit| game.stage.crowd.unit(unit).is_some());
}

fn by_mouse(
    actions: Actions,
    (pointer, view): (Res<Pointer>, Res<View>),
    figures: Query<&Figure>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    mut last_point: Local<Vec2>,
) {
    *last_point = pointer.screen().map_or(*last_point, |cursor| view.to_point(cursor));
    if actions.just_pressed(SELECT) {
        selection.pressed_at = pointer.point();
    }
    let Some(from) = selection.pressed_at.take_if(|_| !actions.pressed(SELECT)) else { return };
    let slack = CLICK_SLACK / view.zoom();
    let is_click = from.distance(*last_point) < slack;
    let chosen: BTreeSet<_> = if is_click {
        let hit = figures.iter().filter(|figure| figure.is_at(from, slack));
        let distance = |figure: &Figure| figure.middle().distance(from);
        hit.min_by(|one, other| distance(one).total_cmp(&distance(other)))
            .map(|figure| figure.unit)
            .into_iter()
            .collect()
    } else {
        let area = Rect::from_corners(from, *last_point);
        let inside =
            figures.iter().filter(|figure| area.inflate(figure.radius).contains(figure.middle()));
        inside.map(|figure| figure.unit).collect()
    };
    if chosen.is_empty() {
        if is_click {
            notices.say(
                "Right-click to walk there. Left-click selects a unit, and dragging selects many.",
            );
        }
    } else if !actions.shift() {
        selection.units = chosen;
    } else if is_click {
        selection.units = &selection.units ^ &chosen;
    } else {
        selection.units.extend(chosen);
    }
}

fn by_keys(
    actions: Actions,
    time: Res<Time<Real>>,
    figures: Query<&Figure>,
    (mut selection, mut view, mut notices): (ResMut<Selection>, ResMut<View>, ResMut<Notices>),
    mut last_tap: Local<Option<(usize, f64)>>,
) {
    if actions.ctrl() && actions.just_pressed(SELECT_ALL) {
        selection.units = figures.iter().map(|figure| figure.unit).collect();
    }
    let Some(slot) = NUMBERS.iter().position(|&group| actions.just_pressed(group)) else { return };
    let (number, group) = (slot + 1, selection.groups[slot].clone());
    if actions.ctrl() {
        selection.groups[slot] = selection.units.clone();
        notices.say(format!("Group {number} is made. Press {number} to select it."));
    } else if group.is_empty() {
        notices.say(format!("There is no group {number} yet. Ctrl + {number} makes it."));
    } else if actions.shift() {
        selection.units.extend(group);
    } else {
        selection.units = group;
        let now = time.elapsed_secs_f64();
        let last = last_tap.replace((slot, now));
        if last
            .is_some_and(|(last_slot, then)| last_slot == slot && now - then < DOUBLE_TAP_SECONDS)
        {
            look_at(&selection, &figures, &mut view);
        }
    }
}

fn follow(
    actions: Actions,
    selection: Res<Selection>,
    figures: Query<&Figure>,
    mut view: ResMut<View>,
) {
    if actions.pressed(FOLLOW) {
        look_at(&selection, &figures, &mut view);
    }
}

/// Looks at the first of the selection, which is the hero if that is in it: the middle of a group
/// that has split is nowhere.
fn look_at(selection: &Selection, figures: &Query<&Figure>, view: &mut View) {
    let leader = selection.units.first();
    if let Some(figure) =
        figures.iter().find(|figure| leader.is_none_or(|&unit| unit == figure.unit))
    {
        view.look_at(figure.position);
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
