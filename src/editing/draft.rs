//! A level with its history.

use std::{collections::VecDeque, mem};

use super::{Edit, Touched};
use crate::level::Level;

/// Beyond this much history, the oldest steps are forgotten.
const HISTORY_BYTES: usize = 256 << 20;

/// Edits take effect at once, and gather into one step of the history until they are committed.
pub struct Draft {
    level: Level,
    version: Version,
    /// The opposites of the edits that are not yet committed, oldest first.
    pending: Vec<Edit>,
    past: VecDeque<Step>,
    future: Vec<Step>,
    changes: u64,
    touched: Touched,
}

/// A state of the level. Undoing a step brings the state before it back, and so its version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u64);

/// The edits that lead to another version, last one first.
struct Step {
    edits: Vec<Edit>,
    leads_to: Version,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            version: Version(0),
            pending: Vec::new(),
            past: VecDeque::new(),
            future: Vec::new(),
            changes: 0,
            touched: Touched::Everything,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The committed state, or `None` in the middle of a step.
    pub fn version(&self) -> Option<Version> {
        self.pending.is_empty().then_some(self.version)
    }

    /// What has changed since this was last called, if anything has.
    pub fn take_touched(&mut self) -> Touched {
        mem::replace(&mut self.touched, Touched::Tiles(Vec::new()))
    }

    pub fn apply(&mut self, edit: Edit) {
        let opposite = self.make(edit);
        self.pending.extend(opposite);
    }

    /// Takes back the edits that are not yet committed.
    pub fn roll_back(&mut self) {
        while let Some(edit) = self.pending.pop() {
            self.make(edit);
        }
    }

    /// Makes the edits since the last commit one step.
    pub fn commit(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let leads_to = mem::replace(&mut self.version, Version(self.changes));
        self.past.push_back(Step { edits: mem::take(&mut self.pending), leads_to });
        self.future.clear();
        self.forget_beyond(HISTORY_BYTES);
    }

    /// Swaps the whole level for another, as one step.
    pub fn replace(&mut self, level: Level) {
        self.apply(Edit::Everything(level.into()));
        self.commit();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.past.pop_back() {
            let back = self.take(step);
            self.future.push(back);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.future.pop() {
            let back = self.take(step);
            self.past.push_back(back);
        }
    }

    /// The newest step is kept whatever its size.
    pub(super) fn forget_beyond(&mut self, most_bytes: usize) {
        let mut bytes = 0;
        let fits = |step: &&Step| {
            bytes += step.edits.iter().map(Edit::bytes).sum::<usize>();
            bytes <= most_bytes
        };
        let kept = self.past.iter().rev().take_while(fits).count().max(1);
        self.past.drain(..self.past.len().saturating_sub(kept));
    }

    /// Takes a step, and gives the one that leads back.
    fn take(&mut self, step: Step) -> Step {
        let edits = step.edits.into_iter().rev().filter_map(|edit| self.make(edit)).collect();
        Step { edits, leads_to: mem::replace(&mut self.version, step.leads_to) }
    }

    fn make(&mut self, edit: Edit) -> Option<Edit> {
        let opposite = edit.make(&mut self.level)?;
        self.touched.add(&opposite);
        self.changes += 1;
        Some(opposite)
    }
}
