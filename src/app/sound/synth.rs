//! Turns notes into samples.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Samples a second.
pub(super) const RATE: u32 = 44_100;

#[derive(Clone, Copy)]
pub(super) enum Timbre {
    Pure,
    /// With overtones that are out of tune, as metal has.
    Bell,
    /// With the first few harmonics, as a horn has.
    Brass,
    /// A band of noise around the pitch.
    Noise,
}

/// A tone that swells, dies away, and glides from one pitch to another meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub timbre: Timbre,
    /// At its start and at its end.
    pub hertz: [f32; 2],
    pub start_seconds: f32,
    pub seconds: f32,
    /// How long it takes to swell. Even a blow takes a moment, or it would click.
    pub attack_seconds: f32,
    pub gain: f32,
}

pub(super) fn render(notes: &[Note]) -> Vec<f32> {
    let mut samples = Vec::new();
    for note in notes {
        let [first, count] =
            [note.start_seconds, note.seconds].map(|it| (it * RATE as f32) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let mut oscillator = Oscillator::new();
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            let share = index as f32 / count as f32;
            let hertz = note.hertz[0] * (note.hertz[1] / note.hertz[0]).powf(share);
            let swell = (share * note.seconds / note.attack_seconds).min(1.0);
            let envelope = swell * (1.0 - share).powi(2);
            *sample += note.gain * envelope * oscillator.next(note.timbre, hertz);
        }
    }
    samples
}

struct Oscillator {
    /// In turns.
    phase: f32,
    dice: Xoshiro256PlusPlus,
    /// The memory of the state-variable filter that colours the noise.
    low: f32,
    band: f32,
}

impl Oscillator {
    fn new() -> Self {
        Self { phase: 0.0, dice: Xoshiro256PlusPlus::seed_from_u64(0), low: 0.0, band: 0.0 }
    }

    fn next(&mut self, timbre: Timbre, hertz: f32) -> f32 {
        let step = hertz / RATE as f32;
        self.phase += step;
        // Each a multiple of the pitch, and how loud it is.
        let partials: &[(f32, f32)] = match timbre {
            Timbre::Pure => &[(1.0, 1.0)],
            Timbre::Bell => &[(1.0, 0.7), (2.0, 0.15), (2.76, 0.1), (5.4, 0.05)],
            Timbre::Brass => &[(1.0, 0.55), (2.0, 0.35), (3.0, 0.22), (4.0, 0.12), (5.0, 0.06)],
            Timbre::Noise => return self.hiss(step),
        };
        partials.iter().map(|(multiple, gain)| gain * (TAU * self.phase * multiple).sin()).sum()
    }

    fn hiss(&mut self, step: f32) -> f32 {
        let tuning = 2.0 * (PI * step).sin();
        self.low += tuning * self.band;
        self.band += tuning * (self.dice.random_range(-1.0..1.0) - self.low - self.band);
        // A lower band is narrower, and lets less through.
        self.band / tuning.sqrt()
    }
}
