//! A learner at work on one page.

use std::error::Error;

use super::{Lesson, Page, Place, Task, Text, Walker, facts};
use crate::{
    crowd::{Crowd, Order, UnitId, UnitSpec, UnitState},
    explain::{Moment, Study},
    grid::Tile,
    level::Level,
};

/// How far a learner has come with a page. The search that they work on is a [`Study`].
pub(crate) struct Attempt {
    pub place: Place,
    pub page: &'static Page,
    /// The page's units on their marks, until [`Self::take_crowd`].
    crowd: Option<Crowd>,
    /// How many of them had arrived at the last review.
    pub(super) arrived: usize,
    /// The tiles that were rightly clicked.
    pub clicked: Vec<Tile>,
    /// What there is to say about the last click.
    pub remark: Option<String>,
    has_sent_units: bool,
    is_done: bool,
}

impl Attempt {
    /// Sets up a page of a lesson.
    pub(crate) fn begin(place: Place) -> (Self, Study) {
        let lesson = &Lesson::all()[place.0];
        let page = &lesson.pages[place.1];
        let (study, crowd) = set_up(lesson, page).expect("a test sets up every page");
        let (clicked, remark) = (Vec::new(), None);
        let (has_sent_units, is_done) = (false, false);
        (Self { place, page, crowd, arrived: 0, clicked, remark, has_sent_units, is_done }, study)
    }

    pub(crate) fn lesson(&self) -> &'static Lesson {
        &Lesson::all()[self.place.0]
    }

    /// The page after this one, in this lesson or the next.
    pub(crate) fn following(&self) -> Option<Place> {
        let (lesson, page) = self.place;
        let exists = |&(lesson, page): &Place| {
            Lesson::all().get(lesson).is_some_and(|lesson| page < lesson.pages.len())
        };
        [(lesson, page + 1), (lesson + 1, 0)].into_iter().find(exists)
    }

    /// The page before this one, in this lesson or the last.
    pub(crate) fn preceding(&self) -> Option<Place> {
        match self.place {
            (0, 0) => None,
            (lesson, 0) => Some((lesson - 1, Lesson::all()[lesson - 1].pages.len() - 1)),
            (lesson, page) => Some((lesson, page - 1)),
        }
    }

    /// Whether the task was done at the last review.
    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether the learner is to answer by clicking tiles, so that the answer must stay hidden.
    pub(crate) fn is_quiz(&self) -> bool {
        matches!(self.page.task, Task::Guess(_) | Task::Trace) && !self.is_done
    }

    /// Looks whether the task is done. What the learner still `holds` may only be passing by.
    pub(crate) fn review(&mut self, study: &Study, units: Option<&Crowd>, holds: bool) {
        let walkers = units.into_iter().flat_map(Crowd::units);
        self.arrived = walkers.filter(|unit| unit.state() == UnitState::Arrived).count();
        let is_met = study.is_finished() && self.meets_task(study, units);
        self.is_done = match self.page.task.is_deed() {
            true => is_met || self.is_done,
            false => is_met && (self.is_done || !holds),
        };
    }

    /// What is true of `text` now, with the numbers of the search on show.
    pub(crate) fn tell(&self, text: &Text, study: &Study) -> Text {
        text.updated(|shown, fact| facts::value(self, study, shown, fact))
    }

    /// Takes a click as the answer to a quiz.
    pub(crate) fn click(&mut self, study: &mut Study, tile: Tile) {
        let verdict = match self.page.task {
            _ if self.is_done => return,
            Task::Guess(_) => {
                judge_guess(study.moment(), tile).inspect(|_| study.seek(study.step() + 1))
            }
            Task::Trace => self.judge_parent(study, tile),
            _ => return,
        };
        self.clicked.extend(verdict.is_ok().then_some(tile));
        self.remark = verdict.err();
    }

    /// The tile whose parent is to be clicked next.
    pub(crate) fn traced_to(&self, study: &Study) -> Option<Tile> {
        let goal = study.trial().path().and_then(|path| path.tiles.last());
        self.clicked.last().or(goal).copied().filter(|_| self.page.task == Task::Trace)
    }

    pub(crate) fn has_units(&self) -> bool {
        !self.page.units.is_empty()
    }

    /// A crowd to tick in place of the last: when the page opens, and when its units are sent.
    pub(crate) fn take_crowd(&mut self) -> Option<Crowd> {
        self.crowd.take()
    }

    /// Sends the units off from where they began. Those with one goal go as a group.
    pub(crate) fn send_units(&mut self) {
        self.crowd = Self::begin(self.place).0.crowd;
        let Some(crowd) = &mut self.crowd else { return };
        let ids: Vec<UnitId> = crowd.units().map(|unit| unit.id()).collect();
        let mut ids = ids.as_slice();
        for party in self.page.units.chunk_by(|one, other| one.to == other.to) {
            let members = ids.split_off(..party.len()).unwrap_or_default();
            crowd.order(members, party[0].to.map_or(Order::Hold, Order::Move));
        }
        self.has_sent_units = true;
    }

    /// The number of the party that a unit goes with, from 0.
    pub(crate) fn party_of(&self, unit: UnitId) -> usize {
        let up_to_it = &self.page.units[..=unit.index()];
        up_to_it.chunk_by(|one, other| one.to == other.to).count() - 1
    }

    fn meets_task(&self, study: &Study, units: Option<&Crowd>) -> bool {
        let (trial, path) = (study.trial(), study.trial().path());
        match self.page.task {
            Task::Step(step) => study.step() >= step,
            Task::Finish => study.is_at_end(),
            Task::Guess(times) => self.clicked.len() >= times,
            Task::Trace => self.clicked.last() == Some(&study.start()),
            Task::Cost(cost) => path.is_some_and(|path| path.cost == cost),
            Task::CostOver(cost) => path.is_some_and(|path| path.cost > cost),
            Task::Through(tile) => path.is_some_and(|path| path.tiles.contains(&tile)),
            Task::NoPath => path.is_none(),
            Task::Detour => trial.detour().is_some(),
            Task::ExamineAtMost(tiles) => trial.steps() <= tiles,
            Task::Tie => study.trials().iter().all(|rival| rival.steps() == trial.steps()),
            Task::Smooth => study.shows_smoothed,
            Task::Walk => {
                self.has_sent_units && self.crowd.is_none() && units.is_some_and(Crowd::is_at_rest)
            }
        }
    }

    fn judge_parent(&self, study: &Study, tile: Tile) -> Verdict {
        match self.traced_to(study).and_then(|child| study.moment().node(child)) {
            Some(child) if child.parent != Some(tile) => {
                Err(format!("Not that one. Follow the arrow on {}, the framed tile.", child.tile))
            }
            _ => Ok(()),
        }
    }
}

/// A click is right, or there is something to say about it.
type Verdict = Result<(), String>;

fn judge_guess(moment: Moment, tile: Tile) -> Verdict {
    let score = if moment.trial.method().is_guided() { "F" } else { "G" };
    match (moment.node(tile), moment.next()) {
        (Some(node), _) if node.closed => {
            Err(format!("{tile} is closed already. Pick a pale tile."))
        }
        (Some(node), Some(next)) if node.f > next.f => {
            Err(format!("{tile} has {score} = {}. Another open tile has less.", node.f))
        }
        (Some(_), Some(next)) if next.tile != tile => Err(format!(
            "Well seen: {tile} ties for the lowest {score}. A* takes the newer, {}.",
            next.tile
        )),
        (Some(_), _) => Ok(()),
        (None, _) => Err(format!("{tile} is not on the open list. Pick a pale tile.")),
    }
}

fn set_up(lesson: &Lesson, page: &Page) -> Result<(Study, Option<Crowd>), Box<dyn Error>> {
    let map = page.map.as_ref().unwrap_or(&lesson.map);
    let mut level = Level::from_bytes("lesson.txt", map.as_bytes())?;
    lesson.links.iter().try_for_each(|&link| level.grid.add_link(link))?;
    let mut study = Study::of_level(&level, page.search);
    page.rival.into_iter().for_each(|rival| study.set_method(1, rival));
    study.advance(usize::MAX);
    study.seek(page.step.unwrap_or(usize::MAX));
    let mut crowd = Crowd::new(level.grid, page.search.corners);
    for &Walker { at, to } in &page.units {
        let unit = crowd.spawn(UnitSpec::at(at))?;
        if to.is_none() {
            crowd.order(&[unit], Order::Hold);
        }
    }
    Ok((study, Some(crowd).filter(|_| !page.units.is_empty())))
}
