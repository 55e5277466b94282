//! Whom each fighter attacks.

use crate::moba::{Fighter, FighterId, Intent, Kind, Match, Rank, Side, geometry};

/// Ticks between a fighter's looks for something to attack.
const LOOK_PERIOD: u64 = 5;
/// How much further than it would go for a new target a fighter follows its old one.
const LOYALTY: f32 = 1.5;
/// Each friend that already attacks an enemy makes it seem this much further away.
const CROWDING: f32 = 0.7;

impl Match {
    /// The fighter, if `side` could attack it now.
    pub(crate) fn prey(&self, side: Side, id: FighterId) -> Option<&Fighter> {
        self.fighters.get(id).filter(|fighter| fighter.is_prey_for(side))
    }

    pub(in crate::moba) fn choose_targets(&mut self) {
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let kept = fighter.target.and_then(|target| self.prey(fighter.side, target));
            let target = match fighter.intent {
                Intent::Move(_) | Intent::Stop | Intent::Recall => None,
                Intent::Attack(prey) if kept.is_none() => {
                    // It walks on to where an enemy slipped out of sight.
                    let hiding = self.fighters.get(prey).filter(|prey| prey.is_alive());
                    self.fighters[id].intent =
                        hiding.map_or(Intent::Guard, |prey| Intent::Move(prey.position));
                    None
                }
                Intent::Attack(prey) => Some(prey),
                Intent::Guard | Intent::AttackMove(_) => self.own_choice(fighter, kept),
            };
            self.set_target(id, target);
        }
    }

    /// Lowers a weapon that was raised against someone else, which then needs no reloading.
    pub(in crate::moba) fn set_target(&mut self, id: FighterId, target: Option<FighterId>) {
        let fighter = &mut self.fighters[id];
        if std::mem::replace(&mut fighter.target, target) != target
            && fighter.strikes_at.take().is_some()
        {
            fighter.reloaded_at = 0;
        }
    }

    fn own_choice(&self, fighter: &Fighter, kept: Option<&Fighter>) -> Option<FighterId> {
        let (reach, slack) = match fighter.intent {
            Intent::AttackMove(_) => {
                (self.rules.sight.aggro_range.max(fighter.weapon.range), LOYALTY)
            }
            _ => (fighter.weapon.range, 0.0),
        };
        let kept = kept
            .filter(|kept| fighter.strikes_at.is_some() || fighter.gap_to(kept) <= reach + slack);
        // A minion is easily drawn away from a hero.
        let is_busy = kept.is_some_and(|kept| {
            fighter.strikes_at.is_some()
                || fighter.reaches(kept) && !(fighter.is_minion() && kept.is_hero())
        });
        let has_lost_one = fighter.target.is_some() && kept.is_none();
        if is_busy || !(has_lost_one || self.is_time_for(LOOK_PERIOD)) {
            return kept.map(|kept| kept.id);
        }
        let is_kept = |enemy: &Fighter| fighter.target == Some(enemy.id);
        let best = |must_reach: bool| {
            let candidates = self.fighters.iter().filter(|enemy| {
                enemy.is_prey_for(fighter.side)
                    && fighter.gap_to(enemy) <= reach + if is_kept(enemy) { slack } else { 0.0 }
                    && (!must_reach || fighter.reaches(enemy))
                    && self.will_go_for(fighter, enemy)
            });
            geometry::least_by(candidates, |enemy| {
                self.reluctance(fighter, enemy) - if is_kept(enemy) { LOYALTY } else { 0.0 }
            })
        };
        // Held up, it fights whoever is in its way rather than wait to get past.
        let in_its_way = fighter.is_held_up.then(|| best(true)).flatten();
        in_its_way.or_else(|| best(false)).map(|enemy| enemy.id)
    }

    fn will_go_for(&self, fighter: &Fighter, enemy: &Fighter) -> bool {
        let is_kept = fighter.target == Some(enemy.id);
        let leash = self.rules.sight.leash_range + if is_kept { LOYALTY } else { 0.0 };
        let is_lure = fighter.is_minion()
            && enemy.is_hero()
            && !fighter.reaches(enemy)
            && self.field.lanes[fighter.lane].distance_to(fighter.side, enemy.position) > leash;
        let is_beneath_it = fighter.kind == Kind::Minion(Rank::Giant)
            && !(enemy.is_structure() || fighter.is_held_up && fighter.reaches(enemy));
        !is_lure
            && !is_beneath_it
            && (is_kept || geometry::is_in_sight(&self.ground, fighter.tile(), enemy.tile()))
    }

    /// In tiles. Minions come first, then structures, and heroes last.
    fn reluctance(&self, fighter: &Fighter, enemy: &Fighter) -> f32 {
        let by_kind = match enemy.kind {
            Kind::Minion(_) => 0.0,
            Kind::Tower | Kind::Core => 3.0,
            Kind::Hero(_) if fighter.is_hero() => 2.0,
            Kind::Hero(_) => 10.0,
        };
        let is_rival = |other: &&Fighter| other.target == Some(enemy.id) && other.id != fighter.id;
        let rivals =
            if fighter.is_minion() { self.fighters.iter().filter(is_rival).count() } else { 0 };
        fighter.gap_to(enemy) + by_kind + rivals as f32 * CROWDING
    }
}
