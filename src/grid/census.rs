//! How many tiles there are of each terrain cost.

/// A count of tiles by terrain cost, where 0 stands for blocked.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    counts: Box<[usize; 256]>,
    total: usize,
}

impl Census {
    pub(super) fn of(costs: &[u8]) -> Self {
        let mut counts = Box::new([0; 256]);
        for run in costs.chunk_by(u8::eq) {
            counts[usize::from(run[0])] += run.len();
        }
        Self { counts, total: costs.len() }
    }

    pub(super) fn change(&mut self, from: u8, to: u8) {
        self.counts[usize::from(from)] -= 1;
        self.counts[usize::from(to)] += 1;
    }

    /// The number of tiles that cost this much.
    #[inline]
    pub(crate) fn count(&self, cost: u8) -> usize {
        self.counts[usize::from(cost)]
    }

    /// The number of open tiles.
    #[inline]
    pub(crate) fn open(&self) -> usize {
        self.total - self.count(0)
    }

    /// The lowest cost of an open tile.
    pub(crate) fn cheapest(&self) -> u8 {
        (1..=u8::MAX).find(|&cost| self.count(cost) > 0).unwrap_or(1)
    }

    /// The cost that most open tiles have.
    pub(crate) fn commonest(&self) -> u8 {
        (1..=u8::MAX).rev().max_by_key(|&cost| self.count(cost)).unwrap_or(1)
    }
}
