//! Decides what marks the walls of an imported map.

mod choosing;

use std::{collections::BTreeSet, fmt};

pub(super) use choosing::choose;
use glam::Vec2;

use super::{
    drawing::{Drawing, Kind, Layer, Object},
    markers, names,
    properties::{self, Says},
    rules::{Marking, Rule, of_kind, of_layer, of_object},
};
use crate::level::details::Tags;

const MAX_LISTED: usize = 40;

/// The rules in force.
pub(super) struct Choice {
    rules: BTreeSet<Rule>,
    /// Whether they were taken from the names in the map, and not from the user.
    pub is_guess: bool,
}

impl Choice {
    pub(super) fn takes_layer(&self, layer: &Layer) -> bool {
        of_layer(layer).iter().any(|rule| self.rules.contains(rule))
    }

    /// Whether a layer like `Walls` could be only the picture of what a collision layer blocks.
    pub(super) fn may_be_art(&self, layer: &Layer) -> bool {
        let is_layer = |rule: &Rule| rule.marking == Marking::Layer;
        let is_firm = |rule: &Rule| !is_layer(rule) || names::says_collision(&rule.name);
        self.is_guess
            && layer.objects.is_empty()
            && self.rules.iter().any(|rule| is_layer(rule) && is_firm(rule))
            && !of_layer(layer).iter().any(|rule| self.rules.contains(rule) && is_firm(rule))
    }

    /// Whether a tile of this kind blocks, on a layer that is all walls or on another.
    pub(super) fn takes_tile(&self, kind: &Kind, on_wall_layer: bool) -> Result<bool, String> {
        let is_floor = self.is_guess && kind.is_value && kind.tags.titles().any(names::says_floor);
        self.takes(&kind.tags, &of_kind(kind), on_wall_layer && !is_floor)
    }

    pub(super) fn takes_object(
        &self,
        drawing: &Drawing,
        layer: &Layer,
        object: &Object,
    ) -> Result<bool, String> {
        // A creature is solid too, but it moves.
        let moves = object.tags.titles().chain(layer.titles()).any(names::says_others);
        if object.body.is_point() || markers::is_for_touching(object) || self.is_guess && moves {
            return Ok(false);
        }
        let is_spared = self.is_guess && object.tags.titles().any(names::says_no_obstacle);
        self.takes(&object.tags, &of_object(drawing, object), self.takes_layer(layer) && !is_spared)
    }

    /// A thing's own properties come before its name, its shapes and its layer.
    fn takes(&self, tags: &Tags, own: &[Rule], on_wall_layer: bool) -> Result<bool, String> {
        let mut is_denied = false;
        for (name, value) in tags.texts() {
            let is_chosen = || self.properties().any(|chosen| chosen == name);
            match properties::says(name, value) {
                Says::Unclear if is_chosen() => {
                    return Err(format!(
                        "`{name} = {value:.40}` could mean wall or floor; name the values that \
                         block, as in --walls {name}={value:.40}"
                    ));
                }
                Says::Passes => is_denied |= is_chosen() || self.is_guess && !on_wall_layer,
                _ => {}
            }
        }
        let counts = |rule: &&Rule| {
            !is_denied || matches!(rule.marking, Marking::Property | Marking::Setting)
        };
        let is_marked = own.iter().filter(counts).any(|rule| self.rules.contains(rule));
        Ok(is_marked || on_wall_layer && !is_denied)
    }

    fn properties(&self) -> impl Iterator<Item = &str> {
        let rules = self.rules.iter().filter(|rule| rule.marking == Marking::Property);
        rules.map(|rule| rule.name.as_str())
    }

    /// Whether it takes a tileset to tell what blocks.
    pub(super) fn needs_tilesets(&self, drawing: &Drawing) -> bool {
        let is_of_layer = |rule: &&Rule| rule.marking == Marking::Layer;
        let mut of_tiles = drawing.kinds.values().flat_map(of_kind);
        of_tiles.any(|rule| rule.marking != Marking::TileId && self.rules.contains(&rule))
            || self.is_guess && !self.rules.iter().any(|rule| is_of_layer(&rule))
    }

    /// Whether nothing that a tileset says could change what blocks.
    pub(super) fn ignores_tilesets(&self) -> bool {
        let is_plain = |rule: &Rule| matches!(rule.marking, Marking::Layer | Marking::TileId);
        !self.is_guess && self.rules.iter().all(is_plain)
    }

    /// The size of a tile: the finest grid that walls are drawn on.
    pub(super) fn tile_size(&self, drawing: &Drawing) -> Vec2 {
        let has_walls = |layer: &&Layer| {
            let is_walls = self.takes_layer(layer);
            let takes = |&number: &u32| self.takes_tile(drawing.kind(number), is_walls) == Ok(true);
            layer.numbers().iter().any(takes)
        };
        if drawing.layers.iter().all(|layer| layer.grid == drawing.tile) {
            return drawing.tile;
        }
        let grids = drawing.layers.iter().filter(has_walls).map(|layer| layer.grid);
        grids.reduce(Vec2::min).unwrap_or(drawing.tile)
    }

    pub(super) fn is_none(&self) -> bool {
        self.rules.is_empty()
    }
}

fn list<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> String {
    let mut items: Vec<_> = rules.into_iter().map(Rule::to_string).collect();
    items.dedup();
    if items.len() > MAX_LISTED {
        let rest = items.split_off(MAX_LISTED).len();
        items.push(format!("{rest} more"));
    }
    items.join(", ")
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hint = if self.is_guess { "; --walls chooses others" } else { "" };
        match self.is_none() {
            true => f.write_str("nothing is a wall, as was asked"),
            false => write!(f, "walls come from {}{hint}", list(&self.rules)),
        }
    }
}
