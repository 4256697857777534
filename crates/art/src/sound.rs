//! The table's sounds, as sums of decaying tones and noise.

use std::f32::consts::TAU;

use noise_functions::{Noise, Value};

/// Samples a second.
pub const RATE: u32 = 44_100;

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A disc lands on felt.
    Place,
    /// A disc settles after turning over.
    Flip,
    /// Something hard meets wood.
    Knock,
    /// Two dice or two checkers meet.
    Clack,
    /// Dice are shaken in a cup.
    Rattle,
    /// A button is pressed.
    Tick,
    /// A move is refused.
    Refuse,
    /// Something is earned or pointed out.
    Chime,
    /// A game is won.
    Win,
    /// A game is lost.
    Lose,
}

impl Sound {
    /// One channel of samples, within `-1..1`.
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Sound::Place => track.strike(
                0.0,
                &[
                    (170.0, 0.03, 0.45),
                    (620.0, 0.014, 0.25),
                    (1750.0, 0.007, 0.14),
                ],
                0.12,
            ),
            Sound::Flip => track.strike(
                0.0,
                &[
                    (420.0, 0.012, 0.16),
                    (1480.0, 0.008, 0.15),
                    (2900.0, 0.004, 0.07),
                ],
                0.07,
            ),
            Sound::Knock => track.strike(
                0.0,
                &[
                    (310.0, 0.026, 0.35),
                    (790.0, 0.016, 0.27),
                    (1620.0, 0.008, 0.15),
                ],
                0.16,
            ),
            Sound::Clack => track.strike(
                0.0,
                &[
                    (2150.0, 0.007, 0.27),
                    (3400.0, 0.005, 0.2),
                    (5200.0, 0.003, 0.1),
                ],
                0.18,
            ),
            Sound::Tick => track.strike(0.0, &[(1100.0, 0.006, 0.09)], 0.02),
            Sound::Rattle => {
                for (at, pitch) in [
                    (0.0, 1.0),
                    (0.03, 1.3),
                    (0.12, 0.9),
                    (0.14, 1.2),
                    (0.23, 1.1),
                    (0.27, 1.4),
                    (0.35, 0.95),
                ] {
                    track.strike(
                        at,
                        &[(380.0, 0.012, 0.12), (1500.0 * pitch, 0.006, 0.14)],
                        0.1,
                    );
                }
            }
            Sound::Refuse => track.tune(&[196.0, 165.0], 0.08, 0.05),
            Sound::Chime => track.tune(&[784.0, 1175.0], 0.07, 0.16),
            Sound::Win => track.tune(&[392.0, 494.0, 587.0, 784.0], 0.12, 0.3),
            Sound::Lose => track.tune(&[392.0, 330.0, 262.0], 0.18, 0.28),
        }
        track.0
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Adds a blow: tones as (hertz, seconds to fade to a third, level), and a burst of noise.
    fn strike(&mut self, at: f32, tones: &[(f32, f32, f32)], noise: f32) {
        let rate = RATE as f32;
        let longest = tones.iter().map(|tone| tone.1).fold(0.0, f32::max);
        let (start, length) = ((at * rate) as usize, (7.0 * longest * rate) as usize);
        self.0.resize(self.0.len().max(start + length), 0.0);
        for (index, sample) in self.0[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let ring = |&(hertz, fade, level): &(f32, f32, f32)| {
                level * (TAU * hertz * time).sin() * (-time / fade).exp()
            };
            let burst = noise * Value.sample2([time * 9000.0, at * 100.0]) * (-time / 0.003).exp();
            *sample += (tones.iter().map(ring).sum::<f32>() + burst) * (time / 0.0004).min(1.0);
        }
    }

    /// Adds notes as a marimba would play them.
    fn tune(&mut self, notes: &[f32], gap: f32, fade: f32) {
        for (index, &hertz) in notes.iter().enumerate() {
            self.strike(
                index as f32 * gap,
                &[(hertz, fade, 0.17), (4.0 * hertz, fade / 5.0, 0.03)],
                0.0,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence() {
        for sound in [
            Place, Flip, Knock, Clack, Rattle, Tick, Refuse, Chime, Win, Lose,
        ] {
            let samples = sound.samples();
            let peak = samples
                .iter()
                .fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                samples.last().unwrap().abs() < 0.002,
                "{sound:?} is cut off"
            );
        }
    }
}
