//! Links, found by the tile they leave.

use super::{Cost, Link, Tile};

/// A link in one direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: Tile,
    pub(crate) to: Tile,
    pub(crate) cost: Cost,
}

/// Hops in the order of the tiles they leave.
#[derive(Clone, Debug)]
pub(crate) struct Hops {
    sorted: Vec<Hop>,
    /// Where each row's hops begin, and last where they all end. Empty if there are no hops.
    row_starts: Vec<usize>,
}

impl Hops {
    /// The hops that a walker can take.
    pub(super) fn forwards(links: &[Link]) -> Self {
        Self::new(links.iter().copied())
    }

    /// The same hops, each turned round.
    pub(super) fn backwards(links: &[Link]) -> Self {
        Self::new(links.iter().map(|&link| Link { from: link.to, to: link.from, ..link }))
    }

    fn new(links: impl Iterator<Item = Link>) -> Self {
        let mut sorted = Vec::new();
        for Link { from, to, cost, two_way } in links {
            sorted.push(Hop { from, to, cost });
            sorted.extend(two_way.then_some(Hop { from: to, to: from, cost }));
        }
        sorted.sort_by_key(|hop| (hop.from.y, hop.from.x));
        let rows = sorted.last().map_or(0, |hop| hop.from.y + 2);
        let row_starts = (0..rows).map(|y| sorted.partition_point(|hop| hop.from.y < y)).collect();
        Self { sorted, row_starts }
    }

    /// Every hop, usable or not.
    pub(crate) fn all(&self) -> &[Hop] {
        &self.sorted
    }

    /// The hops that leave `tile`, usable or not.
    #[inline]
    pub(crate) fn leaving(&self, tile: Tile) -> &[Hop] {
        if self.sorted.is_empty() { &[] } else { self.look_up(tile) }
    }

    #[inline(never)]
    fn look_up(&self, tile: Tile) -> &[Hop] {
        let Some(&[start, end, ..]) = self.row_starts.get(tile.y as usize..) else { return &[] };
        let row = &self.sorted[start..end];
        let rest = &row[row.partition_point(|hop| hop.from.x < tile.x)..];
        &rest[..rest.partition_point(|hop| hop.from.x == tile.x)]
    }
}
