//! Judges the learner's task, and keeps what has been done from one run to the next.

use bevy::prelude::*;

use crate::app::Start;
use crate::app::host::Host;
use crate::app::input::{Actions, SELECT};
use crate::app::screen::{Phase, Screen};
use crate::app::search_view::{Mode, SearchView, playback};
use crate::app::ui::{Gui, Notices};
use crate::explain::lesson::{Place, Progress};
use crate::game::Ground;

const FILE: &str = "progress.toml";

pub(super) fn plugin(app: &mut App) {
    let systems = (review.after(playback::play), name_the_page).in_set(Phase::Mirror);
    app.init_resource::<DonePages>()
        .add_systems(OnEnter(Screen::Learn), load)
        .add_systems(Update, systems.run_if(in_state(Screen::Learn)));
}

#[derive(Resource, Default, Deref)]
pub(super) struct DonePages(Progress);

fn load(mut done: ResMut<DonePages>, mut host: ResMut<Host>, mut notices: ResMut<Notices>) {
    done.0.add_all(host.load(FILE, &mut notices, Progress::parse).unwrap_or_default());
}

fn review(
    (mut search, ground): (ResMut<SearchView>, Option<Res<Ground>>),
    (actions, gui): (Actions, Gui),
    (mut done, mut host, mut notices): (ResMut<DonePages>, ResMut<Host>, ResMut<Notices>),
) {
    let SearchView { study, mode: Mode::Lesson(attempt), .. } = &mut *search else { return };
    let holds = actions.pressed(SELECT) || gui.context().dragged_id().is_some();
    attempt.review(study, ground.as_deref().map(Ground::crowd), holds);
    if attempt.is_done() && done.0.add(attempt.place) {
        // Another tab or window may have got further meanwhile.
        done.0.add_all(host.load(FILE, &mut notices, Progress::parse).unwrap_or_default());
        host.keep(FILE, Some(&done.to_toml()), &mut notices);
    }
}

fn name_the_page(search: Res<SearchView>, host: Res<Host>, mut named: Local<Option<Place>>) {
    let place = search.attempt().map(|attempt| attempt.place);
    if let Some(place) = place.filter(|_| place != *named) {
        host.show_address(&Start::Lesson(place));
    }
    *named = place;
}
