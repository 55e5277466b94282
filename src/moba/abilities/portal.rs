//! A pair of portals: a link that lasts a few seconds, and that any unit's path may take.

use glam::Vec2;

use crate::{
    crowd::Crowd,
    grid::{Cost, Link, Tile},
    moba::{Ability, FighterId, Match, geometry},
};

/// Ends that are nearer together than this are not worth opening.
const SHORTEST: f32 = 2.0;

impl Match {
    /// The tile at `from`, and the last one towards `at` from which there is a way home. Or neither.
    pub(super) fn portal_ends(&self, from: Vec2, at: Vec2) -> Vec<Tile> {
        let is_exit = |&tile: &Tile| {
            self.field.is_connected(tile)
                && !self.is_walled(tile)
                && tile.centre().distance(from) >= SHORTEST
        };
        let back = geometry::along(self.within_range(from, Ability::Portal, at), from);
        let exit = back.map(Tile::under).find(is_exit);
        exit.map_or(Vec::new(), |exit| vec![Tile::under(from), exit])
    }

    pub(super) fn open_portal(&mut self, crowd: &mut Crowd, id: FighterId, at: Vec2) -> bool {
        let from = self.fighters[id].position;
        let [_, exit] = self.portal_ends(from, at)[..] else { return false };
        self.lay_patch(crowd, id, Ability::Portal, at);
        self.teleport(crowd, id, exit);
        self.fighters[id].leap(from, exit.centre());
        true
    }

    /// Gives the crowd the level's own links, and one for each pair of portals that is open.
    pub(in crate::moba) fn link_portals(&self, crowd: &mut Crowd) {
        let portals = self.patches.iter().filter(|patch| patch.ability == Ability::Portal);
        let portals = portals.map(|portal| {
            let (from, to) = (portal.tiles[0], portal.tiles[1]);
            Link { from, to, cost: Cost::STRAIGHT, two_way: true }
        });
        let links = self.ground.links().iter().copied().chain(portals);
        if !links.clone().eq(crowd.grid().links().iter().copied()) {
            let mut grid = crowd.planned_grid().clone();
            grid.retain_links(|_| false);
            links.for_each(|link| grid.add_link(link).expect("its ends are apart, and on the map"));
            crowd.replace_grid(grid);
        }
    }
}
