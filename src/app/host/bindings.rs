//! The real [`Page`]: the functions of `web/host.js`.

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::{Arrival, Page, Purpose, texts};

mod js {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./host.js")]
    extern "C" {
        pub fn load(name: &str) -> Option<String>;
        pub fn keep(name: &str, text: Option<&str>) -> Option<String>;
        pub fn pick(wants_folder: bool);
        pub fn download(name: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = showAddress)]
        pub fn show_address(address: &str);
        pub fn share(address: &str);
        #[wasm_bindgen(js_name = askBeforeLeaving)]
        pub fn ask_before_leaving(asks: bool);
        #[wasm_bindgen(js_name = takeArrivals)]
        pub fn take_arrivals() -> Vec<Arrival>;
        #[wasm_bindgen(js_name = wantsTexts)]
        pub fn wants_texts() -> bool;
        #[wasm_bindgen(js_name = showTexts)]
        pub fn show_texts(json: &str);

        /// It has one of its four properties.
        pub type Arrival;
        #[wasm_bindgen(method, getter)]
        pub fn files(this: &Arrival) -> Option<Vec<File>>;
        #[wasm_bindgen(method, getter)]
        pub fn address(this: &Arrival) -> Option<String>;
        #[wasm_bindgen(method, getter)]
        pub fn hovering(this: &Arrival) -> Option<bool>;
        #[wasm_bindgen(method, getter)]
        pub fn fault(this: &Arrival) -> Option<String>;

        pub type File;
        #[wasm_bindgen(method, getter)]
        pub fn path(this: &File) -> String;
        #[wasm_bindgen(method, getter)]
        pub fn bytes(this: &File) -> Vec<u8>;
    }
}

pub(super) fn plugin(app: &mut App) {
    let show =
        show_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, show.run_if(|| js::wants_texts()));
}

fn show_texts(output: Single<&EguiFullOutput>) {
    let boxed = |(text, place): (_, bevy_egui::egui::Rect)| {
        (text, [place.min.x, place.min.y, place.max.x, place.max.y])
    };
    let texts: Vec<_> = texts::of(&output).map(boxed).collect();
    js::show_texts(&serde_json::json!(texts).to_string());
}

pub(super) struct RealPage;

impl Page for RealPage {
    fn load(&self, name: &str) -> Option<String> {
        js::load(name)
    }

    fn keep(&self, name: &str, text: Option<&str>) -> Result<(), String> {
        js::keep(name, text).map_or(Ok(()), Err)
    }

    fn pick(&self, purpose: Purpose) {
        js::pick(purpose == Purpose::Folder);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        js::download(name, bytes);
    }

    fn show_address(&self, address: &str) {
        js::show_address(address);
    }

    fn share(&self, address: &str) {
        js::share(address);
    }

    fn ask_before_leaving(&self, asks: bool) {
        js::ask_before_leaving(asks);
    }

    fn arrivals(&self) -> Vec<Arrival> {
        let read = |files: Vec<js::File>| {
            Arrival::Files(files.iter().map(|file| (file.path().into(), file.bytes())).collect())
        };
        let convert = |arrival: js::Arrival| {
            (arrival.files().map(read))
                .or(arrival.address().map(Arrival::Address))
                .or(arrival.hovering().map(Arrival::Hovering))
                .or(arrival.fault().map(Arrival::Fault))
        };
        js::take_arrivals().into_iter().filter_map(convert).collect()
    }
}
