//! What is settled before a match begins.

use std::{borrow::Cow, path::Path};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    Altar, Battlefield, Class, Difficulty, Match, Rules, Side, bots::Bot, shrines::Shrine,
};
use crate::{crowd::Crowd, level::Level};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub seed: u64,
    /// How well blue's bots play, and red's.
    pub bots: [Difficulty; 2],
    /// Blue's heroes and red's, unless each side has one of each.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heroes: Option<[[Class; 3]; 2]>,
    /// The blue hero that a person plays.
    pub player: Option<Class>,
    /// The text of the rules, so that a replay outlives a change to them.
    pub rules: Cow<'static, str>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 0,
            bots: [Difficulty::Normal; 2],
            heroes: None,
            player: None,
            rules: Rules::STANDARD.into(),
        }
    }
}

impl Match {
    /// A match, and the crowd to lend it. The error says why none can be played on `level`.
    pub(crate) fn new(level: &Level, setup: &Setup) -> Result<(Self, Crowd), String> {
        let rules = Rules::parse(Path::new("the rules"), &setup.rules)
            .map_err(|error| error.to_string())?;
        let field = Battlefield::of(level, &rules)?;
        let mut crowd =
            Crowd::new(field.built_on(level, &rules), level.corners).with_seed(setup.seed);
        let mut game = Self {
            now: 0,
            ground: level.grid.clone(),
            shrines: field.shrines.iter().map(|&at| Shrine::new(at, &rules)).collect(),
            altar: field.altar.and_then(|at| Altar::new(at, &rules)),
            rules,
            field,
            fighters: Default::default(),
            heroes: Vec::new(),
            missiles: Vec::new(),
            bolts: Vec::new(),
            patches: Vec::new(),
            feed: Vec::new(),
            throws: Vec::new(),
            events: Vec::new(),
            winner: None,
            player: None,
            bots: Vec::new(),
            commands: Vec::new(),
            blows: Vec::new(),
            stuck: Vec::new(),
        };
        game.seat_heroes(setup);
        game.raise_structures();
        game.respawn_heroes(&mut crowd);
        Ok((game, crowd))
    }

    /// Both sides fill their lanes in the same order, and the player has the shortest.
    fn seat_heroes(&mut self, setup: &Setup) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
        let (teams, count) = (setup.heroes.unwrap_or([Class::ALL; 2]), Class::ALL.len());
        let player = teams[Side::Blue].iter().position(|&class| Some(class) == setup.player);
        let first = player.unwrap_or(usize::from(rng.random::<u16>()) % count);
        for side in Side::BOTH {
            let lanes = self.field.lanes_of(side);
            for (place, class) in teams[side].into_iter().enumerate() {
                let seat = (place + count - first) % count;
                let id = self.enlist_hero(side, class, lanes[seat % lanes.len()]);
                if side == Side::Blue && player == Some(place) {
                    self.player = Some(id);
                } else {
                    self.bots.push(Bot::new(id, self.rules.skill(setup.bots[side]), rng.random()));
                }
            }
        }
    }
}
