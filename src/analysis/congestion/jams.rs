//! The worst places of a congestion map, as findings.

use std::collections::HashSet;

use super::Congestion;
use crate::{
    analysis::{
        chokepoints,
        finding::{Case, Finding, Fix, Kind, Severity},
        passage::Passage,
        per_tile::{around, squared_gap},
    },
    grid::Tile,
};

/// A jam takes in the tiles this near to its worst one.
const REACH: i32 = 4;
/// The seconds that are lost on the worst tile of a jam, at the least.
const LEAST_HEAD: f32 = 0.8;
/// The seconds that a jam must cost each unit in it to get a note, and a warning.
const NOTED_DELAY: f32 = 1.0;
const WARNED_DELAY: f32 = 10.0;

impl Congestion {
    /// The jams so far, the worst first.
    pub(super) fn jams(&self) -> Vec<Finding> {
        let mut worst: Vec<_> = self.delays.iter().map(|(&at, it)| (at, it.seconds)).collect();
        worst.retain(|entry| entry.1 >= LEAST_HEAD);
        worst.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut jams: Vec<Finding> = Vec::new();
        for (at, _) in worst {
            if jams.iter().all(|jam| squared_gap(jam.at, at) > (2 * REACH).pow(2)) {
                jams.extend(self.jam_around(at));
            }
        }
        jams
    }

    fn jam_around(&self, at: Tile) -> Option<Finding> {
        let tiles: Vec<_> = around(at, REACH).filter(|it| self.delays.contains_key(it)).collect();
        let delays = || tiles.iter().map(|tile| &self.delays[tile]);
        let units = delays().flat_map(|delay| &delay.units).collect::<HashSet<_>>().len();
        let each = delays().map(|delay| delay.seconds).sum::<f32>() / units as f32;
        if each < NOTED_DELAY {
            return None;
        }
        let severity = if each < WARNED_DELAY { Severity::Note } else { Severity::Warning };
        let all = self.crowd.units().count();
        let message = format!("{units} of {all} units queue here, for {each:.1} s each");
        let case = Case::new(severity, Kind::Congestion).at(at);
        Some(Finding::new(case, at, message, self.relief(at, &tiles)))
    }

    /// Blames a link in the jam, or else its narrowest place.
    fn relief(&self, at: Tile, jam: &[Tile]) -> Fix {
        if let Some(link) = around(at, REACH).find(|tile| self.link_ends.contains(tile)) {
            let advice = format!("add a second link beside that at {link}, or lower its cost");
            return Fix { advice, tiles: vec![link] };
        }
        let grid = self.crowd.grid();
        let passages = jam.iter().filter_map(|&tile| Passage::at(grid, tile));
        let passages = passages.filter(|passage| !passage.shuts_off_a_nook(grid));
        match passages.min_by_key(|it| (it.span.len(), squared_gap(it.middle(), at))) {
            Some(passage) => chokepoints::widening(grid, &passage),
            None => "give the crowd a second way".into(),
        }
    }
}
