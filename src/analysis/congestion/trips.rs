//! Where the groups of a crowd are sent.

use super::MAX_SECONDS;
use crate::{
    analysis::{
        fairness,
        finding::{Case, Finding, Kind, Severity},
        routes,
        survey::Survey,
    },
    grid::Tile,
    level::Marker,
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
    let (areas, footing) = (&survey.areas, &survey.areas.footing);
    let cell = |marker: &Marker| survey.spot(marker).or_else(|| footing.stand(marker));
    let way = |(from, to): (&Marker, &Marker)| {
        let (from, to) = (cell(from)?, cell(to)?);
        (from != to && areas.after(areas.of_cell(from)).contains(&areas.of_cell(to)?))
            .then_some([from, to])
    };
    let bases = fairness::bases(survey);
    let ends: Vec<_> = if bases.len() > 1 {
        let ring = bases.iter().copied().zip(bases.iter().copied().cycle().skip(1));
        ring.take(fairness::MAX_TEAMS).filter_map(way).collect()
    } else {
        let stops = routes::stops(survey);
        let others = stops.iter().map(|stop| (&stops[0].marker, &stop.marker));
        let both_ways = others.flat_map(|(first, other)| [(first, other), (other, first)]);
        both_ways.filter_map(way).take(GROUPS).collect()
    };
    let mut field = Field::default();
    let timed = |[from, to]: [Tile; 2]| {
        let cost = routes::costs_from(&footing.map, &mut field, &[from], &[vec![to]])[0]?;
        Some(Trip { from, to, seconds: footing.seconds(cost) })
    };
    ends.into_iter().filter_map(timed).collect()
}

pub(super) fn rough() -> Finding {
    let case = Case::new(Severity::Note, Kind::CutShort).of("crowd among shapes");
    let message =
        "the crowd took shapes for whole tiles, and was sent only where those leave a way";
    Finding::new(case, Tile::default(), message, "walk the narrow places with `footwork play`")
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
