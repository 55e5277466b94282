//! The plugin, in a game that knows nothing else of Footwork and has no renderer.

use std::time::Duration;

use bevy::{
    camera::RenderTargetInfo,
    input::{ButtonState, InputPlugin, mouse::MouseButtonInput},
    prelude::*,
    reflect::serde::{ReflectDeserializer, ReflectSerializer},
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
};
use serde::de::DeserializeSeed;

use super::*;
use crate::{
    crowd::{Crowd, Order, PathError, UnitSpec, UnitState},
    grid::{Corners, Cost, Grid, Size, Terrain, TerrainCosts, Tile},
};

const MAP: [&str; 3] = [
    "..#..", //
    "..#..", ".....",
];
const WEST: Tile = Tile::new(0, 0);
const GAP: Tile = Tile::new(2, 2);
const EAST: Tile = Tile::new(4, 0);

#[derive(Deref, DerefMut)]
struct Host(App);

#[derive(Resource, Default)]
struct Outcomes(Vec<WalkOutcome>);

fn ground(rows: &[&str]) -> Ground {
    Ground::new(Grid::from_rows(rows).unwrap(), Corners::Never, 40.0)
}

impl Host {
    fn new() -> (Self, Entity) {
        Self::on(&MAP)
    }

    /// With one walker in the west.
    fn on(rows: &[&str]) -> (Self, Entity) {
        let listen = |mut ended: MessageReader<WalkEnded>, mut outcomes: ResMut<Outcomes>| {
            outcomes.0.extend(ended.read().map(|ended| ended.outcome));
        };
        let mut host = Self(App::new());
        host.add_plugins((MinimalPlugins, ClickToMovePlugin::default()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)))
            .insert_resource(ground(rows))
            .init_resource::<Outcomes>()
            .add_systems(PostUpdate, listen.after(ClockSystems::Ticks));
        let walker = host.spawn(WEST);
        (host, walker)
    }

    fn ground(&mut self) -> Mut<'_, Ground> {
        self.world_mut().resource_mut()
    }

    fn spawn(&mut self, at: Tile) -> Entity {
        let place = Transform::from_translation(self.ground().centre_of(at).extend(7.0));
        self.world_mut().spawn((Walker::default(), Selected, place)).id()
    }

    fn get<C: Component>(&self, walker: Entity) -> Option<&C> {
        self.world().get(walker)
    }

    fn order(&mut self, walker: Entity, order: Order) {
        self.world_mut().write_message(WalkOrder { walkers: vec![walker], order });
    }

    fn set_paused(&mut self, is_paused: bool) {
        let mut time = self.world_mut().resource_mut::<Time<Virtual>>();
        if is_paused { time.pause() } else { time.unpause() }
    }

    /// The tiles that a walker is drawn on in the next five seconds.
    fn track(&mut self, walker: Entity) -> Vec<Tile> {
        let mut tile = || {
            self.update();
            let place = self.get::<Transform>(walker).unwrap().translation;
            assert_eq!(place.z, 7.0, "z belongs to the game");
            self.ground().tile_at(place.truncate())
        };
        let mut track: Vec<_> = (0..250).map(|_| tile()).collect();
        track.dedup();
        track
    }

    fn end_of_walk(&mut self, walker: Entity) -> Tile {
        self.track(walker).pop().unwrap()
    }

    fn outcomes(&self) -> &[WalkOutcome] {
        &self.world().resource::<Outcomes>().0
    }
}

#[test]
fn a_mouse_message_becomes_a_request_then_a_path_then_an_arrival() {
    let (mut host, walker) = Host::new();
    host.add_plugins(InputPlugin);
    let (mut window, mut camera) =
        (Window { resolution: (200, 120).into(), ..default() }, Camera::default());
    window.set_cursor_position(Some(Vec2::new(180.0, 20.0)));
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: UVec2::new(200, 120), scale_factor: 1.0 });
    camera.computed.clip_from_view =
        Mat4::orthographic_rh(-100.0, 100.0, -60.0, 60.0, 1000.0, -1000.0);
    host.world_mut().spawn((Camera2d, camera));
    let window = host.world_mut().spawn((window, PrimaryWindow)).id();
    host.set_paused(true);
    for (button, goal) in [(MouseButton::Left, None), (MouseButton::Right, Some(EAST))] {
        host.world_mut().write_message(MouseButtonInput {
            button,
            state: ButtonState::Pressed,
            window,
        });
        host.update();
        assert_eq!(host.get::<PathRequest>(walker).map(PathRequest::goal), goal);
    }
    assert!(host.get::<WalkPath>(walker).is_none());

    host.set_paused(false);
    (0..4).for_each(|_| host.update());
    let cheapest = host.ground().find_path(WEST, EAST, Size::ONE).unwrap();
    assert_eq!(host.get::<WalkPath>(walker).unwrap().tiles(), cheapest.tiles);
    assert!(host.get::<PathRequest>(walker).is_none());
    let speed = host.get::<WalkMotion>(walker).unwrap().velocity.length();
    assert!((speed - UnitSpec::SPEED * 40.0).abs() < 1.0, "{speed}");
    assert_eq!((host.end_of_walk(walker), host.outcomes()), (EAST, &[WalkOutcome::Arrived][..]));
}

#[test]
fn a_request_inserted_by_hand_is_answered() {
    let (mut host, walker) = Host::new();
    host.world_mut().entity_mut(walker).insert(PathRequest::to(EAST));
    assert_eq!(host.end_of_walk(walker), EAST);
    assert!(host.get::<WalkPath>(walker).unwrap().tiles().contains(&GAP));
}

#[test]
fn a_path_written_by_hand_is_walked_as_written_unless_it_crosses_a_wall() {
    let (mut host, walker) = Host::new();
    let long_way = [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]].map(Tile::from);
    host.world_mut().entity_mut(walker).insert(WalkPath::new(long_way));
    assert_eq!(host.track(walker), long_way);

    let (from, to) = (Tile::new(1, 0), Tile::new(2, 0));
    host.world_mut().entity_mut(walker).insert(WalkPath::new([from, to, Tile::new(3, 0)]));
    assert_eq!(host.track(walker), [from]);
    assert_eq!(
        host.outcomes(),
        [WalkOutcome::Arrived, WalkOutcome::PathRefused(PathError::Step { from, to })]
    );
    assert!(host.get::<WalkPath>(walker).is_none());
}

#[test]
fn nobody_moves_while_searching_or_walking_is_switched_off() {
    for set in [WalkSystems::Search, WalkSystems::Walk] {
        let (mut host, walker) = Host::new();
        host.configure_sets(WalkTick, set.run_if(|| false))
            .configure_sets(WalkRound, set.run_if(|| false));
        host.order(walker, Order::Move(EAST));
        assert_eq!(host.track(walker), [WEST], "{set:?}");
        assert_eq!(host.get::<PathRequest>(walker).is_some(), set == WalkSystems::Search);
    }
}

#[test]
fn a_walker_turns_aside_before_it_touches_another_unless_avoiding_is_switched_off() {
    for avoids in [true, false] {
        let (mut host, fast) = Host::on(&["............"]);
        host.configure_sets(WalkRound, WalkSystems::Avoid.run_if(move || avoids));
        let slow = host.spawn(Tile::new(2, 0));
        host.world_mut().get_mut::<Walker>(slow).unwrap().speed = UnitSpec::SPEED / 2.0;
        host.order(fast, Order::Move(Tile::new(10, 0)));
        host.order(slow, Order::Move(Tile::new(11, 0)));
        let mut frames = (0..100).map(|_| {
            host.update();
            [fast, slow].map(|walker| host.get::<Transform>(walker).unwrap().translation / 40.0)
        });
        let [fast, _] = frames.find(|[fast, slow]| slow.x - fast.x < 0.9).unwrap();
        assert_eq!(fast.y.abs() > 0.05, avoids, "{fast}");
    }
}

#[test]
fn an_edit_is_read_back_in_a_pause_and_a_walk_that_it_bars_says_so_once() {
    let (mut host, walker) = Host::new();
    host.set_paused(true);
    assert_eq!(host.ground().find_path(WEST, EAST, Size::ONE).unwrap().cost, Cost(68));
    host.ground().set_terrain(GAP, Terrain::Wall);
    assert_eq!(host.ground().grid().terrain(GAP), Terrain::Wall);
    assert_eq!(host.ground().find_path(WEST, EAST, Size::ONE), None);
    host.set_paused(false);
    host.order(walker, Order::Move(EAST));
    assert_eq!(
        (host.end_of_walk(walker), host.outcomes()),
        (Tile::new(1, 0), &[WalkOutcome::Unreachable][..])
    );
}

#[test]
fn orders_outlast_the_ground_but_a_finished_one_is_not_taken_up_again() {
    let (mut host, walker) = Host::new();
    host.order(walker, Order::Move(EAST));
    host.order(walker, Order::Queue(GAP));
    (0..10).for_each(|_| host.update());
    host.insert_resource(ground(&["....."; 3]));
    let track = host.track(walker);
    assert!(track.contains(&EAST) && track.ends_with(&[GAP]), "{track:?}");
    host.insert_resource(ground(&["......."; 3]));
    assert_eq!(host.track(walker), [GAP.offset(1, 0)]);
}

#[test]
fn a_walker_without_room_says_so_and_sets_off_once_it_has_some() {
    let (mut host, first) = Host::new();
    host.insert_resource(ground(&[".##"]));
    host.update();
    let second = host.spawn(WEST);
    host.order(second, Order::Move(Tile::new(2, 0)));
    host.track(second);
    assert!(host.get::<NoRoom>(second).is_some() && host.get::<WalkUnit>(second).is_none());
    assert_eq!(host.outcomes(), [WalkOutcome::NoRoom]);

    host.world_mut().despawn(first);
    (1..3).for_each(|x| host.ground().set_terrain(Tile::new(x, 0), Terrain::GROUND));
    assert_eq!(host.end_of_walk(second), Tile::new(2, 0));
    assert!(host.get::<NoRoom>(second).is_none());
}

#[test]
fn a_crowd_moves_alike_with_and_without_the_plugin_and_its_units_are_entities() {
    let busy = || {
        let mut crowd = Crowd::new(Grid::from_rows(&MAP).unwrap(), Corners::Never);
        for (from, to, speed) in [(WEST, EAST, 30.0), (EAST, WEST, 4.0), (GAP, WEST, 2.0)] {
            let unit = crowd.spawn(UnitSpec { speed, ..UnitSpec::at(from) }).unwrap();
            crowd.order(&[unit], Order::Move(to));
        }
        crowd
    };
    let (mut host, own) = Host::new();
    host.world_mut().despawn(own);
    host.insert_resource(Ground::of(busy(), 40.0));
    let mut alone = busy();
    for _ in 0..100 {
        host.update();
        (alone.ticks()..host.ground().crowd().ticks()).for_each(|_| alone.tick());
        assert_eq!(host.ground().crowd().fingerprint(), alone.fingerprint());
    }
    let unit = alone.units().next().unwrap().id();
    let entity = host.ground().walker_of(unit).unwrap();
    assert_eq!(host.get::<Walker>(entity).unwrap().speed, 30.0);
    host.ground().crowd_mut().remove(unit);
    host.update();
    assert!(alone.ticks() > 50 && host.world().get_entity(entity).is_err());
}

#[test]
fn a_walker_saved_by_reflection_walks_on_when_it_is_loaded() {
    let (mut host, walker) = Host::new();
    host.order(walker, Order::Move(EAST));
    host.set_paused(true);
    host.update();
    let registry = host.world().resource::<AppTypeRegistry>().clone();
    let request = host.get::<PathRequest>(walker).unwrap();
    let saved = serde_json::to_value(ReflectSerializer::new(request, &registry.read())).unwrap();
    host.world_mut().despawn(walker);

    let loaded = ReflectDeserializer::new(&registry.read()).deserialize(saved).unwrap();
    let twin = host.spawn(WEST);
    host.world_mut().entity_mut(twin).insert_reflect(loaded);
    host.set_paused(false);
    assert_eq!(host.end_of_walk(twin), EAST);
    assert_eq!(**host.get::<WalkState>(twin).unwrap(), UnitState::Arrived);
}

#[test]
fn setting_a_transform_teleports_but_never_into_a_wall() {
    let (mut host, walker) = Host::new();
    host.update();
    let in_the_wall = host.ground().centre_of(Tile::new(2, 0)) + Vec2::X * 5.0;
    let off_centre = host.ground().centre_of(EAST) - 3.0;
    for (place, tile) in [(in_the_wall, Tile::new(3, 0)), (off_centre, EAST)] {
        host.world_mut().get_mut::<Transform>(walker).unwrap().translation = place.extend(7.0);
        assert_eq!(host.track(walker), [tile]);
    }
    assert!(
        host.get::<Transform>(walker).unwrap().translation.truncate().distance(off_centre) < 0.01
    );
}

#[test]
fn a_flyer_crosses_a_wall_and_keeps_to_its_leader_on_another_ground() {
    let (mut host, leader) = Host::new();
    let flyer = host.spawn(EAST);
    host.world_mut().entity_mut(flyer).insert(WalkKind { costs: TerrainCosts::FLYER, ..default() });
    host.update();
    let target = **host.get::<WalkUnit>(leader).unwrap();
    host.order(flyer, Order::Follow { target, within: 1.0 });
    assert!(host.track(flyer).contains(&Tile::new(2, 0)));

    // Somebody else now has the id that the leader had.
    let mut crowd = Crowd::new(Grid::from_rows(&MAP).unwrap(), Corners::Never);
    crowd.spawn(UnitSpec::at(Tile::new(0, 2))).unwrap();
    host.insert_resource(Ground::of(crowd, 40.0));
    host.order(leader, Order::Move(EAST));
    assert!(host.end_of_walk(flyer).x >= 3);
}
