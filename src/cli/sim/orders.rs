//! The orders file.

use std::{error::Error, path::Path};

use glam::Vec2;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::scenario::{Job, Scenario};
use crate::{
    crowd::{Crowd, SpawnError, TICKS_PER_SECOND, Team, UnitSpec},
    files::{self, FileError},
    grid::{Grid, Size, Terrain, TerrainCosts, Tile},
};

/// Entries stay text until they are used, so that a fault in one can be given its line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an object like {"units": [{"at": [0, 0]}]}"#)]
struct OrdersFile<'a> {
    #[serde(borrow)]
    units: Vec<&'a RawValue>,
    #[serde(default)]
    orders: Vec<&'a RawValue>,
    #[serde(default)]
    edits: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a unit like {"at": [0, 0], "to": [5, 2]}"#)]
struct UnitEntry {
    at: Tile,
    to: Option<Tile>,
    point: Option<Vec2>,
    follow: Option<usize>,
    within: Option<f32>,
    hold: Option<bool>,
    size: Option<Size>,
    speed: Option<f32>,
    team: Option<Team>,
    costs: Option<TerrainCosts>,
    passes_through: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"an order like {"at_seconds": 1, "unit": 0, "stop": true}"#
)]
struct OrderEntry {
    at_seconds: f64,
    unit: usize,
    to: Option<Tile>,
    point: Option<Vec2>,
    follow: Option<usize>,
    within: Option<f32>,
    stop: Option<bool>,
    hold: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an edit with at_seconds, tile and set")]
struct EditEntry {
    at_seconds: f64,
    tile: Tile,
    set: char,
}

type Fault = Box<dyn Error>;

/// Fills `crowd` with the file's units, and notes what is to happen to them.
pub(super) fn read(path: &Path, crowd: Crowd) -> Result<Scenario, FileError> {
    let text = files::read_text(path)?;
    let file: OrdersFile = serde_json::from_str(&text).map_err(|it| json_error(path, 1, &it))?;
    let count = file.units.len();
    if count > Crowd::MAX_UNITS {
        return Err(FileError::new(path, format!("{count} units, but {}", SpawnError::Full)));
    }
    let mut scenario = Scenario::new(crowd);
    read_each(path, &text, &file.units, |entry: UnitEntry| {
        let UnitEntry { to, point, follow, within, hold, .. } = entry;
        let unit = scenario.spawn(entry.spec(), hold == Some(true))?;
        let order = OrderEntry { unit, to, point, follow, within, ..OrderEntry::default() };
        order.job(scenario.crowd().grid(), count)?.inspect(|&job| scenario.order(0, unit, job));
        Ok(())
    })?;
    read_each(path, &text, &file.orders, |order: OrderEntry| {
        let job = order.job(scenario.crowd().grid(), count)?;
        let job = job.ok_or("an order needs one of stop, hold, to, point and follow")?;
        scenario.order(tick_at(order.at_seconds)?, order.unit, job);
        Ok(())
    })?;
    read_each(path, &text, &file.edits, |EditEntry { at_seconds, tile, set }| {
        let terrain = Terrain::from_symbol(set);
        let terrain = terrain.ok_or_else(|| format!("{set:?} is no tile; use one of . , % # ~"))?;
        scenario.edit(tick_at(at_seconds)?, scenario.crowd().grid().require(tile)?, terrain);
        Ok(())
    })?;
    Ok(scenario)
}

impl UnitEntry {
    fn spec(&self) -> UnitSpec {
        UnitSpec {
            at: self.at,
            size: self.size.unwrap_or_default(),
            speed: self.speed.unwrap_or(UnitSpec::SPEED),
            team: self.team.unwrap_or_default(),
            costs: self.costs.unwrap_or_default(),
            passes_through: self.passes_through.unwrap_or_default(),
        }
    }
}

impl OrderEntry {
    /// What it asks for, if anything, of one of so many `units`.
    fn job(&self, grid: &Grid, units: usize) -> Result<Option<Job>, Fault> {
        if let Some(index) = self.follow.into_iter().chain([self.unit]).find(|&it| it >= units) {
            return Err(format!("there is no unit {index}: the {units} units count from 0").into());
        }
        for tile in self.to.into_iter().chain(self.point.map(Tile::under)) {
            grid.require(tile)?;
        }
        let follow = match (self.follow, self.within.unwrap_or(0.0)) {
            (None, _) if self.within.is_some() => return Err("within needs follow".into()),
            (Some(target), _) if target == self.unit => {
                return Err("a unit cannot follow itself".into());
            }
            (_, within) if !(0.0..f32::INFINITY).contains(&within) => {
                return Err(format!("within is {within}, which is no distance").into());
            }
            (target, within) => target.map(|target| Job::Follow(target, within)),
        };
        let halt = |key: Option<bool>, job| (key == Some(true)).then_some(job);
        let jobs = [self.to.map(Job::To), self.point.map(Job::Point), follow];
        let mut jobs = jobs
            .into_iter()
            .chain([halt(self.stop, Job::Stop), halt(self.hold, Job::Hold)])
            .flatten();
        match (jobs.next(), jobs.next()) {
            (job, None) => Ok(job),
            _ => Err("give only one of stop, hold, to, point and follow".into()),
        }
    }
}

/// The number of ticks that pass before something happens.
fn tick_at(seconds: f64) -> Result<u64, Fault> {
    if seconds < 0.0 {
        return Err(format!("at_seconds is {seconds}, before the run begins").into());
    }
    Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u64)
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
