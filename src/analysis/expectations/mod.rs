//! Holds a level to its designer's promises.

mod remedies;
mod walks;

use walks::Walks;

use super::{
    fairness::TOLERANCE,
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    words,
};
use crate::{
    grid::Tile,
    level::{Expectation, Footing, Level, Marker, Place},
};

pub(super) fn check(level: &Level, findings: &mut Findings) {
    for promise in &level.expectations {
        let kind = promise.kind.as_ref().and_then(|name| level.kind(name).ok());
        let as_found = kind.as_ref().map(|kind| level.as_found_by(kind));
        if let Err(mut finding) = hold(as_found.as_ref().unwrap_or(level), promise) {
            if let Some(kind) = kind {
                finding.message = format!("for `{}`, {}", kind.name, finding.message);
            }
            findings.push(Finding { case: finding.case.of(promise), ..*finding });
        }
    }
}

fn broken(at: Tile, message: String, fix: impl Into<Fix>) -> Box<Finding> {
    Box::new(Finding::new(Case::new(Severity::Error, Kind::Expectation), at, message, fix))
}

fn hold(level: &Level, promise: &Expectation) -> Result<(), Box<Finding>> {
    let footing = Footing::new(level, promise.size.unwrap_or_default());
    let walks = Walks::new(level, &footing, [&promise.from, &promise.to])?;
    if promise.forbids_route() {
        return walks.quickest().map_or(Ok(()), |walk| {
            let message = format!("{walks} should have no way, but takes {}", walk.time());
            let (at, fix) = remedies::closing(&walks, &walk);
            Err(walk.shown_in(broken(at, message, fix)))
        });
    }
    let slowest = walks.slowest()?;
    if let Some(limit) = promise.within_seconds.filter(|&limit| slowest.seconds > limit) {
        let message = format!("{walks} takes {}, over its limit of {limit} s", slowest.time());
        let fix = remedies::shortening(&walks, &slowest, slowest.seconds - limit);
        return Err(slowest.shown_in(broken(slowest.start, message, fix)));
    }
    let Some([from, to]) = &promise.same_as else { return Ok(()) };
    let others = Walks::new(level, &footing, [from, to])?;
    let limit = promise.within_percent.unwrap_or(TOLERANCE);
    // Every walk of one route is like every walk of the other if their extremes are alike.
    let pairs = [(&walks, slowest, &others), (&others, others.slowest()?, &walks)];
    for (long, slow, short) in pairs {
        let Some(quick) = short.quickest().filter(|it| it.seconds < slow.seconds) else { continue };
        if words::percent_apart(quick.seconds, slow.seconds) > limit {
            let (more, less) = (slow.time(), quick.time());
            let message = format!("{long} takes {more} and {short} {less}: over {limit}% apart");
            let excess = slow.seconds - quick.seconds * (1.0 + limit / 100.0);
            let fix = remedies::shortening(long, &slow, excess);
            return Err(slow.shown_in(broken(slow.start, message, fix)));
        }
    }
    Ok(())
}

/// The markers of `place`. A promise about a place that is not there holds nothing, so it fails.
fn locate(level: &Level, place: &Place) -> Result<Vec<Marker>, Box<Finding>> {
    let markers = place.markers(level);
    if let Some(error) = markers.iter().find_map(|it| level.grid.require(it.at).err()) {
        return Err(broken(
            level.grid.clamp(markers[0].at),
            error.to_string(),
            "name a tile of the map",
        ));
    }
    if markers.is_empty() {
        let fix = match words::names(&level.markers) {
            names if names.is_empty() => "add that marker".into(),
            names => format!("add it, or correct the name; the level has {names}"),
        };
        let at = level.start().unwrap_or_default();
        return Err(broken(at, format!("an expectation names {place}, which is no marker"), fix));
    }
    Ok(markers)
}
