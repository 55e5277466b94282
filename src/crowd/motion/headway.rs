//! Keeping one's distance from those ahead who go the same way.
//!
//! A packed crowd lets nobody through it, so queues stay loose.

use glam::Vec2;

use crate::crowd::space::{Body, Queue};

/// The gap kept behind a unit that stands, in tiles.
const GAP: f32 = 0.3;
/// Nobody waits behind more units than this: they may stand in a ring.
const LONGEST_QUEUE: u8 = 24;
/// What a unit tells those behind it when it is not worth waiting for.
pub const SHUNNED: Queue = Queue { leader: None, place: LONGEST_QUEUE };

pub struct Headway<'a> {
    own: &'a Body,
    throttle: f32,
    queue: Queue,
}

impl<'a> Headway<'a> {
    pub fn new(own: &'a Body) -> Self {
        Self { own, throttle: 1.0, queue: Queue::default() }
    }

    #[inline(always)]
    pub fn see(&mut self, body: &Body, heading: Vec2) {
        let offset = (body.centre - self.own.centre).as_vec2();
        let spacing = body.spacing(self.own.radius) as f32;
        let (pace, (course, their_pace)) =
            (self.own.intent.dot(heading), body.intent.normalize_and_length());
        // The sum of both courses tells the same to either, so two never wait for each other.
        let is_ahead = (offset.dot(heading) > 0.0)
            & (offset.dot(course + heading) > 0.0)
            & (heading.perp_dot(offset).abs() < spacing);
        // A slower one is for overtaking.
        let goes_along = (course.dot(heading) > 0.3) & (their_pace > 0.9 * pace);
        if is_ahead & goes_along & (body.queue.place < LONGEST_QUEUE) {
            let speed = (body.velocity.dot(course) / pace).clamp(0.0, 1.0);
            let allowed = speed + offset.length() - spacing - GAP * (1.0 - speed);
            if allowed < self.throttle {
                self.throttle = allowed;
                self.queue = Queue { leader: Some(body.id), place: body.queue.place + 1 };
            }
        }
    }

    /// The share of its pace at which the unit may go on. It stands rather than creep.
    pub fn throttle(&self) -> f32 {
        if self.throttle < 0.3 { 0.0 } else { self.throttle }
    }

    /// What it tells those behind it.
    pub fn queue(&self, stands: bool) -> Queue {
        if stands { self.queue } else { Queue::default() }
    }
}
