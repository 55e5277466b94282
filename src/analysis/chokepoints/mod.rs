//! Narrow places between open spaces, with no short way round.

mod basins;

use std::{cell::LazyCell, cmp::Reverse, collections::HashSet};

use super::{
    finding::{Case, Finding, Findings, Fix, Kind, Severity},
    passage::{Passage, Roadblock, is_near},
    per_tile::around,
    survey::Survey,
    words,
};
use crate::grid::{Grid, Mover, Tile};

/// The gap beside a pillar is no chokepoint: that needs a way round of more steps than this,
/// besides those that its own width adds.
const SHORT_WAY_ROUND: i32 = 12;

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let footing = &survey.areas.footing;
    // A slanting line of walls would not hold a unit that cuts corners.
    let mut roadblock = LazyCell::new(|| Roadblock::new(survey.level, footing, Mover::default()));
    for passage in find(survey) {
        findings.add(Case::new(Severity::Note, Kind::Chokepoint).at(passage.middle()), |case| {
            let [one, other] = passage.sides.map(|side| footing.middles(side));
            let one = footing.open_among(one.clone()).first().copied().unwrap_or(one[0]);
            let round = match roadblock.cost_without(&passage.span, one, &other) {
                Some(cost) => format!("the way round takes {:.1} s", footing.seconds(cost)),
                None => "there is no way round".into(),
            };
            let width = passage.span.len();
            let message = format!("a passage {} wide; {round}", words::count(width, "tile"));
            let (at, fix) = (passage.middle(), widening(survey.grid, &passage));
            let finding = Finding::new(case, at, message, fix);
            Finding { width: Some(width as i32), ..finding.about(passage.span) }
        });
    }
}

/// Those that serve the most ground for their width come first.
fn find(survey: &Survey) -> Vec<Passage> {
    let (grid, mut found) = (survey.grid, Vec::new());
    let (mut tried, mut taken) = (HashSet::new(), HashSet::<Tile>::new());
    for saddle in basins::saddles(survey) {
        let Some(passage) = Passage::at(grid, saddle.at) else { continue };
        let steps = SHORT_WAY_ROUND + 2 * passage.span.len() as i32;
        if tried.insert(passage.posts)
            && !passage.span.iter().any(|part| taken.contains(part))
            && !is_near(grid, passage.sides, &passage.span, steps)
            && !passage.shuts_off_a_nook(grid)
        {
            taken.extend(passage.span.iter().flat_map(|&part| around(part, 1)));
            found.push((saddle.smaller_side / passage.span.len(), passage));
        }
    }
    found.sort_by_key(|entry| Reverse(entry.0));
    found.into_iter().map(|entry| entry.1).collect()
}

/// Names the end of a passage that is farther from the map's edge.
pub(super) fn widening(grid: &Grid, passage: &Passage) -> Fix {
    let margin = |post: &Tile| {
        post.x.min(post.y).min(grid.width() - 1 - post.x).min(grid.height() - 1 - post.y)
    };
    let post = passage.posts.into_iter().max_by_key(margin).filter(|&post| grid.contains(post));
    let place = post.map_or(String::new(), |post| format!(" at {post}"));
    let advice = format!("widen it{place}, or give crowds another way");
    Fix { advice, tiles: post.into_iter().collect() }
}
