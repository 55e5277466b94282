//! The units of a crowd, by id.

use std::{
    collections::VecDeque,
    num::NonZeroU16,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{Unit, table::Table};
use crate::search::prefetch::prefetch_bytes;

/// How many turns before its own a unit is fetched from memory.
pub(super) const LEAD: usize = 4;

/// Names one unit of a [`Crowd`](super::Crowd). Once the unit is removed, its id names nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(u16, NonZeroU16);

impl UnitId {
    /// A small number that no other living unit has, for keeping data about units in a `Vec`.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// True on one tick of each `interval`, which differs from unit to unit.
    #[inline]
    pub(super) fn has_turn(self, ticks: u64, interval: u64) -> bool {
        (ticks + u64::from(self.0)).is_multiple_of(interval)
    }

    fn successor(self) -> Self {
        Self(self.0, self.1.checked_add(1).unwrap_or(NonZeroU16::MIN))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    table: Table<Option<Unit>>,
    vacant: VecDeque<UnitId>,
}

impl Roster {
    pub fn len(&self) -> usize {
        self.indices() - self.vacant.len()
    }

    pub fn insert(&mut self, make: impl FnOnce(UnitId) -> Unit) -> UnitId {
        let id = self.vacant.pop_front().unwrap_or(UnitId(self.indices() as u16, NonZeroU16::MIN));
        self.table.set(id, Some(make(id)));
        id
    }

    pub fn remove(&mut self, id: UnitId) -> Option<Unit> {
        self.get(id)?;
        self.vacant.push_back(id.successor());
        self.table[id].take()
    }

    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.with_index(id.index()).filter(|unit| unit.id == id)
    }

    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.get(id)?;
        self.table[id].as_mut()
    }

    pub fn pair_mut(&mut self, one: UnitId, other: UnitId) -> [&mut Unit; 2] {
        let rows = [one, other].map(|id| self.row(id));
        let rows = self.table.rows.get_disjoint_mut(rows).expect("they differ");
        rows.map(|row| row.as_mut().expect("the unit is alive"))
    }

    /// One more than the highest index of any unit so far. There are as many rows.
    pub fn indices(&self) -> usize {
        self.table.rows.len()
    }

    #[inline]
    pub fn with_index(&self, index: usize) -> Option<&Unit> {
        self.table.get(index)?.as_ref()
    }

    pub fn row(&self, id: UnitId) -> usize {
        self.table.row(id)
    }

    /// Asks memory for what a unit's turn will read.
    #[inline]
    pub fn prefetch(&self, id: UnitId) {
        prefetch_row(self.rows(), self.row(id));
    }

    pub fn rows(&self) -> &[Option<Unit>] {
        &self.table.rows
    }

    pub fn rows_mut(&mut self) -> &mut [Option<Unit>] {
        &mut self.table.rows
    }

    pub fn arrange(&mut self, indices: impl Iterator<Item = usize>) {
        self.table.arrange(indices);
    }

    /// In order of index.
    pub fn iter(&self) -> impl Iterator<Item = &Unit> {
        self.table.iter().flatten()
    }

    pub fn ids(&self) -> Vec<UnitId> {
        self.iter().map(Unit::id).collect()
    }
}

#[inline]
pub(super) fn prefetch_row(rows: &[Option<Unit>], row: usize) {
    prefetch_bytes(rows, row, Unit::BUSY_BYTES);
}

impl Index<UnitId> for Roster {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        self.table[id].as_ref().expect("the unit is alive")
    }
}

impl IndexMut<UnitId> for Roster {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        self.table[id].as_mut().expect("the unit is alive")
    }
}
