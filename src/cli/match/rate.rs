//! A share of wins, and how far it can be trusted.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rate {
    pub wins: usize,
    pub of: usize,
}

impl Rate {
    /// The share of `outcomes` that are true.
    pub fn of(outcomes: impl Iterator<Item = bool>) -> Self {
        let add = |sum: Self, is_won| Self { wins: sum.wins + usize::from(is_won), of: sum.of + 1 };
        outcomes.fold(Self { wins: 0, of: 0 }, add)
    }

    pub fn share(self) -> f64 {
        self.wins as f64 / self.of.max(1) as f64
    }

    /// Wilson's 95% confidence interval, which holds for few matches and for lopsided ones too.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (wins, count) = (self.wins as f64, self.of as f64);
        let margin = Z * (wins * (1.0 - self.share()) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|it| ((wins + Z * Z / 2.0 + it) / (count + Z * Z)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([low, high], share) = (self.interval().map(|end| end * 100.0), self.share() * 100.0);
        write!(f, "{} of {}: {share:.0}% ({low:.0}% to {high:.0}%)", self.wins, self.of)
    }
}

#[test]
fn intervals_are_those_of_the_textbook() {
    let text = |wins, of| Rate { wins, of }.to_string();
    assert_eq!(text(50, 100), "50 of 100: 50% (40% to 60%)");
    assert_eq!(text(680, 1000), "680 of 1000: 68% (65% to 71%)");
    assert_eq!(text(0, 10), "0 of 10: 0% (0% to 28%)");
    assert_eq!(text(0, 0), "0 of 0: 0% (0% to 100%)");
}
