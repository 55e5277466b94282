//! Adds up the sounds that are playing.

use std::{f32::consts::FRAC_PI_4, sync::Arc};

use super::Sound;

/// A sound that is being played.
pub(super) struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    /// On the left and on the right.
    gains: [f32; 2],
}

impl Voice {
    pub(super) fn new(sound: Sound, samples: Arc<[f32]>) -> Self {
        // On a circle, so that it is as loud in the middle as at a side.
        let (right, left) = ((sound.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self { samples, played: 0, gains: [left * sound.gain, right * sound.gain] }
    }
}

/// Fills `frames` with what comes next, and drops the voices that have ended.
pub(super) fn mix(voices: &mut Vec<Voice>, frames: &mut [[f32; 2]]) {
    frames.fill([0.0; 2]);
    voices.retain_mut(|Voice { samples, played, gains }| {
        for ([left, right], sample) in frames.iter_mut().zip(&samples[*played..]) {
            (*left, *right) = (*left + sample * gains[0], *right + sample * gains[1]);
        }
        *played += frames.len();
        *played < samples.len()
    });
    // A loud moment is squeezed, and does not crackle.
    frames.as_flattened_mut().iter_mut().for_each(|sample| *sample = sample.tanh());
}

#[cfg(test)]
mod tests {
    use super::{Sound, Voice, mix};
    use crate::app::sound::Cue;

    #[test]
    fn many_voices_stay_in_range_on_their_side_and_end() {
        let on_the_left = Sound { cue: Cue::Hit, gain: 1.0, pan: -1.0 };
        let mut voices = (0..20).map(|_| Voice::new(on_the_left, [0.5; 3].into())).collect();
        let mut frames = [[9.0; 2]; 2];
        mix(&mut voices, &mut frames);
        assert!(frames.iter().all(|&[left, right]| (0.9..=1.0).contains(&left) && right == 0.0));
        mix(&mut voices, &mut frames);
        assert!(frames[0][0] > 0.9 && frames[1] == [0.0; 2] && voices.is_empty());
    }
}
