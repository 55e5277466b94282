//! Request: from an order to a request for a path.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ground, WalkEnded, WalkOutcome, WalkPath, WalkUnit, enrolment::Job};
use crate::{
    crowd::{Order, UnitState},
    grid::Tile,
};

/// An order for some [`Walker`](super::Walker)s, as one group. A click writes one, and so may the
/// game. A walker that is not on a ground yet keeps it for later.
#[derive(Message, Clone, Debug, PartialEq, Reflect)]
pub struct WalkOrder {
    /// Who is to obey. Other entities are passed over.
    pub walkers: Vec<Entity>,
    /// What they are to do.
    pub order: Order,
}

/// Marks a walker that waits for a search, whoever asked. Insert one to send it there.
#[derive(Component, Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
#[reflect(Component)]
pub struct PathRequest {
    goal: Tile,
    /// Whether the crowd knows of it.
    #[reflect(ignore)]
    #[serde(skip)]
    is_taken: bool,
}

impl PathRequest {
    /// A request for the way to `goal`, in place of the walker's orders.
    pub fn to(goal: Tile) -> Self {
        Self { goal, is_taken: false }
    }

    /// The tile that the search is to reach.
    pub fn goal(&self) -> Tile {
        self.goal
    }
}

pub(super) fn obey(
    mut orders: MessageReader<WalkOrder>,
    mut ground: Option<ResMut<Ground>>,
    mut walkers: Query<(Option<&WalkUnit>, &mut Job)>,
) {
    for &WalkOrder { walkers: ref told, order } in orders.read() {
        let (mut units, mut told) = (Vec::new(), walkers.iter_many_mut(told));
        while let Some((unit, mut job)) = told.fetch_next() {
            job.reported = None;
            match unit.filter(|_| ground.is_some()) {
                Some(unit) => units.push(**unit),
                None => job.orders.push(order),
            }
        }
        ground.iter_mut().for_each(|ground| ground.crowd.order(&units, order));
    }
}

/// Hands the crowd the requests and the paths that the game has written itself.
pub(super) fn take_written(
    mut commands: Commands,
    mut ground: If<ResMut<Ground>>,
    mut walkers: Query<(Entity, &WalkUnit, &mut Job, AnyOf<(&mut PathRequest, &mut WalkPath)>)>,
    mut ended: MessageWriter<WalkEnded>,
) {
    for (walker, &WalkUnit(unit), mut job, (request, path)) in &mut walkers {
        if let Some(mut request) = request.filter(|request| !request.is_taken) {
            (request.is_taken, job.reported) = (true, None);
            ground.crowd.order(&[unit], Order::Move(request.goal));
        }
        if let Some(mut path) = path.filter(|path| !path.is_taken) {
            match ground.crowd.walk_path(unit, &path.tiles) {
                Ok(()) => (path.is_taken, job.reported) = (true, None),
                Err(error) => {
                    commands.entity(walker).remove::<WalkPath>();
                    ended.write(WalkEnded { walker, outcome: WalkOutcome::PathRefused(error) });
                }
            }
        }
    }
}

/// Gives a request to each walker that waits for a search, and takes away a path that is void.
pub(super) fn mark(
    mut commands: Commands,
    ground: If<Res<Ground>>,
    walkers: Query<(Entity, &WalkUnit, Option<&PathRequest>, Has<WalkPath>)>,
) {
    for (walker, unit, request, has_path) in &walkers {
        let Some(unit) = ground.crowd.unit(**unit) else { continue };
        let awaited = unit.awaited_goal();
        match awaited {
            _ if awaited == request.map(PathRequest::goal) => {}
            Some(goal) => _ = commands.entity(walker).insert(PathRequest { goal, is_taken: true }),
            None => _ = commands.entity(walker).remove::<PathRequest>(),
        }
        if has_path
            && (awaited.is_some() || matches!(unit.state(), UnitState::Idle | UnitState::Holding))
        {
            commands.entity(walker).remove::<WalkPath>();
        }
    }
}
