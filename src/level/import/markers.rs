//! Turns a drawing's objects into markers.

use glam::Vec2;

use super::{
    drawing::{Drawing, Layer, Object},
    names,
    stance::{self, Stance},
    teleporters,
    walls::Choice,
};
use crate::{
    grid::Tile,
    level::{
        Level, Marker, Role,
        details::{Details, Tags},
        extent::Reach,
    },
};

/// An object, and where it stands if it touches the map.
pub(super) struct Placed<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    pub stance: Option<Stance>,
}

/// Whether the player must be able to step on `object`, however solid its tile or its layer is.
pub(super) fn is_for_touching(object: &Object) -> bool {
    object.tags.titles().any(is_end)
        || teleporters::is_one(object)
        || object.tags.property(&["gives", "needs"]).is_some()
}

fn is_start(name: &str) -> bool {
    Marker::new(name, Tile::default()).start_rank().is_some()
}

/// Whether it is a name that monsters begin under too.
fn is_spawn(name: &str) -> bool {
    name.to_lowercase().starts_with("spawn")
}

fn is_end(name: &str) -> bool {
    is_start(name) || Marker::new(name, Tile::default()).is_goal()
}

/// Adds a marker for each named object that is no wall, and for each tile of a layer of spawns.
pub(super) fn place<'a>(
    drawing: &'a Drawing,
    choice: &Choice,
    tile: Vec2,
    level: &mut Level,
) -> Result<Vec<Placed<'a>>, String> {
    let (mut all, mut left_out) = (Vec::new(), 0);
    for layer in &drawing.layers {
        for object in &layer.objects {
            let titles = || object.tags.titles().chain(spawn_name(layer));
            let is_player = titles().next().is_some_and(is_start)
                || object.tags.titles().any(|it| is_start(it) && !is_spawn(it));
            let placed =
                Placed { object, layer, stance: stance::of(object, is_player, tile, level) };
            let name = titles().next();
            if let Some(name) = name
                && !choice.takes_object(drawing, layer, object)?
            {
                left_out += usize::from(placed.stance.is_none());
                level.markers.extend(placed.marker(name)?);
            }
            all.push(placed);
        }
        let Some(name) = spawn_name(layer) else { continue };
        for (corner, _) in layer.cells().take(Level::MAX_MARKERS + 1) {
            let at = Tile::under((corner + layer.cell / 2.0) / tile);
            let stance = level.grid.contains(at).then_some(Stance { at, area: None });
            level
                .markers
                .extend(Placed { object: &Object::default(), layer, stance }.marker(name)?);
        }
        if level.markers.len() > Level::MAX_MARKERS {
            return Err(format!("a level holds at most {} markers", Level::MAX_MARKERS));
        }
    }
    if left_out > 0 {
        level.source.notes.push(format!("objects off the map were left out: {left_out}"));
    }
    add_ends_by_class(&all, level)?;
    Ok(all)
}

/// An object of the class `start` or `exit` may have a name of its own, like `Harbour`. But one of
/// the class `spawn` is named for the monster that appears there.
fn add_ends_by_class(all: &[Placed], level: &mut Level) -> Result<(), String> {
    let mut by_class = Vec::new();
    for placed in all {
        let Tags { name, class, .. } = &placed.object.tags;
        let is_monsters =
            is_spawn(class) && !name.split(|it: char| !it.is_alphabetic()).any(is_start);
        if is_end(class) && !is_monsters && !name.is_empty() && !is_end(name) {
            by_class.extend(placed.marker(class)?);
        }
    }
    let (goals, starts): (Vec<_>, Vec<_>) = by_class.into_iter().partition(Marker::is_goal);
    if level.start().is_none() {
        let starts = starts.into_iter().filter(|marker| marker.start_rank().is_some());
        level.markers.extend(starts.min_by_key(Marker::start_rank));
    }
    if level.goals().is_empty() {
        level.markers.extend(goals);
    }
    Ok(())
}

/// What a layer named like `spawners` or `goal` calls the nameless things on it.
fn spawn_name(layer: &Layer) -> Option<&str> {
    let name = layer.tags.name.as_str();
    let is_spawns = ["spawns", "spawners"].contains(&name.to_lowercase().as_str());
    if is_spawns { Some("spawn") } else { Some(name).filter(|name| is_end(name)) }
}

impl Placed<'_> {
    /// Nothing for one that is off the map, where only a start or a goal is a fault.
    fn marker(&self, name: &str) -> Result<Option<Marker>, String> {
        let (Self { layer, .. }, tags) = (self, &self.object.tags);
        let is_enemys = is_start(name) && self.belongs_to_others(name);
        let Some(Stance { at, area }) = self.stance else {
            let cause = format!("`{name}` on layer `{}` lies off the map", layer.tags.name);
            return if is_end(name) && !is_enemys { Err(cause) } else { Ok(None) };
        };
        let team = tags.text(&["team"]).or(layer.tags.text(&["team"])).map(str::to_owned);
        let (layer, id) = (layer.tags.name.clone(), self.object.id.clone());
        let details = Details { tags: tags.clone(), layer, id };
        let on_touch = teleporters::fires_on_touch(self.object);
        let reach = tags.text(&["reach"]).map(|text| {
            let tiles =
                text.trim().parse().map_err(|_| format!("`reach` is a number, not `{text:.40}`"));
            tiles.and_then(|tiles: f64| Reach::try_from(tiles))
        });
        let reach = reach.transpose().map_err(|cause| format!("`{name}` at {at}: {cause}"))?;
        let by_class = Marker::new(&tags.class, at).is_behind_a_counter() && tags.class != name;
        let reach = reach.or(by_class.then_some(Reach::ACROSS_A_COUNTER));
        let role = is_enemys.then_some(Role::Plain);
        Ok(Some(
            Marker { team, role, area, reach, on_touch, ..Marker::new(name, at) }
                .with_details(details),
        ))
    }

    /// Whether a `spawn` has a class, a layer or a property that speaks of monsters.
    fn belongs_to_others(&self, name: &str) -> bool {
        let tags = &self.object.tags;
        let set = tags.texts().filter(|entry| super::properties::truth(entry.1) != Some(false));
        let mut words =
            set.flat_map(<[_; 2]>::from).chain(tags.titles()).chain(self.layer.titles());
        is_spawn(name) && words.any(names::says_others)
    }
}
