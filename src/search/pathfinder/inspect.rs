//! What the fast search did.

use super::Pathfinder;
use crate::search::{Node, estimator::Estimator};

impl Pathfinder {
    /// The number of jump points that the last search closed.
    pub fn expanded(&self) -> usize {
        self.jumps.closed().len()
    }

    /// The jump points that the last search closed, in order.
    ///
    /// From its parent, one is reached by a link, or by diagonal steps and then straight ones
    /// (without diagonals: across, then up or down).
    pub(crate) fn closed(&self) -> impl Iterator<Item = Node> {
        let guide = self.landmarks.guide(&self.estimate);
        self.jumps.closed().map(move |(tile, g, parent)| {
            let h = guide.h(self.map.place(tile));
            Node { tile, g, h, f: g + h, parent, closed: true }
        })
    }
}
