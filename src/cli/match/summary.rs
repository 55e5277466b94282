//! What several matches add up to.

use std::path::Path;

use serde_json::json;

use crate::moba::{self, Side, balance::MatchResult};

pub(super) struct Summary {
    runs: usize,
    wins: [usize; 2],
    draws: usize,
    stuck_units: usize,
    /// The shortest match, the median and the longest.
    seconds: [f64; 3],
}

impl Summary {
    pub(super) fn of(results: &[MatchResult]) -> Self {
        let won_by = |winner| results.iter().filter(|result| result.winner == winner).count();
        let mut lengths: Vec<_> = results.iter().map(|result| result.seconds).collect();
        lengths.sort_by(f64::total_cmp);
        let runs = results.len();
        Self {
            runs,
            wins: Side::BOTH.map(|side| won_by(Some(side))),
            draws: won_by(None),
            stuck_units: results.iter().map(|result| result.stuck_units).sum(),
            seconds: [0, runs / 2, runs - 1].map(|place| lengths[place]),
        }
    }

    /// Whether every match was won, with nobody stuck.
    pub(super) fn is_clean(&self) -> bool {
        self.draws == 0 && self.stuck_units == 0
    }

    fn rate(&self, side: Side) -> f64 {
        self.wins[side] as f64 / self.runs as f64
    }

    pub(super) fn wins_text(&self) -> String {
        let [blue, red] =
            Side::BOTH.map(|side| format!("{} ({:.0}%)", self.wins[side], self.rate(side) * 100.0));
        format!("Of {}, blue won {blue} and red {red}, with {} drawn", self.runs, self.draws)
    }

    pub(super) fn text(&self) -> String {
        let [shortest, median, longest] = self.seconds.map(moba::clock);
        let (wins, stuck) = (self.wins_text(), self.stuck_units);
        format!(
            "{wins}.\nThey lasted from {shortest} to {longest}; the median is {median}.\nStuck units: {stuck}."
        )
    }

    pub(super) fn json(
        &self,
        results: &[MatchResult],
        picture: Option<&Path>,
    ) -> serde_json::Value {
        let [min, median, max] = self.seconds;
        json!({
            "runs": self.runs,
            "wins": { "blue": self.wins[Side::Blue], "red": self.wins[Side::Red] },
            "win_rates": { "blue": self.rate(Side::Blue), "red": self.rate(Side::Red) },
            "draws": self.draws,
            "seconds": { "min": min, "median": median, "max": max },
            "stuck_units": self.stuck_units,
            "picture": picture.map(Path::to_string_lossy),
            "matches": results,
        })
    }
}
