//! Keys, doors and the ways to other maps, in free play.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::{Decide, Issued, Playing, squad};
use crate::app::levels::locks::{self, Progress};
use crate::app::render::{View, palette};
use crate::app::screen::{self, Screen};
use crate::app::ui::{Gui, GuiApp, Notices, widgets};
use crate::game::Ground;
use crate::grid::Tile;
use crate::level::Level;
use crate::replay::{FreePlay, PlayCommand, Role};
use crate::world::{quest, travel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_and_open, leave).chain().in_set(Decide))
        .add_systems(OnExit(Screen::Play), screen::forget::<Progress>)
        .add_gui(Screen::Play, list_items);
}

/// The tile that was last clicked. Only a warp or an edge that the player means is taken.
#[derive(Resource, Default)]
pub(super) struct Aim {
    tile: Tile,
    is_pending: bool,
}

impl Aim {
    /// Steering stays on one tile for many frames, and counts once.
    pub(super) fn set(&mut self, tile: Tile, is_click: bool) {
        self.is_pending |= is_click || tile != self.tile;
        self.tile = tile;
    }
}

/// Where the hero and the squad are, in tiles.
fn party(game: &FreePlay, ground: &Ground) -> Vec<Vec2> {
    let own = game.roles.iter().filter(|entry| !matches!(entry.1, Role::Extra(_)));
    let units = own.filter_map(|(&id, _)| ground.crowd().unit(id));
    units.map(|unit| unit.position() / game.map.scale as f32).collect()
}

fn take_and_open(
    (playing, ground): (Res<Playing>, Res<Ground>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
    mut issued: MessageWriter<Issued>,
) {
    let (level, party) = (&playing.game.level, party(&playing.game, &ground));
    for marker in level.markers.iter().filter(|it| it.is_mechanism() && it.warp.is_none()) {
        if party.iter().any(|&at| quest::touches(level, marker, at)) && progress.take(level, marker)
        {
            let deed = if marker.needs.is_empty() { "Took" } else { "Opened" };
            notices.say(format!("{deed}: {}", marker.name));
        }
    }
    let barred = progress.barred(level);
    if barred != playing.game.barred {
        issued.write(Issued(PlayCommand::Bar(barred)));
    }
}

fn leave(
    (playing, ground): (Res<Playing>, Res<Ground>),
    (mut aim, mut progress, mut notices): (ResMut<Aim>, ResMut<Progress>, ResMut<Notices>),
    mut issued: MessageWriter<Issued>,
) {
    let (level, party) = (&playing.game.level, party(&playing.game, &ground));
    if !aim.is_pending {
        return;
    }
    let mut aimed_at =
        level.markers.iter().filter(|it| it.is_mechanism() && quest::covers(it, aim.tile));
    let marker = aimed_at.find(|it| it.warp.is_some() || progress.is_locked(level, it));
    let next = match marker.map(|marker| (marker, &marker.warp)) {
        Some((door, _)) if progress.is_locked(level, door) => {
            Some(Err(format!("Locked: {} needs {}.", door.name, door.needs.join(" and "))))
        }
        // One that fires on touch is cut out of the ground, and is touched from the next tile.
        Some((marker, Some(warp))) if party.iter().any(|&at| quest::gap(marker, at) <= 0.7) => {
            progress.take(level, marker);
            Some(travel::through(warp, level).map_err(|fault| format!("This warp {fault}.")))
        }
        None if party.iter().any(|&at| Tile::under(at) == aim.tile) => {
            travel::across(aim.tile, level).map(Ok)
        }
        _ => return,
    };
    aim.is_pending = false;
    match next {
        Some(Ok((level, arrival))) => {
            _ = issued.write_batch(arrive(level, arrival, &progress).map(Issued))
        }
        Some(Err(why)) => notices.warn(why),
        None => {}
    }
}

/// The whole party goes along.
fn arrive(level: Level, arrival: Tile, progress: &Progress) -> [PlayCommand; 3] {
    let barred = progress.barred(&level);
    let squad = squad::muster(&FreePlay::new(level.clone()), &barred, Some(arrival));
    [PlayCommand::Open(level.into()), PlayCommand::Bar(barred), PlayCommand::Spawn(squad)]
}

fn list_items(gui: Gui, view: Res<View>, progress: Option<Res<Progress>>) {
    let Some(progress) = progress.filter(|progress| progress.items().next().is_some()) else {
        return;
    };
    let place = (Align2::LEFT_TOP, view.free().left_top() + vec2(12.0, 12.0));
    widgets::popup(gui.context(), "items", place, palette::EDGE, |ui| {
        widgets::caption(ui, "Carried");
        for (name, count) in progress.items() {
            let count = if count > 1 { format!(" × {count}") } else { String::new() };
            ui.colored_label(
                locks::colour(name).lerp_to_gamma(palette::TEXT, 0.3),
                format!("{name}{count}"),
            );
        }
    });
}
