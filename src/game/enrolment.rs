//! Pairs each walker with a unit of the crowd, and keeps the two together.

use bevy::prelude::*;

use super::{
    Ground, NoRoom, PathRequest, WalkEnded, WalkKind, WalkMotion, WalkOutcome, WalkPath, WalkUnit,
    Walker,
};
use crate::{
    crowd::{Order, TICKS_PER_SECOND, UnitId, UnitSpec},
    grid::Tile,
};

/// What a walker must remember when its unit is gone.
#[derive(Component, Default)]
pub(super) struct Job {
    pub orders: Vec<Order>,
    /// Whom they have it follow: on another ground, that is another unit.
    leader: Option<Entity>,
    /// Where the plugin left its `Transform`.
    shown: Option<Vec2>,
    /// The goal and the outcome of its last [`WalkEnded`].
    pub reported: Option<(Option<Tile>, WalkOutcome)>,
    /// Whether the entity was made for a unit, rather than the other way round.
    is_the_crowds: bool,
}

type Unpaired = (WalkUnit, WalkMotion, NoRoom);

/// Pairs up walkers and units, and takes away those whose other half is gone.
pub(super) fn enrol(
    mut commands: Commands,
    mut ground: If<ResMut<Ground>>,
    mut walkers: Query<(
        Entity,
        (Ref<Walker>, Option<&WalkKind>),
        &Transform,
        &mut Job,
        Option<&WalkUnit>,
        Option<&NoRoom>,
    )>,
    mut ended: MessageWriter<WalkEnded>,
) {
    let Ground { crowd, walkers: pairs, .. } = &mut **ground;
    for pair in pairs.iter_mut() {
        let is_over =
            |&mut (unit, walker): &mut _| !walkers.contains(walker) || crowd.unit(unit).is_none();
        if let Some((unit, walker)) = pair.take_if(is_over) {
            crowd.remove(unit);
            commands.entity(walker).try_remove::<(Unpaired, PathRequest, WalkPath)>();
        }
    }
    give_entities(&mut commands, &mut ground);
    let mut newcomers = Vec::new();
    for (walker, (numbers, kind), transform, mut job, unit, no_room) in &mut walkers {
        let now = ground.crowd.ticks();
        if let Some(&WalkUnit(unit)) = unit.filter(|unit| ground.walker_of(unit.0) == Some(walker))
        {
            if numbers.is_changed() && !numbers.is_added() {
                ground.crowd.set_speed(unit, numbers.speed);
            }
        } else if job.is_the_crowds {
            commands.entity(walker).try_despawn();
        } else if no_room.is_none_or(|it| now.wrapping_sub(it.tried_at) >= TICKS_PER_SECOND.into())
        {
            let mut entity = commands.entity(walker);
            entity.remove::<Unpaired>();
            job.shown = None;
            match give_unit(&mut ground, &numbers, kind.copied().unwrap_or_default(), transform) {
                Some(unit) => {
                    entity.insert(ground.pair(unit, walker));
                    newcomers.push((unit, job.orders.clone(), job.leader));
                }
                None => {
                    entity.insert(NoRoom { tried_at: now });
                    let outcome = WalkOutcome::NoRoom;
                    ended.write_batch(no_room.is_none().then_some(WalkEnded { walker, outcome }));
                }
            }
        }
    }
    for (unit, orders, leader) in newcomers {
        let pair =
            leader.and_then(|leader| ground.walkers.iter().flatten().find(|it| it.1 == leader));
        let leader = leader.map(|_| pair.map(|pair| pair.0));
        for order in orders {
            let order = match (order, leader) {
                (Order::Follow { within, .. }, Some(Some(target))) => {
                    Order::Follow { target, within }
                }
                (Order::Follow { .. }, Some(None)) => Order::Stop,
                _ => order,
            };
            ground.crowd.order(&[unit], order);
        }
    }
}

fn give_entities(commands: &mut Commands, ground: &mut Ground) {
    let new = ground.crowd.units().filter(|unit| ground.walker_of(unit.id()).is_none());
    for (unit, spec) in new.map(|unit| (unit.id(), unit.spec())).collect::<Vec<_>>() {
        let UnitSpec { speed, size, team, costs, passes_through, .. } = spec;
        let parts = (Walker { speed, size, team }, WalkKind { costs, passes_through });
        let mut entity = commands.spawn((parts, Job { is_the_crowds: true, ..default() }));
        entity.insert(ground.pair(unit, entity.id()));
    }
}

fn give_unit(
    ground: &mut Ground,
    walker: &Walker,
    kind: WalkKind,
    transform: &Transform,
) -> Option<UnitId> {
    let (Walker { speed, size, team }, WalkKind { costs, passes_through }) = (*walker, kind);
    let wanted = size.tile_at(ground.to_point(transform.translation.truncate()));
    let spec = UnitSpec { size, team, costs, passes_through, ..UnitSpec::at(wanted) };
    let at = ground.crowd.free_tiles_for(spec, 1).pop()?;
    let unit = ground.crowd.spawn(UnitSpec { at, ..spec }).ok()?;
    ground.crowd.set_speed(unit, speed);
    Some(unit)
}

/// Moves each unit whose `Transform` the game has set.
pub(super) fn teleport(
    mut ground: If<ResMut<Ground>>,
    mut walkers: Query<(&WalkUnit, &Transform, &mut WalkMotion, &mut Job)>,
) {
    for (unit, transform, mut motion, mut job) in &mut walkers {
        let place = transform.translation.truncate();
        if let Some(shown) = job.shown.as_mut().filter(|shown| **shown != place) {
            *shown = place;
            let wanted = ground.to_point(place);
            if let Some(point) = ground.crowd.teleport(**unit, wanted) {
                *motion = ground.motion(point, Vec2::ZERO);
            }
        }
    }
}

/// A ground may be replaced at any moment, and takes its crowd's orders with it.
pub(super) fn remember(
    ground: If<Res<Ground>>,
    mut walkers: Query<(&WalkUnit, &Transform, &mut Job)>,
) {
    for (unit, transform, mut job) in &mut walkers {
        job.shown = Some(transform.translation.truncate());
        let Some(unit) = ground.crowd.unit(**unit).filter(|_| !job.is_the_crowds) else { continue };
        job.orders.clear();
        job.leader = match unit.orders().next() {
            Some(Order::Follow { target, .. }) => ground.walker_of(target),
            _ => None,
        };
        if job.leader.is_some() || job.reported != Some((unit.goal(), WalkOutcome::Arrived)) {
            job.orders.extend(unit.orders());
        }
    }
}
