//! A unit's possible steps, best first. Prices are in the units of path cost.

use std::array;

use rand::RngExt;

use crate::{
    crowd::{Crowd, Unit, UnitId, claims::Spot, rejoin::Stretch},
    grid::{Size, Tile},
};

/// How many tiles of a route others clear when they step aside.
const LANE_LENGTH: usize = 4;
/// The price of a tile whose owner is walking on at least as fast.
const FOLLOWING: i64 = 1;
/// The price of a tile whose owner has to be waited for or asked to move: above a sidestep's 8.
const CONTESTED: i64 = 11;
/// The price of each unit that a diagonal step squeezes past. A step aside pays it twice.
const BRUSHING: i64 = 12;
/// The price of stepping aside past the asker, who has to wait for that.
const CROSSING: i64 = 15;
/// The price of each step that it would still take to leave a lane.
const IN_LANE: i64 = 24;
/// The same for the lane of a friend who has led the way out, and has to get by.
const IN_LEADERS_LANE: i64 = 200;

/// The spots that a unit is about to walk through.
pub(super) struct Lane {
    tiles: [Tile; LANE_LENGTH],
    size: Size,
}

impl Lane {
    pub fn of(unit: &Unit) -> Self {
        let (mut ahead, mut last) = (unit.route.ahead(), unit.claim);
        let tiles = array::from_fn(|_| {
            last = ahead.next().unwrap_or(last);
            last
        });
        Self { tiles, size: unit.size }
    }

    pub fn single(spot: Spot) -> Self {
        Self { tiles: [spot.tile; LANE_LENGTH], size: spot.size }
    }

    fn depth_of(&self, spot: Spot) -> i64 {
        let depths = self.tiles.map(|tile| spot.depth_in(Spot { tile, size: self.size }));
        depths.into_iter().fold(0, i32::max).into()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub tile: Tile,
    pub price: i64,
}

/// At most eight choices, which it yields cheapest first.
#[derive(Default)]
pub(super) struct Choices {
    choices: [Choice; 8],
    count: usize,
}

impl Choices {
    fn add(&mut self, tile: Tile, price: i64) {
        self.choices[self.count] = Choice { tile, price };
        self.count += 1;
    }
}

impl Iterator for Choices {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        let cheapest = (0..self.count).min_by_key(|&index| self.choices[index].price)?;
        self.count -= 1;
        self.choices.swap(cheapest, self.count);
        Some(self.choices[self.count])
    }
}

/// How much more a unit will pay to stop waiting. It grows by about a tile for each step lost.
pub(super) fn impatience(unit: &Unit) -> i64 {
    i64::from(unit.delays.waited) * 3 / 2
}

impl Crowd {
    /// The steps that take a unit nearer to its home.
    pub(super) fn steps_onwards(&self, unit: &Unit) -> Choices {
        let map = self.finders.map(unit.size);
        // From behind, or from beside an obstacle, the way back to a detour could lead through it.
        let keeps_detour = |tile: Tile| {
            !unit.route.is_detour()
                || unit.heading().dot(tile.centre() - unit.claim.centre()) > 0.0
                    && map.steps(tile).all(|way| self.obstacle_on(unit, tile.step(way)).is_none())
        };
        let mut choices = Choices::default();
        self.price_steps(unit, |tile, price, is_nearer| {
            if unit.route.next() == Some(tile) {
                choices.add(tile, self.price_of_others(unit, tile));
            } else if is_nearer && keeps_detour(tile) {
                // All keep right, so that oncoming units swerve apart and streams form lanes.
                let is_left = unit.heading().perp_dot(tile.centre() - unit.claim.centre()) < 0.0;
                choices.add(
                    tile,
                    price.max(0) + 1 + i64::from(is_left) + self.price_of_others(unit, tile),
                );
            }
        });
        choices
    }

    /// Every step, preferring those that leave `lane`.
    pub(super) fn steps_aside(
        &mut self,
        id: UnitId,
        lane: &Lane,
        asker: Option<UnitId>,
    ) -> Choices {
        let tie_breakers: [u8; 8] = self.rng.random();
        let unit = &self.units[id];
        let whim = unit.standing.setbacks.whim();
        let was_led_out = asker.is_some() && asker == unit.standing.led_by;
        let lane_price = if was_led_out { IN_LEADERS_LANE } else { IN_LANE };
        let mut choices = Choices::default();
        self.price_steps(unit, |tile, price, _| {
            let tie_breaker = i64::from(u32::from(tie_breakers[choices.count]) * whim / 256);
            let in_lane = lane.depth_of(unit.spot_on(tile)) * lane_price;
            let way = |to: Tile| to.centre() - unit.claim.centre();
            let crosses =
                asker.is_some_and(|asker| way(self.units[asker].claim).dot(way(tile)) > 0.0);
            let awkward = i64::from(crosses) * CROSSING + self.brushed_by(unit, tile) * BRUSHING;
            choices.add(
                tile,
                price + in_lane + awkward + self.price_of_others(unit, tile) + tie_breaker,
            );
        });
        choices
    }

    /// Reports each step, what it adds to the unit's walk, and whether it ends nearer to home.
    fn price_steps(&self, unit: &Unit, mut report: impl FnMut(Tile, i64, bool)) {
        let map = self.finders.map(unit.size);
        let stretch = Stretch::new(map, unit.claim, &unit.route);
        // Waiting is as much slower on heavy ground as walking is.
        let scale = i64::from(map.terrain_cost(unit.claim).unwrap_or(1));
        for tile in map.steps(unit.claim).map(|way| unit.claim.step(way)) {
            if let (Some(step), Some(rest)) =
                (map.step_cost(unit.claim, tile), stretch.cost_from(tile))
            {
                let added = (step + rest).0 as i64 - stretch.cost().0 as i64;
                report(tile, added / scale, rest < stretch.cost());
            }
        }
    }

    /// Whether no other unit would slow a step to `tile`.
    pub(super) fn is_plain_sailing(&self, unit: &Unit, tile: Tile) -> bool {
        self.is_free(unit, tile) && self.price_of_others(unit, tile) == 0
    }

    /// How many of the two tiles beside a diagonal step hold a body that would slow it.
    fn brushed_by(&self, unit: &Unit, tile: Tile) -> i64 {
        let (dx, dy) = (tile.x - unit.claim.x, tile.y - unit.claim.y);
        let is_claimed = |side| self.owners(unit, side).any(|owner| !owner.is_abreast_of(unit));
        let sides = [unit.claim.offset(dx, 0), unit.claim.offset(0, dy)];
        sides.into_iter().filter(|&side| dx != 0 && dy != 0 && is_claimed(side)).count() as i64
    }

    fn price_of_others(&self, unit: &Unit, tile: Tile) -> i64 {
        let price = |owner: &Unit| if owner.leads(unit, tile) { FOLLOWING } else { CONTESTED };
        let beyond = tile.offset(tile.x - unit.claim.x, tile.y - unit.claim.y);
        // A body lags a tile behind its claim, so overtaking has to begin that much sooner.
        let dawdles = |owner: &&Unit| owner.speed < unit.speed && !owner.route.is_empty();
        let owners = self.owners(unit, tile).chain(self.owners(unit, beyond).filter(dawdles));
        owners.map(price).max().unwrap_or(0) + self.brushed_by(unit, tile) * BRUSHING
    }

    fn owners(&self, unit: &Unit, tile: Tile) -> impl Iterator<Item = &Unit> {
        self.claims.others_on(unit.spot_on(tile), unit.id).map(|id| &self.units[id])
    }
}

impl Unit {
    /// Whether it will keep ahead of `other`, who steps to `tile`.
    fn leads(&self, other: &Self, tile: Tile) -> bool {
        self.heading().dot(tile.centre() - other.claim.centre()) > 0.0
            && self.speed >= other.speed
            && !self.delays.is_held_up()
    }

    /// Whether both walk parallel lines in one group, and so make room for each other as they go.
    fn is_abreast_of(&self, other: &Self) -> bool {
        let ahead = |unit: &Self| unit.home.centre() - unit.claim.centre();
        self.is_in_group_with(other)
            && !self.route.is_empty()
            && self.delays.is_unhindered()
            && other.delays.is_unhindered()
            && ahead(self).abs_diff_eq(ahead(other), 1.0)
    }
}
