//! Walls and mires: terrain that lasts a few seconds. The crowd finds its own way around them.

use glam::Vec2;

use crate::{
    crowd::{Crowd, TICKS_PER_SECOND},
    grid::{Terrain, Tile},
    moba::{Ability, Fighter, FighterId, Match, Side, geometry, map::FOOTING},
};

/// Ticks between a mire's bites.
const BITE_PERIOD: u64 = TICKS_PER_SECOND as u64 / 2;

#[derive(Clone, Debug)]
pub(crate) struct Patch {
    /// [`Ability::Wall`], [`Ability::Mire`] or [`Ability::Portal`].
    pub ability: Ability,
    pub side: Side,
    pub tiles: Vec<Tile>,
    pub laid_at: u64,
    pub ends_at: u64,
    pub(in crate::moba) by: FighterId,
}

impl Match {
    /// The tiles that a wall, a mire or a pair of portals would cover.
    pub(crate) fn patch_tiles(&self, from: Vec2, ability: Ability, at: Vec2) -> Vec<Tile> {
        if ability == Ability::Portal {
            return self.portal_ends(from, at);
        }
        let centre = Tile::under(self.within_range(from, ability, at)).centre();
        let mut tiles: Vec<_> = if ability == Ability::Wall {
            let half =
                (at - from).normalize_or_zero().perp() * (self.rules.wall.length - 1.0) / 2.0;
            geometry::along(centre - half, centre + half).map(Tile::under).collect()
        } else {
            geometry::disc(centre, self.rules.mire.radius).collect()
        };
        tiles.dedup();
        tiles.retain(|&tile| self.can_be_stood_on(tile));
        tiles
    }

    pub(super) fn lay_patch(
        &mut self,
        crowd: &mut Crowd,
        by: FighterId,
        ability: Ability,
        at: Vec2,
    ) -> bool {
        let &Fighter { side, position, .. } = &self.fighters[by];
        let tiles = self.patch_tiles(position, ability, at);
        let lasts = match (ability, self.rules.portal) {
            (Ability::Portal, Some(portal)) => portal.lasts_seconds,
            (Ability::Wall, _) => self.rules.wall.lasts_seconds,
            _ => self.rules.mire.lasts_seconds,
        };
        let (laid_at, ends_at) = (self.now(), self.now() + lasts.ticks);
        self.patches.push(Patch { ability, side, tiles: tiles.clone(), laid_at, ends_at, by });
        self.resurface(crowd, &tiles);
        !tiles.is_empty()
    }

    pub(in crate::moba) fn age_patches(&mut self, crowd: &mut Crowd) {
        let now = self.now();
        let bites = |patch: &&Patch| {
            patch.ability == Ability::Mire && (now - patch.laid_at) % BITE_PERIOD == 1
        };
        for mire in self.patches.iter().filter(bites) {
            let is_caught = |enemy: &&Fighter| {
                enemy.side != mire.side
                    && enemy.unit.is_some()
                    && mire.tiles.contains(&enemy.tile())
            };
            for enemy in self.fighters.iter().filter(is_caught) {
                self.blows.push(self.blow_of(mire.by, Ability::Mire, enemy.id));
            }
        }
        let ended = self.patches.extract_if(.., |patch| now >= patch.ends_at);
        let bared: Vec<_> = ended.flat_map(|patch| patch.tiles).collect();
        self.resurface(crowd, &bared);
    }

    /// Whether a tile is open, or will be once the walls on it have fallen.
    pub(in crate::moba) fn can_be_stood_on(&self, tile: Tile) -> bool {
        self.ground.terrain(tile).is_open() && !self.is_built_on(tile)
    }

    pub(super) fn is_walled(&self, tile: Tile) -> bool {
        self.is_patched(tile, Ability::Wall)
    }

    /// Gives tiles the terrain of whatever is on top now, so that patches can overlap.
    pub(in crate::moba) fn resurface(&self, crowd: &mut Crowd, tiles: &[Tile]) {
        for &tile in tiles {
            let terrain = match self.ground.terrain(tile) {
                Terrain::Open(_) if self.is_built_on(tile) || self.is_walled(tile) => FOOTING,
                Terrain::Open(cost) if self.is_patched(tile, Ability::Mire) => {
                    Terrain::Open(cost.max(self.rules.mire.terrain_cost))
                }
                bare => bare,
            };
            crowd.set_terrain(tile, terrain);
        }
    }

    fn is_patched(&self, tile: Tile, ability: Ability) -> bool {
        self.patches.iter().any(|patch| patch.ability == ability && patch.tiles.contains(&tile))
    }

    fn is_built_on(&self, tile: Tile) -> bool {
        let covers =
            |fighter: &Fighter| fighter.position.distance(tile.centre()) <= fighter.radius();
        self.fighters.living().any(|fighter| fighter.is_structure() && covers(fighter))
    }
}
