//! The work that units do side by side, in batches of rows, and what each batch leaves to be
//! committed afterwards.

use std::mem;

use glam::{DVec2, Vec2};

use super::{
    TICK,
    aim::Ground,
    glance::{self, Course},
    passage::{Passages, Passing},
    review::{self, Now},
    stride, wish,
};
use crate::crowd::{
    Unit, UnitId,
    planning::{Crowding, Tally},
    roster::{LEAD, prefetch_row},
    space::{Bodies, Body, Queue},
    world::World,
};

type Units = [Option<Unit>];

/// A unit that has time left in this tick, and somewhere to go.
#[derive(Clone, Copy, Debug)]
struct Walker {
    row: usize,
    id: UnitId,
    is_due_to_look: bool,
    /// What came of looking.
    course: Option<Course>,
}

#[derive(Clone, Debug, Default)]
#[repr(align(128))] // Two threads never write to one line of the cache.
pub struct Batch {
    walkers: Vec<Walker>,
    /// The rows of those who have just walked onto another tile.
    entrants: Vec<usize>,
    // What others will see, once it is committed.
    queues: Vec<(UnitId, Queue)>,
    centres: Vec<(UnitId, DVec2)>,
    tally: Tally,
    pub passings: Vec<Passing>,
    /// Those whose routes no longer lead from where they are.
    strays: Vec<UnitId>,
    /// Those whose business involves others, and so must be done one at a time.
    pub deferred: Vec<UnitId>,
    /// How many did what may have opened a way for others.
    pub changes: u64,
    pub crowding: Crowding,
}

impl Batch {
    pub fn walkers(&self) -> usize {
        self.walkers.len()
    }

    pub fn add_walker(&mut self, row: usize, id: UnitId, is_due_to_look: bool) {
        self.walkers.push(Walker { row, id, is_due_to_look, course: None });
    }

    pub fn begin(&mut self, units: &mut Units, bodies: &mut [Body], ground: Ground, ticks: u64) {
        self.walkers.clear();
        for (row, body) in bodies.iter_mut().enumerate() {
            prefetch_row(units, row + 2 * LEAD);
            let Some(unit) = &mut units[row] else { continue };
            (unit.previous_place, unit.gait.time_left) = (unit.place, TICK);
            if unit.is_home() && !unit.is_pushed() && unit.refuge.is_none() {
                continue;
            }
            body.intent = wish::intent(unit, ground, &mut self.tally);
            // In a queue, it has nothing to wish for until it sees the way clear.
            let waits = unit.gait.throttle == 0.0 && body.intent != Vec2::ZERO && unit.is_afoot();
            body.queue.leader.take_if(|_| !waits);
            match glance::is_due(unit, body, ticks) {
                false if waits => unit.gait.is_hindered = true,
                is_due => self.add_walker(row, unit.id, is_due),
            }
        }
    }

    /// `units` are the batch's own rows of the world's.
    pub fn look(&mut self, units: &Units, world: &World, passages: &Passages) {
        for walker in self.walkers.iter_mut().filter(|walker| walker.is_due_to_look) {
            if let Some(queue) = glance::ahead(world, walker.id) {
                self.queues.push((walker.id, queue));
                walker.is_due_to_look = false;
            }
        }
        let mut lookers = self.walkers.iter_mut().filter(|it| it.is_due_to_look).peekable();
        while let Some(walker) = lookers.next() {
            lookers.peek().inspect(|next| prefetch_row(units, next.row));
            let Some(unit) = &units[walker.row] else { continue };
            let (course, queue) = glance::around(world, passages, unit);
            (walker.course, walker.is_due_to_look) = (Some(course), false);
            self.queues.push((unit.id, queue));
        }
    }

    /// Has each walker make its wish, and grants those that are nobody else's concern.
    pub fn walk(&mut self, units: &mut Units, bodies: &Bodies, ground: Ground, round: u32) {
        let count = self.walkers.len();
        for turn in 0..count {
            self.walkers.get(turn + LEAD).inspect(|later| prefetch_row(units, later.row));
            let Walker { row, course, .. } = self.walkers[turn];
            let Some(unit) = &mut units[row] else { continue };
            course.inspect(|course| unit.gait.steer(course.turn, course.throttle));
            let (wish, length) = wish::wish(unit, bodies, ground, &mut self.tally);
            let map = &ground.maps[unit.map];
            if unit.is_afoot() && wish == DVec2::ZERO {
                continue;
            }
            if !(unit.is_afoot()
                && unit.may_go_at_once()
                && wish::is_free(unit, (wish, length), bodies, map))
            {
                unit.gait.wish = wish;
                self.deferred.push(unit.id);
                continue;
            }
            unit.gait.round = round;
            unit.stride(wish, length);
            self.centres.push((unit.id, unit.centre()));
            if unit.has_left_its_tile() {
                unit.route.prefetch(map);
                self.entrants.push(row);
            }
            if mem::take(&mut unit.gait.goes_on) {
                self.add_walker(row, unit.id, false);
            }
        }
        self.walkers.drain(..count);
        for row in self.entrants.drain(..) {
            let Some(unit) = &mut units[row] else { continue };
            if !unit.follow_route(&ground.maps[unit.map], &mut self.tally) {
                self.strays.push(unit.id);
            } else if !unit.is_home() {
                // Its route is at hand now, and would have to be fetched again in the next tick.
                ground.take_aim(unit, &mut self.tally);
            }
        }
    }

    pub fn end(&mut self, units: &mut Units, bodies: &mut [Body], now: Now) {
        self.walkers.clear();
        (self.changes, self.crowding) = Default::default();
        for (row, body) in bodies.iter_mut().enumerate() {
            prefetch_row(units, row + 2 * LEAD);
            let Some(unit) = units[row].as_mut().filter(|unit| !unit.is_asleep()) else { continue };
            self.crowding.walking += usize::from(!unit.is_home());
            self.crowding.in_company += usize::from(unit.gait.is_in_company());
            self.changes += u64::from(review::take_stock(unit, body, now));
            self.passings.extend(Passing::of(unit, body, now.ticks));
            self.deferred.extend(review::has_business(unit, now).then_some(unit.id));
        }
    }

    /// Lets the others see what its units have done.
    pub fn commit(&mut self, world: &mut World) {
        self.queues.drain(..).for_each(|(id, queue)| world.bodies[id].queue = queue);
        self.centres.drain(..).for_each(|(id, centre)| world.bodies.move_to(id, centre));
        self.tally.commit(&mut world.traffic);
        self.strays.drain(..).for_each(|id| stride::start_afresh(world, id));
    }
}
