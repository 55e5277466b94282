//! Which tiles can be walked to from which, links aside, kept up to date through edits.

mod first_labels;

use super::{Corners, Directions, Layout};

/// A largest set of tiles that steps alone connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Region(u32);

impl Region {
    /// The label of a blocked tile.
    const NONE: Self = Self(0);
    /// What the two floods of a race leave on the tiles they have passed.
    const FLOODED: [Self; 2] = [Self(u32::MAX), Self(u32::MAX - 1)];
}

/// The region of every tile.
#[derive(Clone, Debug)]
pub(super) struct Regions {
    layout: Layout,
    /// The directions that connect tiles.
    joins: Directions,
    labels: Vec<Region>,
    highest: Region,
    spare: Vec<Region>,
    floods: [Vec<u32>; 2],
}

impl Regions {
    /// Labels the tiles whose cost is above 0.
    pub(super) fn new(layout: Layout, costs: &[u8], corners: Corners) -> Self {
        // Under any other rule a diagonal step has an open side, so two straight steps do as well.
        let squeezes = corners.allows(false, false);
        let joins = if squeezes { Directions::ALL } else { Directions::STRAIGHT };
        let (labels, highest) = first_labels::label(layout, costs, squeezes);
        Self { layout, joins, labels, highest, spare: Vec::new(), floods: Default::default() }
    }

    pub(super) fn labels(&self) -> &[Region] {
        &self.labels
    }

    /// Adds a tile, which may join regions. The smaller of two takes the label of the larger.
    pub(super) fn open(&mut self, index: usize) {
        let mut joined = None;
        for neighbour in self.neighbours(index) {
            if self.labels[neighbour] == Region::NONE {
                continue;
            }
            let sides = [*joined.get_or_insert(neighbour), neighbour];
            let regions = sides.map(|side| self.labels[side]);
            if regions[0] != regions[1]
                && let Some(smaller) = self.race(sides)
            {
                self.relabel(smaller, regions[1 - smaller]);
                self.spare.push(regions[smaller]);
            }
            // Labelled now, so that the next flood can pass through it.
            self.labels[index] = self.labels[neighbour];
        }
        if joined.is_none() {
            self.labels[index] = self.unused_label();
        }
    }

    /// Removes a tile, which may split its region. The smaller part takes a new label.
    pub(super) fn block(&mut self, index: usize) {
        let region = std::mem::replace(&mut self.labels[index], Region::NONE);
        // A neighbour in the part that keeps the label.
        let mut keeper = None;
        for neighbour in self.neighbours(index) {
            if self.labels[neighbour] != region {
                continue;
            }
            let sides = [*keeper.get_or_insert(neighbour), neighbour];
            if sides[0] != sides[1]
                && let Some(smaller) = self.race(sides)
            {
                let label = self.unused_label();
                self.relabel(smaller, label);
                keeper = Some(sides[1 - smaller]);
            }
        }
        if keeper.is_none() {
            self.spare.push(region);
        }
    }

    /// Floods from two tiles in turn, each within its own region, and tells which flood ran dry
    /// first, or `None` if they met. The work is bounded by the smaller side, however large the map.
    fn race(&mut self, sides: [usize; 2]) -> Option<usize> {
        let regions = sides.map(|side| self.labels[side]);
        for (side, index) in sides.into_iter().enumerate() {
            self.floods[side].clear();
            self.flood(side, index);
        }
        let mut turn = 0;
        let dry = 'race: loop {
            let side = turn % 2;
            let Some(&index) = self.floods[side].get(turn / 2) else { break Some(side) };
            for neighbour in self.neighbours(index as usize) {
                let label = self.labels[neighbour];
                if label == regions[side] {
                    self.flood(side, neighbour);
                } else if label == Region::FLOODED[1 - side] && regions[0] == regions[1] {
                    break 'race None;
                }
            }
            turn += 1;
        };
        self.relabel(0, regions[0]);
        self.relabel(1, regions[1]);
        dry
    }

    fn flood(&mut self, side: usize, index: usize) {
        self.labels[index] = Region::FLOODED[side];
        self.floods[side].push(index as u32);
    }

    fn relabel(&mut self, side: usize, region: Region) {
        for &index in &self.floods[side] {
            self.labels[index as usize] = region;
        }
    }

    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let layout = self.layout;
        self.joins.map(move |direction| layout.step(index, direction))
    }

    fn unused_label(&mut self) -> Region {
        self.spare.pop().unwrap_or_else(|| {
            self.highest.0 += 1;
            self.highest
        })
    }
}
