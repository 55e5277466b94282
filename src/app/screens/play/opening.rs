//! Begins a game, or a replay of one.

use bevy::prelude::*;

use super::{Display, Issued, Playing, quest, sandbox, squad};
use crate::app::input::FOLLOW;
use crate::app::levels::locks::Progress;
use crate::app::render::{View, view};
use crate::app::replays::Viewer;
use crate::app::screen::Opening;
use crate::app::ui::Notices;
use crate::app::units::Following;
use crate::app::{Start, units};
use crate::grid::Grid;
use crate::replay::{FreePlay, PlayCommand, Recruit, Role};

pub(super) fn enter(
    (mut opening, mut display): (ResMut<Opening>, Display),
    (mut notices, mut following): (ResMut<Notices>, ResMut<Following>),
    mut issued: ResMut<Messages<Issued>>,
) -> Result {
    let is_playtest = matches!(**opening, Some(Start::Playtest(_)));
    let is_sandbox = matches!(**opening, Some(Start::Sandbox));
    notices.clear();
    let (level, replay) = match opening.take().ok_or("play was entered without a start")? {
        Start::Play(level) | Start::Playtest(level) | Start::Dropped(level) => (level, None),
        Start::Watch(replay) => (replay.level.clone(), Some(replay)),
        _ => (sandbox::open(&mut display.commands), None),
    };
    level.notes().iter().for_each(|note| notices.say(note));
    let (game, open) = (FreePlay::new(level.clone()), PlayCommand::Open(level.into()));
    let crowd = game.empty_crowd();
    display.show(&open);
    issued.clear();
    issued.write(Issued(open));
    if let Some(replay) = replay {
        display.commands.insert_resource(Viewer::of(replay, &mut notices));
    } else {
        let progress = Progress::default();
        if !is_sandbox {
            let squad = squad::muster(&game, &progress.barred(&game.level), None);
            if squad.is_empty() {
                notices.warn("This level has no open tile to stand on.");
            }
            issued.write(Issued(PlayCommand::Spawn(squad)));
        }
        display.commands.insert_resource(progress);
        display.commands.insert_resource(quest::Aim::default());
        following.key = Some(FOLLOW);
        display.commands.insert_resource(Playing { game, is_playtest });
    }
    display.commands.insert_resource(units::ground_of_cells(crowd, **display.cell));
    Ok(())
}

/// A level too large to play whole is shown from near the hero.
pub(super) fn frame_hero(recruits: &[Recruit], cell: f32, grid: &Grid, view: &mut View) {
    let (hero, level) =
        (recruits.iter().find(|recruit| recruit.role == Role::Hero), view::bounds(grid));
    if let Some(hero) = hero.filter(|_| level.size().cmpgt(Vec2::new(72.0, 40.0)).any()) {
        let half = Vec2::new(22.0, 11.0).min(level.half_size());
        let middle = (hero.spec.at.centre() * cell).clamp(level.min + half, level.max - half);
        view.frame(Rect::from_center_half_size(middle, half + 0.75));
    }
}
