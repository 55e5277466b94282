//! Paths that the members of a large group share, so that one search serves a thousand.

use super::route::NEAR;
use crate::{
    crowd::{
        space::{MapId, Maps, line, middle, tiles_apart},
        task::Group,
    },
    grid::Tile,
};

/// A smaller group gets a search each.
const SMALLEST_SHARING: usize = 24;
/// How far along either end of a path a member joins or leaves it, in tiles.
const REACH: usize = 32;

/// The paths found for the group that was last served.
#[derive(Clone, Debug, Default)]
pub struct Trunks {
    owner: Option<(Group, MapId)>,
    paths: Vec<Vec<Tile>>,
}

impl Trunks {
    pub fn clear(&mut self) {
        self.paths.clear();
    }

    pub fn keep(&mut self, owner: (Group, MapId), path: &[Tile]) {
        if owner.0.members >= SMALLEST_SHARING {
            if self.owner.replace(owner) != Some(owner) {
                self.clear();
            }
            let mut kept =
                if self.paths.len() == REACH { self.paths.remove(0) } else { Vec::new() };
            path.clone_into(&mut kept);
            self.paths.push(kept);
        }
    }

    /// Writes a path that runs to the nearest trunk, along it, and on to `goal`, if one is near.
    pub fn share(
        &self,
        owner: (Group, MapId),
        maps: &mut Maps,
        [start, goal]: [Tile; 2],
        path: &mut Vec<Tile>,
    ) -> Option<()> {
        let gap = |trunk: &&Vec<Tile>| {
            tiles_apart(start, trunk[0]).max(tiles_apart(goal, trunk[trunk.len() - 1]))
        };
        let trunk =
            self.paths.iter().rev().min_by_key(gap).filter(|_| self.owner == Some(owner))?;
        (gap(&trunk) as usize <= 2 * REACH).then_some(())?;
        // The farthest of a few tiles along one end that has a straight way to `tile`.
        let (map, last) = (&maps[owner.1], trunk.len() - 1);
        let junction = |tile: Tile, along: &dyn Fn(usize) -> usize| {
            let mut tries =
                [1, 2, 4, 8].map(|share| along((REACH / share).min(last / 2))).into_iter();
            let is_straight = |&index: &usize| {
                line::is_clear(map, middle(tile), middle(trunk[index]))
                    && line::is_even(map, tile, trunk[index])
            };
            // A search is dearer, so it goes only so far that the way does not lead back.
            let near = (2 * tiles_apart(tile, trunk[along(0)]) as usize + NEAR).min(REACH);
            tries
                .find(is_straight)
                .map_or((along(near.min(last / 2)), false), |index| (index, true))
        };
        let (joins, leaves) =
            (junction(start, &|index| index), junction(goal, &|index| last - index));
        let mut connect = |path: &mut Vec<Tile>, from, to, is_straight| {
            if is_straight {
                path.extend(line::steps(&maps[owner.1], from, to));
            } else {
                path.extend(&maps.find_near(owner.1, from, to, 4 * REACH * REACH)?.tiles[1..]);
            }
            Some(())
        };
        connect(path, start, trunk[joins.0], joins.1)?;
        path.extend(&trunk[joins.0 + 1..=leaves.0]);
        connect(path, trunk[leaves.0], goal, leaves.1)
    }
}
