//! What lies on the ground for a while: mires, portals, and the altar's ring.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::render::{Mark, Sketch, TeamColour, View, palette};
use crate::app::screens::r#match::{CurrentMatch, team_colour};
use crate::app::ui::{Gui, widgets::lettering};
use crate::crowd::TICK_SECONDS;
use crate::moba::{self, Ability, Patch};

/// Blue's and red's. They differ in shape too, for those who cannot tell the colours apart.
const MIRES: [(Color32, Mark); 2] = [
    (Color32::from_rgb(0x26, 0x34, 0x78), Mark::Ring),
    (Color32::from_rgb(0x70, 0x1c, 0x28), Mark::Cross),
];

pub(super) fn draw(current: Res<CurrentMatch>, time: Res<Time>, mut sketch: ResMut<Sketch>) {
    let (now, seconds) = (current.game.now(), time.elapsed_secs_wrapped());
    for patch in &current.game.patches {
        let seconds_to_an_end =
            (now - patch.laid_at).min(patch.ends_at - now) as f32 * TICK_SECONDS;
        let size = (0.3 + seconds_to_an_end * 5.0).min(1.0);
        let centres = patch.tiles.iter().map(|tile| tile.centre());
        let seen: Vec<_> = centres.filter(|&at| current.shows_point(at)).collect();
        match patch.ability {
            Ability::Mire => mire(&mut sketch, patch, &seen, size, seconds),
            Ability::Portal => portals(&mut sketch, patch, &seen, size, seconds),
            _ => {}
        }
    }
}

fn mire(sketch: &mut Sketch, patch: &Patch, pools: &[Vec2], size: f32, seconds: f32) {
    let (edge, (fill, bubble)) = (team_colour(patch.side).colour(), MIRES[patch.side]);
    for (across, colour) in [(1.62, edge), (1.46, fill)] {
        pools.iter().for_each(|&at| sketch.mark(Mark::Disc, at, across * size, colour));
    }
    for &at in pools {
        let offset = at.dot(Vec2::new(0.37, 0.61));
        let swell = (seconds * 0.8 + offset).fract();
        let at = at + Vec2::from_angle(offset * 9.0) * 0.25;
        sketch.mark(bubble, at, swell * 0.5 * size, edge.gamma_multiply(1.0 - swell * swell));
    }
}

fn portals(sketch: &mut Sketch, patch: &Patch, ends: &[Vec2], size: f32, seconds: f32) {
    let violet = TeamColour::Violet.colour();
    if let &[from, to] = ends {
        sketch.dotted_line(from, to, 4.0, violet);
    }
    for &at in ends {
        sketch.mark(Mark::Disc, at, 1.6 * size, team_colour(patch.side).colour());
        sketch.mark(Mark::Disc, at, 1.42 * size, palette::NIGHT);
        sketch.turned_mark(Mark::Portal, at, Vec2::from_angle(seconds * 4.0) * 1.3 * size, violet);
    }
}

/// The ring to stand in, which fills with the colour of the side that holds it.
pub(super) fn altar(current: Res<CurrentMatch>, mut sketch: ResMut<Sketch>) {
    let game = &current.game;
    let Some((altar, numbers)) = game.altar.zip(game.rules.altar) else { return };
    if game.now() >= altar.wakes_at {
        let (centre, radius) = (altar.at.centre(), numbers.radius);
        sketch.mark(Mark::Disc, centre, radius * 2.0, palette::GOLD.gamma_multiply(0.15));
        sketch.circle(centre, radius, 11.0, palette::NIGHT.gamma_multiply(0.8));
        sketch.circle(centre, radius, 3.0, palette::GOLD);
        if let Some(side) = altar.holder {
            sketch.arc(centre, radius, game.altar_progress(), 8.0, team_colour(side).colour());
        }
    }
}

pub(super) fn label_altar(gui: Gui, current: Res<CurrentMatch>, view: Res<View>) {
    let Some((altar, numbers)) = current.game.altar.zip(current.game.rules.altar) else { return };
    let words = match (current.seconds_until(altar.wakes_at), altar.holder) {
        (0, _) if altar.is_contested => "Contested".into(),
        (0, None) => "Stand here to wake a giant".into(),
        (0, Some(_)) => return,
        (seconds, _) => format!("Wakes in {}", moba::clock(seconds as f32)),
    };
    let at = view.to_screen(altar.at.centre() + Vec2::Y * (numbers.radius - 0.7));
    lettering(&gui.painter(), at, 15.0, palette::GOLD, &words);
}
