//! What a bot knows when it thinks: only what its side can see.

use glam::Vec2;

use crate::{
    crowd::{Crowd, UnitState},
    grid::Tile,
    moba::{Fighter, Intent, Match, geometry, shrines::Shrine},
};

/// Fighters further away than this take no part in its decisions.
const SURROUNDINGS: f32 = 10.0;
/// How far it stays outside a tower's range.
const CAUTION: f32 = 1.2;
/// How much a minion counts for in a fight between heroes.
const MINION_WEIGHT: f32 = 0.3;
const SHRINE_RANGE: f32 = 16.0;
/// Enemies this near to its own core call it home.
const ALARM_RANGE: f32 = 11.0;

pub(super) struct Situation<'a> {
    pub game: &'a Match,
    pub crowd: &'a Crowd,
    pub me: &'a Fighter,
    /// The enemies nearby that it could attack.
    pub enemies: Vec<&'a Fighter>,
    /// Its own side nearby, itself included.
    pub friends: Vec<&'a Fighter>,
}

impl<'a> Situation<'a> {
    pub fn of(game: &'a Match, crowd: &'a Crowd, me: &'a Fighter) -> Self {
        let nearby = game.fighters.living().filter(|other| me.gap_to(other) <= SURROUNDINGS);
        let enemies = nearby.clone().filter(|other| other.is_prey_for(me.side)).collect();
        Self {
            game,
            crowd,
            me,
            enemies,
            friends: nearby.filter(|other| other.side == me.side).collect(),
        }
    }

    pub fn foes(&self) -> impl Iterator<Item = &'a Fighter> {
        self.enemies.iter().copied().filter(|enemy| enemy.is_hero())
    }

    pub fn nearest_foe(&self) -> Option<&'a Fighter> {
        geometry::least_by(self.foes(), |foe| self.me.gap_to(foe))
    }

    /// The nearest enemy in reach, if it is hemmed in.
    pub fn blocker(&self) -> Option<&'a Fighter> {
        let is_blocked = self.crowd.unit(self.me.unit?)?.state() == UnitState::Blocked
            || self.me.stall.is_long();
        let in_reach = self.enemies.iter().copied().filter(|it| is_blocked && self.me.reaches(it));
        geometry::least_by(in_reach, |enemy| self.me.gap_to(enemy))
    }

    pub fn home(&self) -> Tile {
        self.game.field.spawns[self.me.side]
    }

    pub fn way_home(&self) -> Intent {
        Intent::Move(self.home().centre())
    }

    /// Whether a new intent would take it back the way that it has come.
    pub fn turns_about(&self, intent: Intent) -> bool {
        let Self { game, me, .. } = *self;
        let goal = match intent {
            Intent::Move(goal) | Intent::AttackMove(goal) => goal,
            Intent::Attack(prey) => game.fighters[prey].position,
            Intent::Guard | Intent::Stop | Intent::Recall => return false,
        };
        intent != me.intent && me.velocity.dot(goal - me.position) < 0.0
    }

    /// The enemy nearest to its open core. With the enemy's core nearer, it is a race instead.
    pub fn raider(&self) -> Option<&'a Fighter> {
        let Self { game, me, .. } = *self;
        let core = game.core(me.side);
        let is_needed =
            !core.is_shielded && me.gap_to(core) < me.gap_to(game.core(me.side.enemy()));
        let raiders = game.fighters.iter().filter(|enemy| {
            is_needed && enemy.is_prey_for(me.side) && core.gap_to(enemy) < ALARM_RANGE
        });
        geometry::least_by(raiders, |enemy| core.gap_to(enemy))
    }

    /// Above one, its side would win a fight here. A force is its health times its damage.
    pub fn odds(&self) -> f32 {
        let force = |fighters: &[&Fighter]| {
            let (mut health, mut damage) = (0.0, 0.0);
            for fighter in fighters.iter().filter(|fighter| !fighter.is_structure()) {
                let rate = fighter.weapon.damage / fighter.weapon.reload_seconds.seconds().max(0.1);
                health += if fighter.is_hero() { fighter.health } else { 0.0 };
                damage += if fighter.is_hero() { rate } else { rate * MINION_WEIGHT };
            }
            health * damage
        };
        force(&self.friends) / force(&self.enemies).max(1.0)
    }

    /// The enemy structure that has `point` in or nearly in its range.
    pub fn tower_over(&self, point: Vec2) -> Option<&'a Fighter> {
        self.game.fighters.living().find(|tower| {
            tower.is_structure()
                && tower.side != self.me.side
                && tower.position.distance(point) <= tower.weapon.range + CAUTION
        })
    }

    /// Whether it could stand at `point` without drawing a tower's fire.
    pub fn is_safe(&self, point: Vec2) -> bool {
        self.tower_over(point).is_none_or(|tower| {
            let decoys =
                self.friends.iter().filter(|friend| friend.is_minion() && tower.reaches(friend));
            let is_nearly_down = !tower.is_shielded
                && tower.health < self.me.weapon.damage * self.game.frailty() * 4.0;
            is_nearly_down || tower.target != Some(self.me.id) && decoys.count() >= 1
        })
    }

    /// Shrines keep to a timetable, so it knows of them without looking.
    pub fn shrine_worth_a_walk(&self) -> Option<Tile> {
        let distance = |shrine: &&Shrine| shrine.at.centre().distance(self.me.position);
        let is_near = |shrine: &&Shrine| {
            self.game.now() >= shrine.ready_at && distance(shrine) < SHRINE_RANGE
        };
        let is_hurt = self.me.health_share() < 1.0 - self.game.rules.shrines.healing;
        geometry::least_by(self.game.shrines.iter().filter(is_near), distance)
            .filter(|_| is_hurt)
            .map(|shrine| shrine.at)
    }
}
