//! The one way that a unit is drawn, whether it walks in a crowd or in a replay.

mod pings;
mod pose;
pub(crate) mod trails;

use bevy::{prelude::*, sprite::Anchor};
pub(crate) use pings::Pings;
pub(crate) use pose::{Appearance, Look};

use crate::app::screen::Phase;
use crate::game::WalkMotion;
use crate::grid::Size;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pings>()
        .add_systems(Update, locate.after(Phase::Mirror).before(Phase::Camera))
        .add_systems(Update, (pose::strike, pings::draw).in_set(Phase::Draw));
}

/// Put one on anything with a [`WalkMotion`], by [`Phase::Mirror`].
#[derive(Component)]
#[require(Sprite, Anchor(Vec2::new(0.0, -pose::LIFT)), pose::Gait)]
pub(crate) struct Figure {
    pub appearance: Appearance,
    pub radius: f32,
    /// The point where it is drawn in this frame.
    pub position: Vec2,
    /// In tiles a second.
    velocity: Vec2,
}

impl Figure {
    pub(crate) fn new(appearance: Appearance, size: Size) -> Self {
        Self { appearance, radius: size.radius(), position: Vec2::ZERO, velocity: Vec2::ZERO }
    }

    /// Whether a click at `point` is on it, given that `slack` tiles off is near enough.
    pub(crate) fn is_at(&self, point: Vec2, slack: f32) -> bool {
        self.middle().distance(point) < self.radius * 1.4 + slack
    }

    /// The middle of its picture, which stands up from its feet.
    pub(crate) fn middle(&self) -> Vec2 {
        self.position - Vec2::Y * self.radius * 0.4
    }
}

fn locate(mut figures: Query<(&mut Figure, &Transform, &WalkMotion)>) {
    let y_down = Vec2::new(1.0, -1.0);
    for (mut figure, transform, motion) in &mut figures {
        figure.position = transform.translation.truncate() * y_down;
        figure.velocity = motion.velocity * y_down;
    }
}
