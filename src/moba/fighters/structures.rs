//! Towers and cores.

use crate::{
    crowd::{Crowd, TICK_SECONDS},
    moba::{Fighter, FighterId, Kind, Match, Side, geometry},
};

impl Match {
    pub(crate) fn core(&self, side: Side) -> &Fighter {
        &self.fighters[FighterId(self.heroes.len() as u32 + side as u32)]
    }

    /// A side's standing towers.
    pub(crate) fn towers(&self, side: Side) -> impl Iterator<Item = &Fighter> {
        self.fighters
            .living()
            .filter(move |fighter| fighter.kind == Kind::Tower && fighter.side == side)
    }

    /// Whether `side` has no tower left in a lane.
    pub(crate) fn is_breached(&self, side: Side, lane: usize) -> bool {
        self.towers(side).all(|tower| tower.lane != lane)
    }

    /// The lane in which the towers of `side` have the least health left.
    pub(in crate::moba) fn weakest_lane(&self, side: Side) -> usize {
        let health = |&lane: &usize| {
            self.towers(side).filter(|tower| tower.lane == lane).map(|tower| tower.health).sum()
        };
        geometry::least_by(self.field.lanes_of(side).into_iter(), health).unwrap_or(0)
    }

    /// What the damage to structures is multiplied by. It grows in overtime.
    pub(crate) fn frailty(&self) -> f32 {
        let overtime = self.now().saturating_sub(self.rules.pace.overtime_seconds.ticks);
        1.0 + overtime as f32 * TICK_SECONDS / 60.0 * self.rules.pace.overtime_damage
    }

    /// The cores come straight after the heroes, which is how [`Match::core`] finds them.
    pub(in crate::moba) fn raise_structures(&mut self) {
        let (core, tower) = (self.rules.core, self.rules.tower);
        for side in Side::BOTH {
            self.fighters.enlist(side, Kind::Core, self.field.cores[side], core.body, core.weapon);
        }
        for site in &self.field.towers {
            let fighter =
                self.fighters.enlist(site.side, Kind::Tower, site.at, tower.body, tower.weapon);
            fighter.lane = site.lane;
            fighter.progress = self.field.lanes[site.lane].progress(site.side, fighter.position);
        }
        self.update_shields();
    }

    pub(in crate::moba) fn topple(&mut self, crowd: &mut Crowd, id: FighterId) {
        let ruin = &self.fighters[id];
        self.resurface(crowd, &geometry::disc(ruin.position, ruin.radius()).collect::<Vec<_>>());
        self.update_shields();
        self.name_winner();
    }

    pub(in crate::moba) fn name_winner(&mut self) {
        let has_won =
            |&side: &Side| self.core(side).is_alive() && !self.core(side.enemy()).is_alive();
        self.winner = Side::BOTH.into_iter().find(has_won);
    }

    /// Structures turn on a hero that hurts one of their own within their range.
    pub(in crate::moba) fn call_for_help(&mut self, victim: FighterId, attacker: FighterId) {
        let (side, enemy) = (self.fighters[victim].side, &self.fighters[attacker]);
        let will_help = |helper: &&Fighter| {
            helper.is_structure() && helper.side == side && helper.reaches(enemy)
        };
        let helpers: Vec<_> =
            self.fighters.living().filter(will_help).map(|helper| helper.id).collect();
        helpers.into_iter().for_each(|helper| self.set_target(helper, Some(attacker)));
    }

    /// A lane's towers fall from the front to the back, and the core only after a whole lane's.
    fn update_shields(&mut self) {
        for id in self.fighters.living_ids() {
            let &Fighter { side, kind, lane, progress, .. } = &self.fighters[id];
            self.fighters[id].is_shielded = match kind {
                Kind::Tower => {
                    self.towers(side).any(|tower| tower.lane == lane && tower.progress > progress)
                }
                Kind::Core => !(0..self.field.lanes.len()).any(|lane| self.is_breached(side, lane)),
                Kind::Hero(_) | Kind::Minion(_) => false,
            };
        }
    }
}
