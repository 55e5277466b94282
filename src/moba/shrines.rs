//! Places off the lanes that heal and hasten the first hero to get there.

use super::{Event, Fighter, Match, Rules, geometry};
use crate::grid::Tile;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shrine {
    pub at: Tile,
    pub ready_at: u64,
}

impl Shrine {
    pub(super) fn new(at: Tile, rules: &Rules) -> Self {
        Self { at, ready_at: rules.shrines.first_seconds.ticks }
    }
}

impl Match {
    pub(super) fn visit_shrines(&mut self) {
        let (now, numbers) = (self.now(), self.rules.shrines);
        for index in 0..self.shrines.len() {
            let Shrine { at, ready_at } = self.shrines[index];
            let distance = |hero: &&Fighter| hero.position.distance(at.centre());
            let heroes = self.fighters.iter().take_while(|fighter| fighter.is_hero());
            let visitors = heroes.filter(|hero| {
                now >= ready_at && hero.is_alive() && distance(hero) <= numbers.radius
            });
            let Some(hero) = geometry::least_by(visitors, distance).map(|hero| hero.id) else {
                continue;
            };
            self.shrines[index].ready_at = now + numbers.every_seconds.ticks;
            self.fighters[hero].heal(numbers.healing);
            self.hasten(hero, self.rules.haste.shrine_seconds.ticks);
            self.gain(hero, numbers.experience);
            self.events.push(Event::Blessed { hero });
        }
    }
}
