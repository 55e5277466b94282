//! What a game's objects mean: which are starts and goals, keys and doors, warps, or mere scenery.
//!
//! Common names work unasked, and a project file adds its own.

mod locks;
mod warps;

use std::path::PathBuf;

use serde::Deserialize;
pub(crate) use warps::Warp;

use super::{
    Level, LevelError, Marker, Role,
    details::{Property, Tags},
    import::names,
    native::Document,
};

/// A class of nothing but these words is there to be seen or heard, and need not be reached.
const SCENERY: &[&str] =
    &["particle", "effect", "emitter", "light", "sound", "music", "camera", "decor", "decoration"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conventions {
    /// What `--walls` would say of an editor's map.
    pub walls: Option<String>,
    /// A file, and the text of a sidecar from it that comes before every map's own.
    pub defaults: Option<(PathBuf, String)>,
    pub markers: Roles,
    pub properties: PropertyNames,
}

/// Names, classes or layers of markers. A list that is given replaces the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Roles {
    start: Option<Vec<String>>,
    goal: Option<Vec<String>>,
    scenery: Option<Vec<String>>,
}

/// A game's own name for each property, besides the common ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PropertyNames {
    warp_level: Option<String>,
    warp_x: Option<String>,
    warp_y: Option<String>,
    warp_marker: Option<String>,
    /// Whether a warp's x and y count pixels, and not tiles.
    warp_in_pixels: bool,
    gives: Option<String>,
    needs: Option<String>,
    uses_up: Option<String>,
}

impl Conventions {
    pub(super) fn add_defaults(&self, levels: &mut [Level]) -> Result<(), LevelError> {
        let Some((file, text)) = &self.defaults else { return Ok(()) };
        // The lines of the text are not those of its file.
        let placed =
            |error: LevelError| LevelError::new(file, format!("[defaults]: {}", error.cause));
        Document::parse(file, text).and_then(|keys| keys.add_to(levels)).map_err(placed)
    }

    /// `levels` are those of one file, whose objects may refer to each other.
    pub(super) fn apply(&self, levels: &mut [Level]) {
        let objects = Objects::of(levels);
        warps::find(levels, &objects, &self.properties);
        locks::find(levels, &objects, &self.properties);
        levels.iter_mut().for_each(|level| self.markers.apply(level));
    }
}

impl Roles {
    fn apply(&self, level: &mut Level) {
        let is_among = |marker: &Marker, list: &[String]| {
            let sorts = || marker.details().into_iter().flat_map(|it| [&it.tags.class, &it.layer]);
            list.iter()
                .any(|it| marker.answers_to(it) || sorts().any(|own| own.eq_ignore_ascii_case(it)))
        };
        for marker in level.markers.iter_mut().filter(|marker| marker.role.is_none()) {
            let guesses = (marker.start_rank().is_some(), marker.is_goal());
            let is = |list: &Option<Vec<_>>, guess| {
                list.as_ref().map_or(guess, |it| is_among(marker, it))
            };
            marker.role = match (is(&self.start, guesses.0), is(&self.goal, guesses.1)) {
                roles if roles == guesses => None,
                (true, _) => Some(Role::Start),
                (_, true) => Some(Role::Goal),
                _ => Some(Role::Plain),
            };
        }
        let count = level.markers.len();
        level.markers.retain(|marker| match &self.scenery {
            _ if marker.is_mechanism() => true,
            Some(list) => !is_among(marker, list),
            None => !marker.details().is_some_and(|details| is_scenery(&details.tags.class)),
        });
        if level.markers.len() < count {
            let left_out = count - level.markers.len();
            level.source.notes.push(format!("objects of scenery were left out: {left_out}"));
        }
    }
}

fn is_scenery(class: &str) -> bool {
    let words = names::words(class);
    !words.is_empty() && words.iter().all(|word| names::mentions(word, SCENERY))
}

/// The level and the marker that each object of a file has become, by its id.
struct Objects(std::collections::HashMap<String, (usize, usize)>);

impl Objects {
    fn of(levels: &[Level]) -> Self {
        let all = levels.iter().enumerate().flat_map(|(level, own)| {
            let markers = own.markers.iter().enumerate().rev();
            markers.filter_map(move |(index, it)| Some((it.details()?.id.clone(), (level, index))))
        });
        Self(all.collect())
    }

    fn referred_to(&self, property: &Property) -> Vec<(usize, usize)> {
        match property {
            Property::Object(id) => self.0.get(id).copied().into_iter().collect(),
            Property::List(list) => list.iter().flat_map(|it| self.referred_to(it)).collect(),
            _ => Vec::new(),
        }
    }
}

/// The property that is set under the game's `own` name or a `common` one, however that is spelled:
/// `dest_map` is also `destMap`.
fn property<'a>(tags: &'a Tags, own: Option<&str>, common: &[&str]) -> Option<&'a Property> {
    own.into_iter().chain(common.iter().copied()).find_map(|wanted| {
        let is_named = |key: &str| plain(key.rsplit('.').next().unwrap_or(key)).eq(plain(wanted));
        let mut set = tags.properties.iter().filter(|entry| entry.1.text() != Some(""));
        set.find(|entry| is_named(entry.0)).map(|entry| entry.1)
    })
}

/// A name without its letter case and separators.
fn plain(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// `Red_Key` and `red key` are one item.
pub(crate) fn item(name: &str) -> String {
    let plain: String = plain(name).collect();
    if plain.is_empty() { name.into() } else { plain }
}

fn is_titled(tags: &Tags, words: &[&str]) -> bool {
    tags.titles().any(|title| names::mentions(title, words))
}
