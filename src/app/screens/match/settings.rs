//! What the player has chosen, kept in a file from one run to the next.

use std::{collections::BTreeMap, path::Path};

use bevy::{
    prelude::*,
    reflect::{Typed, enums::DynamicEnum},
};
use serde::{Deserialize, Serialize};

use super::controls::keys::rebindable;
use crate::app::host::Host;
use crate::app::input::{Action, Bindings, Button};
use crate::app::ui::Notices;
use crate::files::{self, FileError};
use crate::moba::{Class, Difficulty};

const FILE: &str = "settings.toml";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Settings>.or_eager(resource_changed::<Bindings>);
    app.init_resource::<Settings>()
        .init_resource::<Held>()
        .add_systems(Startup, load)
        .add_systems(Last, save.run_if(has_changed));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    pub hero: Class,
    pub difficulty: Difficulty,
    pub prompts: bool,
    pub follow_hero: bool,
    /// Otherwise a key shows the ability's preview, and casts when it is let go.
    pub cast_on_press: bool,
    pub volume: u8,
    pub muted: bool,
    /// [`Bindings`], by their names in the file.
    keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            hero: Class::Monarch,
            difficulty: Difficulty::Easy,
            prompts: true,
            follow_hero: true,
            cast_on_press: false,
            volume: 70,
            muted: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(super) const FULL_VOLUME: u8 = 100;

    /// Squared, so that the slider feels even to the ear.
    pub(super) fn gain(&self) -> f32 {
        if self.muted {
            0.0
        } else {
            (f32::from(self.volume) / f32::from(Self::FULL_VOLUME)).powi(2)
        }
    }
}

/// What the file holds, so that it is written only when there is something new.
#[derive(Resource, Default)]
struct Held(Settings);

fn load(
    (mut settings, mut bindings, mut held): (ResMut<Settings>, ResMut<Bindings>, ResMut<Held>),
    (mut host, mut notices): (ResMut<Host>, ResMut<Notices>),
) {
    if let Some((stored, keys)) = host.load(FILE, &mut notices, read) {
        (*settings, bindings.chosen, held.0) = (stored.clone(), keys.chosen, stored);
    }
}

fn read(path: &Path, text: &str) -> Result<(Settings, Bindings), FileError> {
    let settings: Settings =
        toml::from_str(text).map_err(|error| FileError::from_toml(path, text, &error))?;
    if settings.version != VERSION {
        return Err(FileError::new(
            path,
            format!("this is version {}, not {VERSION}", settings.version),
        ));
    }
    let fault = |action: &str, cause| {
        FileError::at(path, files::line_at(text, text.rfind(action).unwrap_or(0)), cause)
    };
    if settings.volume > Settings::FULL_VOLUME {
        return Err(fault("volume", format!("`volume` is from 0 to {}", Settings::FULL_VOLUME)));
    }
    let mut bindings = Bindings::default();
    for (action, name) in &settings.keys {
        let button = binding(action, name).map_err(|cause| fault(action, cause))?;
        bindings.chosen.insert(action.clone(), button);
    }
    for (action, &button) in &bindings.chosen {
        if let Some((other, _)) =
            bindings.chosen.iter().find(|it| it.0 != action && *it.1 == button)
        {
            return Err(fault(
                action,
                format!("`{}` is also the key of `{other}`", name_of(button)),
            ));
        }
    }
    rebindable().for_each(|(action, _)| make_way(&mut bindings, action));
    Ok((settings, bindings))
}

/// A file may be older than an action, and use its usual key. It then gets the key that was left.
fn make_way(bindings: &mut Bindings, action: Action) {
    let holder = |button| rebindable().find(|it| bindings.chosen.get(it.0.name) == Some(&button));
    let mut button = bindings.of(action);
    while let Some((other, _)) = holder(button).filter(|other| other.0 != action) {
        button = other.usual;
    }
    if button != bindings.of(action) {
        bindings.chosen.insert(action.name.into(), button);
    }
}

fn binding(action: &str, button: &str) -> Result<Button, String> {
    let known: Vec<_> = rebindable().map(|known| known.0.name).collect();
    if !known.contains(&action) {
        return Err(format!("`{action}` is not one of {}", known.join(", ")));
    }
    button_named(button).ok_or_else(|| {
        format!("`{button}` is not a key like `KeyQ`, or a button like `MouseRight`")
    })
}

fn save(
    (mut host, mut held): (ResMut<Host>, ResMut<Held>),
    settings: Res<Settings>,
    bindings: Res<Bindings>,
    mut notices: ResMut<Notices>,
) -> Result {
    let keys =
        bindings.chosen.iter().map(|(action, &button)| (action.clone(), name_of(button))).collect();
    let current = Settings { keys, ..settings.clone() };
    if held.0 != current {
        host.keep(FILE, Some(&toml::to_string(&current)?), &mut notices);
        held.0 = current;
    }
    Ok(())
}

/// Whether a button has a name that it can be saved under.
pub(super) fn can_be_saved(button: Button) -> bool {
    button_named(&name_of(button)) == Some(button)
}

fn name_of(button: Button) -> String {
    match button {
        Button::Key(key) => format!("{key:?}"),
        Button::Mouse(button) => format!("Mouse{button:?}"),
    }
}

fn button_named(name: &str) -> Option<Button> {
    let name = name.trim().to_ascii_lowercase();
    match name.strip_prefix("mouse") {
        Some(button) => variant_named(button).map(Button::Mouse),
        None => {
            variant_named(&name).or_else(|| variant_named(&format!("key{name}"))).map(Button::Key)
        }
    }
}

fn variant_named<T: Typed + FromReflect>(name: &str) -> Option<T> {
    let mut variants = T::type_info().as_enum().ok()?.iter();
    let variant = variants.find(|variant| variant.name().eq_ignore_ascii_case(name))?;
    T::from_reflect(&DynamicEnum::new(variant.as_unit_variant().ok()?.name(), ()))
}
