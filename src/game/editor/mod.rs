//! The level editor.
//!
//! The mouse reaches the [`model`] through `strokes`. Keys and buttons become [`Request`]s, which
//! `requests` carries out. The board, the findings and the panels only show what the model holds.

mod bars;
mod closing;
mod dialogs;
mod marks;
mod model;
mod requests;
mod shortcuts;
mod strokes;
mod toolbox;

use bevy::prelude::*;
use dialogs::Dialog;
pub(super) use model::Document;
use model::{Pen, Touched};
pub(super) use requests::Request;

use super::{
    Phase, Screen,
    board::Board,
    findings,
    gui::{GuiApp, Keys, Notices},
    reload,
    view::View,
};
use crate::level::Level;

/// In a browser there would be nowhere to save.
pub(super) const IS_OFFERED: bool = !cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    let editing = in_state(Screen::Edit);
    let input = (
        (strokes::draw, shortcuts::read, reload).chain().run_if(editing.clone()),
        shortcuts::switch_from_play.run_if(in_state(Screen::Play)),
        closing::intercept,
        requests::carry_out,
    );
    let panels = (bars::top, bars::status, toolbox::show, findings::panel);
    let above = (findings::badges, marks::measure, dialogs::show);
    app.add_message::<Request>()
        .list_keys(Screen::Edit, "Tools", shortcuts::TOOL_KEYS)
        .list_keys(Screen::Edit, "The level", shortcuts::LEVEL_KEYS)
        .add_systems(OnEnter(Screen::Edit), enter)
        .add_systems(OnExit(Screen::Edit), remember_view)
        .add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
            commands.remove_resource::<Editor>();
        })
        .add_systems(Update, input.chain().in_set(Phase::Input))
        .add_systems(Update, mirror.in_set(Phase::Mirror).run_if(editing.clone()))
        .add_systems(Update, marks::draw.in_set(Phase::Draw).run_if(editing))
        .add_gui(Screen::Edit, (panels.chain(), above.chain()).chain());
    if IS_OFFERED {
        let keys = &[(Keys::Of(shortcuts::PLAYTEST), "Go to the editor")];
        app.list_keys(Screen::Play, "Editing", keys);
    }
}

/// It is there from [`start`] until the menu, and so lasts through a playtest.
#[derive(Resource)]
pub(super) struct Editor {
    document: Document,
    pen: Pen,
    dialog: Option<Dialog>,
    /// Where the view was when the playtest began.
    view: Option<View>,
}

impl Editor {
    pub(super) fn level(&self) -> &Level {
        self.document.level()
    }

    /// A number that grows whenever the level changes.
    pub(super) fn changes(&self) -> u64 {
        self.document.draft.changes()
    }
}

/// Opens the editor on `document`.
pub(super) fn start(commands: &mut Commands, document: Document) {
    commands.insert_resource(Editor { document, pen: Pen::default(), dialog: None, view: None });
    commands.set_state(Screen::Edit);
}

fn enter(
    mut editor: ResMut<Editor>,
    (mut board, mut view): (ResMut<Board>, ResMut<View>),
    mut notices: ResMut<Notices>,
) {
    let level = editor.document.level();
    board.show(&level.grid, level.corners);
    notices.clear();
    if editor.view.is_none() {
        view.fit(&level.grid);
        level.notes().iter().for_each(|note| notices.say(note));
    }
    if let Some(before) = editor.view.take() {
        *view = before;
    }
}

/// A document that was only just opened has no view to come back to.
fn remember_view(mut editor: ResMut<Editor>, view: Res<View>, screen: Res<State<Screen>>) {
    editor.view = (**screen == Screen::Play).then(|| view.clone());
}

fn mirror(mut editor: ResMut<Editor>, mut board: ResMut<Board>) {
    let touched = editor.document.draft.take_touched();
    let Level { grid, corners, .. } = editor.level();
    match touched {
        Touched::Everything => board.show(grid, *corners),
        Touched::Tiles(tiles) => {
            tiles.into_iter().for_each(|tile| board.set(tile, grid.terrain(tile)));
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
