//! Where pushing alone would never get a unit out of the way, it walks to a refuge off the pusher's
//! route. If the only refuge is behind the pusher, the two swap parts, and it leads the way there.

use glam::DVec2;

use super::{
    gait::{MOMENT, Nudge, WHILE},
    patience::{Class, Rank},
};
use crate::{
    crowd::{
        Unit, UnitId,
        planning::route::HORIZON,
        space::{flood::Flood, inset, middle, tile_under, walls},
        unit::Duty,
        world::World,
    },
    grid::{Direction, Tile, WalkMap},
};

/// How many tiles are looked at for a refuge.
const FARTHEST: usize = 300;

#[derive(Clone, Debug)]
pub struct Refuge {
    /// Whom it makes way for.
    pub from: UnitId,
    /// The tiles that it has yet to walk to, the next last.
    way: Vec<Tile>,
    pub rank: Rank,
    /// Whether it pushes the other back to get there.
    leads: bool,
    /// Ticks for which it has stood still.
    waited: u8,
}

impl Refuge {
    pub(super) fn aim(&self) -> Option<DVec2> {
        self.way.last().map(|&tile| middle(tile))
    }

    /// Follows its unit to `tile`. False if that is off the way.
    pub(super) fn follow(&mut self, tile: Tile, map: &WalkMap) -> bool {
        let leads_on = |&next: &Tile| next == tile || map.step_cost(tile, next).is_some();
        let farthest = self.way.iter().position(leads_on);
        farthest.inspect(|index| self.way.truncate(index + 1)).is_some()
    }
}

/// The tiles that a unit is about to walk through.
fn lane(unit: &Unit) -> impl Iterator<Item = Tile> + Clone {
    let way = unit.refuge.as_ref().map_or(&[][..], |refuge| &refuge.way);
    let route = unit.route.tiles().take(if way.is_empty() { HORIZON } else { 0 });
    way.iter().rev().copied().chain(route)
}

/// Ends a unit's stay in its refuge once the other has passed, or has not come.
pub fn review(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    let Some(refuge) = &unit.refuge else { return };
    let is_there = refuge.way.len() <= 1
        && refuge.aim().is_none_or(|aim| aim.distance(unit.place) < walls::RADIUS / 2.0);
    let is_awaited = world.units.get(refuge.from).is_some_and(|other| {
        let mine = unit.footprint_on(unit.route.at);
        let is_near = |tile| other.footprint_on(tile).gap_to(mine) < 1;
        refuge.leads && (!is_there || other.refuge.is_some()) || lane(other).any(is_near)
    });
    // The one that it has backed away must go first now, or the two would only meet again.
    if is_there
        && refuge.leads
        && let Some(other) = world.units.get_mut(refuge.from)
    {
        other.gait.nudge = None;
    }
    let unit = &mut world.units[id];
    let Some(refuge) = &mut unit.refuge else { return };
    refuge.waited = if unit.place.distance(unit.previous_place) > 0.01 * f64::from(unit.speed) {
        0
    } else {
        refuge.waited + 1
    };
    if is_there {
        refuge.way.clear();
    } else if refuge.waited > MOMENT {
        // Pinned by the very one that it makes way for, it must be let go first.
        refuge.rank.0 = Class::Leading;
    }
    if !is_awaited || refuge.waited > 2 * WHILE {
        unit.refuge = None;
        unit.gait.look_again(true);
    }
}

/// A unit that has been pushed the wrong way, and those who want it gone.
struct Cornered<'a> {
    world: &'a World,
    map: &'a WalkMap,
    unit: &'a Unit,
    pusher: &'a Unit,
    /// Whose wish the push was.
    first: &'a Unit,
}

/// Finds a refuge for a unit that has been pushed the wrong way. Two travellers who can never get
/// past each other give up.
pub fn seek(world: &mut World, id: UnitId, nudge: Nudge, flood: &mut Flood) {
    let (unit, map) = (&world.units[id], &world.maps[world.units[id].map]);
    let Some((pusher, first)) = world.units.get(nudge.by).zip(world.units.get(nudge.first)) else {
        return;
    };
    let cornered = Cornered { world, map, unit, pusher, first };
    if first.is_home() && first.refuge.is_none() {
        return;
    }
    let ahead = cornered.refuge_ahead(flood);
    let leads = ahead.is_none() && first.refuge.as_ref().is_none_or(|it| !it.leads);
    if let Some(tile) = ahead.or_else(|| leads.then(|| cornered.refuge_behind(flood))?) {
        let mut way: Vec<_> = flood.way_back(tile).collect();
        way.extend(way.is_empty().then_some(tile));
        // It goes before all whom the other goes before, but never pushes the other unless it leads.
        let (class, place) = first.rank(world.seed);
        let rank =
            if leads { (Class::Leading, unit.rank(world.seed).1) } else { (class, place + 1) };
        world.units[id].refuge =
            Some(Box::new(Refuge { from: first.id, way, rank, leads, waited: 0 }));
    } else if leads
        && (unit.duty, first.duty, first.map) == (Duty::Travel, Duty::Travel, unit.map)
        && flood.next(map, |tile| cornered.is_open(tile)).is_none()
    {
        for id in [id, nudge.first] {
            world.units[id].patience.give_up(world.ticks, world.changes);
        }
    }
}

impl Cornered<'_> {
    /// The nearest tile out of the way that it can reach without passing the pusher.
    fn refuge_ahead(&self, flood: &mut Flood) -> Option<Tile> {
        let Self { world, map, unit, .. } = *self;
        let is_taken = |tile| !world.room_for(unit).is_vacant(middle(tile));
        let may_enter =
            |tile| self.is_open(tile) && !self.is_at_pusher(tile) && !self.is_trap(tile);
        flood.begin(unit.route.at);
        let mut best = None::<(usize, Tile)>;
        for seen in (0..FARTHEST).take_while(|_| !self.is_trap(unit.route.at)) {
            let Some(tile) = flood.next(map, may_enter) else { break };
            if best.is_some_and(|(score, _)| score <= seen) {
                break;
            }
            if !self.is_in_the_way(tile) {
                let traffic = 2 * world.traffic.routes(tile).max(0) as usize;
                let score = seen + traffic + usize::from(is_taken(tile)) * Direction::ALL.len();
                best = best.into_iter().chain([(score, tile)]).min();
            }
        }
        best.map(|(_, tile)| tile)
    }

    /// A tile behind the pusher, past the first fork by the room that both need.
    fn refuge_behind(&self, flood: &mut Flood) -> Option<Tile> {
        let room = self.pusher.size.side().max(self.unit.size.side()) as usize;
        flood.begin(self.unit.route.at);
        (0..FARTHEST).find_map(|_| {
            let tile = flood.next(self.map, |tile| self.is_open(tile))?;
            let has_fork =
                flood.way_back(tile).skip(room).any(|it| !walls::is_narrow(self.map, it));
            let is_behind = has_fork && flood.way_back(tile).any(|it| self.is_at_pusher(it));
            (is_behind && !self.is_at_pusher(tile) && !self.is_in_the_way(tile)).then_some(tile)
        })
    }

    fn is_open(&self, tile: Tile) -> bool {
        !self.world.traffic.is_barred(self.unit.footprint_on(tile), self.unit.team)
    }

    fn is_in_the_way(&self, tile: Tile) -> bool {
        let Self { unit, pusher, first, .. } = *self;
        let covers = |other: &Unit, its| other.footprint_on(its).overlaps(unit.footprint_on(tile));
        covers(pusher, pusher.route.at)
            || covers(first, first.route.at)
            || lane(first).any(|its| covers(first, its))
    }

    /// Whether getting to `tile` would mean walking into the pusher.
    fn is_at_pusher(&self, tile: Tile) -> bool {
        let Self { world, unit, pusher, .. } = *self;
        let (centre, body) = (middle(tile) + inset(unit.size), &world.bodies[pusher.id]);
        body.limit(centre, unit.size.radius()).gap < walls::RADIUS
            && (centre - unit.centre()).dot(body.centre - unit.centre()) > 0.0
    }

    /// Beyond the home of a unit that returns to a passage, it would only have to come back through.
    fn is_trap(&self, tile: Tile) -> bool {
        let first = self.first;
        let home = first.footprint_on(tile_under(first.route.end));
        first.duty != Duty::Travel
            && first.refuge.is_none()
            && home.overlaps(self.unit.footprint_on(tile))
            && walls::is_narrow(self.map, tile)
    }
}
