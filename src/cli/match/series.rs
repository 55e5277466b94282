//! Plays the matches, each of which follows from its seed alone.

use std::{
    iter,
    num::NonZero,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use crate::{
    cli::output,
    files::Output,
    level::Level,
    moba::{
        self, Class, Match, MatchLog, Setup,
        balance::{Fights, MatchResult},
    },
    replay::{Game, Recorder},
};

pub(super) struct Series {
    pub level: Level,
    /// Its seed is the first.
    pub setup: Setup,
    /// Whether, with an odd seed, each side starts at the other's base.
    pub swaps_sides: bool,
    /// Whether the heroes are drawn by lot.
    pub drafts: bool,
}

#[derive(Serialize)]
pub(super) struct Played {
    pub seed: u64,
    pub swapped: bool,
    #[serde(flatten)]
    pub result: MatchResult,
}

impl Series {
    /// Plays on all cores, and lists the matches in the order of their seeds.
    pub(super) fn play(
        &self,
        runs: u32,
        record: Option<&Output>,
    ) -> Result<(Vec<Played>, Fights), String> {
        let (next, progress) = (AtomicU32::new(0), output::progress_bar(runs.into()));
        let work = || {
            let (mut played, mut fights) = (Vec::new(), Fights::on(&self.level.grid));
            let unplayed = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for run in unplayed.take_while(|&run| run < runs) {
                let seed = self.setup.seed.wrapping_add(run.into());
                played.push(self.play_one(seed, &mut fights, record)?);
                progress.inc(1);
            }
            Ok::<_, String>((played, fights))
        };
        let (mut all, mut all_fights) = (Vec::new(), Fights::on(&self.level.grid));
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            for worker in workers {
                let (played, fights) = worker.join().expect("a match does not panic")?;
                all.extend(played);
                all_fights.add(fights);
            }
            all.sort_by_key(|played| played.seed.wrapping_sub(self.setup.seed));
            Ok((all, all_fights))
        })
    }

    fn play_one(
        &self,
        seed: u64,
        fights: &mut Fights,
        record: Option<&Output>,
    ) -> Result<Played, String> {
        let swapped = self.swaps_sides && seed % 2 == 1;
        let level = self.level.clone();
        let level = if swapped { moba::with_sides_swapped(level) } else { level };
        let setup = Setup { seed, heroes: self.drafts.then(|| draft(seed)), ..self.setup.clone() };
        let (mut game, mut crowd) = Match::new(&level, &setup)?;
        let mut recorder = Recorder::new(level, Game::Match(MatchLog::new(setup)));
        while !game.is_over() {
            game.tick(&mut crowd);
            fights.watch(&game);
            record.inspect(|_| recorder.add(game.snapshot()));
        }
        if let Some(file) = record {
            recorder.stand_on(game.fingerprint(&crowd));
            recorder.replay().save(file).map_err(|error| error.to_string())?;
        }
        Ok(Played { seed, swapped, result: game.result() })
    }
}

/// Any three heroes for each side, the same one twice or thrice included.
fn draft(seed: u64) -> [[Class; 3]; 2] {
    // Not the match's own numbers, which would tie the heroes to their lanes.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let mut pick = || Class::ALL[usize::from(rng.random::<u16>()) % Class::ALL.len()];
    [[pick(), pick(), pick()], [pick(), pick(), pick()]]
}
