//! How many tiles there are of each terrain cost.

use std::num::NonZeroU8;

/// A count of tiles by terrain cost, where 0 stands for blocked.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    counts: Box<[usize; 256]>,
    total: usize,
    cheapest: u8,
    only: Option<NonZeroU8>,
}

impl Census {
    pub(super) fn of(costs: &[u8]) -> Self {
        let mut counts = Box::new([0; 256]);
        for run in costs.chunk_by(u8::eq) {
            counts[usize::from(run[0])] += run.len();
        }
        let mut census = Self { counts, total: costs.len(), cheapest: 1, only: None };
        census.sum_up();
        census
    }

    pub(super) fn change(&mut self, from: u8, to: u8) {
        self.counts[usize::from(from)] -= 1;
        self.counts[usize::from(to)] += 1;
        self.sum_up();
    }

    fn sum_up(&mut self) {
        self.cheapest = (1..=u8::MAX).find(|&cost| self.count(cost) > 0).unwrap_or(1);
        self.only = NonZeroU8::new(self.cheapest).filter(|it| self.count(it.get()) == self.open());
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

    /// The cost of every open tile, if they all have the same.
    #[inline]
    pub(crate) fn only(&self) -> Option<u8> {
        self.only.map(NonZeroU8::get)
    }

    /// The lowest cost of an open tile.
    #[inline]
    pub(crate) fn cheapest(&self) -> u8 {
        self.cheapest
    }

    /// The mean cost of an open tile, rounded down.
    pub(crate) fn mean(&self) -> u64 {
        let sum: u64 = (1..=u8::MAX).map(|cost| u64::from(cost) * self.count(cost) as u64).sum();
        sum.checked_div(self.open() as u64).unwrap_or(1)
    }
}
