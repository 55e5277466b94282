//! Free play: a hero and a squad on any level.
//!
//! A click's way runs in one direction. `orders` turns it into an [`Issued`] command, [`obey`]
//! hands that to the crowd, [`find_paths`] answers the crowd's requests, [`walk`] moves the units,
//! and the figures mirror them.

mod hud;
mod marks;
mod opening;
mod orders;
mod record;
mod sandbox;
mod select;
mod squad;
mod tools;
mod watch;

use bevy::prelude::*;
pub(super) use opening::start;
pub(super) use record::Recorder;
pub(super) use sandbox::{Routine, Troupe, start as start_sandbox};
pub(super) use select::Selection;
pub(super) use watch::watch;

use super::{
    Phase, Screen,
    board::Board,
    figures::{self, Appearance, Look, ShowsCrowd},
    palette::Dye,
    view::View,
};
use crate::{
    crowd::{Crowd, Unit},
    replay::{Command, Playback, Role, Stage},
};

pub(super) fn plugin(app: &mut App) {
    let orders = (Playing::Decide, Playing::Obey).chain().run_if(in_state(Screen::Play));
    let tick =
        (Playing::Direct, Playing::Tick.run_if(is_ticking)).chain().run_if(in_state(Screen::Play));
    app.add_message::<Issued>()
        // Ahead of the ticks, so that a click moves a unit in its own frame.
        .configure_sets(
            RunFixedMainLoop,
            orders.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        )
        .configure_sets(FixedUpdate, tick)
        .add_systems(OnEnter(Screen::Play), opening::enter)
        .add_systems(RunFixedMainLoop, obey.in_set(Playing::Obey))
        .add_systems(FixedUpdate, (find_paths, walk).chain().in_set(Playing::Tick))
        .add_systems(
            Update,
            figures::mirror::<Game>.in_set(Phase::Mirror).run_if(in_state(Screen::Play)),
        )
        .add_plugins((select::plugin, orders::plugin, tools::plugin, marks::plugin, hud::plugin))
        .add_plugins((sandbox::plugin, record::plugin, watch::plugin));
}

/// The steps from a click to a moved unit. The first two run each frame, the others each tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Playing {
    Decide,
    Obey,
    /// A replay gives its commands.
    Direct,
    Tick,
}

/// The game being played. It is there whenever [`Screen::Play`] is on.
#[derive(Resource)]
pub(super) struct Game {
    /// Change it only through [`Issued`], or recordings will go wrong.
    pub stage: Stage,
    return_to: Screen,
    /// While there is one, the player only watches.
    playback: Option<Playback>,
    /// Whether it begins with a hero and a squad.
    musters: bool,
    is_over: bool,
}

/// A command for the game, which takes effect before the next tick.
#[derive(Message)]
pub(super) struct Issued(pub Command);

impl Game {
    fn new(stage: Stage, return_to: Screen) -> Self {
        Self { stage, return_to, playback: None, musters: true, is_over: false }
    }

    fn carry_out(&mut self, command: &Command, board: &mut Board, view: &mut View) {
        self.stage.obey(command);
        let crowd = &self.stage.crowd;
        match command {
            Command::Open(_) | Command::Reload(_) => board.show(crowd.grid(), crowd.corners()),
            _ => board.set_corners(crowd.corners()),
        }
        if matches!(command, Command::Open(_)) {
            view.fit(crowd.grid());
        }
    }
}

impl ShowsCrowd for Game {
    fn crowd(&self) -> &Crowd {
        &self.stage.crowd
    }

    fn appearance(&self, unit: &Unit) -> Option<Appearance> {
        self.stage.roles.get(&unit.id()).map(|&role| costume(role, unit))
    }

    fn is_ticking(&self) -> bool {
        !self.is_over
    }
}

fn costume(role: Role, unit: &Unit) -> Appearance {
    let one_of = |looks: &[Look]| looks[unit.id().index() % looks.len()];
    match role {
        Role::Hero => Appearance { scale: 1.2, ..Appearance::new(Look::Hero, Dye::Blue) },
        Role::Squad => Appearance::new(
            one_of(&[Look::Guard, Look::Archer, Look::Guard, Look::Mage]),
            Dye::Blue,
        ),
        Role::Extra(colour) => {
            let look = if unit.size().side() > 1 { Look::Brute } else { Look::Walker };
            Appearance::new(look, Dye::ALL[usize::from(colour) % Dye::ALL.len()])
        }
    }
}

fn is_ticking(game: Option<Res<Game>>) -> bool {
    game.is_some_and(|game| game.is_ticking())
}

fn is_playing(game: Option<Res<Game>>) -> bool {
    game.is_some_and(|game| game.playback.is_none())
}

fn obey(
    mut issued: MessageReader<Issued>,
    mut game: ResMut<Game>,
    (mut board, mut view): (ResMut<Board>, ResMut<View>),
    mut recorder: Option<ResMut<Recorder>>,
) {
    for Issued(command) in issued.read() {
        if game.playback.is_none() {
            game.carry_out(command, &mut board, &mut view);
            recorder.iter_mut().for_each(|recorder| recorder.note(command));
        }
    }
}

fn find_paths(mut game: ResMut<Game>, mut board: ResMut<Board>) {
    game.stage.crowd.plan();
    board.follow(&game.stage.crowd);
}

fn walk(mut game: ResMut<Game>) {
    game.stage.crowd.walk();
}
