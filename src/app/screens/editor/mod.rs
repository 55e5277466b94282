//! The level editor.
//!
//! The mouse reaches [`crate::editing`] through `strokes`. Keys and buttons become [`Request`]s, which
//! `requests` carries out. The board, the findings and the panels only show what that holds.

mod bars;
mod dialogs;
mod keeping;
mod marks;
mod requests;
mod shortcuts;
mod strokes;
mod toolbox;

use bevy::prelude::*;
use dialogs::Dialog;
use requests::Request;

use crate::app::Start;
use crate::app::host::Host;
use crate::app::levels::{ShownLevel, findings, reload};
use crate::app::render::{Board, View};
use crate::app::screen::{Opening, Phase, Screen};
use crate::app::ui::{GuiApp, Notices};
use crate::editing::{Document, Pen, Touched};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    let editing = in_state(Screen::Edit);
    let input = (strokes::draw, shortcuts::read, reload).chain().run_if(editing.clone());
    let panels = (bars::top, bars::status, toolbox::show, findings::panel);
    let above = (findings::badges, marks::measure, dialogs::show);
    app.add_message::<Request>()
        .list_keys(Screen::Edit, "Tools", shortcuts::TOOL_KEYS)
        .list_keys(Screen::Edit, "The level", shortcuts::LEVEL_KEYS)
        .add_systems(OnEnter(Screen::Edit), enter)
        .add_systems(OnExit(Screen::Edit), (remember_view, close).chain())
        .add_systems(OnExit(Screen::Play), close)
        .add_systems(Update, keeping::keep_up.in_set(Phase::Mirror))
        .add_systems(Update, (input.in_set(Phase::Input), requests::carry_out.in_set(Phase::Ask)))
        .add_systems(Update, mirror.in_set(Phase::Mirror).run_if(editing.clone()))
        .add_systems(Update, marks::draw.in_set(Phase::Draw).run_if(editing))
        .add_gui(Screen::Edit, (panels.chain(), above.chain()).chain());
}

/// It lasts through a playtest.
#[derive(Resource)]
pub(crate) struct Editor {
    document: Document,
    pen: Pen,
    dialog: Option<Dialog>,
    /// Where the view was when the playtest began.
    view: Option<View>,
    keeper: keeping::Keeper,
    /// Whether it goes when this screen does.
    is_closing: bool,
}

impl Editor {
    pub(crate) fn level(&self) -> &Level {
        self.document.level()
    }
}

fn enter(
    mut commands: Commands,
    (mut opening, editor): (ResMut<Opening>, Option<ResMut<Editor>>),
    (mut view, mut host, mut notices): (ResMut<View>, ResMut<Host>, ResMut<Notices>),
) {
    notices.clear();
    let start = opening.take().unwrap_or(Start::Resume);
    if let Some(mut editor) = editor {
        return editor.view.take().into_iter().for_each(|before| *view = before);
    }
    let (document, dialog) = match (keeping::recover(&mut host, &mut notices), start) {
        (Some(kept), Start::Resume) => (kept, None),
        // Another level would take its place in the storage.
        (Some(kept), start) if kept.has_unsaved_work() => (kept, Some(Dialog::Recovered(start))),
        (_, Start::Edit(level)) => (Document::of(level), None),
        (_, Start::Draft(level)) => (Document::unsaved(level), None),
        (_, Start::Create(file)) => (Document::blank(file), None),
        _ => (Document::blank(None), None),
    };
    view.fit(&document.level().grid);
    document.level().notes().iter().for_each(|note| notices.say(note));
    let (pen, keeper) = default();
    commands.insert_resource(Editor {
        document,
        pen,
        dialog,
        view: None,
        keeper,
        is_closing: false,
    });
}

fn close(mut commands: Commands, editor: If<Res<Editor>>) {
    if editor.is_closing {
        commands.remove_resource::<Editor>();
    }
}

fn remember_view(mut editor: ResMut<Editor>, view: Res<View>) {
    editor.view = Some(view.clone());
}

fn mirror(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut board: ResMut<Board>,
    shown: Option<ResMut<ShownLevel>>,
) {
    match (editor.document.draft.take_touched(), editor.level(), shown) {
        (Touched::Tiles(tiles), level, Some(mut shown)) => {
            for tile in tiles {
                board.set(tile, level.bare_terrain(tile));
                shown.paint(tile, level.bare_terrain(tile));
            }
            if shown.markers != level.markers {
                shown.markers.clone_from(&level.markers);
            }
        }
        (_, level, _) => {
            board.show(&level.bare_grid(), level.corners);
            commands.insert_resource(ShownLevel(level.clone()));
        }
    }
}

/// Takes what another program saves in the file, and asks first if that would replace unsaved work.
fn reload(mut editor: ResMut<Editor>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let Editor { document, pen, dialog, .. } = &mut *editor;
    if dialog.is_some() || pen.reach().is_some() {
        return;
    }
    let Some(level) = document.watcher.poll(time.delta()) else { return };
    if document.has_unsaved_work() && level != *document.level() {
        *dialog = Some(Dialog::Conflict(level.into()));
    } else {
        reload::announce(&level, document.level(), &mut notices);
        document.accept(level);
    }
}
