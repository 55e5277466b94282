//! Opens what is dropped on the window, chosen in a dialog, or named by a link.

mod choosing;
mod offer;
mod question;

use bevy::prelude::*;
pub(crate) use choosing::Browse;
use offer::{Offer, Request};
use question::Question;

use crate::app::host::{Arrival, address};
use crate::app::screen::{Go, Phase};
use crate::app::ui::GuiApp;

pub(crate) fn plugin(app: &mut App) {
    let systems = (catch_drops, catch_arrivals, choosing::begin, sort_out, open).chain();
    app.add_message::<Browse>()
        .add_message::<Offer>()
        .add_message::<Request>()
        .init_resource::<Hovering>()
        .add_systems(Update, systems.in_set(Phase::Input))
        .add_gui_everywhere((choosing::ask, question::ask, question::invite).chain());
}

/// Whether a file is being held over the window.
#[derive(Resource, Default)]
struct Hovering(bool);

fn catch_drops(
    mut drags: MessageReader<FileDragAndDrop>,
    mut hovering: ResMut<Hovering>,
    mut offers: MessageWriter<Offer>,
) {
    let mut files = Vec::new();
    for drag in drags.read() {
        hovering.0 = matches!(drag, FileDragAndDrop::HoveredFile { .. });
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drag {
            files.push(path_buf.clone());
        }
    }
    offers.write_batch((!files.is_empty()).then(|| Offer::on_disk(files)));
}

fn catch_arrivals(
    mut commands: Commands,
    mut arrivals: ResMut<Messages<Arrival>>,
    mut hovering: ResMut<Hovering>,
) {
    for arrival in arrivals.drain() {
        match arrival {
            Arrival::Hovering(is_hovering) => hovering.0 = is_hovering,
            Arrival::Files(files) => _ = commands.write_message(Offer::in_memory(files)),
            Arrival::Fault(cause) => commands.insert_resource(Question::bad_file(cause)),
            Arrival::Address(address) => match address::parse(&address) {
                Ok(start) => {
                    commands.remove_resource::<Question>();
                    commands.write_message(Go(start));
                }
                Err(cause) => commands.insert_resource(Question::bad_link(cause)),
            },
        }
    }
}

/// Files are either what a map has asked for, or something new.
fn sort_out(
    mut commands: Commands,
    mut offers: ResMut<Messages<Offer>>,
    question: Option<Res<Question>>,
) {
    let Some(offer) = offers.drain().last() else { return };
    let requests = match question.as_deref() {
        Some(Question::Absent(request, absent)) if offer.holds_any(absent) => {
            Ok(vec![request.helped_by(&offer)])
        }
        _ => offer.requests(),
    };
    match requests {
        Ok(requests) if requests.len() > 1 => commands.insert_resource(Question::File(requests)),
        Ok(mut requests) => _ = commands.write_message(requests.remove(0)),
        Err(cause) => commands.insert_resource(Question::bad_file(cause)),
    }
}

fn open(mut commands: Commands, mut requests: ResMut<Messages<Request>>) {
    let Some(request) = requests.drain().last() else { return };
    commands.remove_resource::<Question>();
    match request.open() {
        Ok(start) => _ = commands.write_message(Go(start)),
        Err(question) => commands.insert_resource(*question),
    }
}
