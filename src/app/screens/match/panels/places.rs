//! Where the HUD's parts lie, so that none covers another in a window of any size.

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};

/// The hero's bar with its frame, and how much of that is the portrait.
const BAR: Vec2 = vec2(436.0, 102.0);
pub(super) const PORTRAIT: f32 = 90.0;
/// From the window's edge, and between parts.
pub(super) const MARGIN: f32 = 8.0;
const LARGEST_MINIMAP: Vec2 = vec2(260.0, 170.0);
const SMALLEST_MINIMAP: Vec2 = vec2(124.0, 100.0);
/// How high the bar, the perks and a prompt of two lines are together.
const STACK_HEIGHT: f32 = 240.0;

pub(super) struct Places {
    /// Without room beside the bar, the minimap moves to the top.
    pub is_narrow: bool,
    /// In a narrow or a low window, the portrait goes and letters are smaller.
    pub is_compact: bool,
    pub bar: Rect,
    pub minimap: (Align2, Pos2),
    pub minimap_room: Vec2,
    /// How wide a card above the bar may be.
    pub card_width: f32,
}

impl Places {
    pub(super) fn within(free: Rect) -> Self {
        let room = free.shrink(MARGIN);
        let beside = (room.width() - BAR.x) / 2.0 - 2.0 * MARGIN;
        let is_narrow = beside < SMALLEST_MINIMAP.x;
        let is_low = free.height() / 2.0 < STACK_HEIGHT;
        let is_compact = is_narrow || is_low;
        let size = if is_compact { BAR - Vec2::X * PORTRAIT } else { BAR };
        let minimap_room =
            vec2(beside, room.height() * 0.3).clamp(SMALLEST_MINIMAP, LARGEST_MINIMAP);
        // In the middle of a low window, the stack would cover the hero.
        let (foot, card_width) = match (is_low, is_narrow) {
            (true, _) => (Align2::LEFT_BOTTOM, size.x),
            (_, true) => (Align2::CENTER_BOTTOM, room.width()),
            _ => (Align2::CENTER_BOTTOM, room.width() - 2.0 * (minimap_room.x + 2.0 * MARGIN)),
        };
        let corner = if is_narrow { Align2::RIGHT_TOP } else { Align2::RIGHT_BOTTOM };
        Self {
            is_narrow,
            is_compact,
            bar: foot.anchor_size(foot.pos_in_rect(&room), size),
            minimap: (corner, corner.pos_in_rect(&room)),
            minimap_room,
            card_width,
        }
    }
}
