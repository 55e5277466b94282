//! How much of their budgets searches give to the survey.

/// Searches earn the survey half as many nodes as they spend. So a map that is seldom searched is never
/// surveyed, and no search is held up for long. While edits outrun the survey, they earn it less.
#[derive(Clone, Debug, Default)]
pub(super) struct Credit {
    pub(super) nodes: usize,
    /// The edits that have set the survey back since it was last ready, and the searches since the
    /// last of them.
    setbacks: usize,
    calm: usize,
}

impl Credit {
    /// Notes an edit that has given the survey more to do. Those between two searches count as one.
    pub(super) fn set_back(&mut self) {
        self.setbacks += usize::from(std::mem::take(&mut self.calm) > 0);
    }

    /// Notes that a search begins.
    pub(super) fn begin(&mut self, is_ready: bool) {
        self.calm += 1;
        if is_ready {
            self.setbacks = 0;
        }
    }

    /// Notes that a search has spent so many nodes. No more than `limit` can be saved up.
    pub(super) fn earn(&mut self, spent: usize, limit: usize) {
        let earned = if self.setbacks > self.calm {
            spent / (self.setbacks / self.calm.max(1))
        } else {
            spent
        };
        self.nodes = self.nodes.saturating_add(earned / 2).min(limit);
    }
}
