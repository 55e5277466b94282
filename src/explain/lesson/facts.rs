//! The facts that a lesson's text may state, worked out from the real search.

use super::{Attempt, Task};
use crate::{
    crowd::UnitState,
    explain::{Moment, Study},
    grid::{Cost, Direction, Terrain, Tile},
};

/// The true value of `fact`, such as `cost`, `rival examined` or `g 3,2`. For a claim that a tile
/// is of some kind, such as `[3,2](open)`, that is `shown` itself if it is.
pub(super) fn value(attempt: &Attempt, study: &Study, shown: &str, fact: &str) -> Option<String> {
    let (side, fact) = fact.strip_prefix("rival ").map_or((0, fact), |fact| (1, fact));
    let moment = study.moments().nth(side)?;
    let (name, tiles) = fact.split_once(' ').unwrap_or((fact, ""));
    let tiles = tiles.split_whitespace().map(|tile| tile.parse().ok());
    match tiles.collect::<Option<Vec<Tile>>>()?[..] {
        [] if shown.contains(',') => is_a(moment, shown.parse().ok()?, name)?.then(|| shown.into()),
        [] => of_page(attempt, name).or_else(|| of_search(moment, name)),
        [tile] => of_tile(moment, name, tile),
        [from, to] => of_move(moment, name, from, to).map(|cost| cost.to_string()),
        _ => None,
    }
}

fn of_page(attempt: &Attempt, name: &str) -> Option<String> {
    let units = attempt.crowd.iter().flat_map(|crowd| crowd.units());
    Some(match (name, attempt.page.task) {
        ("straight", _) => Cost::STRAIGHT.to_string(),
        ("diagonal", _) => Cost::DIAGONAL.to_string(),
        ("diagonal-length", _) => format!("{:.1}", 1_f32.hypot(1.0)),
        ("target", Task::Cost(cost) | Task::CostOver(cost)) => cost.to_string(),
        ("target", Task::Guess(count) | Task::ExamineAtMost(count)) => count.to_string(),
        ("units", _) => units.count().to_string(),
        ("arrived", _) => units.filter(|it| it.state() == UnitState::Arrived).count().to_string(),
        _ => return None,
    })
}

fn of_search(moment: Moment, name: &str) -> Option<String> {
    let trial = moment.trial;
    let (start, goal) = (trial.start(), trial.goals()[0]);
    let moves = || Some(trial.path()?.tiles.windows(2));
    let is_diagonal =
        |pair: &&[Tile]| Direction::between(pair[0], pair[1]).is_some_and(Direction::is_diagonal);
    Some(match name {
        "cost" => trial.path()?.cost.to_string(),
        "best" => trial.detour()?.best.cost.to_string(),
        "excess" => trial.detour()?.excess.to_string(),
        "examined" => trial.steps().to_string(),
        "open-tiles" => moment.open_list().len().to_string(),
        "walkable-tiles" => trial.map().census().open().to_string(),
        "steps" => moves()?.count().to_string(),
        "diagonal-steps" => moves()?.filter(is_diagonal).count().to_string(),
        "legs" => trial.smoothed().len().to_string(),
        "weight" => trial.method().settings().weight.to_string(),
        "goals" => trial.goals().len().to_string(),
        "across" => start.x.abs_diff(goal.x).to_string(),
        "down" => (goal.y - start.y).to_string(),
        _ => return None,
    })
}

fn of_tile(moment: Moment, name: &str, tile: Tile) -> Option<String> {
    let before = || moment.openings().find(|opening| opening.node.tile == tile)?.before;
    Some(match name {
        "g" => moment.node(tile)?.g.to_string(),
        "h" => moment.node(tile)?.h.to_string(),
        "f" => moment.node(tile)?.f.to_string(),
        "old-g" => before()?.g.to_string(),
        "terrain" => moment.trial.map().terrain_cost(tile)?.to_string(),
        "parent" => moment.node(tile)?.parent?.to_string(),
        _ => return None,
    })
}

fn of_move(moment: Moment, name: &str, from: Tile, to: Tile) -> Option<Cost> {
    match name {
        "step" => moment.trial.map().step_cost(from, to),
        "link" => moment.trial.map().link_cost(from, to),
        _ => None,
    }
}

fn is_a(moment: Moment, tile: Tile, kind: &str) -> Option<bool> {
    let (trial, node) = (moment.trial, moment.node(tile));
    Some(match kind {
        "open" => node.is_some_and(|node| !node.closed),
        "closed" => node.is_some_and(|node| node.closed),
        "next" => moment.next()?.tile == tile,
        "mud" => trial.map().terrain_cost(tile) == Terrain::MUD.cost(),
        "goal" => trial.goals().contains(&tile),
        "winner" => trial.path()?.tiles.last() == Some(&tile),
        "link" => trial.map().hops().all().iter().any(|hop| hop.from == tile || hop.to == tile),
        _ => return None,
    })
}
