//! Watches a crowd from outside, by geometry alone: it shares no code with what it judges.

use footwork::{
    crowd::{Crowd, TICK_SECONDS, TICKS_PER_SECOND, Unit, UnitState},
    grid::{Corners, Tile},
};
use glam::Vec2;

const ROUNDING: f32 = 0.002;

/// Ticks once, and asserts that nobody overlaps, enters a wall or outruns its speed.
#[track_caller]
pub fn tick(crowd: &mut Crowd) {
    let pushed: Vec<_> = crowd.units().filter(|unit| unit.is_pushed()).map(Unit::id).collect();
    crowd.tick();
    let units: Vec<_> = crowd.units().collect();
    for (index, unit) in units.iter().enumerate() {
        let stride = unit.position().distance(unit.previous_position());
        let may_fly = pushed.contains(&unit.id());
        assert!(may_fly || stride <= unit.speed() * TICK_SECONDS + ROUNDING, "too fast: {unit:?}");
        assert!(!is_in_wall(crowd, unit), "in a wall: {unit:?}\n{}", picture(crowd));
        let is_solid = |unit: &Unit| !unit.spec().passes_through;
        for other in units[..index].iter().filter(|other| is_solid(unit) && is_solid(other)) {
            let gap = unit.position().distance(other.position()) - radius(unit) - radius(other);
            assert!(gap > -ROUNDING, "overlap: {unit:?} and {other:?}\n{}", picture(crowd));
        }
    }
}

/// Ticks for some seconds.
#[track_caller]
pub fn run(crowd: &mut Crowd, seconds: f32) {
    for _ in 0..(seconds * TICKS_PER_SECOND as f32).round() as u32 {
        tick(crowd);
    }
}

/// Ticks until all are at rest, which must be within `limit` seconds. Gives the seconds taken.
#[track_caller]
pub fn settle(crowd: &mut Crowd, limit: f32) -> f32 {
    settle_watching(crowd, limit, |_| {})
}

/// Like [`settle`], and calls `watch` after each tick.
#[track_caller]
pub fn settle_watching(crowd: &mut Crowd, limit: f32, mut watch: impl FnMut(&Crowd)) -> f32 {
    let began = crowd.ticks();
    loop {
        tick(crowd);
        watch(crowd);
        let seconds = (crowd.ticks() - began) as f32 * TICK_SECONDS;
        if crowd.is_at_rest() {
            return seconds;
        }
        assert!(seconds < limit, "not at rest after {limit} s:\n{}", picture(crowd));
    }
}

/// Asserts that every unit with a goal has arrived.
#[track_caller]
pub fn assert_all_arrived(crowd: &Crowd) {
    for unit in crowd.units().filter(|unit| unit.goal().is_some()) {
        assert_eq!(unit.state(), UnitState::Arrived, "{unit:?}\n{}", picture(crowd));
    }
}

/// The level, with `o` for units that are done and a letter for each other.
pub fn picture(crowd: &Crowd) -> String {
    let symbol = |tile| match crowd.unit_on(tile).and_then(|id| crowd.unit(id)) {
        Some(unit) if matches!(unit.state(), UnitState::Arrived | UnitState::Idle) => 'o',
        Some(unit) => char::from(b'A' + (unit.id().index() % 26) as u8),
        None => crowd.grid().terrain(tile).symbol().unwrap_or('?'),
    };
    let row = |y| (0..crowd.grid().width()).map(|x| symbol(Tile::new(x, y))).collect::<String>();
    (0..crowd.grid().height()).map(row).collect::<Vec<_>>().join("\n")
}

fn radius(unit: &Unit) -> f32 {
    unit.size().side() as f32 / 2.0 - 0.15
}

fn is_in_wall(crowd: &Crowd, unit: &Unit) -> bool {
    let is_chamfered = matches!(crowd.corners(), Corners::OneWall | Corners::Always);
    let (centre, reach) = (unit.position(), unit.size().side());
    let around = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dx, dy)));
    let around = around.map(|(dx, dy)| Tile::under(centre).offset(dx, dy));
    around.filter(|&tile| unit.spec().costs.at(crowd.grid(), tile).is_none()).any(|wall| {
        let offset = (centre - wall.centre()).abs();
        if is_chamfered {
            // With every corner cut off, a wall is at least the diamond between its sides' middles.
            let along = ((offset.x - offset.y + 0.5) / 2.0).clamp(0.0, 0.5);
            offset.element_sum() < 0.5
                || offset.distance(Vec2::new(along, 0.5 - along)) < radius(unit) - ROUNDING
        } else {
            (offset - 0.5).max(Vec2::ZERO).length() < radius(unit) - ROUNDING
        }
    })
}
