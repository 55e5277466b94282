//! The eight ways to leave a tile.

use std::num::NonZeroU8;

use super::Tile;

/// The way to one of a tile's eight neighbours. North is up, towards smaller y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Direction {
    /// Every direction, clockwise from east.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]
    };

    /// How a step this way changes x and y.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self as usize]
    }

    /// Whether a step this way changes both x and y.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// This direction, turned clockwise by so many eighths of a circle.
    #[inline]
    pub(crate) const fn turned(self, eighths: i8) -> Self {
        Self::numbered((self as i8 + eighths) as u32)
    }

    /// `ALL[number % 8]`, in a form that compiles to no look-up.
    #[inline(always)]
    pub(crate) const fn numbered(number: u32) -> Self {
        match number % 8 {
            0 => Self::East,
            1 => Self::SouthEast,
            2 => Self::South,
            3 => Self::SouthWest,
            4 => Self::West,
            5 => Self::NorthWest,
            6 => Self::North,
            _ => Self::NorthEast,
        }
    }

    /// The direction from a tile to its neighbour, or `None` if they are not neighbours.
    #[inline]
    pub fn between(from: Tile, to: Tile) -> Option<Self> {
        use Direction::*;
        const AROUND: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        *AROUND.get((to.y - from.y + 1) as usize)?.get((to.x - from.x + 1) as usize)?
    }
}

/// A set of directions, which yields them clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(pub(crate) u8);

impl Directions {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const STRAIGHT: Self = Self(0b0101_0101);
    /// East and west.
    pub(crate) const ACROSS: Self = Self(0b0001_0001);
    pub(crate) const ALL: Self = Self(u8::MAX);

    #[inline]
    pub(crate) const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// The directions that pass `test`.
    #[inline(always)]
    pub(crate) fn such_that(test: impl Fn(Direction) -> bool) -> Self {
        let add = |bits: u32, way| bits + bits + u32::from(test(Direction::numbered(way)));
        Self((0..8).rev().fold(0, add) as u8)
    }

    /// This set, or none, without a branch.
    #[inline(always)]
    pub(crate) const fn only_if(self, condition: bool) -> Self {
        Self(self.0 * condition as u8)
    }

    /// The directions that both sets hold.
    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The directions that either set holds.
    #[inline]
    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The directions that only this set holds.
    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Each of these directions, [turned](Direction::turned).
    #[inline]
    pub(crate) const fn turned(self, eighths: i8) -> Self {
        Self(self.0.rotate_left(eighths as u32))
    }

    /// Whether the set holds `direction`.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = Direction::numbered(NonZeroU8::new(self.0)?.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(first)
    }
}
