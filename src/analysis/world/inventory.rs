//! What the player has taken and opened so far.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::Thing;
use crate::{level::conventions::item, world::World};

/// A set of keys that were taken and doors that were opened. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Inventory(u32);

/// What a key or a door does, in the numbers of the items that some door needs.
struct Effect {
    gives: Vec<usize>,
    needs: Vec<usize>,
    uses_up: bool,
}

/// Every inventory that has come about, and what leads from one to the next.
pub(super) struct Inventories {
    effects: FxHashMap<Thing, Effect>,
    /// The items that some door uses up.
    spendable: HashSet<usize>,
    /// For each item, the most that one door needs of it.
    most_needed: Vec<usize>,
    /// In order, for each inventory.
    deeds: Vec<Vec<Thing>>,
    numbers: FxHashMap<Vec<Thing>, Inventory>,
    next: FxHashMap<(Inventory, Thing), Option<Inventory>>,
    /// How many deeds all inventories hold together.
    pub weight: usize,
}

impl Inventories {
    pub(super) fn new(world: &World) -> Self {
        let all = || world.levels.iter().enumerate().flat_map(|(at, level)| Thing::all(at, level));
        let mut items = FxHashMap::default();
        for name in all().flat_map(|(_, marker)| &marker.needs) {
            let next = items.len();
            items.entry(item(name)).or_insert(next);
        }
        let numbers = |names: &[String]| -> Vec<_> {
            names.iter().filter_map(|name| items.get(&item(name)).copied()).collect()
        };
        let effects = all().map(|(thing, it)| {
            (
                thing,
                Effect {
                    gives: numbers(&it.gives),
                    needs: numbers(&it.needs),
                    uses_up: it.uses_up,
                },
            )
        });
        let effects: FxHashMap<_, _> =
            effects.filter(|(_, it)| !it.gives.is_empty() || !it.needs.is_empty()).collect();
        let spendable = effects.values().filter(|it| it.uses_up).flat_map(|it| it.needs.clone());
        let mut most_needed = vec![0; items.len()];
        for needs in effects.values().map(|effect| &effect.needs) {
            needs.iter().for_each(|it| most_needed[*it] = count(needs, it).max(most_needed[*it]));
        }
        let (numbers, next) = Default::default();
        Self {
            spendable: spendable.collect(),
            most_needed,
            effects,
            deeds: vec![Vec::new()],
            numbers,
            next,
            weight: 0,
        }
    }

    /// Forgets all but the empty inventory.
    pub(super) fn clear(&mut self) {
        self.deeds.truncate(1);
        (self.numbers, self.next, self.weight) = Default::default();
    }

    /// Whether it is a door, or gives what one needs.
    pub(super) fn matters(&self, thing: Thing) -> bool {
        self.effects.contains_key(&thing)
    }

    pub(super) fn deeds(&self, inventory: Inventory) -> &[Thing] {
        &self.deeds[inventory.0 as usize]
    }

    /// Whether stepping onto `things` would use an item up.
    pub(super) fn would_spend(&self, inventory: Inventory, things: &[Thing]) -> bool {
        let spends = |thing| self.effects.get(thing).is_some_and(|effect| effect.uses_up);
        things.iter().any(|thing| spends(thing) && !self.deeds(inventory).contains(thing))
    }

    /// The inventory after stepping onto `things`, unless a door among them stays shut.
    pub(super) fn enter(&mut self, inventory: Inventory, things: &[Thing]) -> Option<Inventory> {
        let mut in_order: Vec<_> = things.iter().copied().filter(|&it| self.matters(it)).collect();
        // A key that lies in a door is behind it.
        in_order.sort_by_key(|thing| self.effects[thing].needs.is_empty());
        in_order.into_iter().try_fold(inventory, |inventory, thing| {
            let known = self.next.get(&(inventory, thing)).copied();
            known.unwrap_or_else(|| {
                let next = self.work_out(inventory, thing);
                self.next.insert((inventory, thing), next);
                next
            })
        })
    }

    fn work_out(&mut self, inventory: Inventory, thing: Thing) -> Option<Inventory> {
        let (deeds, Effect { gives, needs, .. }) = (self.deeds(inventory), &self.effects[&thing]);
        let Err(place) = deeds.binary_search(&thing) else { return Some(inventory) };
        let held = |item: &usize| {
            let effects = || deeds.iter().map(|deed| &self.effects[deed]);
            let spent: usize =
                effects().filter(|it| it.uses_up).map(|it| count(&it.needs, item)).sum();
            effects().map(|it| count(&it.gives, item)).sum::<usize>() - spent
        };
        if needs.iter().any(|item| held(item) < count(needs, item)) {
            return None;
        }
        // What changes no later choice is not remembered, which keeps the states few.
        let is_counted = |item: &usize| self.spendable.contains(item);
        let adds = |item: &usize| is_counted(item) || held(item) < self.most_needed[*item];
        if !needs.iter().any(is_counted) && !gives.iter().any(adds) {
            return Some(inventory);
        }
        let deeds = [&deeds[..place], &[thing], &deeds[place..]].concat();
        Some(*self.numbers.entry(deeds).or_insert_with_key(|deeds| {
            self.weight += deeds.len();
            self.deeds.push(deeds.clone());
            Inventory(self.deeds.len() as u32 - 1)
        }))
    }
}

fn count(items: &[usize], item: &usize) -> usize {
    items.iter().filter(|&it| it == item).count()
}
