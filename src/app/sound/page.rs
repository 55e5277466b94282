//! Plays through the browser's Web Audio, which allows that only after a click or a key.

use bevy::prelude::Resource;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Sound, synth::RATE};

#[wasm_bindgen(inline_js = r#"
let context, limiter;
const buffers = [];

export function await_a_gesture() {
  const wake = () => {
    if (!context && window.AudioContext) {
      context = new AudioContext();
      limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
      limiter.connect(context.destination);
    }
    context?.resume();
  };
  for (const kind of ["pointerup", "keydown"]) addEventListener(kind, wake, { capture: true });
}

export function play(cue, samples, sampleRate, gain, pan) {
  if (context?.state !== "running") return;
  if (!buffers[cue]) {
    buffers[cue] = new AudioBuffer({ length: samples.length, sampleRate });
    buffers[cue].copyToChannel(samples, 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: buffers[cue] });
  source.connect(new GainNode(context, { gain }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(limiter);
  source.start();
}
"#)]
extern "C" {
    fn await_a_gesture();
    fn play(cue: u8, samples: &[f32], sample_rate: u32, gain: f32, pan: f32);
}

#[derive(Resource)]
pub(crate) struct Speaker;

impl Speaker {
    pub(crate) fn open() -> Self {
        await_a_gesture();
        Self
    }

    pub(super) fn play(&self, sound: Sound, samples: &[f32]) {
        play(sound.cue as u8, samples, RATE, sound.gain, sound.pan);
    }
}
