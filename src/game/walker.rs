//! Walkers, and how each is paired with a unit of the crowd.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ground, PathRequest, WalkEnded, WalkMotion, WalkOutcome, WalkPath, WalkState};
use crate::{
    crowd::{Order, TICKS_PER_SECOND, Team, UnitId, UnitSpec},
    grid::{Size, Tile},
};

/// An entity that walks. It begins on the free tile nearest to its `Transform`, whose x and y the
/// plugin sets from then on; so it should have no parent that is moved.
///
/// A unit that is spawned in [the ground's crowd](Ground::crowd_mut) gets such an entity, which
/// goes when the unit does.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[require(Transform, WalkState, Job)]
#[reflect(Component, Default)]
pub struct Walker {
    /// Tiles per second on plain ground. It may be changed at any time.
    pub speed: f32,
    /// How much room it needs. Read once.
    pub size: Size,
    /// Walkers make way only for their own team. Read once.
    pub team: Team,
}

impl Default for Walker {
    fn default() -> Self {
        Self { speed: UnitSpec::SPEED, size: Size::ONE, team: Team::default() }
    }
}

/// A [`Walker`]'s unit in the crowd, for as long as it has one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deref)]
pub struct WalkUnit(pub(super) UnitId);

/// Marks a [`Walker`] that the ground has no room for. It keeps its orders, and tries again once a
/// second.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoRoom {
    tried_at: u64,
}

/// What a walker must remember when its unit is gone.
#[derive(Component, Default)]
pub(super) struct Job {
    pub orders: Vec<Order>,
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
        Ref<Walker>,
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
    for (walker, numbers, transform, mut job, unit, no_room) in &mut walkers {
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
            match give_unit(&mut ground, &numbers, transform, &mut job) {
                Some(unit) => _ = entity.insert(ground.pair(unit, walker)),
                None => {
                    entity.insert(NoRoom { tried_at: now });
                    let outcome = WalkOutcome::NoRoom;
                    ended.write_batch(no_room.is_none().then_some(WalkEnded { walker, outcome }));
                }
            }
        }
    }
}

fn give_entities(commands: &mut Commands, ground: &mut Ground) {
    let new = ground.crowd.units().filter(|unit| ground.walker_of(unit.id()).is_none());
    let new: Vec<_> = new
        .map(|it| (it.id(), Walker { speed: it.speed(), size: it.size(), team: it.team() }))
        .collect();
    for (unit, numbers) in new {
        let mut entity = commands.spawn((numbers, Job { is_the_crowds: true, ..default() }));
        entity.insert(ground.pair(unit, entity.id()));
    }
}

fn give_unit(
    ground: &mut Ground,
    numbers: &Walker,
    transform: &Transform,
    job: &mut Job,
) -> Option<UnitId> {
    let Walker { speed, size, team } = *numbers;
    let wanted = size.tile_at(ground.to_point(transform.translation.truncate()));
    let at = ground.crowd.free_tiles_near(wanted, size, 1).pop()?;
    let unit = ground.crowd.spawn(UnitSpec { size, team, ..UnitSpec::at(at) }).ok()?;
    ground.crowd.set_speed(unit, speed);
    job.orders.iter().for_each(|&order| ground.crowd.order(&[unit], order));
    Some(unit)
}

/// A ground may be replaced at any moment, and takes its crowd's orders with it.
pub(super) fn remember_orders(ground: If<Res<Ground>>, mut walkers: Query<(&WalkUnit, &mut Job)>) {
    for (unit, mut job) in walkers.iter_mut().filter(|(_, job)| !job.is_the_crowds) {
        let Some(unit) = ground.crowd.unit(**unit) else { continue };
        job.orders.clear();
        if job.reported != Some((unit.goal(), WalkOutcome::Arrived)) {
            job.orders.extend(unit.orders());
        }
    }
}
