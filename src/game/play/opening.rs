//! Begins a game.

use bevy::prelude::*;

use super::{Game, Issued, squad};
use crate::{
    game::{
        Screen,
        board::Board,
        gui::Notices,
        view::{self, View},
    },
    level::Level,
    replay::{Command, Stage},
};

/// The game that the next [`Screen::Play`] begins with.
#[derive(Resource)]
struct Next(Game);

/// Plays `level` with a hero and a squad. Leaving it leads to `return_to`.
pub(in crate::game) fn start(commands: &mut Commands, level: Level, return_to: Screen) {
    begin(commands, Game::new(Stage::new(level), return_to));
}

pub(super) fn begin(commands: &mut Commands, game: Game) {
    commands.insert_resource(Next(game));
    commands.set_state(Screen::Play);
}

/// The old game stays until now, so that leaving it can still save it.
pub(super) fn enter(world: &mut World) -> Result {
    let Next(game) = world.remove_resource().ok_or("play was entered without `start`")?;
    world.insert_resource(game);
    world.resource_mut::<Messages<Issued>>().clear();
    world.run_system_cached(set_the_scene)?;
    Ok(())
}

fn set_the_scene(
    mut game: ResMut<Game>,
    (mut board, mut view): (ResMut<Board>, ResMut<View>),
    mut notices: ResMut<Notices>,
    mut issued: MessageWriter<Issued>,
) {
    let musters = game.musters;
    let Stage { level, crowd, .. } = &mut game.stage;
    board.show(crowd.grid(), crowd.corners());
    view.fit(crowd.grid());
    notices.clear();
    level.notes().iter().for_each(|note| notices.say(note));
    if !musters {
        return;
    }
    let squad = squad::muster(level, crowd);
    match squad.first() {
        Some(hero) => frame_near(hero.spec.at.centre(), view::bounds(crowd.grid()), &mut view),
        None => notices.warn("This level has no open tile to stand on."),
    }
    issued.write(Issued(Command::Spawn(squad)));
}

/// A level too large to play whole is shown from near the hero.
pub(super) fn frame_near(hero: Vec2, level: Rect, view: &mut View) {
    if level.size().cmpgt(Vec2::new(72.0, 40.0)).any() {
        let half = Vec2::new(22.0, 11.0).min(level.half_size());
        view.frame(Rect::from_center_half_size(
            hero.clamp(level.min + half, level.max - half),
            half + 0.75,
        ));
    }
}
