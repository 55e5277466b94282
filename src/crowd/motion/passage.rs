//! At the mouth of a passage, a unit lets out those who are coming the other way.

use glam::Vec2;

use crate::crowd::{
    Unit,
    planning::route::HORIZON,
    space::{Body, inset, middle, walls},
    unit::Duty,
    world::World,
};

/// Whether a unit is about to enter a passage in which somebody is coming towards it.
pub fn is_oncoming(world: &World, unit: &Unit) -> bool {
    let (map, route) = (&world.maps[unit.map], &unit.route);
    let is_narrow = |tile| walls::is_narrow(map, tile);
    if is_narrow(route.at)
        || !is_narrow(route.tile(route.len().min(1)))
        || unit.refuge.is_some()
        || unit.patience.is_exhausted()
    {
        return false;
    }
    let passage = route.ahead().take(HORIZON).take_while(|it| is_narrow(it.tile()));
    passage.filter_map(|step| Some((step.tile(), step.way()?))).any(|(tile, way)| {
        let (dx, dy) = way.offset();
        let comes = |body: &Body| {
            body.intent.dot(Vec2::new(dx as f32, dy as f32)) < 0.0 && {
                let other = &world.units[body.id];
                other.duty == Duty::Travel
                    && !other.patience.has_given_up()
                    && (walls::is_narrow(&world.maps[other.map], other.route.at)
                        || other.size < unit.size)
            }
        };
        let centre = middle(tile) + inset(unit.size);
        world.bodies.find(centre, unit.size.radius(), comes).is_some()
    })
}
