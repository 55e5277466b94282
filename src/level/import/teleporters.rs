//! Turns a drawing's teleporters into links.

use std::collections::{BTreeSet, HashMap};

use glam::Vec2;

use super::{drawing::Object, markers::Placed, names, properties};
use crate::{
    grid::{Cost, Link, Tile},
    level::{Level, details::Property},
};

const TARGETS: &[&str] = &["to", "target", "destination", "link"];
const OTHER_MAPS: &[&str] = &["map", "dest_map", "to_map", "target_map", "map_name"];

pub(super) fn is_one(object: &Object) -> bool {
    object.tags.titles().any(names::says_portal)
}

/// Whether it is a teleporter that leads somewhere, on this map or another, and takes whoever
/// touches it.
pub(super) fn fires_on_touch(object: &Object) -> bool {
    let tags = &object.tags;
    let says = |name| tags.text(&[name]).and_then(properties::truth);
    let leads_on = tags.property(TARGETS).or(tags.property(OTHER_MAPS)).is_some();
    is_one(object) && leads_on && says("on_touch").or(says("optional").map(|it| !it)) != Some(false)
}

/// A teleporter leads one way, to the object or point that it names. Two that lead to each other
/// make one link.
pub(super) fn link(all: &[Placed], tile: Vec2, level: &mut Level) -> Result<(), String> {
    let (places, mut jumps) = (Places::of(all, tile), BTreeSet::new());
    for placed in all.iter().filter(|placed| is_one(placed.object)) {
        let (tags, Some(from)) = (&placed.object.tags, placed.stance.map(|it| it.at)) else {
            continue;
        };
        let Some(target) = tags.property(TARGETS) else { continue };
        let fault = |cause: String| format!("the teleporter at {from} {cause}");
        let cost = tags.text(&["cost"]).map_or(Ok(Cost::STRAIGHT), |text| {
            let cause = || fault(format!("needs a whole number for its cost, not `{text:.40}`"));
            properties::whole_number(text).map(|cost| Cost(cost.into())).ok_or_else(cause)
        })?;
        match places.find(target, placed.object).map_err(fault)? {
            Some(to) if to != from => drop(jumps.insert((from, to, cost))),
            _ => level.source.notes.push(fault("leads to no other place on this map".into())),
        }
    }
    for &(from, to, cost) in &jumps {
        let two_way = jumps.contains(&(to, from, cost));
        if !two_way || from <= to {
            let added = level.grid.add_link(Link { from, to, cost, two_way });
            added.map_err(|error| format!("the teleporter at {from}: {error}"))?;
        }
    }
    Ok(())
}

/// All that a teleporter could lead to.
struct Places<'a> {
    by_name: HashMap<&'a str, Vec<&'a Placed<'a>>>,
    by_id: HashMap<&'a str, &'a Placed<'a>>,
    tile: Vec2,
}

impl<'a> Places<'a> {
    fn of(all: &'a [Placed], tile: Vec2) -> Self {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for placed in all {
            by_name.entry(placed.object.tags.name.as_str()).or_default().push(placed);
        }
        let by_id = all.iter().map(|placed| (placed.object.id.as_str(), placed)).collect();
        Self { by_name, by_id, tile }
    }

    /// Text is a name before it is an id. A target that is not found may be on another map.
    fn find(&self, target: &Property, source: &Object) -> Result<Option<Tile>, String> {
        let found = match target {
            Property::Point(point) => return Ok(Some(Tile::under(*point / self.tile))),
            Property::List(list) if list.len() > 1 => return Err("has several targets".into()),
            Property::List(list) => {
                return list.first().map_or(Ok(None), |it| self.find(it, source));
            }
            Property::Object(id) => self.by_id.get(id.as_str()),
            Property::Text(name) => {
                let named = self.by_name.get(name.as_str()).into_iter().flatten();
                let mut others = named.filter(|it| !std::ptr::eq(it.object, source));
                match (others.next(), others.next()) {
                    (_, Some(_)) => {
                        return Err(format!("leads to `{name}`, a name of several objects"));
                    }
                    (only, None) => only.or(self.by_id.get(name.as_str())),
                }
            }
        };
        found
            .map(|placed| {
                placed.stance.map(|it| it.at).ok_or("leads to an object off the map".into())
            })
            .transpose()
    }
}
