//! Keeps discs apart, without ever leaving them stuck.
//!
//! Each body has a *stride*: a straight line from where it is to the centre of a tile. Bodies have
//! ranks, and for any two the earlier could finish its stride while the later stood still, after
//! which the later could finish too. A change that would break this is refused. So nobody overlaps,
//! and since the earliest body never waits, neither can a ring of them.

use std::iter;

use glam::Vec2;

use super::{UnitId, claims::Spot};
use crate::grid::{Grid, Size, Tile};

/// The longest stride, in tiles: a diagonal step, begun a little early.
pub(super) const LONGEST_STRIDE: f32 = 2.45;
/// The side of the squares in which bodies are filed, in tiles.
const CELL: i32 = 2;
/// How far short of touching a body stops, so that rounding cannot make it touch.
const MARGIN: f32 = 0.003;

#[derive(Clone, Copy, Debug)]
struct Body {
    position: Vec2,
    end: Vec2,
    radius: f32,
    /// Fractional, so that a body can be ranked between two others.
    rank: f64,
    next_in_cell: Option<UnitId>,
}

impl Body {
    fn middle(&self) -> Vec2 {
        self.position.midpoint(self.end)
    }

    fn stride_passes_within(&self, distance: f32, point: Vec2) -> bool {
        let (stride, offset) = (self.end - self.position, point - self.position);
        let share = offset.dot(stride) / stride.length_squared().max(f32::MIN_POSITIVE);
        (offset - stride * share.clamp(0.0, 1.0)).length_squared() < distance * distance
    }

    fn can_go_before(&self, later: &Self) -> bool {
        let apart = self.radius + later.radius;
        (self.end - later.end).abs().max_element() > apart
            && !self.stride_passes_within(apart, later.position)
            && !later.stride_passes_within(apart, self.end)
    }
}

/// Every unit's body, filed by the middle of its stride.
pub(super) struct Bodies {
    bodies: Vec<Body>,
    first_in_cell: Vec<Option<UnitId>>,
    /// The bottom-right cell.
    last_cell: Tile,
    largest_radius: f32,
}

impl Bodies {
    pub fn new(grid: &Grid) -> Self {
        let last_cell = Tile::new(grid.width() / CELL, grid.height() / CELL);
        let first_in_cell = vec![None; ((last_cell.x + 1) * (last_cell.y + 1)) as usize];
        Self { bodies: Vec::new(), first_in_cell, last_cell, largest_radius: Size::ONE.radius() }
    }

    pub fn insert(&mut self, id: UnitId, spot: Spot) {
        let body = standing_on(spot);
        self.largest_radius = self.largest_radius.max(body.radius);
        self.bodies.resize(self.bodies.len().max(id.index() + 1), body);
        self.file(id, body);
    }

    /// Puts the earliest bodies first, so that those behind find their room in the same round.
    pub fn sort(&self, ids: &mut [UnitId]) {
        let rank = |id: &UnitId| self.bodies[id.index()].rank;
        ids.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
    }

    pub fn remove(&mut self, id: UnitId) {
        let Body { next_in_cell, .. } = self.bodies[id.index()];
        let cell = self.cell_of(&self.bodies[id.index()]);
        let previous = self.in_cell(cell).find(|(_, body)| body.next_in_cell == Some(id));
        match previous.map(|(previous, _)| previous) {
            Some(previous) => self.bodies[previous.index()].next_in_cell = next_in_cell,
            None => self.first_in_cell[cell] = next_in_cell,
        }
    }

    /// Whether a body could appear on `spot` without being in any stride but that of `except`.
    pub fn has_room(&self, spot: Spot, except: Option<UnitId>) -> bool {
        let body = standing_on(spot);
        self.all_near(body, |id, other| Some(id) == except || other.can_go_before(&body))
    }

    /// The units whose strides may come near `spot`.
    pub fn around(&self, spot: Spot) -> Vec<UnitId> {
        let square = Body { radius: spot.size.side() as f32, ..standing_on(spot) };
        let mut ids = Vec::new();
        self.all_near(square, |id, _| {
            ids.push(id);
            true
        });
        ids
    }

    /// Gives a body a new stride, if some rank lets it and all its neighbours finish.
    pub fn try_stride(&mut self, id: UnitId, position: Vec2, end: Vec2) -> bool {
        let mut body = Body { position, end, ..self.bodies[id.index()] };
        let (mut after, mut before) = (f64::NEG_INFINITY, f64::INFINITY);
        let has_an_order = self.all_near(body, |other_id, other| {
            if other_id == id {
                return true;
            }
            match (other.can_go_before(&body), body.can_go_before(other)) {
                (true, true) => {}
                (true, false) => after = after.max(other.rank),
                (false, true) => before = before.min(other.rank),
                (false, false) => return false,
            }
            true
        });
        if after < 0.0 && 0.0 < before {
            // Equal ranks move in the order of their ids, which is kind to the cache.
            body.rank = 0.0;
        } else if body.rank <= after {
            body.rank = (after + 1.0).min(after.midpoint(before));
        } else if body.rank >= before {
            body.rank = (before - 1.0).max(after.midpoint(before));
        }
        let fits = has_an_order && after < body.rank && body.rank < before;
        if fits {
            self.update(id, body);
        }
        fits
    }

    /// Moves a body towards `wanted`, a point of its stride, as far as earlier strides allow.
    pub fn advance(&mut self, id: UnitId, wanted: Vec2) -> Vec2 {
        let body = self.bodies[id.index()];
        let mut position = wanted;
        while position != body.position {
            let is_clear =
                self.all_near(Body { position, end: position, ..body }, |other_id, other| {
                    let apart = body.radius + other.radius + MARGIN;
                    let blocks = |point| other.stride_passes_within(apart, point);
                    let is_earlier = (other.rank, other_id) < (body.rank, id);
                    let is_in_the_way =
                        is_earlier && other.position != other.end && blocks(position);
                    if is_in_the_way {
                        position = last_point_before(body.position, position, blocks);
                    }
                    !is_in_the_way
                });
            if is_clear {
                break;
            }
        }
        self.update(id, Body { position, ..body });
        position
    }

    fn update(&mut self, id: UnitId, body: Body) {
        if self.cell_of(&body) == self.cell_of(&self.bodies[id.index()]) {
            self.bodies[id.index()] = body;
        } else {
            self.remove(id);
            self.file(id, body);
        }
    }

    fn file(&mut self, id: UnitId, body: Body) {
        let cell = self.cell_of(&body);
        let next_in_cell = self.first_in_cell[cell].replace(id);
        self.bodies[id.index()] = Body { next_in_cell, ..body };
    }

    /// Whether `accept` holds for each body whose stride may come within touch of this one's.
    ///
    /// This is the hottest loop of a tick, and an iterator over it takes twice as long.
    fn all_near(&self, body: Body, mut accept: impl FnMut(UnitId, &Body) -> bool) -> bool {
        let extent = |body: &Body| (body.end - body.position).abs() / 2.0 + body.radius + MARGIN;
        let (middle, own_extent) = (body.middle(), extent(&body));
        let reach = own_extent + self.largest_radius + LONGEST_STRIDE / 2.0;
        let (min, max) = (self.cell_at(middle - reach), self.cell_at(middle + reach));
        for y in min.y..max.y + 1 {
            let row = self.index(Tile::new(min.x, y))..self.index(Tile::new(max.x, y)) + 1;
            for &(mut next) in &self.first_in_cell[row] {
                while let Some(id) = next {
                    let other = &self.bodies[id.index()];
                    let gap = (other.middle() - middle).abs() - own_extent - extent(other);
                    if gap.x.max(gap.y) <= 0.0 && !accept(id, other) {
                        return false;
                    }
                    next = other.next_in_cell;
                }
            }
        }
        true
    }

    fn in_cell(&self, cell: usize) -> impl Iterator<Item = (UnitId, &Body)> {
        let with_body = |id: Option<UnitId>| id.map(|id| (id, &self.bodies[id.index()]));
        iter::successors(with_body(self.first_in_cell[cell]), move |(_, body)| {
            with_body(body.next_in_cell)
        })
    }

    fn cell_of(&self, body: &Body) -> usize {
        self.index(self.cell_at(body.middle()))
    }

    fn cell_at(&self, point: Vec2) -> Tile {
        let along = |coordinate: f32, last: i32| (coordinate as i32 / CELL).clamp(0, last);
        Tile::new(along(point.x, self.last_cell.x), along(point.y, self.last_cell.y))
    }

    fn index(&self, cell: Tile) -> usize {
        (cell.y * (self.last_cell.x + 1) + cell.x) as usize
    }
}

fn standing_on(spot: Spot) -> Body {
    let centre = spot.centre();
    Body {
        position: centre,
        end: centre,
        radius: spot.size.radius(),
        rank: 0.0,
        next_in_cell: None,
    }
}

/// Bisects between a point that is allowed and one that is not.
fn last_point_before(mut good: Vec2, mut bad: Vec2, blocks: impl Fn(Vec2) -> bool) -> Vec2 {
    for _ in 0..5 {
        let middle = good.midpoint(bad);
        *(if blocks(middle) { &mut bad } else { &mut good }) = middle;
    }
    good
}
