//! All that the game asks of a web page, and all that it hears from one.

use std::{mem, path::PathBuf};

use bevy::prelude::*;

use super::{Host, Purpose};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrival>().add_systems(First, listen).add_systems(Last, guard);
}

pub(crate) trait Page: Send + Sync {
    /// What is kept in the browser's storage under `name`.
    fn load(&self, name: &str) -> Option<String>;
    /// Keeps `text` there, or nothing. The error says why it could not.
    fn keep(&self, name: &str, text: Option<&str>) -> Result<(), String>;
    /// Shows the browser's file picker. What is picked arrives as if it had been dropped.
    fn pick(&self, purpose: Purpose);
    fn download(&self, name: &str, bytes: &[u8]);
    /// Puts `address` after the `#` in the address bar.
    fn show_address(&self, address: &str);
    /// Offers the link that ends in `address` for copying.
    fn share(&self, address: &str);
    fn ask_before_leaving(&self, asks: bool);
    /// What has come in since the last call.
    fn arrivals(&self) -> Vec<Arrival>;
}

#[derive(Message)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page makes them"))]
pub(crate) enum Arrival {
    /// Files that were dropped or picked together, with their contents.
    Files(Vec<(PathBuf, Vec<u8>)>),
    /// What follows the `#` of a link.
    Address(String),
    /// Whether a file is now held over the page.
    Hovering(bool),
    /// Why some files could not be read.
    Fault(String),
}

fn listen(host: Res<Host>, mut arrivals: MessageWriter<Arrival>) {
    arrivals.write_batch(host.page().into_iter().flat_map(Page::arrivals));
}

fn guard(mut host: ResMut<Host>) {
    let asks = mem::take(&mut host.has_unsaved_work);
    host.page().inspect(|page| page.ask_before_leaving(asks));
}
