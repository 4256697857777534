//! Plays the sounds that `tabuleiro-art` makes. Nothing depends on there being a sound card.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;
use tabuleiro_art::sound::RATE;

use super::Settings;

pub(crate) use tabuleiro_art::sound::Sound;

/// How many strengths of a blow are made.
const FORCES: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
        app.add_systems(
            PostUpdate,
            (play, clear_away).before(TransformSystems::Propagate),
        );
    }
}

/// Asks for a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Play {
    pub sound: Sound,
    /// From 0 to 1. For a blow it is also the force.
    pub volume: f32,
    /// 1 leaves it as it is; 2 is an octave up.
    pub pitch: f32,
}

impl From<Sound> for Play {
    fn from(sound: Sound) -> Play {
        Play {
            sound,
            volume: 1.0,
            pitch: 1.0,
        }
    }
}

/// When a sound has ended. Without a sound card, Bevy would keep its entity for ever.
#[derive(Component)]
struct EndsAt(Duration);

fn play(
    mut commands: Commands,
    mut requests: MessageReader<Play>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<(Sound, u8), Handle<Clip>>>,
    mut wander: Local<f32>,
) {
    let mut started = Vec::new();
    for request in requests.read().filter(|_| settings.volume > 0) {
        // Copies that start together would only add up and clip.
        if started.contains(&request.sound) {
            continue;
        }
        started.push(request.sound);
        let force = (request.volume * FORCES).ceil().clamp(1.0, FORCES);
        let clip = made.entry((request.sound, force as u8)).or_insert_with(|| {
            clips.add(Clip {
                samples: request.sound.samples(force / FORCES).into(),
                next: 0,
            })
        });
        *wander = (*wander + std::f32::consts::GOLDEN_RATIO).fract();
        let detune = 0.08 * (*wander - 0.5) * f32::from(request.sound.is_blow());
        let loudness = (f32::from(settings.volume.min(100)) / 100.0).powi(2) * request.volume;
        commands.spawn((
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE
                .with_volume(Volume::Linear(loudness))
                .with_speed(request.pitch + detune),
            EndsAt(time.elapsed() + Duration::from_secs(3)),
        ));
    }
}

fn clear_away(mut commands: Commands, time: Res<Time<Real>>, sounds: Query<(Entity, &EndsAt)>) {
    for (sound, _) in sounds.iter().filter(|(_, ends)| ends.0 < time.elapsed()) {
        commands.entity(sound).despawn();
    }
}

/// One channel of samples, and a place in them.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    next: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next += 1;
        self.samples.get(self.next - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Clip;

    fn decoder(&self) -> Clip {
        self.clone()
    }
}
