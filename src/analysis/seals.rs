//! For tower defence: the tiles on which one more building would shut a start off from every goal.

use std::collections::{BTreeSet, VecDeque};

use super::per_tile::PerTile;
use crate::{
    grid::{Corners, Grid, Mover, Size, Tile, WalkMap},
    level::Level,
};

/// Each start takes two searches of the level.
const MAX_STARTS: usize = 256;

/// Those tiles, but for the starts and goals themselves; or why the question has no answer.
pub(crate) fn seals(level: &Level) -> Result<Vec<Tile>, String> {
    let starts = level.markers.iter().filter(|marker| marker.start_rank().is_some());
    let starts: BTreeSet<_> = starts.map(|start| start.at).collect();
    let goals: BTreeSet<_> = level.goals().into_iter().collect();
    if !(1..=MAX_STARTS).contains(&starts.len()) || goals.is_empty() {
        return Err(format!("--seals needs a goal, and from 1 to {MAX_STARTS} starts"));
    }
    let map = WalkMap::new(&level.grid, Mover::new(level.corners, Size::ONE));
    let mut seals = BTreeSet::new();
    for &start in &starts {
        let path = any_path(&level.grid, &map, start, &goals);
        let path = path.ok_or_else(|| format!("the way from {start} is sealed already"))?;
        seals.extend(unavoidable(&level.grid, &map, &path, &goals));
    }
    Ok(seals.into_iter().filter(|tile| !starts.contains(tile) && !goals.contains(tile)).collect())
}

/// A diagonal step that needs an open side can be walked round that side, so it adds no way.
fn next(map: &WalkMap, from: Tile) -> impl Iterator<Item = Tile> {
    let squeezes = map.mover().corners == Corners::Always;
    let steps = map.steps(from).filter(move |way| squeezes || !way.is_diagonal());
    let hops = map.hops().leaving(from).iter().filter(|hop| map.can_take(hop));
    steps.map(move |way| from.step(way)).chain(hops.map(|hop| hop.to))
}

fn any_path(grid: &Grid, map: &WalkMap, start: Tile, goals: &BTreeSet<Tile>) -> Option<Vec<Tile>> {
    let (mut parents, mut pending) = (PerTile::new(grid, None), VecDeque::from([start]));
    while let Some(tile) = pending.pop_front() {
        if goals.contains(&tile) {
            let back: Vec<_> = std::iter::successors(Some(tile), |&tile| parents[tile]).collect();
            return Some(back.into_iter().rev().collect());
        }
        for near in next(map, tile) {
            if near != start && parents[near].is_none() {
                parents[near] = Some(tile);
                pending.push_back(near);
            }
        }
    }
    None
}

/// A tile of `path` cannot be avoided if no detour from an earlier one comes back to a later one.
fn unavoidable(grid: &Grid, map: &WalkMap, path: &[Tile], goals: &BTreeSet<Tile>) -> Vec<Tile> {
    // For a tile of the path its place on it, and 0 for one that a detour has passed.
    let mut marks = PerTile::new(grid, None);
    goals.iter().for_each(|&goal| marks[goal] = Some(u32::MAX));
    (0..).zip(path).for_each(|(place, &tile)| marks[tile] = Some(place));
    let (mut farthest, mut found) = (0, Vec::new());
    for (place, &tile) in (0..).zip(path) {
        found.extend((farthest <= place).then_some(tile));
        let mut pending = vec![tile];
        while let Some(from) = pending.pop() {
            for near in next(map, from) {
                pending.extend(marks[near].is_none().then_some(near));
                farthest = farthest.max(*marks[near].get_or_insert(0));
            }
        }
    }
    found
}
