//! Links, shapes and sides as files hold them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    grid::{Cost, Grid, Link, Terrain, Tile},
    level::{
        fixtures::Shape,
        outline::Outline,
        sides::{Side, Sides},
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LinkEntry {
    from: Tile,
    to: Tile,
    #[serde(default = "one_step")]
    cost: Cost,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    one_way: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    on_touch: bool,
}

fn one_step() -> Cost {
    Cost::STRAIGHT
}

impl LinkEntry {
    pub(super) fn new(Link { from, to, cost, two_way }: Link, on_touch: bool) -> Self {
        Self { from, to, cost, one_way: !two_way, on_touch }
    }

    pub(super) fn link(self) -> Link {
        Link { from: self.from, to: self.to, cost: self.cost, two_way: !self.one_way }
    }

    /// The ends at which it fires on touch.
    pub(super) fn triggers(self) -> impl Iterator<Item = Tile> {
        let ends = [
            self.on_touch.then_some(self.from),
            (self.on_touch && !self.one_way).then_some(self.to),
        ];
        ends.into_iter().flatten()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ShapeEntry {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    polygon: Vec<[f32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<[f32; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    water: bool,
}

impl From<&Shape> for ShapeEntry {
    fn from(Shape { outline, terrain }: &Shape) -> Self {
        let points = outline.corners.iter().map(Vec2::to_array).collect();
        let (polygon, line) = if outline.is_closed { (points, vec![]) } else { (vec![], points) };
        Self { polygon, line, water: *terrain == Terrain::Water }
    }
}

impl ShapeEntry {
    pub(super) fn shape(&self) -> Result<Shape, &'static str> {
        let (points, is_closed) = match (self.polygon.len(), self.line.len()) {
            (2.., 0) => (&self.polygon, true),
            (0, 2..) => (&self.line, false),
            _ => return Err("a shape is a `polygon` or a `line`, of two points or more"),
        };
        let outline = Outline { corners: points.iter().map(|&it| it.into()).collect(), is_closed };
        let terrain = if self.water { Terrain::Water } else { Terrain::Wall };
        let shape = Some(Shape { outline, terrain }).filter(|shape| shape.outline.is_finite());
        shape.ok_or("a shape has a place that is no number")
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SidesEntry {
    pub at: Tile,
    #[serde(skip_serializing_if = "Option::is_none")]
    enter_from: Option<Vec<Side>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit_from: Option<Vec<Side>>,
}

impl SidesEntry {
    pub(super) fn new(at: Tile, sides: Sides) -> Self {
        let list = |allowed: [bool; 4]| {
            let list = Side::ALL.into_iter().filter(|&side| allowed[side as usize]);
            allowed.contains(&false).then(|| list.collect())
        };
        Self { at, enter_from: list(sides.enter), exit_from: list(sides.exit) }
    }

    pub(super) fn sides(&self) -> Sides {
        let allowed = |list: &Option<Vec<Side>>| {
            Side::ALL.map(|side| list.as_ref().is_none_or(|list| list.contains(&side)))
        };
        Sides { enter: allowed(&self.enter_from), exit: allowed(&self.exit_from) }
    }
}

/// The number of tiles in `[x, y, width, height]`, if that is a box on the map.
pub(super) fn area_of([x, y, width, height]: [i32; 4], grid: &Grid) -> Result<u64, String> {
    if width < 1 || height < 1 {
        return Err("a box is [x, y, width, height], of one tile or more".into());
    }
    let last = Tile::new(x.saturating_add(width - 1), y.saturating_add(height - 1));
    grid.require(Tile::new(x, y)).and(grid.require(last)).map_err(|error| error.to_string())?;
    Ok((width * height) as u64)
}
