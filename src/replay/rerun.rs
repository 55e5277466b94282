//! Goes through a replay without a window: by its footage, or by playing its commands afresh.

use super::{FreePlay, Game, Recorder, Replay, fingerprint_text};
use crate::{
    footage::Frame,
    moba::{Match, Side},
};

/// How a game ended.
pub(crate) struct Ending {
    pub fingerprint: String,
    pub units: usize,
    pub winner: Option<Side>,
}

impl Replay {
    /// How its footage ends, if it has any. The error says where that is damaged.
    pub(crate) fn filmed_ending(&mut self) -> Result<Option<Ending>, String> {
        let Some(footage) = &mut self.footage else { return Ok(None) };
        let mut ending = Ending { fingerprint: self.fingerprint.clone(), units: 0, winner: None };
        let mut game = match &self.game {
            Game::Match(log) => Some(Match::new(&self.level, &log.setup)?.0),
            Game::Play(_) => None,
        };
        for tick in 1..=self.ticks {
            let frame = footage.frame(tick - 1)?;
            (ending.units, ending.winner) = match &mut game {
                Some(game) => {
                    game.restore(frame, tick)?;
                    (game.fighters.living().filter(|it| !it.is_structure()).count(), game.winner)
                }
                None => (frame.rows::<1>(0).count(), None),
            };
        }
        Ok(Some(ending))
    }

    /// Plays its commands afresh. After each tick, `watch` may ask for the frame.
    pub(crate) fn rerun(
        &self,
        mut watch: impl FnMut(&dyn Fn() -> Frame),
    ) -> Result<Ending, String> {
        let (fingerprint, winner, crowd) = match &self.game {
            Game::Match(log) => {
                let (mut game, mut crowd) = Match::new(&self.level, &log.setup)?;
                for _ in 0..self.ticks {
                    log.give_due(&mut game);
                    game.tick(&mut crowd);
                    watch(&|| game.snapshot());
                }
                (game.fingerprint(&crowd), game.winner, crowd)
            }
            Game::Play(commands) => {
                let mut game = FreePlay::new(self.level.clone());
                let (mut crowd, mut commands) = (game.empty_crowd(), commands.iter().peekable());
                for tick in 0..=self.ticks {
                    while let Some((_, command)) = commands.next_if(|timed| timed.0 == tick) {
                        game.obey(&mut crowd, command);
                    }
                    if tick < self.ticks {
                        crowd.tick();
                        watch(&|| game.snapshot(&crowd));
                    }
                }
                (crowd.fingerprint(), None, crowd)
            }
        };
        Ok(Ending {
            fingerprint: fingerprint_text(fingerprint),
            winner,
            units: crowd.units().count(),
        })
    }

    /// The replay that its commands make now, with footage and a fingerprint of its own.
    pub(crate) fn recorded_afresh(&self, mut on_tick: impl FnMut()) -> Result<Self, String> {
        let mut recorder = Recorder::new(self.level.clone(), self.game.clone());
        let ending = self.rerun(|frame| {
            recorder.add(frame());
            on_tick();
        })?;
        if recorder.is_too_long() {
            return Err("its footage would be too long for a file".into());
        }
        Ok(Self { fingerprint: ending.fingerprint, ..recorder.replay() })
    }
}
