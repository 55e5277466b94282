//! Reads native levels and sidecars.

use std::{collections::BTreeMap, fmt::Display, path::Path};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IntoDeserializer},
};
use toml::Spanned;

use super::{
    VERSION,
    entries::{self, LinkEntry, ShapeEntry, SidesEntry},
};
use crate::{
    files,
    grid::{Corners, Size, Terrain},
    level::{
        Expectation, Level, LevelError, Marker, Role, UnitKind,
        budget::Budget,
        extent::{Reach, within},
        player::Player,
        rows::{self, Legend},
    },
};

/// The keys of a file. A sidecar has no `map` or `terrains`; a level has no `walls` or `levels`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Keys {
    #[serde(rename = "version")]
    _version: Option<i64>,
    name: Option<String>,
    description: Option<String>,
    #[serde(deserialize_with = "corners_as_typed")]
    corners: Option<Corners>,
    sizes: Option<Vec<Size>>,
    kinds: Vec<Spanned<UnitKind>>,
    speed: Option<Spanned<f64>>,
    unit_width: Option<Spanned<f64>>,
    reach: Option<Reach>,
    pub map: Option<Spanned<String>>,
    terrains: BTreeMap<Spanned<String>, toml::Value>,
    markers: Vec<Spanned<Marker>>,
    links: Vec<Spanned<LinkEntry>>,
    shapes: Vec<Spanned<ShapeEntry>>,
    sides: Vec<Spanned<SidesEntry>>,
    unpainted: Vec<Spanned<[i32; 4]>>,
    expect: Vec<Spanned<Expectation>>,
    start: Option<Spanned<String>>,
    goal: Option<Spanned<String>>,
    walls: Option<Spanned<String>>,
    levels: BTreeMap<Spanned<String>, Keys>,
}

/// A parsed file, which can still say on which line a key stood.
pub(in crate::level) struct Document {
    file: Box<Path>,
    text: String,
    pub(super) keys: Keys,
    /// It was written for another version of the map, so what does not fit this one is left out.
    pub(in crate::level) is_borrowed: bool,
}

pub(in crate::level) fn read(file: &Path, text: &str) -> Result<Level, LevelError> {
    let document = Document::parse(file, text)?;
    let keys = &document.keys;
    let Some(map) = &keys.map else {
        let cause = if file.to_string_lossy().ends_with(Level::SIDECAR_EXTENSION) {
            "this file belongs beside a map, and is read with it; name the map instead"
        } else {
            "there is no `map`; write it as map = ''' and rows of tiles, above any [table]"
        };
        return Err(LevelError::new(file, cause));
    };
    if let Some(key) = keys.walls.as_ref().or(keys.levels.keys().next()) {
        return Err(document.fault(key, "`walls` and `levels` belong beside an imported map"));
    }
    // TOML drops a line break that comes straight after the opening quotes.
    let drops_break = text[map.span()].get(3..4) == Some("\n");
    let first_line = files::line_at(text, map.span().start) + usize::from(drops_break);
    let mut level = rows::read(file, rows::of(map.get_ref(), first_line), &document.legend()?)?;
    document.add(keys, &mut level)?;
    Ok(level)
}

impl Document {
    pub(in crate::level) fn parse(file: &Path, text: &str) -> Result<Self, LevelError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<Spanned<i64>>,
        }
        // A newer file has keys that are unknown here, and its version is the better complaint.
        if let Some(version) = parse::<Header>(file, text)?.version
            && *version.get_ref() != VERSION
        {
            let cause = format!("this is version {version}, and Footwork reads version {VERSION}");
            return Err(LevelError::at(file, files::line_at(text, version.span().start), cause));
        }
        let keys = parse(file, text)?;
        Ok(Self { file: file.into(), text: text.to_owned(), keys, is_borrowed: false })
    }

    /// The wall rule that a sidecar names.
    pub(in crate::level) fn walls(&self) -> Option<&str> {
        self.keys.walls.as_ref().map(|walls| walls.get_ref().as_str())
    }

    /// Adds what a sidecar says to the levels of its map.
    pub(in crate::level) fn add_to(&self, levels: &mut [Level]) -> Result<(), LevelError> {
        for keys in self.keys.levels.values().chain([&self.keys]) {
            if let Some(key) = keys.map.as_ref().or(keys.terrains.keys().next()) {
                return Err(self.fault(key, "a file beside a map has no `map` or `terrains`"));
            }
        }
        for (name, keys) in &self.keys.levels {
            if let Some(key) = keys.walls.as_ref().or(keys.levels.keys().next()) {
                return Err(self.fault(key, "`walls` and `levels` belong at the top of the file"));
            }
            if !self.is_borrowed && !levels.iter().any(|level| &level.name == name.get_ref()) {
                return Err(self.fault(name, format!("the map has no level named `{name}`")));
            }
        }
        for level in levels {
            let own = self.keys.levels.get(level.name.as_str());
            [&self.keys].into_iter().chain(own).try_for_each(|keys| self.add(keys, level))?;
        }
        Ok(())
    }

    fn add(&self, keys: &Keys, level: &mut Level) -> Result<(), LevelError> {
        keys.name.iter().for_each(|name| level.name.clone_from(name));
        keys.description.iter().for_each(|description| level.description.clone_from(description));
        keys.sizes.iter().for_each(|sizes| level.sizes.clone_from(sizes));
        level.corners = keys.corners.unwrap_or(level.corners);
        self.add_player(keys, &mut level.player)?;
        self.add_fixtures(keys, level)?;
        for entry in &keys.kinds {
            level.add_kind(entry.get_ref().clone()).map_err(|cause| self.fault(entry, cause))?;
        }
        for entry in &keys.markers {
            match level.grid.require(entry.get_ref().at) {
                Ok(_) => level.markers.push(entry.get_ref().clone()),
                Err(error) => self.refuse_own(entry, error)?,
            }
        }
        for (name, role) in [(&keys.start, Role::Start), (&keys.goal, Role::Goal)] {
            if let Some(name) = name.as_ref().filter(|name| !level.cast(name.get_ref(), role)) {
                self.refuse_own(name, format!("no marker is named `{name}`"))?;
            }
        }
        for entry in &keys.links {
            level.fixtures.triggers.extend(entry.get_ref().triggers());
            let added = level.grid.add_link(entry.get_ref().link());
            added.or_else(|error| self.refuse_own(entry, error))?;
        }
        for entry in &keys.expect {
            if let Some(cause) = entry.get_ref().fault() {
                return Err(self.fault(entry, cause));
            }
            if let Some(name) = &entry.get_ref().kind {
                level.kind(name).map_err(|cause| self.fault(entry, cause))?;
            }
            level.expectations.push(entry.get_ref().clone());
        }
        Ok(())
    }

    fn add_player(&self, keys: &Keys, player: &mut Player) -> Result<(), LevelError> {
        let measures = [
            ("speed", &keys.speed, Player::SPEEDS, &mut player.speed),
            ("unit_width", &keys.unit_width, Player::WIDTHS, &mut player.width),
        ];
        for (key, given, range, measure) in measures {
            let Some(given) = given else { continue };
            *measure = within(key, *given.get_ref(), range).map_err(|it| self.fault(given, it))?;
        }
        player.reach = keys.reach.or(player.reach);
        Ok(())
    }

    fn add_fixtures(&self, keys: &Keys, level: &mut Level) -> Result<(), LevelError> {
        let mut budget = Budget::default();
        for entry in &keys.shapes {
            let shape = entry.get_ref().shape().map_err(|cause| self.fault(entry, cause))?;
            level.add_shape(shape, &mut budget).map_err(|cause| self.fault(entry, cause))?;
        }
        for entry in &keys.sides {
            match level.grid.require(entry.get_ref().at) {
                Ok(at) => _ = level.fixtures.sides.insert(at, entry.get_ref().sides()),
                Err(error) => self.refuse_own(entry, error)?,
            }
        }
        for entry in &keys.unpainted {
            match entries::area_of(*entry.get_ref(), &level.grid).and_then(|it| budget.spend(it)) {
                Ok(()) => level.fixtures.unpainted.push(*entry.get_ref()),
                Err(cause) => self.refuse_own(entry, cause)?,
            }
        }
        Ok(())
    }

    pub(super) fn legend(&self) -> Result<Legend, LevelError> {
        let entry = |(key, value): (&Spanned<String>, &toml::Value)| {
            let symbol = key.get_ref().parse().ok().filter(|&symbol| is_free(symbol));
            let symbol = symbol.ok_or_else(|| {
                self.fault(
                    key,
                    "a terrain's symbol is one character, and none of . , % # ~ S G ' \"",
                )
            })?;
            let terrain = terrain_from(value).ok_or_else(|| {
                self.fault(key, "a terrain is a cost from 1 to 255, \"wall\" or \"water\"")
            })?;
            Ok((symbol, terrain))
        };
        self.keys.terrains.iter().map(entry).collect()
    }

    fn refuse_own<T>(&self, key: &Spanned<T>, cause: impl Display) -> Result<(), LevelError> {
        if self.is_borrowed { Ok(()) } else { Err(self.fault(key, cause)) }
    }

    fn fault<T>(&self, key: &Spanned<T>, cause: impl Display) -> LevelError {
        LevelError::at(&self.file, files::line_at(&self.text, key.span().start), cause)
    }
}

fn parse<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, LevelError> {
    toml::from_str(text).map_err(|error| LevelError::from_toml(file, text, &error))
}

/// `Never` and `one_wall` mean what they say.
fn corners_as_typed<'de, D: Deserializer<'de>>(file: D) -> Result<Option<Corners>, D::Error> {
    let name = String::deserialize(file)?.trim().to_lowercase().replace([' ', '_'], "-");
    Corners::deserialize(name.into_deserializer()).map(Some)
}

/// Whether a file may give `symbol` a meaning.
pub(super) fn is_free(symbol: char) -> bool {
    let unseen = symbol.is_whitespace() || symbol.is_control();
    !unseen && Terrain::from_symbol(symbol).is_none() && !"SG'\"".contains(symbol)
}

fn terrain_from(value: &toml::Value) -> Option<Terrain> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("wall") => Some(Terrain::Wall),
        Some("water") => Some(Terrain::Water),
        _ => Some(Terrain::Open(u8::try_from(value.as_integer()?).ok()?.try_into().ok()?)),
    }
}
