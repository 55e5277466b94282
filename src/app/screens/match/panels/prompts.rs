//! Teaches the controls as a match begins, and warns of what newcomers die of.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText};

use super::{Dialog, perks, places::Places};
use crate::app::input::{Action, Bindings};
use crate::app::render::palette;
use crate::app::screens::r#match::{
    Commanded, CurrentMatch, Seat, Settings,
    controls::keys::{ATTACK_MOVE, BOLT, DASH, MIRE, MOVE, PING, RECALL, SIGNATURE, WALL},
};
use crate::app::ui::{Gui, widgets};
use crate::moba::{Ability, HeroCommand, Intent, Match};

struct Lesson {
    /// It shows from this second until it is learnt, or the next one's time has come.
    from: f32,
    action: Option<Action>,
    words: &'static str,
    is_learnt_by: fn(HeroCommand) -> bool,
}

const fn lesson(
    from: f32,
    action: Option<Action>,
    words: &'static str,
    is_learnt_by: fn(HeroCommand) -> bool,
) -> Lesson {
    Lesson { from, action, words, is_learnt_by }
}

#[rustfmt::skip]
static LESSONS: [Lesson; 11] = [
    lesson(0.0, Some(MOVE), "the ground to walk. Follow the arrows down your lane.",
        |command| matches!(command, HeroCommand::Intend(Intent::Move(_) | Intent::AttackMove(_)))),
    lesson(3.0, Some(DASH), "dashes towards the cursor.",
        |command| matches!(command, HeroCommand::Cast(Ability::Dash, _))),
    lesson(9.0, Some(ATTACK_MOVE), "and a left-click: walk there, and fight all that you meet.",
        |command| matches!(command, HeroCommand::Intend(Intent::AttackMove(_)))),
    lesson(16.0, Some(MOVE), "an enemy to attack. A yellow bar means a last hit, for double XP.",
        |command| matches!(command, HeroCommand::Intend(Intent::Attack(_)))),
    lesson(24.0, Some(BOLT), "fires a bolt. Hold the key to aim, and let go.",
        |command| matches!(command, HeroCommand::Cast(Ability::Bolt, _))),
    lesson(31.0, None, "A red stripe is an enemy bolt. Step off it for a burst of speed.", |_| false),
    lesson(38.0, Some(MIRE), "lays a mire. It slows everyone, so they walk round it.",
        |command| matches!(command, HeroCommand::Cast(Ability::Mire, _))),
    lesson(45.0, Some(WALL), "raises a wall. It stops bolts, and cuts off an escape.",
        |command| matches!(command, HeroCommand::Cast(Ability::Wall, _))),
    lesson(52.0, Some(SIGNATURE), "is your hero's own ability. Point at its picture to read about it.",
        |command| matches!(command, HeroCommand::Cast(Ability::Hook | Ability::Gust | Ability::Portal, _))),
    lesson(59.0, Some(PING), "calls your team to the cursor, also on the minimap.",
        |command| matches!(command, HeroCommand::Ping(_))),
    lesson(66.0, None, "Follow your minions to the towers. Clear one lane, and the core is open.", |_| false),
];
const LAST_SECOND: f32 = 74.0;
/// How long a learnt lesson stays, in green.
const PRAISE_SECONDS: f32 = 1.5;
/// For how long after the first step the way down the lane is signposted.
const SIGNPOSTED_SECONDS: f32 = 12.0;

#[derive(Resource, Default)]
pub(crate) struct Prompts {
    /// In the match's seconds.
    learnt_at: [Option<f32>; LESSONS.len()],
    is_finished: bool,
}

impl Prompts {
    pub(crate) fn shows_the_way(&self, game: &Match) -> bool {
        self.clock(game) < SIGNPOSTED_SECONDS
    }

    /// The lessons' time starts with the first step, so that a slow starter misses none.
    fn clock(&self, game: &Match) -> f32 {
        self.learnt_at[0].map_or(0.0, |start| game.seconds() - start)
    }

    /// The lesson to show, and whether it has just been learnt.
    fn current(&self, game: &Match) -> Option<(&'static Lesson, bool)> {
        let clock = self.clock(game);
        let number = LESSONS.iter().rposition(|lesson| lesson.from <= clock)?;
        let learnt_at = self.learnt_at[number];
        let is_stale = learnt_at.is_some_and(|then| game.seconds() > then + PRAISE_SECONDS);
        (!is_stale && !self.is_finished).then_some((&LESSONS[number], learnt_at.is_some()))
    }
}

pub(super) fn listen(
    current: Res<CurrentMatch>,
    mut commanded: MessageReader<Commanded>,
    mut prompts: ResMut<Prompts>,
    mut settings: ResMut<Settings>,
) {
    let new: Vec<_> = commanded.read().collect();
    if current.seat != Seat::Player || prompts.is_finished {
        return;
    }

    for (lesson, learnt_at) in LESSONS.iter().zip(&mut prompts.learnt_at) {
        if new.iter().any(|command| (lesson.is_learnt_by)(command.0)) {
            learnt_at.get_or_insert(current.game.seconds());
        }
    }
    prompts.is_finished = prompts.clock(&current.game) >= LAST_SECOND;
    let mut lessons = LESSONS.iter().zip(prompts.learnt_at);
    // Whoever has done all of it needs no telling next time.
    if prompts.is_finished && lessons.all(|(lesson, at)| lesson.action.is_none() || at.is_some()) {
        settings.prompts = false;
    }
}

pub(super) fn show(
    gui: Gui,
    (current, prompts, dialog): (Res<CurrentMatch>, Res<Prompts>, Res<Dialog>),
    (settings, bindings): (Res<Settings>, Res<Bindings>),
) {
    if current.controlled().is_none() || *dialog != Dialog::None {
        return;
    }
    let lesson = prompts.current(&current.game).filter(|_| settings.prompts);
    let lesson = lesson.map(|(lesson, is_learnt)| {
        (lesson.action, lesson.words, if is_learnt { palette::GOOD } else { palette::GOLD })
    });
    let Some((action, words, edge)) = warning(&current).or(lesson) else { return };
    let places = Places::within(gui.free());
    widgets::popup(gui.context(), words, perks::above(&places, &current), edge, |ui| {
        ui.set_max_width(places.card_width - widgets::card().total_margin().sum().x);
        ui.horizontal(|ui| {
            if let Some(action) = action {
                let taps = action == MOVE && ui.input(|input| input.has_touch_screen());
                widgets::keycap(ui, &if taps { "Tap".into() } else { bindings.name_of(action) });
            }
            let size = if places.is_compact { 15.0 } else { 17.0 };
            ui.add(egui::Label::new(RichText::new(words).size(size)).wrap());
        });
    });
}

fn warning(current: &CurrentMatch) -> Option<(Option<Action>, &'static str, Color32)> {
    if current.is_under_tower_fire() {
        Some((None, "A tower is firing at you. Let your minions go in first.", palette::BAD))
    } else if current.my_hero()?.recall_ends_at.is_some() {
        Some((None, "Recalling. A step, a cast or a blow calls it off.", palette::GOLD))
    } else {
        let words = "takes you home to heal, once you are out of reach.";
        current.is_low_on_health().then_some((Some(RECALL), words, palette::BAD))
    }
}
