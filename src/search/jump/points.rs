//! What one search knows of the jump points it has met.
//!
//! They lie side by side, where they stay in the processor's cache. A tile's cell has a ticket that
//! tells where. Tickets count on from search to search, so old ones need not be cleared.

use super::stops::Cell;
use crate::grid::{Cost, Direction, Grid, Tile};

/// Where a point is among those of its search.
pub(super) type PointId = u32;
pub(super) const NO_PARENT: PointId = PointId::MAX;

const ARRIVAL: u64 = 0b1111;
const NO_ARRIVAL: u64 = 8;
const CLOSED: u64 = ARRIVAL + 1;
const G_SHIFT: u32 = 5;

/// An open or closed tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// From the top: G, whether it is closed, and the arrival.
    word: u64,
    pub(super) parent: PointId,
    x: u16,
    y: u16,
}

impl Point {
    /// An open point. The start and the end of a link have no `arrival`.
    #[inline(always)]
    pub(super) fn new(tile: Tile, g: Cost, arrival: Option<Direction>, parent: PointId) -> Self {
        let word = g.0 << G_SHIFT | arrival.map_or(NO_ARRIVAL, |it| it as u64);
        Self { word, parent, x: tile.x as u16, y: tile.y as u16 }
    }

    #[inline(always)]
    pub(super) fn tile(self) -> Tile {
        Tile::new(self.x.into(), self.y.into())
    }

    #[inline(always)]
    pub(super) fn g(self) -> Cost {
        Cost(self.word >> G_SHIFT)
    }

    /// The direction of the last step to it.
    #[inline(always)]
    pub(super) fn arrival(self) -> Option<Direction> {
        (self.word & NO_ARRIVAL == 0).then_some(Direction::numbered(self.word as u32))
    }

    /// Closes it, and tells whether it was open.
    #[inline(always)]
    pub(super) fn close(&mut self) -> bool {
        let was_open = self.word & CLOSED == 0;
        self.word |= CLOSED;
        was_open
    }
}

/// The points of one search.
#[derive(Clone, Debug, Default)]
pub(super) struct Points {
    pub(super) all: Vec<Point>,
    first_ticket: u32,
}

impl Points {
    /// Forgets the last search.
    pub(super) fn clear(&mut self, cells: &mut [Cell]) {
        self.first_ticket += self.all.len() as u32 + 1;
        self.all.clear();
        if self.first_ticket > u32::MAX - 2 * Grid::MAX_SIDE.pow(2) as u32 {
            cells.iter_mut().for_each(|cell| cell.ticket = 0);
            self.first_ticket = 1;
        }
    }

    /// Notes `point` for the tile of `cell`, unless that has been reached as cheaply already.
    #[inline(always)]
    pub(super) fn improve(&mut self, cell: &mut Cell, point: Point) -> Option<PointId> {
        let id = cell.ticket.wrapping_sub(self.first_ticket);
        if let Some(known) = self.all.get_mut(id as usize) {
            return (point.g() < known.g()).then(|| {
                *known = point;
                id
            });
        }
        let id = self.all.len() as PointId;
        cell.ticket = self.first_ticket + id;
        self.all.push(point);
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Directions;

    #[test]
    fn an_old_ticket_is_never_good_again_when_tickets_run_out() {
        let none = Directions::NONE;
        let mut cells = [Cell { terrain: 1, open: none, stops: none, leads: none, ticket: 0 }; 2];
        let point = Point::new(Tile::new(0, 0), Cost::ZERO, None, NO_PARENT);
        let mut points = Points::default();
        points.clear(&mut cells);
        points.improve(&mut cells[1], point);

        points.first_ticket = u32::MAX - 100;
        points.clear(&mut cells);
        let ids = [0, 1, 1].map(|it| points.improve(&mut cells[it], point));
        assert_eq!(ids, [Some(0), Some(1), None]);
    }
}
