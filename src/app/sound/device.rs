//! Plays through the system's sound device, if it has one.

use std::{
    fs,
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

use bevy::prelude::Resource;
use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

use super::{
    Sound,
    mixer::{self, Voice},
};

/// While the device does not answer, sounds beyond so many are dropped.
const MOST_WAITING: usize = 16;

#[derive(Resource)]
pub(crate) struct Speaker(SyncSender<Voice>);

impl Speaker {
    /// Looks for the device on a thread of its own, since a sound server may be slow to answer.
    pub(crate) fn open() -> Self {
        let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(|| serve(receiver));
        Self(sender)
    }

    pub(super) fn play(&self, sound: Sound, samples: &Arc<[f32]>) {
        // Without a device nobody listens, and the game plays on in silence.
        _ = self.0.try_send(Voice::new(sound, samples.clone()));
    }
}

/// Holds the device until the program ends.
fn serve(new_voices: Receiver<Voice>) -> MaResult<()> {
    let backends = Backend::all_supported_on_this_platform().filter(is_worth_trying);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut voices = Vec::new();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| {
            voices.extend(new_voices.try_iter());
            mixer::mix(&mut voices, samples.as_chunks_mut().0);
        })?;
    device.device_start()?;
    loop {
        thread::park();
    }
}

/// ALSA without a card and JACK without a server complain on stderr.
fn is_worth_trying(backend: &Backend) -> bool {
    match backend {
        Backend::Alsa => {
            fs::read_to_string("/proc/asound/pcm").is_ok_and(|it| it.contains("playback"))
        }
        Backend::Jack | Backend::Custom | Backend::Null => false,
        _ => true,
    }
}
