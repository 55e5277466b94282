//! Places for the levels of a world that gives them none.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use glam::{IVec2, Vec2};

use super::{Checked, atlas::is_apart};
use crate::grid::Tile;

/// How much of its square a level takes up.
const FILL: f32 = 0.66;

/// For each level, the others that it has a way with, and in which direction each lies.
type Bearings = Vec<BTreeMap<usize, Vec2>>;

/// Gives each level a square: beside the one that it is first reached from, on the side where that
/// one is left. Levels that cannot be reached from the first form groups of their own.
pub(super) fn arranged(
    levels: &[Checked],
    exits: impl Iterator<Item = (usize, Tile, usize, Tile)>,
) -> Vec<Option<(Vec2, Vec2)>> {
    let size = |index: usize| Vec2::new(levels[index].width as f32, levels[index].height as f32);
    let mut bearings: Bearings = vec![BTreeMap::new(); levels.len()];
    for (from, leaving, to, arriving) in
        exits.filter(|it| it.0 != it.2 && is_apart(&levels[it.0]) == is_apart(&levels[it.2]))
    {
        let way = leaving.centre() / size(from) - arriving.centre() / size(to);
        *bearings[from].entry(to).or_default() += way;
        *bearings[to].entry(from).or_default() -= way;
    }
    let mut order: Vec<_> = (0..levels.len()).filter(|&it| levels[it].level.is_some()).collect();
    order.sort_by_key(|&it| {
        (!levels[it].part.is_some_and(|it| it.is_entry), bearings[it].is_empty())
    });
    let mut seen = HashSet::new();
    let mut groups: Vec<_> = order.into_iter().map(|it| spread(it, &bearings, &mut seen)).collect();
    groups.retain(|group| !group.is_empty());
    groups.iter_mut().for_each(|group| tighten(group, &bearings));
    groups.get_mut(1..).unwrap_or_default().sort_by_key(|group| std::cmp::Reverse(group.len()));

    let mut boxes = vec![None; levels.len()];
    // Groups take the first place where they fit, in a picture a little wider than it is tall.
    let (width, mut taken) = ((2.0 * levels.len() as f32).sqrt().ceil() as i32, HashSet::new());
    for group in groups {
        let squares = group.iter().map(|entry| entry.1);
        let (min, max) =
            squares.fold((IVec2::MAX, IVec2::MIN), |(min, max), it| (min.min(it), max.max(it)));
        let columns = (width - (max.x - min.x)).max(1);
        let fits = |corner: &IVec2| group.iter().all(|it| !taken.contains(&(corner + it.1 - min)));
        let mut corners = (0..).flat_map(|y| (0..columns).map(move |x| IVec2::new(x, y)));
        let cursor = corners.find(fits).unwrap_or_default();
        // A group keeps others at a distance, or they would seem a part of it.
        let margins = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let margins = &margins[..if group.len() > 3 { 5 } else { 1 }];
        taken.extend(
            group.iter().flat_map(|it| margins.iter().map(move |by| cursor + it.1 - min + by)),
        );
        for (index, square) in group {
            let middle = (cursor + square - min).as_vec2();
            let half = size(index) / size(index).max_element() * FILL / 2.0;
            // Browsers draw very small letters badly, so a square is 100 units wide.
            boxes[index] = Some(((middle - half) * 100.0, (middle + half) * 100.0));
        }
    }
    boxes
}

/// The squares of all the levels that are joined to `first`, which is at 0,0.
fn spread(first: usize, bearings: &Bearings, seen: &mut HashSet<usize>) -> Vec<(usize, IVec2)> {
    let (mut placed, mut taken) = (Vec::new(), HashSet::from([IVec2::ZERO]));
    let mut pending = VecDeque::from_iter(seen.insert(first).then_some((first, IVec2::ZERO)));
    while let Some((level, square)) = pending.pop_front() {
        placed.push((level, square));
        let mut next: Vec<_> = bearings[level].iter().filter(|it| seen.insert(*it.0)).collect();
        // A level that leads on gets its side before a dead end does.
        next.sort_by_key(|entry| std::cmp::Reverse(bearings[*entry.0].len()));
        for (&other, way) in next {
            let wanted = square.as_vec2() + way.normalize_or(Vec2::X) * 0.9;
            let nearest = |reach: i32| {
                let near = (-reach..=reach)
                    .flat_map(|y| (-reach..=reach).map(move |x| square + IVec2::new(x, y)));
                near.filter(|it| !taken.contains(it))
                    .min_by_key(|it| it.as_vec2().distance(wanted).to_bits())
            };
            let free = (1..).find_map(nearest).unwrap_or(square);
            taken.insert(free);
            pending.push_back((other, free));
        }
    }
    placed
}

/// Moves levels to squares nearby, or swaps them, for as long as that shortens the ways.
fn tighten(group: &mut [(usize, IVec2)], bearings: &Bearings) {
    const ROUNDS: usize = 30;
    let mut squares: HashMap<_, _> = group.iter().copied().collect();
    let mut owners: HashMap<_, _> = group.iter().map(|&(level, square)| (square, level)).collect();
    for &(level, _) in group.iter().cycle().take(ROUNDS * group.len()) {
        for offset in (-2..=2).flat_map(|y| (-2..=2).map(move |x| IVec2::new(x, y))) {
            let (from, to) = (squares[&level], squares[&level] + offset);
            let other = owners.get(&to).copied();
            let strain = |is_swapped: bool| -> f32 {
                let square = |it: usize| match squares[&it] {
                    own if is_swapped && own == from => to,
                    own if is_swapped && own == to => from,
                    own => own,
                };
                let ways = other
                    .into_iter()
                    .chain([level])
                    .flat_map(|it| bearings[it].iter().map(move |way| (it, way)));
                ways.map(|(it, (&end, way))| {
                    (square(end) - square(it))
                        .as_vec2()
                        .distance_squared(way.normalize_or_zero() / 2.0)
                })
                .sum()
            };
            if strain(true) < strain(false) {
                owners.remove(&from);
                owners.extend(other.map(|other| (from, other)).into_iter().chain([(to, level)]));
                squares.extend(other.map(|other| (other, from)).into_iter().chain([(level, to)]));
            }
        }
    }
    group.iter_mut().for_each(|(level, square)| *square = squares[level]);
}
