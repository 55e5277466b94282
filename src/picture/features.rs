//! Links and markers.

use glam::Vec2;

use super::{Canvas, Colour};
use crate::{
    grid::Grid,
    level::{Level, Marker},
};

/// With more markers than this, names would hide the map.
const MAX_LABELS: usize = 100;

impl Canvas {
    /// Draws each link as a dashed line between rings, with a head if it leads one way.
    pub(crate) fn draw_links(&mut self, grid: &Grid) {
        let radius = self.pixels(4.0).max(0.36);
        for link in grid.links() {
            let (from, to) = (link.from.centre(), link.to.centre());
            let way = (to - from).normalize() * radius;
            self.dashes(&[from + way, to - way], radius * 0.22, Colour::VIOLET.faded(0.85));
            for end in [from, to] {
                self.disc(end, radius, Colour::WHITE.faded(0.7));
                self.ring(end, radius, radius * 0.35, Colour::VIOLET);
            }
            if !link.two_way {
                self.arrow(to - way * 2.4, to - way, radius * 0.35, Colour::VIOLET);
            }
        }
    }

    /// Draws goals as diamonds and other markers as discs, named where there is room.
    pub(crate) fn draw_markers(&mut self, level: &Level) {
        let (radius, teams) = (self.pixels(4.5).max(0.34), level.teams());
        for marker in &level.markers {
            let centre = marker.at.centre();
            for (radius, colour) in
                [(radius * 1.25, Colour::WHITE), (radius, Colour::of_marker(marker, &teams))]
            {
                if marker.is_goal() {
                    let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                    self.polygon(&corners.map(|way| centre + way * radius * 1.25), colour);
                } else {
                    self.disc(centre, radius, colour);
                }
            }
        }
        if level.markers.len() <= MAX_LABELS {
            self.name_markers(&level.markers, radius * 1.5);
        }
    }

    fn name_markers(&mut self, markers: &[Marker], radius: f32) {
        let mut taken: Vec<_> =
            markers.iter().map(|marker| (marker.at.centre(), Vec2::splat(radius))).collect();
        for marker in markers {
            let half = self.label_size(&marker.name) / 2.0;
            let is_free = |centre: &Vec2| {
                taken
                    .iter()
                    .all(|&(other, reach)| (*centre - other).abs().cmpge(half + reach).any())
            };
            let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
            let places = ways.map(|way| marker.at.centre() + way * (half + radius) * 1.02);
            if let Some(centre) = places.into_iter().find(is_free) {
                self.label(centre, Colour::INK.faded(0.8), &marker.name);
                taken.push((centre, half));
            }
        }
    }
}

impl Colour {
    /// By its team's place among `teams`, or else by what it marks.
    pub(crate) fn of_marker(marker: &Marker, teams: &[&str]) -> Self {
        const TEAMS: [Colour; 4] = [Colour::BLUE, Colour::RED, Colour::GREEN, Colour::VIOLET];
        match marker.team.as_deref() {
            Some(team) if team.eq_ignore_ascii_case("blue") => Self::BLUE,
            Some(team) if team.eq_ignore_ascii_case("red") => Self::RED,
            Some(team) => TEAMS[teams.iter().position(|&other| other == team).unwrap_or(0) % 4],
            None if marker.is_goal() => Self::RED,
            None if marker.start_rank().is_some() => Self::GREEN,
            None => Self::GOLD,
        }
    }
}
