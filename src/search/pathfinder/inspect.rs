//! What the fast search did.

use super::{Method, Pathfinder};
use crate::grid::{Cost, Place, Tile};

impl Pathfinder {
    /// The number of nodes that the last search closed.
    pub fn expanded(&self) -> usize {
        if self.jumped() { self.jumps.closed().len() } else { self.lists.nodes.closed_count() }
    }

    /// The nodes that the last search closed, each with its parent.
    ///
    /// Jump points come in the order in which they were closed. From its parent, one is reached by
    /// a link, or by diagonal steps and then straight ones (without diagonals: across, then up or
    /// down). On mixed terrain the nodes are plain tiles, row by row.
    pub(crate) fn expanded_nodes(&self) -> Vec<(Tile, Option<Tile>)> {
        if self.jumped() {
            return self.jumps.closed().collect();
        }
        let nodes = &self.lists.nodes;
        nodes.closed_places().map(|it| (it.tile(), nodes.parent(it).map(Place::tile))).collect()
    }

    /// Whether the last search went by jump points, and not tile by tile.
    pub(crate) fn jumped(&self) -> bool {
        self.method != Method::GuidedSteps
    }

    /// The G and H of a node that the last search closed.
    pub(crate) fn g_and_h(&self, tile: Tile) -> Option<(Cost, Cost)> {
        let nodes = if self.jumped() { self.jumps.nodes() } else { &self.lists.nodes };
        nodes.find(tile).map(|place| (nodes.g(place), self.h(place)))
    }
}
