//! Lays the level on the board: once, or twice for two searches side by side.

use bevy::prelude::*;
use bevy_egui::egui::epaint::MarginF32;

use super::SearchView;
use crate::app::render::{Board, View, view};
use crate::app::screen::{Phase, Screen};
use crate::explain::Study;
use crate::grid::{Corners, Grid, Link, Terrain, Tile};

/// About the room that the panels leave in a window of the usual size, in pixels.
const ROOM: Vec2 = Vec2::new(900.0, 560.0);
/// The room for a title and the rulers, in pixels.
const MARGIN: MarginF32 = MarginF32 { left: 28.0, top: 54.0, right: 14.0, bottom: 14.0 };

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.in_set(Phase::Mirror).run_if(in_state(Screen::Learn)));
}

/// Where the copies of a level lie on the board. Each is a *side*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spread {
    size: IVec2,
    /// From the first side to the second, or zero if there is only one.
    shift: IVec2,
}

impl Spread {
    pub(crate) fn of(study: &Study) -> Self {
        let size = IVec2::new(study.grid().width(), study.grid().height());
        let shift = Self::shift_for(study.grid()).filter(|_| study.trials().len() > 1);
        Self { size, shift: shift.unwrap_or_default() }
    }

    /// Beside or below, whichever shows them larger. Nothing if the board cannot hold two.
    pub(crate) fn shift_for(grid: &Grid) -> Option<IVec2> {
        let size = IVec2::new(grid.width(), grid.height());
        let beside = IVec2::new(size.x + size.x / 16 + 1, 0);
        let below = IVec2::new(0, size.y + size.y / 6 + 1);
        let fits = |shift: &IVec2| (size + shift).max_element() <= Grid::MAX_SIDE as i32;
        let zoom = |shift: &IVec2| (ROOM / (size + shift).as_vec2()).min_element();
        [beside, below].into_iter().filter(fits).max_by(|a, b| zoom(a).total_cmp(&zoom(b)))
    }

    pub(crate) fn sides(self) -> usize {
        if self.shift == IVec2::ZERO { 1 } else { 2 }
    }

    /// The points of the board that a side covers.
    pub(crate) fn area(self, side: usize) -> Rect {
        let corner = self.shift * side as i32;
        Rect::from_corners(corner.as_vec2(), (corner + self.size).as_vec2())
    }

    /// The board's tile for a tile of the level.
    pub(crate) fn place(self, side: usize, tile: Tile) -> Tile {
        tile.offset(self.shift.x * side as i32, self.shift.y * side as i32)
    }

    /// The side that a point of the board is on, and the point of the level that it shows.
    pub(crate) fn locate(self, point: Vec2) -> Option<(usize, Vec2)> {
        let side = (0..self.sides()).find(|&side| self.area(side).contains(point))?;
        Some((side, point - self.area(side).min))
    }

    /// Between the sides, the first one's edge runs on. It is painted over.
    fn board_for(self, level: &Grid) -> Result<Grid> {
        let size = (self.size + self.shift).as_usizevec2();
        let mut board = Grid::new(size.x, size.y, Terrain::Wall)?;
        for tile in board.tiles() {
            let second = tile.offset(-self.shift.x, -self.shift.y);
            let is_second = second.x >= -1 && second.y >= -1 && !level.contains(tile);
            board.set(tile, level.terrain(level.clamp(if is_second { second } else { tile })));
        }
        for (side, &link) in
            (0..self.sides()).flat_map(|side| level.links().iter().map(move |link| (side, link)))
        {
            let (from, to) = (self.place(side, link.from), self.place(side, link.to));
            board.add_link(Link { from, to, ..link })?;
        }
        Ok(board)
    }
}

fn lay_out(
    mut search: ResMut<SearchView>,
    mut board: ResMut<Board>,
    mut view: ResMut<View>,
) -> Result {
    // The board has one rule to draw corners by, and no path should be seen to cross a wall.
    let rules = search.study.trials().iter().map(|trial| trial.method().corners);
    let corners = rules.max_by_key(|rule| [false, true].map(|side| rule.allows(side, false)));
    let (corners, spread) = (corners.unwrap_or(Corners::Never), Spread::of(&search.study));
    if search.is_new || search.spread != spread {
        (search.is_new, search.spread) = (false, spread);
        board.show(&spread.board_for(search.study.grid())?, corners);
        view.frame_within(view::bounds(board.grid()), MARGIN);
    }
    board.set_corners(corners);
    Ok(())
}
