//! Writes native levels. Over an older file it changes only what differs, so comments stay.

use std::{collections::HashMap, path::Path};

use serde::{Serialize, de::DeserializeOwned};
use toml_edit::{Array, DocumentMut, Item, Value};

use super::{
    VERSION,
    entries::{LinkEntry, ShapeEntry, SidesEntry},
    read::{Document, is_free},
};
use crate::{
    grid::{Link, Terrain, Tile},
    level::{
        Level, LevelError,
        player::Player,
        rows::{self, Legend},
    },
};

impl Level {
    /// The level as a native file.
    pub fn to_toml(&self) -> String {
        update(DocumentMut::new(), self, Legend::new(), &[])
    }

    /// The level as a native file that keeps the comments, order and symbols of `old`.
    pub(in crate::level) fn to_toml_over(
        &self,
        file: &Path,
        old: &str,
    ) -> Result<String, LevelError> {
        let parsed = Document::parse(file, old)?;
        let map = parsed.keys.map.as_ref().map(|map| map.get_ref().as_str());
        // Without a map it is a sidecar, unless it holds nothing but comments.
        let is_blank = rows::of(old, 1).all(|row| row.text.starts_with('#'));
        let map = map.or(is_blank.then_some(""));
        let map = map.ok_or_else(|| LevelError::new(file, "there is no `map`"))?;
        let symbols: Vec<_> = rows::of(map, 1).map(|row| row.text.chars().collect()).collect();
        let document = old.parse().map_err(|error| LevelError::new(file, error))?;
        Ok(update(document, self, parsed.legend()?, &symbols))
    }
}

fn update(mut file: DocumentMut, level: &Level, legend: Legend, old: &[Vec<char>]) -> String {
    set(&mut file, "version", &VERSION, true);
    set(&mut file, "name", &level.name, true);
    set(&mut file, "description", &level.description, !level.description.is_empty());
    set(&mut file, "corners", &level.corners, true);
    set(&mut file, "sizes", &level.sizes, !level.sizes.is_empty());
    let (player, usual) = (level.player, Player::default());
    set(&mut file, "speed", &player.speed, player.speed != usual.speed);
    set(&mut file, "unit_width", &player.width, player.width != usual.width);
    match player.reach {
        Some(reach) => set(&mut file, "reach", &reach, true),
        None => _ = file.remove("reach"),
    }

    let (bare, fixtures) = (level.bare_grid(), &level.fixtures);
    let (drawn, listed) = rows::split_markers(level);
    let mut symbols = Symbols { legend, chosen: HashMap::new(), added: Vec::new() };
    let map = rows::draw(&level.grid, |tile| {
        let terrain = bare.terrain(tile);
        drawn.get(&tile).copied().unwrap_or_else(|| symbols.choose(terrain, symbol_at(old, tile)))
    });
    let map = format!("'''\n{map}'''").parse().expect("no symbol is a quote or a control");
    put(&mut file, "map", map, "\n");

    let fires = |tile| fixtures.triggers.contains(&tile);
    let link = |&it: &Link| LinkEntry::new(it, fires(it.from) && (!it.two_way || fires(it.to)));
    let links: Vec<_> = level.grid.links().iter().map(link).collect();
    let sides: Vec<_> = fixtures.sides.iter().map(|(&at, &it)| SidesEntry::new(at, it)).collect();
    set_list(&mut file, "markers", &listed);
    set_list(&mut file, "links", &links);
    set_list(&mut file, "shapes", &Vec::from_iter(fixtures.shapes.iter().map(ShapeEntry::from)));
    set_list(&mut file, "sides", &sides);
    set_list(&mut file, "unpainted", &fixtures.unpainted);
    set_list(&mut file, "kinds", &level.kinds);
    set_list(&mut file, "expect", &level.expectations);
    for (symbol, cost) in symbols.added {
        let terrains = file.entry("terrains").or_insert_with(toml_edit::table);
        terrains[&symbol.to_string()] = toml_edit::value(i64::from(cost));
    }
    file.to_string()
}

fn symbol_at(rows: &[Vec<char>], tile: Tile) -> Option<char> {
    rows.get(tile.y as usize)?.get(tile.x as usize).copied()
}

/// Finds a symbol for each terrain, and adds to the legend where there is none.
struct Symbols {
    legend: Legend,
    chosen: HashMap<Terrain, char>,
    added: Vec<(char, u8)>,
}

impl Symbols {
    fn choose(&mut self, terrain: Terrain, old: Option<char>) -> char {
        let kept = old.filter(|old| self.legend.get(old) == Some(&terrain));
        let known = kept.or(terrain.symbol()).or_else(|| self.chosen.get(&terrain).copied());
        known.unwrap_or_else(|| {
            let listed = self.legend.iter().find(|entry| *entry.1 == terrain).map(|entry| *entry.0);
            let symbol = listed.unwrap_or_else(|| self.add(terrain));
            self.chosen.insert(terrain, symbol);
            symbol
        })
    }

    fn add(&mut self, terrain: Terrain) -> char {
        let cost = terrain.cost().unwrap_or_default();
        let letters = ('a'..='z').chain('A'..='Z').chain('À'..).filter(|one| one.is_alphabetic());
        let symbol = (char::from_digit(cost.into(), 10).into_iter().chain(letters))
            .find(|&symbol| is_free(symbol) && rows::terrain_of(symbol, &self.legend).is_none())
            .expect("Unicode has more letters than there are costs");
        self.legend.insert(symbol, terrain);
        self.added.push((symbol, cost));
        symbol
    }
}

fn to_value(value: &impl Serialize) -> Value {
    let mut text = String::new();
    value.serialize(toml::ser::ValueSerializer::new(&mut text)).expect("levels hold plain data");
    text.parse().expect("a value was written")
}

/// The entry that `old` stands for, spelled as it would be written now.
fn respell<T: Serialize + DeserializeOwned>(mut old: Value) -> Option<String> {
    old.decor_mut().clear();
    let text = old.to_string();
    let entry = T::deserialize(toml::de::ValueDeserializer::parse(&text).ok()?).ok()?;
    Some(to_value(&entry).to_string())
}

fn set<T: Serialize + DeserializeOwned>(file: &mut DocumentMut, key: &str, new: &T, needed: bool) {
    let (old, new) = (file.get(key).and_then(Item::as_value), to_value(new));
    if old.map_or(needed, |old| respell::<T>(old.clone()) != Some(new.to_string())) {
        put(file, key, new, "");
    }
}

/// Replaces a value between its comments, or adds it after `gap`.
fn put(file: &mut DocumentMut, key: &str, mut new: Value, gap: &str) {
    if let Some(old) = file.get_mut(key).and_then(Item::as_value_mut) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        let mut key = toml_edit::Key::new(key);
        key.leaf_decor_mut().set_prefix(gap);
        file.insert_formatted(&key, new.into());
    }
}

fn set_list<T: Serialize + DeserializeOwned>(file: &mut DocumentMut, key: &str, entries: &[T]) {
    let new: Vec<Value> = entries.iter().map(to_value).collect();
    if !new.is_empty() && !file.contains_key(key) {
        let mut list = Array::new();
        list.set_trailing("\n");
        list.set_trailing_comma(true);
        put(file, key, list.into(), "\n");
    }
    match file.get_mut(key) {
        Some(Item::Value(Value::Array(list))) => {
            super::lists::update_array(list, new, respell::<T>)
        }
        Some(Item::ArrayOfTables(list)) => super::lists::update_tables(list, new, respell::<T>),
        _ => {}
    }
}
