//! Turns a drawing's objects into markers, and its teleporters into links.

use std::collections::{BTreeSet, HashMap};

use glam::Vec2;

use super::{
    drawing::{Drawing, Layer, Object, Tags},
    names,
    outline::Outline,
    walls::Choice,
};
use crate::{
    grid::{Cost, Link, Tile},
    level::{Level, Marker},
};

const TARGET_PROPERTIES: &[&str] = &["to", "target", "destination", "link"];

/// Whether `object` is a start or a goal.
pub(super) fn is_end(object: &Object) -> bool {
    object.tags.titles().any(names_an_end)
}

fn names_an_end(name: &str) -> bool {
    let marker = Marker::new(name, Tile::default());
    marker.start_rank().is_some() || marker.is_goal()
}

/// Adds a marker for each named object that is no wall, and for each tile of a layer of spawns.
pub(super) fn place(
    drawing: &Drawing,
    choice: &Choice,
    tile: Vec2,
    level: &mut Level,
    notes: &mut Vec<String>,
) {
    let mut placed = Vec::new();
    for layer in &drawing.layers {
        for object in &layer.objects {
            let at = Tile::under(Outline::of(object, layer.offset, tile).anchor());
            placed.push((object, at));
            let name = object.tags.titles().next().or(spawn_name(layer));
            if let Some(name) = name.filter(|_| !choice.takes_object(drawing, layer, object)) {
                level.markers.push(marker(name, at, &object.tags, layer));
            }
        }
        if let Some(name) = spawn_name(layer) {
            let cells = layer.cells().take(Level::MAX_MARKERS.saturating_sub(level.markers.len()));
            let tiles = cells.map(|(cell, _)| Tile::under(cell.centre() * layer.cell / tile));
            level.markers.extend(tiles.map(|at| marker(name, at, &layer.tags, layer)));
        }
    }
    if level.start().is_none() {
        level.markers.extend(start_by_class(&placed));
    }
    let count = level.markers.len();
    level.markers.retain(|marker| level.grid.contains(marker.at));
    if level.markers.len() < count {
        notes.push(format!("objects off the map were left out: {}", count - level.markers.len()));
    }
    link_portals(&placed, level, notes);
}

/// An object of the class `start` may have a name of its own, like `Harbour`.
fn start_by_class(placed: &[(&Object, Tile)]) -> Option<Marker> {
    let by_class = placed.iter().map(|&(object, at)| Marker::new(&object.tags.class, at));
    by_class.filter(|marker| marker.start_rank().is_some()).min_by_key(Marker::start_rank)
}

/// What a layer named like `spawners` or `goal` calls the nameless things on it.
fn spawn_name(layer: &Layer) -> Option<&str> {
    let name = layer.tags.name.as_str();
    let is_spawns = ["spawns", "spawners"].contains(&name.to_lowercase().as_str());
    if is_spawns { Some("spawn") } else { Some(name).filter(|name| names_an_end(name)) }
}

fn marker(name: &str, at: Tile, tags: &Tags, layer: &Layer) -> Marker {
    let team = tags.property(&["team"]).or(layer.tags.property(&["team"]));
    Marker {
        team: team.filter(|team| !team.is_empty()).map(str::to_owned),
        ..Marker::new(name, at)
    }
}

/// A teleporter leads one way, to the object that it names or refers to. Two that lead to each
/// other make one link.
fn link_portals(placed: &[(&Object, Tile)], level: &mut Level, notes: &mut Vec<String>) {
    let by_name = placed.iter().map(|&(object, at)| (object.tags.name.as_str(), at));
    let by_id = placed.iter().map(|&(object, at)| (object.id.as_str(), at));
    let places: HashMap<&str, Tile> = by_name.chain(by_id).collect();
    let mut jumps = BTreeSet::new();
    for &(object, from) in
        placed.iter().filter(|entry| entry.0.tags.titles().any(names::says_portal))
    {
        let target = object.tags.property(TARGET_PROPERTIES).filter(|target| !target.is_empty());
        let cost = object.tags.property(&["cost"]).and_then(|cost| cost.parse().ok());
        if let Some(&to) = target.and_then(|target| places.get(target)) {
            jumps.insert((from, to, cost.map_or(Cost::STRAIGHT, Cost)));
        }
    }
    for &(from, to, cost) in &jumps {
        let two_way = jumps.contains(&(to, from, cost));
        if (!two_way || from <= to)
            && let Err(error) = level.grid.add_link(Link { from, to, cost, two_way })
        {
            notes.push(format!("a teleporter was left out: {error}"));
        }
    }
}
