//! What several matches add up to.

use std::path::Path;

use serde_json::{Value, json};

use super::{rate::Rate, series::Played};
use crate::moba::{self, Class, Side};

pub(super) struct Summary<'a>(pub &'a [Played]);

impl Summary<'_> {
    /// Whether every match was won, with nobody stuck.
    pub(super) fn is_clean(&self) -> bool {
        self.draws() == 0 && self.stuck_units() == 0
    }

    fn draws(&self) -> usize {
        self.0.iter().filter(|played| played.result.winner.is_none()).count()
    }

    fn stuck_units(&self) -> usize {
        self.0.iter().map(|played| played.result.stuck_units).sum()
    }

    /// The shortest match, the median and the longest.
    fn seconds(&self) -> [f64; 3] {
        let mut lengths: Vec<_> = self.0.iter().map(|played| played.result.seconds).collect();
        lengths.sort_by(f64::total_cmp);
        [0, lengths.len() / 2, lengths.len() - 1].map(|place| lengths[place])
    }

    /// How often the side that `pick` names won, in the matches for which it names one.
    fn rate(&self, pick: impl Fn(&Played) -> Option<Side>) -> Rate {
        Rate::of(self.0.iter().filter_map(|it| Some(Some(pick(it)?) == it.result.winner)))
    }

    fn sides(&self) -> [Rate; 2] {
        Side::BOTH.map(|side| self.rate(|_| Some(side)))
    }

    /// For whoever started at the base that the map marks as blue's, and at red's.
    fn bases(&self) -> Option<[Rate; 2]> {
        let rate = |base: Side| self.rate(|it| Some(if it.swapped { base.enemy() } else { base }));
        self.0.iter().any(|played| played.swapped).then(|| Side::BOTH.map(rate))
    }

    /// For the side with more of a hero than the other, if that ever happened.
    fn heroes(&self) -> impl Iterator<Item = (String, Rate)> {
        let rate = |class| {
            self.rate(|played| {
                let count = |side: Side| {
                    played.result.heroes[side].iter().filter(|&&it| it == class).count()
                };
                Side::BOTH.into_iter().find(|&side| count(side) > count(side.enemy()))
            })
        };
        let rates = Class::ALL.map(|class| (format!("{class:?}").to_lowercase(), rate(class)));
        rates.into_iter().filter(|(_, rate)| rate.of > 0)
    }

    pub(super) fn wins_text(&self) -> String {
        let [blue, red] =
            self.sides().map(|it| format!("{} ({:.0}%)", it.wins, it.share() * 100.0));
        format!("Of {}, blue won {blue} and red {red}, with {} drawn", self.0.len(), self.draws())
    }

    pub(super) fn text(&self) -> String {
        let mut lines = vec![format!("{}.", self.wins_text())];
        lines.push("Win rates, with their 95% confidence intervals:".into());
        let mut row = |name: String, rate: Rate| lines.push(format!("  {name:<14}{rate}"));
        Side::BOTH.into_iter().for_each(|side| row(side.to_string(), self.sides()[side]));
        for (base, rate) in Side::BOTH.into_iter().zip(self.bases().into_iter().flatten()) {
            row(format!("{base}'s base"), rate);
        }
        self.heroes().for_each(|(name, rate)| row(format!("more {name}s"), rate));
        let [shortest, median, longest] = self.seconds().map(moba::clock);
        lines.push(format!("They lasted from {shortest} to {longest}; the median is {median}."));
        lines.push(format!("Stuck units: {}.", self.stuck_units()));
        lines.join("\n")
    }

    pub(super) fn json(&self, picture: Option<&Path>) -> Value {
        let both = |[blue, red]: [Value; 2]| json!({ "blue": blue, "red": red });
        let whole = |rate: Rate| json!({ "wins": rate.wins, "of": rate.of, "rate": rate.share(), "interval": rate.interval() });
        let ([min, median, max], sides) = (self.seconds(), self.sides());
        json!({
            "runs": self.0.len(),
            "wins": both(sides.map(|rate| rate.wins.into())),
            "win_rates": both(sides.map(|rate| rate.share().into())),
            "win_intervals": both(sides.map(|rate| rate.interval().into())),
            "bases": self.bases().map(|bases| both(bases.map(whole))),
            "heroes": self.heroes().map(|(name, rate)| (name, whole(rate))).collect::<Value>(),
            "draws": self.draws(),
            "seconds": { "min": min, "median": median, "max": max },
            "stuck_units": self.stuck_units(),
            "picture": picture.map(Path::to_string_lossy),
            "matches": self.0,
        })
    }
}
