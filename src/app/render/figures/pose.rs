//! Turns a figure to face its way, and moves its feet.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Figure;
use crate::app::render::{
    art::{Art, Layer},
    palette::{self, TeamColour},
    view::View,
};

/// The rows of `assets/figures.png`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Walker,
    /// With a helmet and a sword.
    Guard,
    /// With a hood and a bow.
    Archer,
    /// With a crown and a cape.
    Hero,
    /// With a pointed hat and a staff.
    Mage,
    /// With horns.
    Brute,
    /// Of mossy rock.
    Giant,
}

/// How a unit is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appearance {
    pub look: Look,
    pub team_colour: TeamColour,
    /// Multiplies its colours.
    pub tint: Color32,
    /// How brightly it is lit up, from 0 to 1.
    pub flash: f32,
    /// How much larger it is drawn than its size calls for.
    pub scale: f32,
    /// Where it looks, if not where it walks.
    pub facing: Option<Vec2>,
}

impl Appearance {
    pub(crate) fn new(look: Look, team_colour: TeamColour) -> Self {
        Self { look, team_colour, tint: Color32::WHITE, flash: 0.0, scale: 1.0, facing: None }
    }
}

const LOOKS: u8 = 7;
/// One for standing, then the steps of the walk.
const POSES: u8 = 5;
const CELL_PIXELS: f32 = 80.0;
/// The side of a cell, in unit radii.
const CELL_RADII: f32 = 4.5;
/// How far the middle of a cell is above the unit's centre, in sides of the cell.
pub(super) const LIFT: f32 = 0.13;
/// From far away, a figure is drawn no smaller than this.
const MIN_CELL_ON_SCREEN: f32 = 13.0;
/// In radians a second.
const TURN_SPEED: f32 = 16.0;

/// What a figure remembers from frame to frame.
#[derive(Component)]
pub(super) struct Gait {
    /// Clockwise from east, in radians.
    heading: f32,
    /// How many times it has stepped with both feet.
    paces: f32,
}

impl Default for Gait {
    fn default() -> Self {
        Self { heading: FRAC_PI_2, paces: 0.0 }
    }
}

impl Gait {
    fn advance(&mut self, figure: &Figure, seconds: f32) {
        let speed = figure.velocity.length();
        self.paces += (speed / figure.radius).sqrt() * 0.85 * seconds;
        if let Some(way) =
            figure.appearance.facing.or(is_walking(figure).then_some(figure.velocity))
        {
            let heading = Vec2::from_angle(self.heading).rotate_towards(way, TURN_SPEED * seconds);
            self.heading = heading.to_angle();
        }
    }

    /// Which of the five facings is nearest, and whether it is mirrored to face west.
    fn facing(&self) -> (u8, bool) {
        let heading = Vec2::from_angle(self.heading);
        let facing = (heading.x.abs().atan2(heading.y) / FRAC_PI_4).round() as u8;
        (facing, heading.x < 0.0 && !facing.is_multiple_of(4))
    }
}

fn is_walking(figure: &Figure) -> bool {
    figure.velocity.length_squared() > 1e-4
}

pub(super) fn strike(
    (art, view, time): (Res<Art>, Res<View>, Res<Time>),
    mut figures: Query<(Entity, &Figure, &mut Gait, &mut Sprite, &mut Transform)>,
) {
    for (entity, figure, mut gait, mut sprite, mut transform) in &mut figures {
        if sprite.custom_size.is_none() {
            *sprite =
                Sprite { image: art.figures.clone(), custom_size: Some(Vec2::ONE), ..default() };
        }
        gait.advance(figure, time.delta_secs());
        // Steps of the golden ratio keep neighbours out of step with each other.
        let offset = (entity.index_u32() % 1024) as f32 * 0.618;
        let step = 1 + ((gait.paces + offset).fract() * f32::from(POSES - 1)) as u8;
        let (facing, mirrored) = gait.facing();
        let Appearance { look, team_colour, tint, flash, scale, .. } = figure.appearance;
        let column = facing * POSES + if is_walking(figure) { step } else { 0 };
        let cell = Vec2::new(column.into(), (team_colour as u8 * LOOKS + look as u8).into());
        // Its bounds stay the same, so Bevy need not hear of it.
        let sprite = sprite.bypass_change_detection();
        sprite.rect = Some(Rect::from_corners(cell * CELL_PIXELS, (cell + 1.0) * CELL_PIXELS));
        (sprite.flip_x, sprite.color) = (mirrored, palette::lit(tint, flash));

        let side = (figure.radius * CELL_RADII).max(MIN_CELL_ON_SCREEN / view.zoom()) * scale;
        let breath = 0.02 * ((time.elapsed_secs_wrapped() * 0.45 + offset) * TAU).sin();
        transform.scale = Vec3::new(side * (1.0 - breath), side * (1.0 + breath), 1.0);
        transform.translation.z = Layer::Figures.place(figure.position).z;
    }
}
