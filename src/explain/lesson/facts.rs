//! The facts that a lesson's text may state, worked out from the search that is on show.

use super::{Attempt, Task};
use crate::{
    explain::{Method, Moment, Study},
    grid::{Cost, Direction, Terrain, Tile},
};

/// The value of `fact`, such as `cost`, `rival examined` or `g 3,2`, if it has one now. Where the
/// fact is a condition, as in `[3,2](open)` or `[walking](unlinked)`, that is `shown` if it holds.
pub(super) fn value(attempt: &Attempt, study: &Study, shown: &str, fact: &str) -> Option<String> {
    let (side, fact) = fact.strip_prefix("rival ").map_or((0, fact), |fact| (1, fact));
    let moment = study.moments().nth(side)?;
    match fact.split_once(' ') {
        Some((name, tile)) => of_tile(attempt, moment, name, tile.parse().ok()?),
        None => match holds(moment, shown, fact) {
            Some(holds) => holds.then(|| shown.into()),
            None => of_rules(fact).or(of_page(attempt, fact)).or_else(|| of_search(moment, fact)),
        },
    }
}

fn of_rules(name: &str) -> Option<String> {
    let (ground, mud) = (Terrain::GROUND.cost()?, Terrain::MUD.cost()?);
    Some(match name {
        "straight" => Cost::STRAIGHT.to_string(),
        "diagonal" => Cost::DIAGONAL.to_string(),
        "diagonal-length" => format!("{:.1}", 1_f32.hypot(1.0)),
        "grass" => Terrain::GRASS.cost()?.to_string(),
        "mud" => mud.to_string(),
        "into-mud" => Cost::of_step(Direction::East, ground, mud).to_string(),
        "through-mud" => Cost::of_step(Direction::East, mud, mud).to_string(),
        "usual-weight" => Method::default().weight.to_string(),
        _ => return None,
    })
}

fn of_page(attempt: &Attempt, name: &str) -> Option<String> {
    Some(match (name, attempt.page.task) {
        ("target", Task::Cost(cost) | Task::CostOver(cost)) => cost.to_string(),
        ("target", Task::Guess(count) | Task::ExamineAtMost(count)) => count.to_string(),
        ("target", Task::Through(tile)) => tile.to_string(),
        ("link-cost", _) => attempt.lesson().links.first()?.cost.to_string(),
        ("units", _) => attempt.page.units.len().to_string(),
        ("arrived", _) => attempt.arrived.to_string(),
        _ => return None,
    })
}

fn of_search(moment: Moment, name: &str) -> Option<String> {
    let trial = moment.trial;
    let (start, goal) = (trial.start(), trial.goals().first()?);
    Some(match name {
        "cost" => trial.path()?.cost.to_string(),
        "best" => trial.detour()?.best.cost.to_string(),
        "winner" => trial.path()?.tiles.last()?.to_string(),
        "examined" => trial.steps().to_string(),
        "open-tiles" => moment.open_list().len().to_string(),
        "closed-tiles" => moment.closed().count().to_string(),
        "walkable-tiles" => trial.map().census().open().to_string(),
        "steps" => (trial.path()?.tiles.len() - 1).to_string(),
        "legs" => trial.path().map(|_| trial.smoothed().len())?.to_string(),
        "weight" => trial.method().settings().weight.to_string(),
        "across" => start.x.abs_diff(goal.x).to_string(),
        "down" => (goal.y - start.y).to_string(),
        _ => return None,
    })
}

fn of_tile(attempt: &Attempt, moment: Moment, name: &str, tile: Tile) -> Option<String> {
    let node = moment.node(tile)?;
    Some(match name {
        "g" => node.g.to_string(),
        "h" => node.h.to_string(),
        "f" => node.f.to_string(),
        "parent" => node.parent?.to_string(),
        // What it was when the page opened, if that is another.
        "old-g" => {
            let old = moment.trial.after(attempt.page.step?).node(tile)?;
            Some(old.g).filter(|&g| g > node.g)?.to_string()
        }
        _ => return None,
    })
}

/// Nothing, if `name` is no condition.
fn holds(moment: Moment, shown: &str, name: &str) -> Option<bool> {
    let (trial, tile) = (moment.trial, shown.parse::<Tile>().ok());
    let (node, path) = (tile.and_then(|tile| moment.node(tile)), trial.path());
    let is_mud = |tile: &Tile| trial.map().terrain_cost(*tile) == Terrain::MUD.cost();
    let is_muddy = path.map(|path| path.tiles.iter().any(is_mud));
    let is_leap = |pair: &[Tile]| Direction::between(pair[0], pair[1]).is_none();
    let is_linked = path.map(|path| path.tiles.windows(2).any(is_leap));
    let ends = || trial.map().hops().all().iter().flat_map(|hop| [hop.from, hop.to]);
    Some(match name {
        "open" => node.is_some_and(|node| !node.closed),
        "closed" => node.is_some_and(|node| node.closed),
        "next" => moment.next().is_some_and(|next| Some(next.tile) == tile),
        "goal" => tile.is_some_and(|tile| trial.goals().contains(&tile)),
        "link" => ends().any(|end| Some(end) == tile),
        "muddy" | "dry" => is_muddy == Some(name == "muddy"),
        "linked" | "unlinked" => is_linked == Some(name == "linked"),
        _ => return None,
    })
}
