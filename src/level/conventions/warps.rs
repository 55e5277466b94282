//! Objects that lead to another map.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Objects, PropertyNames, is_titled, names, property};
use crate::{
    grid::Tile,
    level::{Level, Marker, Place, details::Property},
};

const LEVEL: &[&str] = &[
    "dest_map",
    "destination_map",
    "target_map",
    "to_map",
    "next_map",
    "dest_level",
    "destination_level",
    "target_level",
    "to_level",
    "next_level",
];
/// Titles of the objects on which plainer names count too.
const WAYS: &[&str] = &["door", "exit", "entrance", "stair", "staircase", "ladder", "transition"];
const PLAIN_LEVEL: &[&str] = &["map", "level", "scene"];
const TARGET: &[&str] = &["to", "target", "destination", "dest", "link"];
const MARKER: &[&str] = &[
    "dest_marker",
    "dest_spawn",
    "target_marker",
    "target_spawn",
    "spawn",
    "spawn_point",
    "entrance",
];
const COORDINATES: [&str; 5] = ["dest", "destination", "target", "to", "spawn"];

/// Where stepping on a marker takes the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Warp {
    /// The name of a level, or of its file.
    pub level: String,
    /// The place there, if not its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Place>,
}

pub(super) fn find(levels: &mut [Level], objects: &Objects, own: &PropertyNames) {
    for index in 0..levels.len() {
        let level = &levels[index];
        let read = |marker| read(marker, level, levels, objects, own);
        let warps: Vec<_> = level.markers.iter().map(read).collect();
        for (marker, warp) in levels[index].markers.iter_mut().zip(warps) {
            let tags = marker.details().map(|details| &details.tags);
            let says = tags.and_then(|tags| tags.property(&["on_touch", "optional"])).is_some();
            marker.on_touch |= warp.is_some() && !says;
            marker.warp = marker.warp.take().or(warp);
        }
    }
}

fn read(
    marker: &Marker,
    level: &Level,
    all: &[Level],
    objects: &Objects,
    own: &PropertyNames,
) -> Option<Warp> {
    let tags = &marker.details()?.tags;
    let is_portal = tags.titles().any(names::says_portal);
    let is_way = is_portal || is_titled(tags, WAYS);
    let target = property(tags, None, TARGET).filter(|_| is_way);
    let named = property(tags, own.warp_level.as_deref(), LEVEL)
        .or_else(|| property(tags, None, PLAIN_LEVEL).filter(|_| is_way));
    if let Some(name) = named.and_then(Property::text) {
        let by_name = property(tags, own.warp_marker.as_deref(), MARKER).or(target);
        let by_name = by_name.and_then(Property::text).map(|name| Place::Marker(name.into()));
        return Some(Warp {
            level: name.trim().into(),
            to: coordinates(marker, level, own).or(by_name),
        });
    }
    // A teleporter within one map has become a link.
    let target = named.or(target)?;
    let mut links = level.grid.links().iter();
    if links.any(|link| link.from == marker.at || link.two_way && link.to == marker.at) {
        return None;
    }
    if let [(level, index)] = objects.referred_to(target)[..] {
        let to = Some(Place::Tile(all[level].markers[index].at));
        return Some(Warp { level: all[level].name.clone(), to });
    }
    match target {
        Property::Text(name) if level.markers.iter().any(|it| it.name == *name) => None,
        Property::Text(name) => {
            Some(Warp { level: name.trim().into(), to: coordinates(marker, level, own) })
        }
        Property::Object(id) if is_portal => {
            Some(Warp { level: level.name.clone(), to: Some(Place::Marker(id.clone())) })
        }
        _ => None,
    }
}

/// What is no pair of numbers stays as it was written, for the finding to show.
fn coordinates(marker: &Marker, level: &Level, own: &PropertyNames) -> Option<Place> {
    let tags = &marker.details()?.tags;
    let [x, y] = [("x", &own.warp_x), ("y", &own.warp_y)].map(|(axis, own)| {
        let common = COORDINATES.map(|lead| format!("{lead}_{axis}"));
        property(tags, own.as_deref(), &common.each_ref().map(String::as_str))?.text()
    });
    x.or(y)?;
    let unit =
        level.source.site.as_ref().filter(|_| own.warp_in_pixels).map_or(Vec2::ONE, |it| it.tile);
    let number = |text: Option<&str>| text?.trim().parse::<f32>().ok().filter(|it| it.abs() < 1e8);
    Some(match number(x).zip(number(y)) {
        Some(point) => Place::Tile(Tile::under(Vec2::from(point) / unit)),
        None => Place::Marker(format!("{},{}", x.unwrap_or("?"), y.unwrap_or("?"))),
    })
}
