//! The game's colours. The art in `assets/` is drawn in the same ones.

use bevy::color::{Alpha, Color};
use bevy_egui::egui::Color32;

use crate::grid::Terrain;
use crate::picture::Colour;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Around the level, and outlines.
pub(crate) const NIGHT: Color32 = hex(0x12_16_22);
pub(crate) const PANEL: Color32 = hex(0x1b_20_30);
/// A button at rest.
pub(crate) const RAISED: Color32 = hex(0x2b_33_49);
/// Borders, and a button under the cursor.
pub(crate) const EDGE: Color32 = hex(0x41_4c_69);
pub(crate) const TEXT: Color32 = hex(0xfb_f3_dc);
pub(crate) const FAINT_TEXT: Color32 = hex(0xb4_bf_d4);
/// What matters most on the screen.
pub(crate) const GOLD: Color32 = hex(0xf2_b8_4b);
/// Selection, and orders that will be carried out.
pub(crate) const GOOD: Color32 = hex(0x5d_f0_8a);
pub(crate) const BAD: Color32 = hex(0xff_6b_5e);

/// Water away from the shore.
pub(crate) const DEEPS: Color32 = hex(0x2b_7f_a1);
/// The inside of a thick wall.
pub(crate) const WOODS: Color32 = hex(0x25_52_3b);
const SAND: Color32 = hex(0xe0_c6_8f);
const GRASS: Color32 = hex(0x70_ab_54);
const MUD: Color32 = hex(0x76_54_3a);
const WATER: Color32 = hex(0x34_93_ad);
const WALL: Color32 = hex(0x5d_6b_88);
const MIRE: Color32 = hex(0x1d_12_26);

/// The colours that a unit can wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TeamColour {
    Blue,
    Red,
    Green,
    Violet,
}

impl TeamColour {
    pub(crate) const ALL: [Self; 4] = [Self::Blue, Self::Red, Self::Green, Self::Violet];

    pub(crate) const fn colour(self) -> Color32 {
        hex([0x3f_8c_f5, 0xf0_50_46, 0x1f_c7_9a, 0xb0_6c_f5][self as usize])
    }
}

/// One colour for a whole tile.
pub(crate) fn terrain(terrain: Terrain) -> Color32 {
    let base = match terrain.cost() {
        None if terrain == Terrain::Water => return WATER,
        None => return WALL,
        Some(1) => return SAND,
        Some(2 | 3) => GRASS,
        Some(_) => MUD,
    };
    base.lerp_to_gamma(MIRE, gloom(terrain))
}

/// How much darker a tile is than its material, from 0 to 1: the dearer, the darker.
pub(crate) fn gloom(terrain: Terrain) -> f32 {
    match terrain.cost() {
        Some(3) => 0.3,
        Some(cost @ 5..) => 0.25 + 0.12 * (f32::from(cost) / 4.0).log2(),
        _ => 0.0,
    }
}

/// The same colour, for sprites.
pub(crate) fn for_sprite(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// The same, made brighter by a `flash` from 0 to 1.
pub(crate) fn lit(colour: Color32, flash: f32) -> Color {
    let colour = for_sprite(colour).to_linear();
    (colour * (1.0 + 2.0 * flash)).with_alpha(colour.alpha).into()
}

/// A picture's colour, for egui.
pub(crate) fn on_screen(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}
