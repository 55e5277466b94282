//! Objects that are keys, doors and switches.

use super::{Objects, PropertyNames, is_titled, property};
use crate::level::{
    Level,
    details::{Property, Tags},
};

const GIVES: &[&str] = &["gives", "grants"];
const NEEDS: &[&str] = &[
    "needs",
    "requires",
    "required_key",
    "required_item",
    "locked_with",
    "locked_by",
    "unlocked_by",
    "opened_by",
];
const USES_UP: &[&str] = &["uses_up", "consumes", "consume_key", "consumes_key"];
const OPENS: &[&str] = &["opens", "unlocks"];
/// Titles of objects, each with the plainer names that count on such an object.
const PICKUPS: (&[&str], &[&str]) = (
    &["item", "pickup", "key", "chest", "loot", "collectible"],
    &["item", "key", "key_id", "content", "contents", "loot", "type"],
);
const DOORS: (&[&str], &[&str]) =
    (&["door", "gate", "lock", "wall", "barrier", "bridge"], &["key", "key_id", "switch"]);
const SWITCHES: (&[&str], &[&str]) =
    (&["switch", "button", "lever", "plate", "trigger"], &["target", "targets", "door", "doors"]);

pub(super) fn find(levels: &mut [Level], objects: &Objects, own: &PropertyNames) {
    let mut wires = Vec::new();
    for (level, markers) in levels.iter().map(|level| &level.markers).enumerate() {
        for (index, marker) in markers.iter().enumerate() {
            let Some(tags) = marker.details().map(|details| &details.tags) else { continue };
            let referred =
                |it: Option<&Property>| it.map_or(Vec::new(), |it| objects.referred_to(it));
            // A button may as well light a lamp.
            let is_door = |&(level, index): &(usize, usize)| {
                let details = levels[level].markers[index].details();
                details.is_some_and(|it| is_titled(&it.tags, DOORS.0))
            };
            let mut doors = referred(on(tags, SWITCHES));
            doors.retain(is_door);
            doors.extend(referred(property(tags, None, OPENS)));
            wires.extend(doors.into_iter().map(|door| ((level, index), door)));
            wires.extend(referred(lock(tags, own)).into_iter().map(|it| (it, (level, index))));
        }
    }
    for marker in levels.iter_mut().flat_map(|level| &mut level.markers) {
        let Some(tags) = marker.details().map(|details| &details.tags) else { continue };
        let needs = items(lock(tags, own));
        let gives = property(tags, own.gives.as_deref(), GIVES);
        let mut gives = items(gives.or(on(tags, PICKUPS).filter(|_| needs.is_empty())));
        if gives.is_empty() && is_titled(tags, &["key"]) && !is_titled(tags, DOORS.0) {
            gives.push(marker.name.clone());
        }
        marker.uses_up = !items(property(tags, own.uses_up.as_deref(), USES_UP)).is_empty();
        (marker.gives, marker.needs) = (gives, needs);
    }
    // Any one of its switches opens a door.
    for (switch, (level, door)) in wires {
        let level = &mut levels[level];
        let at = level.markers[door].at;
        let item = format!("switch for {} x{} y{}", level.name, at.x, at.y);
        if !level.markers[door].needs.contains(&item) {
            level.markers[door].needs.push(item.clone());
        }
        levels[switch.0].markers[switch.1].gives.push(item);
    }
}

fn lock<'a>(tags: &'a Tags, own: &PropertyNames) -> Option<&'a Property> {
    property(tags, own.needs.as_deref(), NEEDS).or(on(tags, DOORS))
}

fn on<'a>(tags: &'a Tags, (titles, names): (&[&str], &[&str])) -> Option<&'a Property> {
    property(tags, None, names).filter(|_| is_titled(tags, titles))
}

/// The names in a property, unless it says that there are none.
fn items(property: Option<&Property>) -> Vec<String> {
    match property {
        Some(Property::List(list)) => list.iter().flat_map(|it| items(Some(it))).collect(),
        Some(Property::Text(text)) => {
            let is_none = ["", "0", "no", "none", "false"].contains(&&*text.trim().to_lowercase());
            (!is_none).then(|| text.trim().to_owned()).into_iter().collect()
        }
        _ => Vec::new(),
    }
}
