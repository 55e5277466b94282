//! The orders file, and the run that it describes.

use std::{collections::BTreeMap, error::Error, path::Path};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{
    crowd::{Crowd, Order, SpawnError, TICKS_PER_SECOND, Team, UnitId, UnitSpec, UnitState},
    files::{self, FileError},
    grid::{Size, Terrain, Tile},
};

/// Entries stay text until they are used, so that a fault in one can be given its line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an object like {"units": [{"at": [0, 0]}]}"#)]
struct OrdersFile<'a> {
    #[serde(borrow)]
    units: Vec<&'a RawValue>,
    #[serde(default)]
    edits: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a unit like {"at": [0, 0], "to": [5, 2]}"#)]
struct UnitEntry {
    at: Tile,
    to: Option<Tile>,
    hold: Option<bool>,
    size: Option<Size>,
    speed: Option<f32>,
    team: Option<Team>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an edit with at_seconds, tile and set")]
struct EditEntry {
    at_seconds: f64,
    tile: Tile,
    set: char,
}

/// A crowd, with what it is to be told and when.
pub(super) struct Scenario {
    crowd: Crowd,
    /// The units that share each goal.
    groups: BTreeMap<Tile, Vec<UnitId>>,
    /// By the number of ticks that pass before them.
    edits: BTreeMap<u64, Vec<(Tile, Terrain)>>,
}

type Fault = Box<dyn Error>;

impl Scenario {
    pub fn read(path: &Path, crowd: Crowd) -> Result<Self, FileError> {
        let text = files::read_text(path)?;
        let file: OrdersFile =
            serde_json::from_str(&text).map_err(|it| json_error(path, 1, &it))?;
        if file.units.len() > Crowd::MAX_UNITS {
            let count = file.units.len();
            return Err(FileError::new(path, format!("{count} units, but {}", SpawnError::Full)));
        }
        let mut scenario = Self { crowd, groups: BTreeMap::new(), edits: BTreeMap::new() };
        read_each(path, &text, &file.units, |unit| scenario.add_unit(unit))?;
        read_each(path, &text, &file.edits, |edit| scenario.add_edit(edit))?;
        Ok(scenario)
    }

    fn add_unit(&mut self, entry: UnitEntry) -> Result<(), Fault> {
        let id = self.crowd.spawn(UnitSpec {
            at: entry.at,
            size: entry.size.unwrap_or_default(),
            speed: entry.speed.unwrap_or(UnitSpec::SPEED),
            team: entry.team.unwrap_or_default(),
        })?;
        if entry.hold == Some(true) {
            self.crowd.order(&[id], Order::Hold);
        }
        if let Some(goal) = entry.to {
            self.groups.entry(self.crowd.grid().require(goal)?).or_default().push(id);
        }
        Ok(())
    }

    fn add_edit(&mut self, EditEntry { at_seconds, tile, set }: EditEntry) -> Result<(), Fault> {
        if at_seconds < 0.0 {
            return Err(format!("at_seconds is {at_seconds}, before the run begins").into());
        }
        let terrain = Terrain::from_symbol(set);
        let terrain = terrain.ok_or_else(|| format!("{set:?} is no tile; use one of . , % # ~"))?;
        let tick = (at_seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
        self.edits.entry(tick).or_default().push((self.crowd.grid().require(tile)?, terrain));
        Ok(())
    }

    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// Orders are given in the first tick, so that its time includes them.
    pub fn tick(&mut self) {
        if self.crowd.ticks() == 0 {
            for (&goal, members) in &self.groups {
                let walks = |&id: &UnitId| !self.is_in(id, UnitState::Holding);
                let walkers: Vec<_> = members.iter().copied().filter(walks).collect();
                self.crowd.order(&walkers, Order::Move(goal));
            }
        }
        for (tile, terrain) in self.edits.remove(&self.crowd.ticks()).unwrap_or_default() {
            self.crowd.set_terrain(tile, terrain);
        }
        self.crowd.tick();
    }

    /// Whether all are at rest, with no edit to come that could stir them.
    pub fn is_over(&self) -> bool {
        self.crowd.ticks() > 0 && self.edits.is_empty() && self.crowd.is_at_rest()
    }

    /// How many units have a goal.
    pub fn ordered(&self) -> usize {
        self.groups.values().map(Vec::len).sum()
    }

    pub fn arrived(&self) -> usize {
        let sent =
            self.groups.iter().flat_map(|(&goal, ids)| ids.iter().map(move |&id| (id, goal)));
        let holds_on =
            |id, goal| self.is_in(id, UnitState::Holding) && self.crowd.unit_on(goal) == Some(id);
        sent.filter(|&(id, goal)| self.is_in(id, UnitState::Arrived) || holds_on(id, goal)).count()
    }

    fn is_in(&self, id: UnitId, state: UnitState) -> bool {
        self.crowd.unit(id).is_some_and(|unit| unit.state() == state)
    }
}

/// Parses each entry, which is a slice of `text`, and hands it to `take`.
fn read_each<Entry: DeserializeOwned>(
    path: &Path,
    text: &str,
    entries: &[&RawValue],
    mut take: impl FnMut(Entry) -> Result<(), Fault>,
) -> Result<(), FileError> {
    entries.iter().map(|entry| entry.get()).try_for_each(|entry| {
        let line = || files::line_at(text, entry.as_ptr().addr() - text.as_ptr().addr());
        let entry =
            serde_json::from_str(entry).map_err(|error| json_error(path, line(), &error))?;
        take(entry).map_err(|fault| FileError::at(path, line(), fault))
    })
}

/// The parser's error in a piece of the file that begins on `first_line`.
fn json_error(path: &Path, first_line: usize, error: &serde_json::Error) -> FileError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    FileError::at(path, first_line + error.line().saturating_sub(1), cause)
}
