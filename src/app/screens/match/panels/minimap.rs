//! The minimap, with the fog, the structures, the shrines and the heroes on it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, ColorImage, Stroke, StrokeKind, TextureHandle, TextureOptions,
};

use super::places::Places;
use crate::app::render::{TeamColour, palette};
use crate::app::screens::r#match::{
    CurrentMatch,
    scene::{Cover, Effects, Fog},
    team_colour,
};
use crate::app::ui::{Gui, MinimapPanel, widgets};
use crate::moba::{Ability, Kind, Rank};

/// Ticks between repaintings of the ground.
const PERIOD: u64 = 6;
/// On a minimap that is narrower than this, the marks shrink too.
const FULL_WIDTH: f32 = 200.0;

pub(super) fn show(
    gui: Gui,
    (current, fog, effects): (Res<CurrentMatch>, Res<Fog>, Res<Effects>),
    mut minimap: MinimapPanel,
    mut ground: Local<Option<(u64, TextureHandle)>>,
) {
    let (game, grid, context) = (&current.game, &current.level.grid, gui.context());
    ground.take_if(|painted| painted.0 != game.now() / PERIOD);
    let (_, texture) = ground.get_or_insert_with(|| {
        let dimmed = |(tile, darkness): (_, &f32)| {
            Cover::of(&current, tile).colour().lerp_to_gamma(palette::NIGHT, darkness * 0.5)
        };
        let pixels = grid.tiles().zip(&fog.darkness).map(dimmed).collect();
        let image = ColorImage::new([grid.width() as usize, grid.height() as usize], pixels);
        (game.now() / PERIOD, context.load_texture("arena minimap", image, TextureOptions::LINEAR))
    });
    let places = Places::within(gui.free());
    minimap.show_at(context, places.minimap, places.minimap_room, |painter, to_screen| {
        widgets::picture(painter, texture.id(), painter.clip_rect());
        let edge = Stroke::new(1.0, palette::NIGHT);
        let scale = (painter.clip_rect().width() / FULL_WIDTH).clamp(0.6, 1.0);
        let dot = |point, radius: f32, fill: Color32, rim: Stroke| {
            painter.circle(to_screen(point), radius * scale, fill, (rim.width * scale, rim.color));
        };
        let portals = game.patches.iter().filter(|patch| patch.ability == Ability::Portal);
        let portals = portals.flat_map(|portal| portal.tiles.iter().copied());
        let links = grid.links().iter().flat_map(|link| [link.from, link.to]);
        for end in links.chain(portals.filter(|end| current.shows_point(end.centre()))) {
            dot(end.centre(), 3.0, TeamColour::Violet.colour(), edge);
        }
        for shrine in game.shrines.iter().filter(|shrine| game.now() >= shrine.ready_at) {
            dot(shrine.at.centre(), 3.0, palette::GOOD, edge);
        }
        if let Some(altar) = game.altar {
            let holder = altar.holder.map(|side| team_colour(side).colour());
            let is_awake = game.now() >= altar.wakes_at;
            let (fill, rim) = if is_awake {
                (palette::GOLD, palette::NIGHT)
            } else {
                (palette::EDGE, palette::GOLD)
            };
            dot(altar.at.centre(), 5.5, holder.unwrap_or(fill), Stroke::new(1.5, rim));
        }
        for (at, pulse) in effects.beacons() {
            painter.circle_stroke(
                to_screen(at),
                4.0 + pulse * 14.0,
                Stroke::new(2.5, palette::GOLD),
            );
        }
        for fighter in game.fighters.iter().rev().filter(|fighter| current.shows(fighter)) {
            let (at, colour) = (fighter.position, team_colour(fighter.side).colour());
            match fighter.kind {
                Kind::Minion(Rank::Giant) => dot(at, 5.0, colour, Stroke::new(2.0, palette::GOLD)),
                Kind::Minion(_) => {}
                Kind::Hero(_) => {
                    let rim =
                        if current.is_me(fighter.id) { palette::GOOD } else { Color32::WHITE };
                    dot(at, 5.0, colour, Stroke::new(2.0, rim));
                }
                Kind::Tower | Kind::Core => {
                    let is_attacked = fighter.hurt_at > 0 && game.now() < fighter.hurt_at + 45;
                    let edge = if is_attacked { Stroke::new(2.0, Color32::YELLOW) } else { edge };
                    let size = egui::Vec2::splat(fighter.radius() * 7.0 * scale);
                    let place = egui::Rect::from_center_size(to_screen(at), size);
                    painter.rect(place, 2, colour, edge, StrokeKind::Outside);
                }
            }
        }
    });
}
