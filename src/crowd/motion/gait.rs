//! A unit's motion from moment to moment.

use glam::{DVec2, Vec2};

use super::momentum::Momentum;
use crate::crowd::{TICKS_PER_SECOND, Unit, UnitId, unit::Duty};

/// The ticks for which a touch is felt, and after which a wait counts as one.
pub const MOMENT: u8 = 5;
/// The ticks for which a swerve or a passage still tells on a unit.
pub const WHILE: u8 = TICKS_PER_SECOND as u8 / 2;

/// A friend's push.
#[derive(Clone, Copy, Debug)]
pub struct Nudge {
    pub by: UnitId,
    /// Whose wish it was, at the head of the chain.
    pub first: UnitId,
    /// Whether it was against the way that the unit wants to go.
    pub is_contrary: bool,
    /// Ticks since then.
    pub age: u8,
}

#[derive(Clone, Debug)]
pub struct Gait {
    /// The place that it walks straight towards.
    pub aim: DVec2,
    pub wish: DVec2,
    /// Seconds of this tick that it has not used.
    pub time_left: f64,
    /// How it turns from its aim to miss others, as a unit vector where X is straight on.
    pub turn: Vec2,
    pub momentum: Momentum,
    /// Seconds spent on the link at its feet.
    pub link_time: f64,
    /// The last round in which it had its turn.
    pub round: u32,
    pub nudge: Option<Nudge>,
    /// The standing friend that it last walked into.
    pub met: Option<UnitId>,
    pub needs_aim: bool,
    /// Whether it turns left of those whom it meets, and not right.
    pub keeps_left: bool,
    /// Whether it has left the line between the middles of tiles that its leg was laid along.
    pub is_off_line: bool,
    /// The share of its pace at which it keeps its distance from those ahead.
    pub throttle: f32,
    /// Whether others held it back in this tick.
    pub is_hindered: bool,
    /// Whether it has time and room for another round.
    pub goes_on: bool,
    /// For how many ticks of one struggle it has been pushed the wrong way.
    pub pressed: u8,
    /// Ticks since it was last at home.
    pub away: u16,
    // Each of these counts down the ticks since something.
    pub touched: u8,
    pub swerved: u8,
    pub in_passage: u8,
    pub awake: u8,
}

impl Default for Gait {
    fn default() -> Self {
        Self {
            aim: DVec2::ZERO,
            wish: DVec2::ZERO,
            time_left: 0.0,
            turn: Vec2::X,
            momentum: Momentum::default(),
            link_time: 0.0,
            round: 0,
            nudge: None,
            met: None,
            needs_aim: true,
            keeps_left: false,
            is_off_line: false,
            throttle: 1.0,
            is_hindered: false,
            goes_on: false,
            pressed: 0,
            away: 0,
            touched: 0,
            swerved: 0,
            in_passage: 0,
            awake: 6 * WHILE,
        }
    }
}

impl Gait {
    /// After a change to its route or its place.
    pub fn look_again(&mut self, is_off_line: bool) {
        (self.needs_aim, self.is_off_line, self.wish) = (true, is_off_line, DVec2::ZERO);
        self.wake();
    }

    pub fn wake(&mut self) {
        self.awake = 6 * WHILE;
    }

    #[inline]
    pub fn count_tick(&mut self, is_home: bool, is_in_passage: bool) {
        for ticks in [&mut self.touched, &mut self.swerved, &mut self.in_passage, &mut self.awake] {
            *ticks = ticks.saturating_sub(1);
        }
        self.away = if is_home { 0 } else { self.away.saturating_add(1) };
        if is_in_passage {
            self.in_passage = WHILE;
        }
        if !is_home {
            self.wake();
        }
    }

    pub fn steer(&mut self, turn: Vec2, throttle: f32) {
        (self.turn, self.throttle) = (turn, throttle);
        if turn != Vec2::X || throttle < 1.0 {
            (self.swerved, self.is_off_line) = (WHILE, true);
        }
    }

    pub fn is_in_company(&self) -> bool {
        self.touched > 0 || self.swerved > 0
    }

    pub fn nudged_by(&self) -> Option<UnitId> {
        self.nudge.filter(|nudge| nudge.is_contrary).map(|nudge| nudge.by)
    }
}

impl Unit {
    /// Whether a tick has nothing to do for it.
    #[inline]
    pub(super) fn is_asleep(&self) -> bool {
        self.gait.awake == 0 && self.is_home() && self.duty != Duty::Travel
    }

    /// Whether its next move is a stride, and neither a jump nor a shove.
    #[inline]
    pub(super) fn is_afoot(&self) -> bool {
        !self.is_pushed() && self.route.next_link().is_none()
    }

    /// One that was in a press a moment ago must stay open to being pushed.
    #[inline]
    pub(super) fn may_go_at_once(&self) -> bool {
        self.gait.touched == 0 || self.patience.has_given_up()
    }

    /// Whether it has been pushed from its home, and does not press straight back.
    #[inline]
    pub(super) fn stays_aside(&self) -> bool {
        self.gait.nudge.is_some() && self.duty != Duty::Travel && self.refuge.is_none()
    }
}
