//! Why some of a crowd did not arrive.

use super::{Congestion, MAX_SECONDS};
use crate::{
    analysis::{
        finding::{Case, Finding, Fix, Kind, Severity},
        passage::Passage,
        per_tile::squared_gap,
    },
    crowd::{Unit, UnitState},
    grid::Tile,
};

/// Units this near to the first of them are told of together.
const REACH: i32 = 12;

impl Congestion {
    /// A finding for each knot of units that stand still short of their goal, and one for all that
    /// were still walking when time ran out.
    pub(super) fn stragglers(&self) -> Vec<Finding> {
        let late = self.crowd.units().filter(|unit| unit.state() != UnitState::Arrived);
        let mut knots: Vec<Vec<&Unit>> = Vec::new();
        let is_walking = |unit: &Unit| unit.state() == UnitState::Walking;
        for unit in late {
            let belongs = |knot: &&mut Vec<&Unit>| match (is_walking(knot[0]), is_walking(unit)) {
                (false, false) => squared_gap(knot[0].tile(), unit.tile()) <= REACH.pow(2),
                (one, other) => one && other,
            };
            match knots.iter_mut().find(belongs) {
                Some(knot) => knot.push(unit),
                None => knots.push(vec![unit]),
            }
        }
        let finding = |knot: &Vec<&Unit>| {
            let at = knot[0].tile();
            let (why, fix) = if is_walking(knot[0]) {
                let why = format!("they were still walking after {MAX_SECONDS} s");
                (why, "ease the jams on their way, or send fewer with --crowd".into())
            } else {
                self.obstruction(at)
            };
            let (late, all) = (knot.len(), self.crowd.units().count());
            let case = Case::new(Severity::Warning, Kind::NotArrived).at(at);
            Finding::new(case, at, format!("{late} of {all} units did not arrive: {why}"), fix)
                .about(knot.iter().map(|unit| unit.tile()).collect())
        };
        knots.iter().map(finding).collect()
    }

    fn obstruction(&self, at: Tile) -> (String, Fix) {
        match Passage::at(self.crowd.grid(), at).filter(|passage| passage.span.len() == 1) {
            Some(_) => (
                "this passage is 1 tile wide, with no room to pass".into(),
                "widen it, or add a bay to step aside in".into(),
            ),
            None => (
                "other units stand in their way, and fill the room around the goal".into(),
                "make more room here, or send fewer with --crowd".into(),
            ),
        }
    }
}
