//! Keeping one's distance from those ahead who go the same way.
//!
//! A packed crowd lets nobody through it, so where streams meet, their queues stay loose. Word of
//! oncoming units is passed back along each queue.

use glam::Vec2;

use crate::crowd::space::{Body, Queue};

/// In one-way traffic, and in two-way traffic: the gap kept behind a unit that stands, in tiles, and
/// how far to the side that may be and still count as ahead, in the spacings of two who touch.
const GAPS: [(f32, f32); 2] = [(0.15, 1.0), (0.55, 1.35)];
/// How far back word is passed, in units. Nobody waits behind more: they may stand in a ring.
const LONGEST_QUEUE: u8 = 24;

pub struct Headway<'a> {
    own: &'a Body,
    throttle: f32,
    queue: Queue,
}

impl<'a> Headway<'a> {
    pub fn new(own: &'a Body) -> Self {
        Self { own, throttle: 1.0, queue: Queue { place: 0, leader: None, ..own.queue } }
    }

    #[inline]
    pub fn see(&mut self, body: &Body, heading: Vec2) {
        let offset = (body.centre - self.own.centre).as_vec2();
        let (course, their_pace) = body.intent.normalize_and_length();
        let agreement = if their_pace > 0.0 { course.dot(heading) } else { 0.0 };
        let is_ahead = offset.dot(heading) > 0.0;
        let heard = if is_ahead { body.queue.wariness } else { 0 };
        let wariness = if agreement < -0.6 { LONGEST_QUEUE } else { heard };
        self.queue.wariness = self.queue.wariness.max(wariness);

        let spacing = body.spacing(self.own.radius) as f32;
        let (gap, width) = GAPS[usize::from(self.own.queue.wariness > 0)];
        // The sum of both courses tells the same to either, so two never wait for each other.
        let leads = agreement > 0.3
            && is_ahead
            && offset.dot(course + heading) > 0.0
            && heading.perp_dot(offset).abs() < width * spacing
            && body.queue.place < LONGEST_QUEUE;
        // A slower one is for overtaking.
        let pace = self.own.intent.dot(heading);
        if leads && their_pace > 0.9 * pace {
            let speed = (body.velocity.dot(course) / pace).clamp(0.0, 1.0);
            let wanted = gap * (1.0 - speed);
            let allowed = speed + offset.length() - spacing - wanted;
            if allowed < self.throttle {
                self.throttle = allowed;
                (self.queue.place, self.queue.leader) = (body.queue.place + 1, Some(body.id));
            }
        }
    }

    /// The share of its pace at which the unit may go on. It stands rather than creep.
    pub fn throttle(&self) -> f32 {
        if self.throttle < 0.15 { 0.0 } else { self.throttle }
    }

    /// What it tells those behind it.
    pub fn queue(&self, stands: bool) -> Queue {
        let queue = if stands { self.queue } else { Queue::default() };
        Queue { wariness: self.queue.wariness.saturating_sub(1), ..queue }
    }
}
