//! Shows where the ability that is being aimed would go.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::input::Pointer;
use crate::app::render::{Mark, Sketch, View, palette};
use crate::app::screens::r#match::{Aim, CurrentMatch, place_of};
use crate::game::Ground;
use crate::grid::Tile;
use crate::moba::Ability;

pub(super) const COLOUR: Color32 = Color32::from_rgb(0x1f, 0x6f, 0xe8);

pub(super) fn draw(
    (current, aim, ground): (Res<CurrentMatch>, Res<Aim>, Res<Ground>),
    (pointer, view): (Res<Pointer>, Res<View>),
    mut sketch: ResMut<Sketch>,
) {
    let (Some(me), Some(cursor)) = (current.controlled(), pointer.screen()) else { return };
    let (game, from, at) = (&current.game, place_of(me, &ground), view.to_point(cursor));
    if *aim == Aim::AttackMove {
        sketch.circle(from, me.weapon.range + me.radius(), 2.5, palette::BAD);
    }
    let Some(ability) = aim.ability() else { return };
    let colour = if game.can_cast(me, ability) { COLOUR } else { palette::EDGE };
    let (fill, heading) = (colour.gamma_multiply(0.5), (at - from).normalize_or_zero());
    sketch.circle(from, game.rules.range(ability), 2.0, colour);
    let mut arrow = |to: Vec2, width: f32| {
        sketch.line(from, to, width * view.zoom(), fill);
        sketch.turned_mark(Mark::Chevron, to, heading * 0.8, colour);
    };
    match ability {
        Ability::Bolt | Ability::Hook => {
            let shot = game.rules.shot(ability);
            arrow(from + heading * game.bolt_reach(from, heading, shot.range), shot.radius * 2.0);
        }
        Ability::Dash => arrow(game.dash_landing(ground.crowd(), me, at).unwrap_or(from), 0.2),
        Ability::Gust => cover(&mut sketch, &game.gust_tiles(me.position, at), fill),
        Ability::Wall | Ability::Mire => {
            cover(&mut sketch, &game.patch_tiles(me.position, ability, at), fill);
        }
        Ability::Portal => {
            if let [_, exit] = game.patch_tiles(me.position, ability, at)[..] {
                sketch.dotted_line(from, exit.centre(), 5.0, colour);
                sketch.mark(Mark::Portal, exit.centre(), 1.4, colour);
            }
        }
    }
}

fn cover(sketch: &mut Sketch, tiles: &[Tile], colour: Color32) {
    let (half, width) = (Vec2::X * 0.46, 0.92 / sketch.pixels(1.0));
    for centre in tiles.iter().map(|tile| tile.centre()) {
        sketch.line(centre - half, centre + half, width, colour);
    }
}
