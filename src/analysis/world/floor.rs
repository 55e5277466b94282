//! One map as the player walks it, with the cells on which something happens.

use std::collections::{BTreeMap, HashMap};

use super::{Thing, inventory::Inventories};
use crate::{
    analysis::per_tile::PerTile,
    grid::{Cost, Direction, Size, Tile},
    level::{Footing, Level, Marker},
};

pub(super) struct Floor {
    pub footing: Footing,
    /// For each cell, its place in `patches`.
    patch_of: PerTile<u32>,
    /// Each set of things that some cell has. The first is empty.
    patches: Vec<Patch>,
}

/// What lies on a cell.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Patch {
    /// Its doors, and its keys that open any.
    pub things: Vec<Thing>,
    pub has_door: bool,
    pub goal: Option<Thing>,
}

impl Floor {
    pub(super) fn new(index: usize, level: &Level, inventories: &Inventories) -> Self {
        let footing = Footing::new(level, Size::ONE);
        let mut marked = BTreeMap::<Tile, Patch>::new();
        // A warp has a room of its own, and leads on whatever it is called.
        for (thing, marker) in Thing::all(index, level).filter(|it| it.1.warp.is_none()) {
            let (is_door, matters) = (!marker.needs.is_empty(), inventories.matters(thing));
            if matters || marker.is_goal() {
                for cell in
                    if is_door { barred_by(marker, &footing) } else { footing.spots(marker) }
                {
                    let patch = marked.entry(cell).or_default();
                    patch.things.extend(matters.then_some(thing));
                    patch.has_door |= is_door;
                    patch.goal = patch.goal.or(marker.is_goal().then_some(thing));
                }
            }
        }
        let (mut patch_of, mut patches) =
            (PerTile::new(footing.grid(level), 0), vec![Patch::default()]);
        let mut numbers = HashMap::new();
        for (cell, patch) in marked {
            patch_of[cell] =
                *numbers.entry((patch.things.clone(), patch.goal)).or_insert_with(|| {
                    patches.push(patch);
                    patches.len() as u32 - 1
                });
        }
        Self { footing, patch_of, patches }
    }

    pub(super) fn patch(&self, cell: Tile) -> &Patch {
        &self.patches[self.patch_of[cell] as usize]
    }

    pub(super) fn are_alike(&self, one: Tile, other: Tile) -> bool {
        self.patch_of[one] == self.patch_of[other]
    }

    /// The cells one step away. The corner of another door is not cut, as if it were a wall.
    pub(super) fn steps(&self, from: Tile) -> impl Iterator<Item = (Tile, Cost)> {
        let map = &self.footing.map;
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = from.step(way);
            let cost = map.step_cost(from, to)?;
            let is_clear = |side: Tile| {
                let is_own = self.are_alike(side, from) || self.are_alike(side, to);
                map.is_open(side) && (is_own || !self.patch(side).has_door)
            };
            let sides = || [Tile::new(from.x, to.y), Tile::new(to.x, from.y)].map(is_clear);
            let allows = |[one, other]: [bool; 2]| map.mover().corners.allows(one, other);
            (!way.is_diagonal() || self.patches.len() == 1 || allows(sides())).then_some((to, cost))
        })
    }

    /// The cells one link away.
    pub(super) fn hops(&self, from: Tile) -> impl Iterator<Item = (Tile, Cost)> {
        let map = &self.footing.map;
        map.hops()
            .leaving(from)
            .iter()
            .filter(|hop| map.can_take(hop))
            .map(|hop| (hop.to, hop.cost))
    }
}

/// The open cells on which the player would overlap a door.
fn barred_by(door: &Marker, footing: &Footing) -> Vec<Tile> {
    const GRAZE: f32 = 0.01;
    let (min, max) = door.extent().corners(door.at);
    let (scale, back) = (footing.scale as f32, 1 - footing.map.mover().size.side());
    let first = Tile::under((min + GRAZE).min(door.at.centre()) * scale).offset(back, back);
    let last = Tile::under((max - GRAZE).max(door.at.centre()) * scale);
    let size = footing.map.layout();
    let columns = first.x.max(0)..=last.x.min(size.width - 1);
    let rows = first.y.max(0)..=last.y.min(size.height - 1);
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Tile::new(x, y)));
    cells.filter(|&cell| footing.map.is_open(cell)).collect()
}
