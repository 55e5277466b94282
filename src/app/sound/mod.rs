//! Sound. There are no sound files: `cues` has a recipe for each, and `synth` cooks it.

mod cues;
#[cfg(not(target_arch = "wasm32"))]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(target_arch = "wasm32")]
mod page;
mod synth;

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};
pub(crate) use cues::Cue;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use device::Speaker;
#[cfg(target_arch = "wasm32")]
pub(crate) use page::Speaker;

/// A cue that comes again sooner than this is left out: six hits in one tick are one sound.
const LEAST_GAP_SECONDS: f64 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Last, play.run_if(resource_exists::<Speaker>));
}

/// Asks for a cue to be played. Without a [`Speaker`], nothing comes of it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Sound {
    pub cue: Cue,
    /// From 0 to 1.
    pub gain: f32,
    /// From -1 for the left to 1 for the right.
    pub pan: f32,
}

fn play(
    mut sounds: MessageReader<Sound>,
    (speaker, time): (Res<Speaker>, Res<Time<Real>>),
    mut samples: Local<HashMap<Cue, Arc<[f32]>>>,
    mut played_at: Local<HashMap<Cue, f64>>,
) {
    let now = time.elapsed_secs_f64();
    for &sound in sounds.read() {
        if played_at.get(&sound.cue).is_none_or(|then| now - then >= LEAST_GAP_SECONDS) {
            played_at.insert(sound.cue, now);
            let render = || synth::render(&sound.cue.notes()).into();
            speaker.play(sound, samples.entry(sound.cue).or_insert_with(render));
        }
    }
}
