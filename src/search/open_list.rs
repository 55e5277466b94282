//! The open list: a queue that gives the lowest F first and, among equals, the newest.
//!
//! Costs are small whole numbers, and a new F is seldom far above the lowest. So there is a bucket
//! for each F in a window that slides upwards, and a heap for the few that fall outside it.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::grid::Cost;

const WINDOW: usize = 4096;
const WORDS: usize = WINDOW / 64;
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    item: T,
    /// The next entry in the same bucket, or the next free one.
    next: u32,
}

/// Items by F.
#[derive(Clone, Debug)]
pub(super) struct OpenList<T> {
    /// The F at which the window begins.
    floor: u64,
    /// The items that came with F at the floor. One of them is nearly always the next to go, and
    /// here the processor finds it without waiting to learn which bucket that is.
    lowest: Vec<T>,
    /// The newest entry for each F in the window, at F modulo its size.
    buckets: Box<[u32; WINDOW]>,
    /// A bit for each bucket that has been filled since the window's floor last passed it.
    used: [u64; WORDS],
    entries: Vec<Entry<T>>,
    free: u32,
    /// F, order of arrival and item.
    outliers: BinaryHeap<(Reverse<u64>, u64, T)>,
    lowest_outlier: u64,
    arrivals: u64,
}

impl<T: Ord> Default for OpenList<T> {
    fn default() -> Self {
        Self {
            floor: 0,
            lowest: Vec::new(),
            buckets: Box::new([END; WINDOW]),
            used: [0; WORDS],
            entries: Vec::new(),
            free: END,
            outliers: BinaryHeap::new(),
            lowest_outlier: u64::MAX,
            arrivals: 0,
        }
    }
}

impl<T: Copy + Ord> OpenList<T> {
    pub(super) fn clear(&mut self) {
        for (word, used) in self.used.iter_mut().enumerate() {
            while *used != 0 {
                self.buckets[word * 64 + used.trailing_zeros() as usize] = END;
                *used &= *used - 1;
            }
        }
        self.lowest.clear();
        self.entries.clear();
        self.outliers.clear();
        (self.floor, self.free, self.lowest_outlier) = (0, END, u64::MAX);
    }

    /// Tells an empty list what the first F will be, which spares it the heap.
    pub(super) fn begin_at(&mut self, Cost(f): Cost) {
        self.floor = f;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, Cost(f): Cost, item: T) {
        if f == self.floor {
            return self.lowest.push(item);
        }
        if f.wrapping_sub(self.floor) >= WINDOW as u64 {
            return self.push_outlier(f, item);
        }
        let bucket = f as usize % WINDOW;
        let entry = Entry { item, next: self.buckets[bucket] };
        if let Some(slot) = self.entries.get_mut(self.free as usize) {
            self.buckets[bucket] = self.free;
            self.free = std::mem::replace(slot, entry).next;
        } else {
            self.buckets[bucket] = self.entries.len() as u32;
            self.entries.push(entry);
        }
        self.used[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Cost, T)> {
        while self.lowest_outlier >= self.floor {
            if let Some(item) = self.lowest.pop() {
                return Some((Cost(self.floor), item));
            }
            let newest = &mut self.buckets[self.floor as usize % WINDOW];
            if let Some(entry) = self.entries.get_mut(*newest as usize) {
                (self.free, *newest, entry.next) = (*newest, entry.next, self.free);
                return Some((Cost(self.floor), entry.item));
            }
            if !self.slide() {
                break;
            }
        }
        self.pop_outlier()
    }

    /// Moves the floor from its empty bucket to the lowest F, and tells if that is a bucket's.
    #[inline]
    fn slide(&mut self) -> bool {
        let bucket = self.floor as usize % WINDOW;
        self.used[bucket / 64] &= !(1 << (bucket % 64));
        let (mut next, mut bits) = (self.floor, self.used[bucket / 64] >> (bucket % 64));
        while bits == 0 && next < self.floor + WINDOW as u64 {
            next = (next | 63) + 1;
            bits = self.used[next as usize / 64 % WORDS];
        }
        next += u64::from(bits.trailing_zeros());
        let in_bucket = bits != 0 && next <= self.lowest_outlier;
        if in_bucket {
            self.floor = next;
        } else if !self.outliers.is_empty() {
            self.floor = self.lowest_outlier;
        }
        in_bucket
    }

    #[cold]
    fn push_outlier(&mut self, f: u64, item: T) {
        self.arrivals += 1;
        self.outliers.push((Reverse(f), self.arrivals, item));
        self.lowest_outlier = self.lowest_outlier.min(f);
    }

    #[cold]
    fn pop_outlier(&mut self) -> Option<(Cost, T)> {
        let (Reverse(f), _, item) = self.outliers.pop()?;
        self.lowest_outlier = self.outliers.peek().map_or(u64::MAX, |(Reverse(f), ..)| *f);
        Some((Cost(f), item))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn gives_the_lowest_f_then_the_newest_however_f_jumps() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut list = OpenList::default();
        for spread in [3, 100, WINDOW as u64, 3 * WINDOW as u64, 1 << 30] {
            list.clear();
            let (mut heap, mut last) = (BinaryHeap::new(), 0_u64);
            for id in 0..20_000 {
                if random.random_bool(0.51) {
                    let f = (last + random.random_range(0..spread)).saturating_sub(spread / 3);
                    list.push(Cost(f), id);
                    heap.push((Reverse(Cost(f)), id));
                } else {
                    let expected = heap.pop().map(|(Reverse(f), id)| (f, id));
                    assert_eq!(list.pop(), expected);
                    last = expected.map_or(last, |(f, _)| f.0);
                }
            }
        }
    }
}
