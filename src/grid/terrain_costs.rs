//! What each terrain costs one kind of unit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Grid, Terrain, Tile};

/// What each terrain costs one kind of unit, from 1 to 255, or that it blocks it.
///
/// By default every terrain has its own cost, and walls and water block. No kind leaves the map.
///
/// ```
/// use footwork::grid::{Terrain, TerrainCosts};
///
/// let otter = TerrainCosts::WALKER.with(Terrain::Water, 2)?.without(Terrain::MUD)?;
/// assert_eq!(otter.of(Terrain::Water), Some(2));
/// assert_eq!(otter.of(Terrain::GRASS), Some(2));
/// assert_eq!(otter.of(Terrain::MUD), None);
/// # Ok::<(), footwork::grid::TooManyTerrains>(())
/// ```
///
/// Files hold it as a table of what differs from the default, in which 0 blocks:
/// `{ water = 2, mud = 0 }`. The keys are `wall`, `water`, `ground`, `grass`, `mud`, the usual cost
/// of any other terrain, and `land` for all open terrain that has no key.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "BTreeMap<String, u8>", into = "BTreeMap<String, u8>")]
pub struct TerrainCosts {
    // Throughout, a cost of 0 blocks.
    wall: u8,
    water: u8,
    /// The cost of all open terrain that is no exception, if not its own.
    land: Option<u8>,
    /// An open terrain's usual cost, and its cost here. Falling, so equal costs compare equal.
    exceptions: [(u8, u8); Self::MAX_EXCEPTIONS],
}

/// A kind of unit was given its own cost for too many terrains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a kind of unit has its own cost for at most {} open terrains",
    TerrainCosts::MAX_EXCEPTIONS
)]
pub struct TooManyTerrains;

const LAND: &str = "land";
const NAMES: [(&str, Terrain); 5] = [
    ("wall", Terrain::Wall),
    ("water", Terrain::Water),
    ("ground", Terrain::GROUND),
    ("grass", Terrain::GRASS),
    ("mud", Terrain::MUD),
];

impl TerrainCosts {
    /// The most open terrains that [`with`](Self::with) can single out.
    pub const MAX_EXCEPTIONS: usize = 8;

    /// The default.
    pub const WALKER: Self =
        Self { wall: 0, water: 0, land: None, exceptions: [(0, 0); Self::MAX_EXCEPTIONS] };
    /// Crosses everything, walls too, as if it were plain ground.
    pub const FLYER: Self = Self { wall: 1, water: 1, ..Self::on_all_land(1) };
    /// Walks, and crosses water as if it were plain ground.
    pub const SWIMMER: Self = Self { water: 1, ..Self::WALKER };
    /// Keeps to the water.
    pub const BOAT: Self = Self { water: 1, ..Self::on_all_land(0) };
    /// Walks, but finds mud four times as dear as others do.
    pub const CART: Self = {
        let mut cart = Self::WALKER;
        cart.exceptions[0] = (4, 16);
        cart
    };

    /// One cost for all open terrain, or 0 if that blocks. Walls and water block.
    pub const fn on_all_land(cost: u8) -> Self {
        Self { land: Some(cost), ..Self::WALKER }
    }

    /// These costs, but for one terrain. A cost of 0 blocks.
    pub fn with(mut self, terrain: Terrain, cost: u8) -> Result<Self, TooManyTerrains> {
        match terrain {
            Terrain::Wall => self.wall = cost,
            Terrain::Water => self.water = cost,
            Terrain::Open(usual) => {
                let usual = usual.get();
                let slot = self.exceptions.iter_mut().find(|it| it.0 == usual || it.0 == 0);
                match slot {
                    Some(slot) if cost == self.land.unwrap_or(usual) => *slot = (0, 0),
                    Some(slot) => *slot = (usual, cost),
                    None if cost == self.land.unwrap_or(usual) => {}
                    None => return Err(TooManyTerrains),
                }
                self.exceptions.sort_unstable_by(|one, other| other.cmp(one));
            }
        }
        Ok(self)
    }

    /// These costs, but blocked by one terrain.
    pub fn without(self, terrain: Terrain) -> Result<Self, TooManyTerrains> {
        self.with(terrain, 0)
    }

    /// What `terrain` costs, or `None` if it blocks.
    #[inline]
    pub fn of(self, terrain: Terrain) -> Option<u8> {
        let cost = match terrain {
            Terrain::Wall => self.wall,
            Terrain::Water => self.water,
            Terrain::Open(usual) => {
                let exception = self.exceptions().find(|it| it.0 == usual.get());
                exception.map(|it| it.1).or(self.land).unwrap_or(usual.get())
            }
        };
        (cost > 0).then_some(cost)
    }

    /// What the terrain of `tile` costs, or `None` if it blocks or is off the map.
    #[inline]
    pub fn at(self, grid: &Grid, tile: Tile) -> Option<u8> {
        self.of(grid.terrain(tile)).filter(|_| grid.contains(tile))
    }

    #[inline]
    fn exceptions(self) -> impl Iterator<Item = (u8, u8)> {
        self.exceptions.into_iter().take_while(|it| it.0 > 0)
    }
}

impl TryFrom<BTreeMap<String, u8>> for TerrainCosts {
    type Error = String;

    fn try_from(mut table: BTreeMap<String, u8>) -> Result<Self, String> {
        let base = table.remove(LAND).map_or(Self::WALKER, Self::on_all_land);
        table.into_iter().try_fold(base, |costs, (key, cost)| {
            let named = NAMES.iter().find(|it| it.0 == key).map(|it| it.1);
            let terrain = named.or_else(|| key.parse().ok().map(Terrain::Open)).ok_or(format!(
                "unknown terrain `{key}`; the terrains are wall, water, ground, grass, mud, land, \
                 and any other by its usual cost"
            ))?;
            costs.with(terrain, cost).map_err(|error| error.to_string())
        })
    }
}

impl From<TerrainCosts> for BTreeMap<String, u8> {
    fn from(costs: TerrainCosts) -> Self {
        let key = |terrain: Terrain| match NAMES.iter().find(|it| it.1 == terrain) {
            Some(named) => named.0.to_owned(),
            None => terrain.cost().unwrap_or(0).to_string(),
        };
        let crossed = [(Terrain::Wall, costs.wall), (Terrain::Water, costs.water)];
        let open = costs.exceptions().map(|(usual, cost)| (Terrain::with_cost(usual), cost));
        let listed = crossed.into_iter().filter(|it| it.1 > 0).chain(open);
        let land = costs.land.map(|cost| (LAND.to_owned(), cost));
        listed.map(|(terrain, cost)| (key(terrain), cost)).chain(land).collect()
    }
}
