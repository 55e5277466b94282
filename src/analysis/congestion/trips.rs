//! Where the groups of a crowd are sent.

use super::MAX_SECONDS;
use crate::{
    analysis::{
        fairness,
        finding::{Case, Finding, Kind, Severity},
        routes,
        survey::Survey,
        words,
    },
    grid::Tile,
    search::Field,
};

/// Without teams, this many groups walk to and from the start.
const GROUPS: usize = 6;

pub(super) struct Trip {
    pub from: Tile,
    pub to: Tile,
    /// How long it takes a unit that is alone.
    pub seconds: f64,
}

/// From each team's base to the next, or without teams both ways between the first stop and others.
pub(super) fn of(survey: &Survey) -> Vec<Trip> {
    let Survey { areas, .. } = survey;
    let has_way = |&(from, to): &(Tile, Tile)| {
        from != to && areas.of(to).is_some_and(|to| areas.after(areas.of(from)).contains(&to))
    };
    let bases: Vec<_> = fairness::bases(survey).iter().map(|base| base.at).collect();
    let ends: Vec<_> = if bases.len() > 1 {
        let ring = bases.iter().copied().zip(bases.iter().copied().cycle().skip(1));
        ring.take(fairness::MAX_TEAMS).filter(has_way).collect()
    } else {
        let stops = routes::stops(survey);
        let both_ways = stops.iter().flat_map(|it| [(stops[0].at, it.at), (it.at, stops[0].at)]);
        both_ways.filter(has_way).take(GROUPS).collect()
    };
    let mut field = Field::default();
    let timed = |(from, to)| {
        let cost = routes::costs_from(&areas.map, &mut field, from, [to])[0]?;
        Some(Trip { from, to, seconds: words::seconds(cost) })
    };
    ends.into_iter().filter_map(timed).collect()
}

impl Trip {
    pub(super) fn cut_short(&self) -> Finding {
        let Self { from, to, seconds } = self;
        let case =
            Case::new(Severity::Warning, Kind::CutShort).at(*from).of(format!("crowd to {to}"));
        let message = format!(
            "no crowd was sent to {to}: the walk takes {seconds:.0} s, and a crowd has {MAX_SECONDS}"
        );
        Finding::new(case, *from, message, "shorten the walk, or give --no-crowd")
    }
}
