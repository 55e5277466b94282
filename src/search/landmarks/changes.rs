//! Which parts of the survey's table have changed, and the order in which they are taken.

use std::ops::Range;

use crate::grid::Layout;

/// A bit for each stretch of a row.
pub(super) type Stretches = u128;

/// Passes go down and up the map in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    Down,
    Up,
}

impl Pass {
    pub(super) fn other(self) -> Self {
        [Self::Up, Self::Down][self as usize]
    }
}

/// The stretches that have changed since a pass down, and a pass up, came by.
#[derive(Clone, Debug)]
pub(super) struct Changes {
    width: usize,
    /// The base-2 logarithm of the tiles in a stretch.
    pub(super) stretch: u32,
    of_row: Vec<[Stretches; 2]>,
    /// For each pass, the rows outside which it has nothing to do.
    rows: [Range<usize>; 2],
    pass: Pass,
}

impl Changes {
    pub(super) fn new(layout: Layout) -> Self {
        let stretch = (layout.width as u32).div_ceil(Stretches::BITS).max(8).next_power_of_two();
        Self {
            width: layout.width as usize,
            stretch: stretch.ilog2(),
            of_row: vec![[0; 2]; layout.height as usize],
            rows: [0..0, 0..0],
            pass: Pass::Down,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.iter().all(Range::is_empty)
    }

    /// The stretches that hold these columns.
    pub(super) fn covering(&self, columns: Range<usize>) -> Stretches {
        let (first, last) = (columns.start >> self.stretch, (columns.end - 1) >> self.stretch);
        (Stretches::MAX << first) & !(Stretches::MAX << 1 << last)
    }

    pub(super) fn note(&mut self, y: usize, stretches: Stretches) {
        self.note_for(Pass::Down, y, stretches);
        self.note_for(Pass::Up, y, stretches);
    }

    pub(super) fn note_for(&mut self, pass: Pass, y: usize, stretches: Stretches) {
        if stretches != 0 {
            self.of_row[y][pass as usize] |= stretches;
            let rows = &mut self.rows[pass as usize];
            *rows = if Range::is_empty(rows) {
                y..y + 1
            } else {
                rows.start.min(y)..rows.end.max(y + 1)
            };
        }
    }

    /// Takes the next changed columns, with their row and the pass that is to spread them.
    pub(super) fn take(&mut self) -> Option<(Pass, usize, Range<usize>)> {
        while !self.is_empty() {
            let (pass, rows) = (self.pass, &mut self.rows[self.pass as usize]);
            let mut rest = rows.clone();
            let Some(y) = (if pass == Pass::Down { rest.next() } else { rest.next_back() }) else {
                self.pass = pass.other();
                continue;
            };
            let changed = &mut self.of_row[y][pass as usize];
            if *changed == 0 {
                *rows = rest;
                continue;
            }
            let first = changed.trailing_zeros();
            let end = first + (*changed >> first).trailing_ones();
            *changed &= changed.wrapping_add(1 << first);
            let column = |stretch: u32| self.width.min((stretch << self.stretch) as usize);
            return Some((pass, y, column(first)..column(end)));
        }
        None
    }
}
