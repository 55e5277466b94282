//! All that has health, and the list of it.

mod fighter;
mod growth;
mod heroes;
mod minions;
mod structures;

use std::ops::{Deref, DerefMut, Index, IndexMut};

pub(crate) use fighter::{Fighter, FighterId, Intent, Kind};
pub(crate) use heroes::{Hero, Score};
use rustc_hash::FxHashMap;

use super::{
    Side,
    rules::{Body, Weapon},
};
use crate::grid::Tile;

/// All fighters, in the order of their ids. Only minions are ever taken out.
#[derive(Default)]
pub(crate) struct Fighters {
    all: Vec<Fighter>,
    places: FxHashMap<FighterId, usize>,
    enlisted: u32,
}

impl Fighters {
    pub(crate) fn get(&self, id: FighterId) -> Option<&Fighter> {
        self.place_of(id).map(|place| &self.all[place])
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.all.iter().filter(|fighter| fighter.is_alive())
    }

    pub(in crate::moba) fn living_ids(&self) -> Vec<FighterId> {
        self.living().map(|fighter| fighter.id).collect()
    }

    pub(in crate::moba) fn enlist(
        &mut self,
        side: Side,
        kind: Kind,
        at: Tile,
        body: Body,
        weapon: Weapon,
    ) -> &mut Fighter {
        let id = FighterId(self.enlisted);
        self.enlisted += 1;
        self.places.insert(id, self.all.len());
        self.all.push_mut(Fighter::new(id, side, kind, at.centre(), body, weapon))
    }

    pub(in crate::moba) fn bury_minions(&mut self) {
        self.all.retain(|fighter| fighter.is_alive() || !fighter.is_minion());
        if self.all.len() < self.places.len() {
            self.places = places_in(&self.all);
        }
    }

    fn place_of(&self, id: FighterId) -> Option<usize> {
        self.places.get(&id).copied()
    }
}

fn places_in(all: &[Fighter]) -> FxHashMap<FighterId, usize> {
    all.iter().map(|fighter| fighter.id).zip(0..).collect()
}

impl From<Vec<Fighter>> for Fighters {
    fn from(all: Vec<Fighter>) -> Self {
        let enlisted = all.last().map_or(0, |last| last.id.0 + 1);
        Self { places: places_in(&all), enlisted, all }
    }
}

impl Deref for Fighters {
    type Target = [Fighter];

    fn deref(&self) -> &[Fighter] {
        &self.all
    }
}

impl DerefMut for Fighters {
    fn deref_mut(&mut self) -> &mut [Fighter] {
        &mut self.all
    }
}

impl Index<FighterId> for Fighters {
    type Output = Fighter;

    fn index(&self, id: FighterId) -> &Fighter {
        self.get(id).expect("the fighter is not buried")
    }
}

impl IndexMut<FighterId> for Fighters {
    fn index_mut(&mut self, id: FighterId) -> &mut Fighter {
        let place = self.place_of(id).expect("the fighter is not buried");
        &mut self.all[place]
    }
}
