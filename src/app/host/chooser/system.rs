//! The desktop's own file dialog. On Linux that is the XDG portal's, or else Zenity's.

use std::path::{Path, PathBuf};

use bevy::tasks::{IoTaskPool, Task};
use rfd::AsyncFileDialog;

use super::Purpose;

pub(in crate::app::host) fn ask(purpose: Purpose, file: &Path) -> Task<Vec<PathBuf>> {
    let dialog = AsyncFileDialog::new().set_directory(file.parent().unwrap_or(file));
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    IoTaskPool::get().spawn(async move {
        let chosen = match purpose {
            Purpose::Files => dialog.pick_files().await.unwrap_or_default(),
            Purpose::Folder => Vec::from_iter(dialog.pick_folder().await),
            Purpose::Saving => Vec::from_iter(dialog.set_file_name(name).save_file().await),
        };
        chosen.iter().map(|file| file.path().to_owned()).collect()
    })
}
