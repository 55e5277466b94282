//! What follows the `#` in a page's address. It always names what is on show, and so is its link.

use bevy::prelude::*;

use super::{
    Host,
    packing::{pack, unpack},
};
use crate::app::{Start, screen::Opening, ui::Notices};
use crate::explain::lesson::progress;
use crate::moba::{Match, Setup};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_the_screen.run_if(resource_changed::<Opening>));
}

/// The error says why there is none.
pub(crate) fn of(start: &Start) -> Result<String, String> {
    Ok(match start {
        Start::Menu | Start::Quit | Start::Watch(_) => String::new(),
        Start::Play(level) | Start::Dropped(level) => format!("play={}", pack(level)?),
        Start::Match(Some(level)) => format!("match={}", pack(level)?),
        Start::Learn(Some(level)) => format!("learn={}", pack(level)?),
        Start::Lesson(place) => format!("lesson={}", progress::name_of(*place)),
        Start::Match(None) => "match".into(),
        Start::Learn(None) => "learn".into(),
        Start::Sandbox => "sandbox".into(),
        // The editor keeps its level itself.
        Start::Edit(_)
        | Start::Draft(_)
        | Start::Create(_)
        | Start::Resume
        | Start::Playtest(_) => "edit".into(),
    })
}

/// Where an address leads, or what is wrong with it.
pub(crate) fn parse(address: &str) -> Result<Start, String> {
    Ok(match address.split_once('=').map_or((address, None), |(to, what)| (to, Some(what))) {
        ("", None) => Start::Menu,
        ("edit", None) => Start::Resume,
        ("sandbox", None) => Start::Sandbox,
        ("play", Some(level)) => Start::Play(unpack(level)?),
        ("learn", level) => Start::Learn(level.map(unpack).transpose()?),
        ("match", level) => playable(Start::Match(level.map(unpack).transpose()?))?,
        ("lesson", Some(name)) => Start::Lesson(
            progress::place_named(name).ok_or(format!("There is no lesson `{name:.40}`."))?,
        ),
        _ => return Err(format!("`#{address:.40}` leads nowhere in Footwork.")),
    })
}

fn playable(start: Start) -> Result<Start, String> {
    if let Start::Match(Some(level)) = &start {
        let refusal = |cause| format!("No match can be played on this level: {cause}.");
        Match::new(level, &Setup::default()).map_err(refusal)?;
    }
    Ok(start)
}

impl Host {
    pub(crate) fn show_address(&self, start: &Start) {
        self.page().inspect(|page| page.show_address(&of(start).unwrap_or_default()));
    }

    /// Offers the link to `start`, or says why it has none.
    pub(crate) fn share(&self, start: Start, notices: &mut Notices) {
        match playable(start).and_then(|start| of(&start)) {
            Ok(address) => _ = self.page().inspect(|page| page.share(&address)),
            Err(refusal) => notices.warn(refusal),
        }
    }
}

fn follow_the_screen(opening: Res<Opening>, host: Res<Host>) {
    opening.iter().for_each(|start| host.show_address(start));
}
