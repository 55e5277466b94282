//! Which screen is on, the parts of a frame, and the one way from screen to screen.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::Start;
use crate::game::{ClockSystems, WalkSystems};
use crate::replay::{Game, Replay};

pub(super) fn plugin(app: &mut App) {
    use Phase::{Ask, Camera, Draw, Input, Mirror, Present};
    app.init_state::<Screen>()
        .init_resource::<Opening>()
        .add_message::<Go>()
        .configure_sets(Update, (Input, Ask, WalkSystems::Click).chain())
        .configure_sets(Update, (ClockSystems::Interpolate, Mirror, Camera, Draw, Present).chain())
        .add_systems(Update, (wish_to_quit.in_set(Input), go.after(Ask).before(Mirror)));
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Menu,
    Play,
    Learn,
    Edit,
    Match,
}

impl Screen {
    pub(crate) const ALL: [Self; 5] =
        [Self::Menu, Self::Play, Self::Learn, Self::Edit, Self::Match];
}

/// The parts of `Update`, in order. Units move between `Ask` and `Mirror`, and panels come last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Keys and clicks take effect.
    Input,
    /// A screen with unsaved work takes each [`Go`] away, and asks first.
    Ask,
    /// Figures and the board catch up with the game.
    Mirror,
    /// The view moves.
    Camera,
    /// Screens sketch, and fill their overlays.
    Draw,
    /// All that was drawn goes to the renderer.
    Present,
}

/// A wish to leave what is on the screen.
#[derive(Message)]
pub(crate) struct Go(pub Start);

/// What the screen that is being entered is to show.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Opening(Option<Start>);

/// Goes there without asking.
pub(crate) fn open(commands: &mut Commands, start: Start) {
    commands.set_state(match &start {
        Start::Quit => {
            commands.write_message(AppExit::Success);
            return;
        }
        Start::Menu => Screen::Menu,
        Start::Match(_) | Start::Watch(Replay { game: Game::Match(_), .. }) => Screen::Match,
        Start::Play(_)
        | Start::Playtest(_)
        | Start::Sandbox
        | Start::Watch(_)
        | Start::Dropped(_) => Screen::Play,
        Start::Edit(_) | Start::Draft(_) | Start::Create(_) | Start::Resume => Screen::Edit,
        Start::Learn(_) | Start::Lesson(_) => Screen::Learn,
    });
    commands.insert_resource(Opening(Some(start)));
}

/// Takes the request away before Bevy, at the end of the frame, would act on it.
fn wish_to_quit(mut closes: ResMut<Messages<WindowCloseRequested>>, mut wishes: MessageWriter<Go>) {
    wishes.write_batch(closes.drain().map(|_| Go(Start::Quit)));
}

fn go(mut commands: Commands, mut wishes: ResMut<Messages<Go>>) {
    wishes.drain().for_each(|Go(start)| open(&mut commands, start));
}

/// A system that takes a screen's resource away.
pub(crate) fn forget<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}
