//! The palette.

use std::fmt;

use crate::grid::Terrain;

/// Red, green, blue and opacity. It prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const SAND: Self = Self::hex(0xe3cf9f);
    pub(crate) const GRASS: Self = Self::hex(0x7fae5c);
    pub(crate) const MUD: Self = Self::hex(0x6e5038);
    pub(crate) const WALL: Self = Self::hex(0x56657d);
    pub(crate) const WATER: Self = Self::hex(0x3a93ad);
    pub(crate) const INK: Self = Self::hex(0x1b2130);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    pub(crate) const GREEN: Self = Self::hex(0x23a559);
    pub(crate) const RED: Self = Self::hex(0xe0443e);
    pub(crate) const BLUE: Self = Self::hex(0x3478e5);
    pub(crate) const GOLD: Self = Self::hex(0xf5b82e);
    pub(crate) const VIOLET: Self = Self::hex(0x8e4fd6);

    /// The opaque colour written `0xrrggbb`.
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The same with an opacity from 0 to 1.
    pub(crate) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// The colour `share` of the way to `other`.
    #[inline]
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// From a faint yellow at 0, through red, to a deep purple at 1.
    pub(crate) fn heat(level: f32) -> Self {
        let (cool, warm, hot) = (Self::hex(0xffd84a), Self::hex(0xf0452b), Self::hex(0x6a0f5e));
        let colour = cool.mix(warm, level * 2.0).mix(hot, level * 2.0 - 1.0);
        colour.faded(0.45 + 0.5 * level.clamp(0.0, 1.0))
    }

    /// The dearer the terrain, the darker.
    pub(crate) fn of(terrain: Terrain) -> Self {
        match terrain.cost() {
            None if terrain == Terrain::Water => Self::WATER,
            None => Self::WALL,
            Some(1) => Self::SAND,
            Some(2) => Self::GRASS,
            Some(3) => Self::hex(0x5f8a4c),
            Some(cost) => Self::MUD.mix(Self::hex(0x2e1a1c), (f32::from(cost).log2() - 2.0) / 4.0),
        }
    }

    pub(super) fn paint(self) -> tiny_skia::Paint<'static> {
        let [red, green, blue, opacity] = self.0;
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, opacity);
        paint
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
