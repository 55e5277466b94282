//! On random levels, the finer grid is held to what the whole tiles say.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::path;
use crate::analysis::check;

const SIDE: usize = 7;

/// Whether a search tile by tile gets from the first tile to the last. Each tile has a bit for each
/// of the sides up, right, down and left that it may be entered by.
fn has_way(entries: &[u8]) -> bool {
    let (mut seen, mut pending) = (vec![false; entries.len()], vec![0]);
    while let Some(tile) = pending.pop() {
        let (x, y) = (tile % SIDE, tile / SIDE);
        let steps = [
            (y + 1 < SIDE).then(|| tile + SIDE),
            (x > 0).then(|| tile - 1),
            (y > 0).then(|| tile - SIDE),
            (x + 1 < SIDE).then(|| tile + 1),
        ];
        for (side, next) in steps.into_iter().enumerate() {
            let is_new = |&it: &usize| {
                entries[it] >> side & 1 == 1 && !std::mem::replace(&mut seen[it], true)
            };
            pending.extend(next.filter(is_new));
        }
    }
    seen[entries.len() - 1]
}

#[test]
fn check_and_path_find_the_ways_that_walls_and_sides_leave() {
    let mut ways = 0;
    for seed in 0..40 {
        let mut random = Random::seed_from_u64(seed);
        let mut entry = || [0, random.random_range(1..16), 15, 15, 15][random.random_range(0..5)];
        let mut entries: Vec<u8> = (0..SIDE * SIDE).map(|_| entry()).collect();
        (entries[0], entries[SIDE * SIDE - 1]) = (15, 15);
        let mut tiles: Vec<_> = entries.iter().map(|&it| if it == 0 { "#" } else { "." }).collect();
        (tiles[0], tiles[SIDE * SIDE - 1]) = ("S", "G");
        let map = tiles.chunks(SIDE).map(<[_]>::concat).collect::<Vec<_>>().join("\n");
        let sides = entries.iter().enumerate().filter(|it| *it.1 != 0).map(|(tile, bits)| {
            let names = ["up", "right", "down", "left"].into_iter().enumerate();
            let names: Vec<_> = names.filter(|it| bits >> it.0 & 1 == 1).map(|it| it.1).collect();
            format!("{{ at = [{}, {}], enter_from = {names:?} }},", tile % SIDE, tile / SIDE)
        });
        let keys = format!("sides = [{}]", sides.collect::<String>());
        let expected = has_way(&entries);
        assert_eq!(check(&map, &keys).seconds().is_some(), expected, "seed {seed}");
        assert_eq!(path(&map, &keys, "--algorithm fast")["found"], expected, "seed {seed}");
        ways += usize::from(expected);
    }
    assert!((8..32).contains(&ways), "{ways}");
}
