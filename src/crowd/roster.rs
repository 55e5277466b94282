//! The units of a crowd, by id.

use std::{
    collections::VecDeque,
    num::NonZeroU16,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::Unit;

/// Names one unit of a [`Crowd`](super::Crowd). Once the unit is removed, its id names nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(u16, NonZeroU16);

impl UnitId {
    /// A small number that no other living unit has, for keeping data about units in a `Vec`.
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn successor(self) -> Self {
        Self(self.0, self.1.checked_add(1).unwrap_or(NonZeroU16::MIN))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    slots: Vec<Option<Unit>>,
    vacant: VecDeque<UnitId>,
}

impl Roster {
    pub fn len(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    pub fn insert(&mut self, make: impl FnOnce(UnitId) -> Unit) -> UnitId {
        let id = self.vacant.pop_front().unwrap_or_else(|| {
            self.slots.push(None);
            UnitId((self.slots.len() - 1) as u16, NonZeroU16::MIN)
        });
        self.slots[id.index()] = Some(make(id));
        id
    }

    pub fn remove(&mut self, id: UnitId) -> Option<Unit> {
        self.get(id)?;
        self.vacant.push_back(id.successor());
        self.slots[id.index()].take()
    }

    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.slots.get(id.index())?.as_ref().filter(|unit| unit.id == id)
    }

    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.slots.get_mut(id.index())?.as_mut().filter(|unit| unit.id == id)
    }

    pub fn pair_mut(&mut self, one: UnitId, other: UnitId) -> [&mut Unit; 2] {
        let slots = self.slots.get_disjoint_mut([one.index(), other.index()]);
        slots.expect("they differ").map(|slot| slot.as_mut().expect("the unit is alive"))
    }

    /// One more than the highest index of any unit so far.
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    pub fn in_slot(&self, index: usize) -> Option<&Unit> {
        self.slots[index].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Unit> {
        self.slots.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Unit> {
        self.slots.iter_mut().flatten()
    }

    pub fn ids(&self) -> Vec<UnitId> {
        self.iter().map(Unit::id).collect()
    }
}

impl Index<UnitId> for Roster {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        self.in_slot(id.index()).expect("the unit is alive")
    }
}

impl IndexMut<UnitId> for Roster {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        self.slots[id.index()].as_mut().expect("the unit is alive")
    }
}
