//! The units' discs, filed by where they are.

use std::ops::{Index, IndexMut};

use glam::{DVec2, Vec2};

use super::{Limit, MARGIN, TINY, walls::RADIUS};
use crate::{
    crowd::{UnitId, table::Table},
    grid::Grid,
};

const NOBODY: u16 = u16::MAX;

/// What a unit's neighbours see of it. They look often, so it is small and apart from the rest.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub id: UnitId,
    pub centre: DVec2,
    pub radius: f32,
    /// How it last moved, in tiles a second.
    pub velocity: Vec2,
    /// How it would move if nobody were in its way.
    pub intent: Vec2,
    pub queue: Queue,
    /// The row of another.
    next_in_cell: u16,
    is_filed: bool,
}

/// What a unit tells those behind it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Queue {
    /// Whom it waits for.
    pub leader: Option<UnitId>,
    /// How many stand between it and the head of its queue.
    pub place: u8,
}

impl Body {
    pub fn new(id: UnitId, centre: DVec2, radius: f32) -> Self {
        let (velocity, intent) = (Vec2::ZERO, Vec2::ZERO);
        Self {
            id,
            centre,
            radius,
            velocity,
            intent,
            queue: Queue::default(),
            next_in_cell: NOBODY,
            is_filed: false,
        }
    }

    /// Whether others must keep clear of it.
    pub fn is_solid(&self) -> bool {
        self.is_filed
    }

    /// The least distance between its centre and that of a disc of `radius`.
    #[inline]
    pub fn spacing(&self, radius: f32) -> f64 {
        f64::from(self.radius + radius) + MARGIN
    }

    /// Whether a disc is nearer than that.
    #[inline]
    pub fn touches(&self, centre: DVec2, radius: f32) -> bool {
        let spacing = self.spacing(radius) - TINY;
        self.centre.distance_squared(centre) < spacing * spacing
    }

    /// The limit that it sets to the next move of a disc.
    #[inline]
    pub fn limit(&self, centre: DVec2, radius: f32) -> Limit {
        let (normal, distance) = (centre - self.centre).normalize_and_length();
        Limit { normal, gap: distance - self.spacing(radius) }
    }
}

/// Squares of the level, each with a list of the bodies whose centres are in it.
#[derive(Clone, Debug)]
struct Cells {
    per_tile: f64,
    columns: usize,
    rows: usize,
    firsts: Vec<u16>,
    /// Of any body ever filed here.
    largest_radius: f64,
}

impl Cells {
    fn both(grid: &Grid) -> [Self; 2] {
        [Self::new(grid, 2), Self::new(grid, 8)]
    }

    fn new(grid: &Grid, side: i32) -> Self {
        let [columns, rows] = [grid.width(), grid.height()].map(|it| (it / side + 1) as usize);
        let firsts = vec![NOBODY; columns * rows];
        Self { per_tile: 1.0 / f64::from(side), columns, rows, firsts, largest_radius: 0.0 }
    }

    #[inline]
    fn column_and_row(&self, point: DVec2) -> (usize, usize) {
        let along = |at: f64, count: usize| ((at * self.per_tile) as u32 as usize).min(count - 1);
        (along(point.x, self.columns), along(point.y, self.rows))
    }

    #[inline]
    fn index(&self, point: DVec2) -> usize {
        let (column, row) = self.column_and_row(point);
        row * self.columns + column
    }
}

/// Every unit's body. One that passes through others is not filed, so nobody finds it.
#[derive(Clone, Debug)]
pub struct Bodies {
    table: Table<Body>,
    /// For size one, and for larger sizes: one giant must not make everybody look far around.
    cells: [Cells; 2],
}

impl Bodies {
    pub fn new(grid: &Grid) -> Self {
        Self { table: Table::default(), cells: Cells::both(grid) }
    }

    /// Takes everybody off the level, and makes it that of `grid`.
    pub fn clear(&mut self, grid: &Grid) {
        self.cells = Cells::both(grid);
        self.table.rows.iter_mut().for_each(|body| body.is_filed = false);
    }

    pub fn insert(&mut self, body: Body, is_solid: bool) {
        self.table.set(body.id, body);
        if is_solid {
            self.file(self.table.row(body.id));
        }
    }

    pub fn remove(&mut self, id: UnitId) {
        if !std::mem::take(&mut self[id].is_filed) {
            return;
        }
        let (body, row) = (self[id], self.table.row(id));
        let cells = &mut self.cells[layer(&body)];
        let cell = cells.index(body.centre);
        let mut link = &mut cells.firsts[cell];
        while usize::from(*link) != row {
            let next = usize::from(*link);
            link = &mut self.table.rows[next].next_in_cell;
        }
        *link = body.next_in_cell;
    }

    /// A unit's body, which stays where it was if the unit has just been removed.
    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Body> {
        self.table.get(id.index()).filter(|body| body.id == id)
    }

    /// In the rows of their units. A body's centre is for [`move_to`](Self::move_to) to change.
    pub fn rows_mut(&mut self) -> &mut [Body] {
        &mut self.table.rows
    }

    pub fn arrange(&mut self, indices: impl Iterator<Item = usize>) {
        for body in self.table.rows.iter().filter(|body| body.is_filed) {
            let cells = &mut self.cells[layer(body)];
            let cell = cells.index(body.centre);
            cells.firsts[cell] = NOBODY;
        }
        self.table.arrange(indices);
        for row in 0..self.table.rows.len() {
            if self.table.rows[row].is_filed {
                self.file(row);
            }
        }
    }

    #[inline]
    pub fn move_to(&mut self, id: UnitId, centre: DVec2) {
        let body = &self[id];
        let cells = &self.cells[layer(body)];
        if body.is_filed && cells.index(body.centre) != cells.index(centre) {
            self.remove(id);
            self[id].centre = centre;
            self.file(self.table.row(id));
        }
        self[id].centre = centre;
    }

    fn file(&mut self, row: usize) {
        let body = &mut self.table.rows[row];
        let cells = &mut self.cells[layer(body)];
        let cell = cells.index(body.centre);
        cells.largest_radius = cells.largest_radius.max(body.radius.into());
        body.next_in_cell = std::mem::replace(&mut cells.firsts[cell], row as u16);
        body.is_filed = true;
    }

    /// Visits each body that a disc of `radius` at `centre` would touch, and some others near it.
    ///
    /// This is the hottest loop of a tick, and an iterator over it takes twice as long.
    #[inline(always)]
    pub fn near(&self, centre: DVec2, radius: f32, mut visit: impl FnMut(&Body)) {
        for cells in self.cells.iter().filter(|cells| cells.largest_radius > 0.0) {
            let reach = f64::from(radius) + cells.largest_radius + MARGIN;
            let (left, top) = cells.column_and_row(centre - reach);
            let (right, bottom) = cells.column_and_row(centre + reach);
            for row in (top..bottom + 1).map(|row| row * cells.columns) {
                for &(mut next) in &cells.firsts[row + left..row + right + 1] {
                    while let Some(body) = self.table.rows.get(usize::from(next)) {
                        visit(body);
                        next = body.next_in_cell;
                    }
                }
            }
        }
    }

    /// Visits each body that the disc would touch.
    #[inline(always)]
    pub fn touching(&self, centre: DVec2, radius: f32, mut visit: impl FnMut(&Body)) {
        self.near(centre, radius, |body| {
            if body.touches(centre, radius) {
                visit(body);
            }
        });
    }

    /// The first of those bodies that passes `test`.
    #[inline]
    pub fn find(&self, centre: DVec2, radius: f32, test: impl Fn(&Body) -> bool) -> Option<UnitId> {
        let mut found = None;
        self.touching(centre, radius, |body| {
            if found.is_none() && test(body) {
                found = Some(body.id);
            }
        });
        found
    }
}

fn layer(body: &Body) -> usize {
    usize::from(f64::from(body.radius) > 2.0 * RADIUS)
}

impl Index<UnitId> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, id: UnitId) -> &Body {
        &self.table[id]
    }
}

impl IndexMut<UnitId> for Bodies {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut Body {
        &mut self.table[id]
    }
}
