//! Where the minimap lies. The pointer sees through it, so it takes clicks as the ground does.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use crate::app::render::view;
use crate::grid::Grid;

/// Where the minimap was last shown.
#[derive(Resource)]
pub(crate) struct Minimap(pub egui::Rect);

impl Default for Minimap {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

impl Minimap {
    pub(crate) fn id() -> egui::Id {
        egui::Id::new("minimap")
    }

    pub(crate) fn to_screen(&self, point: Vec2, grid: &Grid) -> Pos2 {
        self.0.lerp_inside((point / view::bounds(grid).size()).to_array())
    }

    /// The point on the map that is nearest to what `screen` shows.
    pub(crate) fn to_point(&self, screen: Pos2, grid: &Grid) -> Vec2 {
        let share = (screen - self.0.min) / self.0.size().max(egui::Vec2::ONE);
        Vec2::new(share.x, share.y).clamp(Vec2::ZERO, Vec2::splat(0.9999))
            * view::bounds(grid).size()
    }
}
