//! A web page without a browser, and what the game downloads to it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::prelude::*;

use super::{Rig, rows};
use crate::app::host::{Arrival, Host, Page, Purpose};
use crate::app::{Reporter, Start};
use crate::level::Level;

/// It outlasts the games that are opened in it, as a tab outlasts a reload.
#[derive(Clone, Default)]
pub(super) struct FakePage(Arc<Mutex<Seen>>);

#[derive(Default)]
pub(super) struct Seen {
    pub storage: HashMap<String, String>,
    pub is_full: bool,
    pub picks: Vec<Purpose>,
    pub downloads: Vec<(String, Vec<u8>)>,
    pub address: String,
    pub shared: Option<String>,
    pub asks_before_leaving: bool,
    arrivals: Vec<Arrival>,
}

impl FakePage {
    pub(super) fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().unwrap()
    }

    pub(super) fn open(&self, address: &str) -> Rig {
        let mut rig = Rig::engine();
        rig.insert_resource(Host::in_page(self.clone()));
        let mut rig = rig.with_game(Start::Menu);
        self.follow(&mut rig, address);
        rig
    }

    pub(super) fn reload(&self) -> Rig {
        let address = self.seen().address.clone();
        self.open(&address)
    }

    pub(super) fn follow(&self, rig: &mut Rig, address: &str) {
        self.seen().arrivals.push(Arrival::Address(address.into()));
        rig.frames(8);
    }

    pub(super) fn drop(&self, rig: &mut Rig, files: &[(&str, &str)]) {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        self.seen().arrivals.push(Arrival::Files(files));
        rig.frames(8);
    }
}

impl Page for FakePage {
    fn load(&self, name: &str) -> Option<String> {
        self.seen().storage.get(name).cloned()
    }

    fn keep(&self, name: &str, text: Option<&str>) -> Result<(), String> {
        let mut seen = self.seen();
        match text {
            Some(_) if seen.is_full => return Err("The storage is full".into()),
            Some(text) => seen.storage.insert(name.into(), text.into()),
            None => seen.storage.remove(name),
        };
        Ok(())
    }

    fn pick(&self, purpose: Purpose) {
        self.seen().picks.push(purpose);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.seen().downloads.push((name.into(), bytes.into()));
    }

    fn show_address(&self, address: &str) {
        self.seen().address = address.into();
    }

    fn share(&self, address: &str) {
        self.seen().shared = Some(address.into());
    }

    fn ask_before_leaving(&self, asks: bool) {
        self.seen().asks_before_leaving = asks;
    }

    fn arrivals(&self) -> Vec<Arrival> {
        std::mem::take(&mut self.seen().arrivals)
    }
}

#[test]
fn saving_downloads_and_only_a_whole_copy_counts() {
    let page = FakePage::default();
    let mut rig = page.open("edit");
    page.drop(&mut rig, &[("hall.txt", "S...G")]);
    rig.stroke([2, 0], [2, 0]);
    rig.click_on("Save as");
    rig.retype("hall.map");
    rig.click_on("Download");
    assert!(page.seen().asks_before_leaving);
    rig.chord(KeyCode::KeyS);
    let seen = page.seen();
    assert!(!seen.asks_before_leaving);
    assert_eq!(
        seen.downloads.iter().map(|it| &it.0).collect::<Vec<_>>(),
        ["hall.map", "hall.toml"]
    );
    for (name, bytes) in &seen.downloads {
        assert_eq!(rows(&Level::from_bytes(name, bytes).unwrap().grid), ["..#.."]);
    }
}

#[test]
fn the_report_is_about_the_level_as_it_stands() {
    let page = FakePage::default();
    let mut rig = page.open("edit");
    rig.insert_resource(Reporter(|level| Ok(rows(&level.grid).concat())));
    page.drop(&mut rig, &[("hall.txt", "S...G")]);
    rig.stroke([2, 0], [2, 0]);
    rig.click_on("Save report");
    rig.wait_until(|_| !page.seen().downloads.is_empty());
    assert_eq!(page.seen().downloads, [("hall-report.html".into(), b"..#..".into())]);
}
