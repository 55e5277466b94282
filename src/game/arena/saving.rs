//! Saves replays of matches.

use std::{fs, path::PathBuf};

use bevy::{prelude::*, window::ExitSystems};

use super::{Contest, Role};
use crate::{files::FileError, game::gui::Notices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordTo>()
        .add_systems(Last, keep_recording.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The file that `--record` named. It holds the last match that was played.
#[derive(Resource, Default)]
pub(in crate::game) struct RecordTo(pub Option<PathBuf>);

/// Runs whenever the match on the screen is about to go.
pub(super) fn keep_recording(
    contest: Option<Res<Contest>>,
    record_to: Res<RecordTo>,
    mut notices: ResMut<Notices>,
) {
    if let (Some(contest), Some(file)) =
        (contest.filter(|contest| contest.role == Role::Player), &record_to.0)
        && let Err(error) = contest.replay().save(file)
    {
        eprintln!("{error}");
        notices.warn(error);
    }
}

/// Where the result screen saves, on a system that has such a place.
pub(super) fn folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("footwork"))
}

/// Saves under a name that only this very match can have.
pub(super) fn save_in(folder: PathBuf, contest: &Contest) -> Result<PathBuf, FileError> {
    fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, error))?;
    let replay = contest.replay();
    let file = folder.join(format!("match-{}.json", replay.fingerprint));
    replay.save(&file).map(|()| file)
}
