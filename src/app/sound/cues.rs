//! Every sound of the game, as notes. Good news rises, and bad news falls.

use super::synth::{
    Note,
    Timbre::{self, Bell, Brass, Noise, Pure},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(clap::ValueEnum))]
pub(crate) enum Cue {
    Walk,
    Attack,
    Refusal,
    Ping,
    Answer,

    Swing,
    Hit,
    Hurt,
    Impact,
    Crumble,

    Bolt,
    Wall,
    Dash,
    Mire,
    Hook,
    Gust,
    Portal,
    Recall,

    Coin,
    Blessing,
    LevelUp,
    Gain,
    Loss,

    Alarm,
    Heartbeat,
    Horn,
    Victory,
    Defeat,
}

impl Cue {
    #[rustfmt::skip]
    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Walk => vec![glide(Pure, [620, 880], 0.05, 0.14)],
            Self::Attack => vec![glide(Brass, [440, 300], 0.08, 0.2), glide(Noise, [4000, 3000], 0.04, 0.06)],
            Self::Refusal => tune(Brass, &[-17, -18], 0.08, 0.07, 0.2),
            Self::Ping => tune(Bell, &[19, 19], 0.11, 0.35, 0.22),
            Self::Answer => tune(Pure, &[7, 12], 0.07, 0.12, 0.16),

            Self::Swing => vec![glide(Noise, [2600, 900], 0.11, 0.16).swelling(0.03)],
            Self::Hit => vec![glide(Pure, [320, 130], 0.08, 0.24), glide(Noise, [2400, 1200], 0.05, 0.1)],
            Self::Hurt => vec![glide(Brass, [170, 80], 0.14, 0.3), glide(Noise, [700, 300], 0.09, 0.12)],
            Self::Impact => vec![glide(Pure, [230, 55], 0.26, 0.42), glide(Noise, [3000, 400], 0.22, 0.22)],
            Self::Crumble => vec![
                glide(Pure, [110, 38], 0.9, 0.35), glide(Noise, [900, 120], 1.4, 0.25),
                glide(Noise, [1800, 500], 0.2, 0.15).after(0.25), glide(Noise, [1300, 300], 0.3, 0.12).after(0.5),
            ],

            Self::Bolt => vec![
                glide(Pure, [300, 900], 0.3, 0.3).swelling(0.15),
                glide(Brass, [1000, 260], 0.22, 0.24).after(0.22), glide(Noise, [3500, 900], 0.2, 0.1).after(0.22),
            ],
            Self::Wall => [vec![glide(Noise, [200, 700], 0.3, 0.22)], tune(Bell, &[14, 21, 17, 26], 0.035, 0.3, 0.13)].concat(),
            Self::Dash => vec![glide(Noise, [500, 3800], 0.26, 0.32).swelling(0.07)],
            Self::Mire => [(170, 0.0), (250, 0.08), (140, 0.17), (300, 0.24), (200, 0.34)]
                .map(|(hertz, start)| glide(Pure, [hertz, hertz * 2], 0.11, 0.3).after(start)).into(),
            Self::Hook => [vec![glide(Noise, [1200, 3000], 0.4, 0.1)], tune(Bell, &[22, 25, 21, 26, 23, 27, 22], 0.05, 0.06, 0.2)].concat(),
            Self::Gust => vec![glide(Noise, [1600, 250], 0.55, 0.32).swelling(0.05), glide(Pure, [160, 70], 0.2, 0.25)],
            Self::Portal => [[260, 1040], [267, 1070], [390, 1560]].map(|hertz| glide(Pure, hertz, 0.55, 0.16).swelling(0.1)).into(),
            Self::Recall => tune(Pure, &[-2, 3, 5, 10, 15, 17], 0.16, 0.6, 0.11),

            Self::Coin => tune(Bell, &[22, 27], 0.06, 0.2, 0.18),
            Self::Blessing => tune(Pure, &[10, 15, 19], 0.05, 0.3, 0.14),
            Self::LevelUp => tune(Bell, &[3, 7, 10, 15], 0.08, 0.5, 0.22),
            Self::Gain => tune(Brass, &[-2, 3, 10], 0.1, 0.4, 0.24),
            Self::Loss => tune(Brass, &[-7, -10, -14], 0.14, 0.45, 0.24),

            Self::Alarm => tune(Brass, &[12, 6, 12, 6], 0.11, 0.13, 0.26),
            Self::Heartbeat => vec![glide(Brass, [75, 45], 0.16, 0.4), glide(Brass, [68, 42], 0.2, 0.3).after(0.19)],
            Self::Horn => [[128, 131], [193, 196]].map(|hertz| glide(Brass, hertz, 1.7, 0.3).swelling(0.3)).into(),
            Self::Victory => [tune(Brass, &[-2, 3, 7, 10, 7], 0.15, 0.3, 0.26), chord(&[3, 7, 10, 15], 0.8)].concat(),
            Self::Defeat => [tune(Brass, &[-2, -4, -6], 0.32, 0.6, 0.26), chord(&[-21, -14, -9, -6], 1.0)].concat(),
        }
    }
}

fn glide(timbre: Timbre, hertz: [u16; 2], seconds: f32, gain: f32) -> Note {
    let hertz = hertz.map(f32::from);
    Note { timbre, hertz, start_seconds: 0.0, seconds, attack_seconds: 0.004, gain }
}

/// A note each `beat` seconds. The pitches are in semitones above concert A.
fn tune(timbre: Timbre, pitches: &[i8], beat: f32, seconds: f32, gain: f32) -> Vec<Note> {
    let note = |(&pitch, count): (&i8, u8)| {
        let hertz = (440.0 * (f32::from(pitch) / 12.0).exp2()).round() as u16;
        glide(timbre, [hertz; 2], seconds, gain).after(beat * f32::from(count))
    };
    pitches.iter().zip(0..).map(note).collect()
}

/// The long close of a fanfare.
fn chord(pitches: &[i8], start_seconds: f32) -> Vec<Note> {
    let notes = tune(Brass, pitches, 0.0, 1.8, 0.14).into_iter();
    notes.map(|note| note.after(start_seconds).swelling(0.04)).collect()
}

impl Note {
    fn after(self, start_seconds: f32) -> Self {
        Self { start_seconds, ..self }
    }

    fn swelling(self, attack_seconds: f32) -> Self {
        Self { attack_seconds, ..self }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::Cue;
    use crate::app::sound::synth::render;

    #[test]
    fn every_cue_is_audible_and_neither_clips_nor_clicks() {
        for cue in Cue::value_variants() {
            let samples = render(&cue.notes());
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.8).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.iter().all(|sample| sample.is_finite()), "{cue:?}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-3, "{cue:?}");
        }
    }
}
