//! Colours the ground that findings are about, and draws markers and fixes on it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Findings, colour};
use crate::analysis::{Kind, Severity};
use crate::app::levels::Shown;
use crate::app::render::{Mark, Overlay, Sketch, palette};
use crate::grid::{Grid, Tile};
use crate::level::Level;
use crate::picture::Colour;

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub(super) struct Tint;

/// What the tint was last painted for.
#[derive(PartialEq)]
pub(super) struct Painted(Entity, u64, Option<(Kind, Tile)>);

pub(super) fn repaint(
    mut commands: Commands,
    (shown, findings): (Shown, Res<Findings>),
    tint: Single<(Entity, &mut Visibility), With<Tint>>,
    mut painted: Local<Option<Painted>>,
) {
    let (tint, mut visibility) = tint.into_inner();
    let is_shown = findings.report().is_some();
    visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
    let wanted = Some(Painted(tint, findings.checker.news(), findings.chosen));
    if is_shown && *painted != wanted {
        commands.entity(tint).insert(overlay(shown.grid(), &findings));
        *painted = wanted;
    }
}

/// The gravest finding lies on top, and the crowd's heat above them all.
fn overlay(grid: &Grid, findings: &Findings) -> Overlay {
    let mut overlay = Overlay::new(grid, |_| Color32::TRANSPARENT);
    for (_, finding) in findings.numbered().rev().filter(|entry| entry.1.kind != Kind::Congestion) {
        let opacity = if findings.is_chosen(finding) { 0.7 } else { 0.45 };
        // Gold would not show on sand.
        let is_gold = finding.severity == Severity::Warning;
        let hue = colour(finding.severity).lerp_to_gamma(ORANGE, f32::from(is_gold));
        finding.tiles.iter().for_each(|&tile| overlay.set(tile, hue.gamma_multiply(opacity)));
    }
    for &(tile, heat) in findings.checker.run().iter().flat_map(|run| &run.hot_tiles) {
        overlay.set(tile, palette::on_screen(Colour::heat(heat)));
    }
    overlay
}

const ORANGE: Color32 = Color32::from_rgb(0xf2, 0x80, 0x0d);

pub(super) fn sketch(shown: Shown, findings: Res<Findings>, mut sketch: ResMut<Sketch>) {
    let Some(level) = shown.level().filter(|_| findings.is_shown || shown.is_edited()) else {
        return;
    };
    markers(level, &mut sketch);
    let urgent = findings.numbered().map(|entry| entry.1);
    let urgent =
        urgent.filter(|finding| finding.severity == Severity::Error || findings.is_chosen(finding));
    for tile in urgent.flat_map(|finding| &finding.fix_tiles) {
        let square =
            Rect::from_center_size(tile.centre(), Vec2::splat(sketch.pixels(8.0).max(0.9)));
        sketch.outline(square, 5.0, palette::NIGHT);
        sketch.outline(square, 2.5, palette::GOOD);
    }
}

fn markers(level: &Level, sketch: &mut Sketch) {
    let (size, teams) = (sketch.pixels(9.0).max(0.6), level.teams());
    for marker in level.markers.iter().filter(|marker| !marker.is_mechanism()) {
        let (at, hue) = (marker.at.centre(), palette::on_screen(Colour::of_marker(marker, &teams)));
        for (size, hue) in
            [(size * 1.45, palette::NIGHT), (size * 1.3, Color32::WHITE), (size, hue)]
        {
            sketch.mark(Mark::Disc, at, size, hue);
        }
    }
}
