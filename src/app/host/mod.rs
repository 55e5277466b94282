//! What the game runs in, a desktop or a web page: where things are kept, chosen and saved.
//!
//! Screens ask the [`Host`], and work alike in both. A page's own half is `web/host.js`.

pub(crate) mod address;
#[cfg(target_arch = "wasm32")]
mod bindings;
mod chooser;
mod packing;
mod page;
mod saving;
mod storage;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod texts;

use std::{collections::HashMap, path::PathBuf};

use bevy::prelude::*;
pub(crate) use chooser::{Chooser, Purpose, SystemDialog};
pub(crate) use page::{Arrival, Page};
pub(crate) use saving::SaveFile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Host>().add_plugins((page::plugin, address::plugin, saving::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(bindings::plugin);
}

/// By default it is a desktop that keeps nothing, and has no file dialogs of its own.
#[derive(Resource, Default)]
pub(crate) struct Host {
    page: Option<Box<dyn Page>>,
    /// Where a desktop keeps things.
    folder: Option<PathBuf>,
    system_dialog: Option<SystemDialog>,
    /// The kept files that something is wrong with, by name.
    troubles: HashMap<&'static str, storage::Trouble>,
    /// A screen sets this in each frame in which closing the page would lose work.
    pub has_unsaved_work: bool,
}

impl Host {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn usual() -> Self {
        let folder = dirs::config_dir().map(|folder| folder.join("footwork"));
        Self::desktop(folder, Some(chooser::system::ask))
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn usual() -> Self {
        Self::in_page(bindings::RealPage)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn desktop(folder: Option<PathBuf>, system_dialog: Option<SystemDialog>) -> Self {
        Self { folder, system_dialog, ..default() }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn in_page(page: impl Page + 'static) -> Self {
        Self { page: Some(Box::new(page)), ..default() }
    }

    /// Nothing on a desktop.
    pub(crate) fn page(&self) -> Option<&dyn Page> {
        self.page.as_deref()
    }
}
