//! Edits that would close a route, or shorten it.

use super::walks::{Walk, Walks};
use crate::{
    analysis::{
        finding::Fix,
        passage::{Passage, Roadblock},
        per_tile::beside,
        routes, words,
    },
    grid::{Cost, Direction, Size, Tile},
    search::Field,
};

/// How many of a route's narrow places are tried as the one that closes it.
const TRIES: usize = 16;

/// Where a forbidden walk gets through, and how to stop it.
pub(super) fn closing(walks: &Walks, walk: &Walk) -> (Tile, Fix) {
    let Walks { level, footing, .. } = walks;
    let jumps =
        walk.cells.array_windows().filter(|[from, to]| footing.map.step_cost(*from, *to).is_none());
    if let Some(jump) = jumps.map(|&[from, to]| footing.jump(from, to)).find(|it| !it.is_step) {
        let (from, to) = (jump.from, jump.to);
        let advice = format!("remove the link from {from} to {to}, which it uses");
        return (from, Fix { advice, tiles: vec![from, to] });
    }
    let goals = footing.tiles_of(&walks.goals);
    let spares_ends = |passage: &Passage| {
        !passage.span.iter().any(|tile| *tile == walk.start || goals.contains(tile))
    };
    let passages = walk.tiles.iter().filter_map(|&tile| Passage::at(&level.grid, tile));
    let mut passages: Vec<_> = passages.filter(spares_ends).collect();
    passages.sort_by_key(|passage| passage.span.len());
    let mut roadblock = Roadblock::new(level, footing, footing.map.mover());
    let closes =
        |it: &&Passage| roadblock.cost_without(&it.span, walk.cells[0], &walks.goals).is_none();
    let (passage, rest) = match (passages.iter().take(TRIES).find(closes), passages.first()) {
        (Some(passage), _) => (passage, ""),
        (_, Some(narrowest)) => (narrowest, ", and then the other ways"),
        _ => return (walk.start, "put a wall between them".into()),
    };
    let advice = format!("put a wall on {}{rest}", words::list(&passage.span));
    (passage.middle(), Fix { advice, tiles: passage.span.clone() })
}

/// How to take `excess` seconds off a walk.
pub(super) fn shortening(walks: &Walks, walk: &Walk, excess: f64) -> Fix {
    let is_enough =
        |&(cost, _): &(Cost, Tile)| walk.seconds - walks.footing.seconds(cost) >= excess;
    if let Some((cost, wall)) = best_door(walks, walk).filter(is_enough) {
        let seconds = walks.footing.seconds(cost);
        let advice = format!("open {wall}, which brings it down to {seconds:.2} s or less");
        return Fix { advice, tiles: vec![wall] };
    }
    let is_slow = |tile: &Tile| walks.level.grid.terrain(*tile).cost() > Some(1);
    let tiles: Vec<_> = walk.tiles.iter().copied().filter(is_slow).collect();
    let paving = match tiles.len() {
        0 => String::new(),
        slow => format!("pave the {} on it, or ", words::count(slow, "slow tile")),
    };
    Fix { advice: format!("{paving}cut {excess:.2} s off it with a shortcut or a link"), tiles }
}

/// The one blocked tile whose opening saves most, and the cost of the walk through it.
fn best_door(walks: &Walks, walk: &Walk) -> Option<(Cost, Tile)> {
    let Walks { level, footing, to_goals, .. } = walks;
    let (grid, map) = (&level.grid, &footing.map);
    if map.mover().size > Size::ONE || footing.scale > 1 {
        return None;
    }
    let from_start = routes::field_from(map, &[walk.start]);
    let through = |wall: Tile| {
        let via = |field: &Field| {
            let step = |side| Some(Cost::of_step(Direction::East, map.terrain_cost(side)?, 1));
            beside(wall)
                .into_iter()
                .filter_map(|side| Some(step(side)? + field.distance(side)?))
                .min()
        };
        Some((via(&from_start)? + via(to_goals)?, wall))
    };
    grid.tiles().filter(|&tile| !grid.terrain(tile).is_open()).filter_map(through).min()
}
