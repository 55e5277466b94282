//! What one tile or object does to the ground under it.

use super::{drawing::Layer, names, properties, sides};
use crate::{
    grid::Terrain,
    level::{details::Tags, sides::Sides},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Coat {
    pub cost: Option<Terrain>,
    pub blocks: bool,
    /// Water only colours what the wall rule blocks: there may be a bridge over it.
    pub is_wet: bool,
    pub sides: Sides,
}

impl Coat {
    pub(super) fn of_object(tags: &Tags, layer: &Layer, blocks: bool) -> Result<Self, String> {
        Ok(Self {
            cost: properties::cost(tags)?.or(properties::cost(&layer.tags)?),
            blocks,
            is_wet: tags.titles().chain(layer.titles()).any(names::says_water),
            sides: sides::of(tags)?.and(sides::of(&layer.tags)?),
        })
    }

    /// A tile may also be named for its terrain.
    pub(super) fn of_tile(tags: &Tags, layer: &Layer, blocks: bool) -> Result<Self, String> {
        let coat = Self::of_object(tags, layer, blocks)?;
        let named = tags.titles().find_map(names::terrain_named);
        Ok(Self { cost: properties::cost(tags)?.or(named).or(coat.cost), ..coat })
    }
}
