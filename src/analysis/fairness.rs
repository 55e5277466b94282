//! Whether each team has the same walks to make.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    finding::{Case, Finding, Findings, Kind, Severity},
    per_tile::PerTile,
    routes::{self, field_from},
    survey::Survey,
    words,
};
use crate::{
    grid::{Cost, Tile},
    level::Marker,
};

/// Two amounts are alike if they are no more than this many percent apart.
pub(super) const TOLERANCE: f64 = 5.0;
/// Each team takes a search of the whole level.
pub(super) const MAX_TEAMS: usize = 256;

/// One measure, taken for every team.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Comparison {
    pub what: String,
    /// By team; none where it has no such marker, or no way there.
    pub amounts: BTreeMap<String, Option<f64>>,
    pub unit: &'static str,
    pub is_fair: bool,
}

impl Comparison {
    /// `7.25 s` or `1200 tiles`.
    pub(crate) fn spell(&self, amount: Option<f64>) -> String {
        match amount {
            Some(tiles) if self.unit == "tiles" => format!("{tiles} tiles"),
            Some(_) => words::time(amount),
            None => "none".into(),
        }
    }
}

/// What each team has of one measure, and where.
type Shares<'a> = Vec<(&'a Marker, Option<(f64, Tile)>)>;

pub(super) fn check(survey: &Survey, findings: &mut Findings) -> Vec<Comparison> {
    let bases = bases(survey);
    if bases.len() < 2 {
        return Vec::new();
    }
    if let Some(extra) = bases.get(MAX_TEAMS) {
        let message = format!(
            "{} teams are past the limit of {MAX_TEAMS}, so fairness was not measured",
            bases.len()
        );
        let case = Case::new(Severity::Warning, Kind::CutShort).of("fairness");
        findings.push(Finding::new(case, extra.at, message, "use `team` only for sides that play"));
        return Vec::new();
    }
    let mut walks: BTreeMap<_, Vec<Vec<(Cost, Tile)>>> = BTreeMap::new();
    let footing = &survey.areas.footing;
    // Short walks may also differ by one step.
    let (cells, one_step) =
        (footing.grid(survey.level), survey.level.player.seconds(Cost::STRAIGHT));
    let mut nearest = PerTile::new(cells, (Cost(u64::MAX), None));
    for (team, base) in bases.iter().enumerate() {
        let is_base = |marker: &&Marker| (&marker.name, &marker.team) == (&base.name, &base.team);
        let (own, others): (Vec<_>, Vec<_>) = survey.level.markers.iter().partition(is_base);
        let field = field_from(
            &footing.map,
            &Vec::from_iter(own.iter().flat_map(|it| footing.origins(it))),
        );
        for marker in others {
            let lists =
                walks.entry(sort_of(marker, base)).or_insert_with(|| vec![vec![]; bases.len()]);
            lists[team].extend(
                routes::nearest(&field, &footing.spots(marker)).map(|cost| (cost, marker.at)),
            );
        }
        for tile in cells.tiles() {
            if let Some(cost) = field.distance(tile).filter(|&cost| cost <= nearest[tile].0) {
                nearest[tile] = (cost, (cost < nearest[tile].0).then_some(team as u8));
            }
        }
    }

    let mut ground = vec![0.0; bases.len()];
    let owners = cells.tiles().filter_map(|tile| nearest[tile].1);
    owners.for_each(|team| ground[usize::from(team)] += 1.0);
    let in_tiles = |cells: f64| (cells / f64::from(footing.scale.pow(2))).round();
    let shares =
        bases.iter().zip(ground).map(|(&base, tiles)| (base, Some((in_tiles(tiles), base.at))));
    let mut results =
        vec![compare("the ground reached first".into(), "tiles", 0.0, shares.collect())];
    for (sort, mut lists) in walks {
        lists.iter_mut().for_each(|list| list.sort());
        let most = lists.iter().map(Vec::len).max().unwrap_or(0);
        for rank in 0..most {
            let walk =
                |list: &Vec<_>| list.get(rank).map(|&(cost, at)| (footing.seconds(cost), at));
            let place = if most > 1 { format!(" ({} of {most})", rank + 1) } else { String::new() };
            let shares = bases.iter().copied().zip(lists.iter().map(walk));
            results.push(compare(
                format!("the walk to {sort}{place}"),
                "seconds",
                one_step,
                shares.collect(),
            ));
        }
    }
    let (comparisons, faults): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    faults.into_iter().flatten().for_each(|finding| findings.push(finding));
    comparisons
}

/// Where each team begins: its start, or else its marker that comes first in the alphabet. Of
/// several with that name, the nearest counts.
pub(super) fn bases<'a>(survey: &Survey<'a>) -> Vec<&'a Marker> {
    let rank = |it: &'a Marker| (it.start_rank().unwrap_or(usize::MAX), &it.name);
    let mut bases = BTreeMap::new();
    for marker in &survey.level.markers {
        let base = bases.entry(marker.team.as_deref()).or_insert(marker);
        *base = std::cmp::min_by_key(*base, marker, |&it| rank(it));
    }
    survey.level.teams().into_iter().map(|team| bases[&Some(team)]).collect()
}

/// What a marker is to the team at `base`: "its own `tower`".
fn sort_of(marker: &Marker, base: &Marker) -> String {
    let name = marker.sort();
    match &marker.team {
        None => format!("a neutral `{name}`"),
        team if *team == base.team => format!("its own `{name}`"),
        _ => format!("an enemy `{name}`"),
    }
}

fn compare(
    what: String,
    unit: &'static str,
    slack: f64,
    mut shares: Shares,
) -> (Comparison, Option<Finding>) {
    let team = |base: &Marker| base.team.clone().unwrap_or_default();
    let amount = |share: Option<(f64, Tile)>| share.map(|share| share.0);
    let key = |share| amount(share).unwrap_or(f64::INFINITY);
    shares.sort_by(|one, other| key(one.1).total_cmp(&key(other.1)));
    let ((low_base, low), (high_base, high)) = (shares[0], shares[shares.len() - 1]);
    let gap = key(high) - key(low);
    let is_fair = words::percent_apart(key(low), key(high)) <= TOLERANCE || gap <= slack + 1e-9;
    let amounts = shares.iter().map(|&(base, share)| (team(base), amount(share))).collect();
    let comparison = Comparison { what, amounts, unit, is_fair };
    if is_fair {
        return (comparison, None);
    }

    let (less, more) = (team(low_base), team(high_base));
    let [small, large] = [low, high].map(|share| comparison.spell(amount(share)));
    let message = format!("{} is {small} for {less} and {large} for {more}", comparison.what);
    let fix = match high {
        None => format!("give {more} such a marker, and a way to it"),
        Some(_) if unit == "tiles" => format!("move `{low_base}` inwards, or even out the ground"),
        Some(_) => {
            format!("shorten the walk for {more}, or lengthen that for {less}, by {gap:.2} s")
        }
    };
    let at = high.or(low).map_or(high_base.at, |share| share.1);
    let case = Case::new(Severity::Warning, Kind::Unfair).of(&comparison.what);
    (comparison, Some(Finding::new(case, at, message, fix)))
}
