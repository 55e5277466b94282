//! The shape of the walls: squares, with the corners cut off that the corner rule lets a step pass.

use glam::DVec2;

use super::{Limit, MARGIN, TINY, middle, tile_under};
use crate::grid::{Directions, Tile, WalkMap};

/// The radius of a unit of size one.
pub const RADIUS: f64 = 0.35;

/// What a tile is like to walk on.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// No move from it in one round can reach a wall.
    pub is_roomy: bool,
    pub is_narrow: bool,
    /// That of its terrain, or 0 in a wall.
    pub cost: u8,
}

impl Footing {
    #[inline]
    pub fn on(map: &WalkMap, tile: Tile) -> Self {
        let cost = map.terrain_cost(tile).unwrap_or(0);
        Self { is_roomy: map.is_roomy(tile), is_narrow: is_narrow(map, tile), cost }
    }
}

/// Reports the limit that each wall within `reach` of a disc at `place` sets to its next move.
#[inline]
pub fn limits(map: &WalkMap, place: DVec2, reach: f64, mut report: impl FnMut(Limit)) {
    let range = RADIUS + MARGIN + reach;
    let (min, max) = (tile_under(place - range), tile_under(place + range));
    for y in min.y..max.y + 1 {
        for wall in (min.x..max.x + 1).map(|x| Tile::new(x, y)).filter(|&it| !map.is_open(it)) {
            let away = place - nearest_on(map, wall, place);
            if away.length_squared() < range * range {
                let (normal, distance) = away.normalize_and_length();
                report(Limit { normal, gap: distance - RADIUS - MARGIN });
            }
        }
    }
}

/// Whether a disc at `place` touches no wall.
#[inline]
pub fn is_clear(map: &WalkMap, place: DVec2) -> bool {
    let mut is_clear = true;
    if !map.is_roomy(tile_under(place)) {
        limits(map, place, -TINY, |_| is_clear = false);
    }
    is_clear
}

fn nearest_on(map: &WalkMap, wall: Tile, place: DVec2) -> DVec2 {
    let offset = place - middle(wall);
    let (side, size) = (offset.signum(), offset.abs());
    let is_cut = map.mover().corners.allows(true, false) && {
        let [beside, above] = [wall.offset(side.x as i32, 0), wall.offset(0, side.y as i32)];
        map.step_cost(beside, above).is_some()
    };
    let nearest = if is_cut && size.element_sum() > 0.5 {
        let along = ((size.x - size.y + 0.5) / 2.0).clamp(0.0, 0.5);
        DVec2::new(along, 0.5 - along)
    } else {
        size.min(DVec2::splat(0.5))
    };
    middle(wall) + nearest * side
}

/// Whether two units of a map's size can pass each other on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// They cannot.
    Narrow,
    /// They can, but not on a step from it between two walls that are a knight's move apart.
    Pinched,
    Wide,
}

impl Width {
    #[inline]
    pub fn at(map: &WalkMap, tile: Tile) -> Self {
        const BY_SURROUNDINGS: [Width; 256] = {
            let (mut table, mut open) = ([Width::Wide; 256], 0);
            while open < table.len() {
                table[open] = Width::amid(Directions(open as u8));
                open += 1;
            }
            table
        };
        BY_SURROUNDINGS[usize::from(map.surroundings_at(map.layout().index(tile)).0)]
    }

    const fn amid(open: Directions) -> Self {
        let ways = open.and(Directions::STRAIGHT);
        let squares = ways.and(open.turned(-1)).and(open.turned(-2));
        let left = ways.without(open.turned(-2)).without(open.turned(1));
        let right = ways.without(open.turned(2)).without(open.turned(-1));
        // A corner of four open tiles has room, and so has a fork.
        match (squares, left.or(right)) {
            (Directions::NONE, _) if ways.0.count_ones() < 3 => Self::Narrow,
            (Directions::NONE, _) | (_, Directions::NONE) => Self::Wide,
            _ => Self::Pinched,
        }
    }
}

#[inline]
pub fn is_narrow(map: &WalkMap, tile: Tile) -> bool {
    Width::at(map, tile) == Width::Narrow
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Corners, Grid, Mover, Size};

    #[test]
    fn a_width_is_the_same_from_every_side() {
        let cases = [
            (["###", "...", "###"], Width::Narrow),
            (["#.#", "#..", "###"], Width::Narrow),
            (["#.#", "...", "###"], Width::Wide),
            (["###", "...", "..."], Width::Wide),
            (["#..", "...", "..#"], Width::Wide),
            ([".#.", "...", "..#"], Width::Pinched),
        ];
        for (rows, width) in cases {
            let mut grid = Grid::from_rows(&rows).unwrap();
            for turn in 0..8 {
                let map = WalkMap::new(&grid, Mover::new(Corners::Never, Size::ONE));
                assert_eq!(Width::at(&map, Tile::new(1, 1)), width, "{rows:?}, turn {turn}");
                // Two kinds of mirror, taken by turns, give all eight views.
                let seen = grid.clone();
                for tile @ Tile { x, y } in seen.tiles() {
                    let mirrored =
                        if turn % 2 == 0 { Tile::new(y, x) } else { Tile::new(2 - x, y) };
                    grid.set(mirrored, seen.terrain(tile));
                }
            }
        }
    }
}
