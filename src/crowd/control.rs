//! What can be done to a unit, whatever it was told: haste, teleport, push and root.

use glam::Vec2;

use super::{Crowd, TICK_SECONDS, TICKS_PER_SECOND, UnitId, UnitSpec, motion::Shove};

impl Crowd {
    /// Changes a unit's speed, to the nearest of [`UnitSpec::SPEEDS`].
    pub fn set_speed(&mut self, id: UnitId, speed: f32) {
        let speed = speed.max(*UnitSpec::SPEEDS.start()).min(*UnitSpec::SPEEDS.end());
        if let Some(unit) = self.world.units.get_mut(id).filter(|unit| unit.speed != speed) {
            unit.speed = speed;
            self.world.show_presence(id);
            self.world.changes += 1;
        }
    }

    /// Puts a unit's centre on `point`, or on the nearest one that is clear of walls and units, and
    /// tells which that is. It goes on from there with any order that it has not finished.
    pub fn teleport(&mut self, id: UnitId, point: Vec2) -> Option<Vec2> {
        let unit = self.unit(id).filter(|_| point.is_finite())?;
        let place =
            self.world.nearest_room(unit, self.world.place_of(unit.size, point.as_dvec2()))?;
        self.world.units[id].shove = None;
        self.world.relocate(id, place);
        Some(self.world.units[id].position())
    }

    /// Carries a unit straight along `offset` in so many seconds, as a dash or a knock-back does,
    /// whatever its speed and the ground. The first wall or unit in its way ends that early.
    ///
    /// Afterwards it goes on with any order that it has not finished.
    pub fn push(&mut self, id: UnitId, offset: Vec2, seconds: f32) {
        let is_sound = offset.is_finite() && offset.length() > 0.0 && seconds.is_finite();
        if let Some(unit) = self.world.units.get_mut(id).filter(|_| is_sound) {
            let seconds_left = f64::from(seconds.max(TICK_SECONDS));
            unit.shove =
                Some(Box::new(Shove { velocity: offset.as_dvec2() / seconds_left, seconds_left }));
            unit.gait.wake();
        }
    }

    /// Has a unit avoid others as its mirror image would.
    pub(crate) fn keep_left(&mut self, id: UnitId) {
        self.world.units[id].gait.keeps_left = true;
    }

    /// For so many seconds from now, a unit neither walks nor makes way. It keeps its orders.
    pub fn root(&mut self, id: UnitId, seconds: f32) {
        if let Some(unit) = self.world.units.get_mut(id) {
            unit.rooted = (seconds * TICKS_PER_SECOND as f32).round() as u32;
            unit.gait.wake();
            self.world.show_presence(id);
        }
    }
}
