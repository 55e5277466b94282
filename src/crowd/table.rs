//! One record for each unit, stored in an order that keeps neighbours together.

use std::ops::{Index, IndexMut};

use super::UnitId;

/// Records by [`UnitId::index`]. A walk along the rows is a walk across the level, so that what one
/// unit has brought into the cache serves the next.
#[derive(Clone, Debug)]
pub(super) struct Table<T> {
    pub rows: Vec<T>,
    row_of: Vec<u16>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), row_of: Vec::new() }
    }
}

impl<T> Table<T> {
    /// Replaces a record, or adds that of the next index.
    pub fn set(&mut self, id: UnitId, record: T) {
        if id.index() == self.rows.len() {
            self.row_of.push(self.rows.len() as u16);
            self.rows.push(record);
        } else {
            self[id] = record;
        }
    }

    #[inline]
    pub fn row(&self, id: UnitId) -> usize {
        self.row_of[id.index()].into()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        Some(&self.rows[usize::from(*self.row_of.get(index)?)])
    }

    /// In order of index.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.row_of.iter().map(|&row| &self.rows[usize::from(row)])
    }

    /// Moves the record of the first of `indices` to the first row, and so on.
    pub fn arrange(&mut self, indices: impl Iterator<Item = usize>) {
        let mut sources = Vec::with_capacity(self.rows.len());
        for (row, index) in indices.enumerate() {
            let mut source = usize::from(std::mem::replace(&mut self.row_of[index], row as u16));
            // What was in an earlier row has been swapped out of it.
            while source < row {
                source = sources[source];
            }
            sources.push(source);
            self.rows.swap(row, source);
        }
    }
}

impl<T> Index<UnitId> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: UnitId) -> &T {
        &self.rows[self.row(id)]
    }
}

impl<T> IndexMut<UnitId> for Table<T> {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut T {
        let row = self.row(id);
        &mut self.rows[row]
    }
}
