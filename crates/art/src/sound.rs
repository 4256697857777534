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
    /// Something heavy lands on felt: a king, a wall or a cup.
    Thud,
    /// A die bounces on felt.
    Tumble,
    /// Metal is set down.
    Coin,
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
    /// A gammon or a match is won.
    Fanfare,
    /// A medal is won.
    Medal,
}

/// A tone's hertz, the seconds in which it fades to a third, and its level.
type Tone = (f32, f32, f32);

impl Sound {
    /// The tones and the level of noise of one thing that strikes another.
    #[rustfmt::skip]
    fn blow(self) -> Option<([Tone; 3], f32)> {
        Some(match self {
            Sound::Place => ([(190.0, 0.022, 0.3), (640.0, 0.016, 0.32), (1750.0, 0.007, 0.16)], 0.12),
            Sound::Flip => ([(420.0, 0.012, 0.16), (1480.0, 0.008, 0.15), (2900.0, 0.004, 0.07)], 0.07),
            Sound::Thud => ([(140.0, 0.03, 0.3), (410.0, 0.024, 0.36), (980.0, 0.009, 0.12)], 0.08),
            Sound::Tumble => ([(330.0, 0.012, 0.28), (930.0, 0.009, 0.26), (2400.0, 0.004, 0.12)], 0.12),
            Sound::Coin => ([(2090.0, 0.09, 0.08), (3610.0, 0.06, 0.06), (5650.0, 0.03, 0.04)], 0.08),
            Sound::Knock => ([(310.0, 0.026, 0.33), (790.0, 0.016, 0.27), (1620.0, 0.008, 0.15)], 0.16),
            Sound::Clack => ([(2150.0, 0.007, 0.27), (3400.0, 0.005, 0.2), (5200.0, 0.003, 0.1)], 0.18),
            _ => return None,
        })
    }

    /// Whether it is one thing striking another, which never sounds quite the same twice.
    pub fn is_blow(self) -> bool {
        self.blow().is_some()
    }

    /// One channel of samples, within `-1..1`. A blow of less force than 1 is duller, since the
    /// things touch for longer; making it quieter is left to the caller.
    pub fn samples(self, force: f32) -> Vec<f32> {
        let mut track = Track::default();
        if let Some((tones, noise)) = self.blow() {
            let dulled =
                |(hertz, fade, level): Tone| (hertz, fade, level * force.powf(hertz / tones[2].0));
            track.strike(0.0, &tones.map(dulled), noise * force);
        }
        match self {
            Sound::Tick => track.strike(0.0, &[(1100.0, 0.006, 0.09)], 0.02),
            Sound::Rattle => {
                let times = [0.0, 0.03, 0.12, 0.14, 0.23, 0.27, 0.35];
                for (at, pitch) in times.into_iter().zip([1.0, 1.3, 0.9, 1.2, 1.1, 1.4, 0.95]) {
                    track.strike(
                        at,
                        &[(380.0, 0.012, 0.12), (1500.0 * pitch, 0.006, 0.14)],
                        0.1,
                    );
                }
            }
            Sound::Refuse => track.tune(&[370.0, 311.0], 0.08, 0.05),
            Sound::Chime => track.tune(&[784.0, 1175.0], 0.07, 0.16),
            Sound::Win => track.tune(&[392.0, 494.0, 587.0, 784.0], 0.12, 0.3),
            Sound::Lose => track.tune(&[494.0, 440.0, 392.0], 0.18, 0.24),
            Sound::Fanfare => track.tune(&[392.0, 587.0, 494.0, 587.0, 784.0, 988.0], 0.11, 0.28),
            Sound::Medal => track.tune(&[988.0, 1175.0, 1568.0, 1976.0], 0.06, 0.14),
            _ => {}
        }
        track.0
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Adds a blow: some tones, and a burst of noise.
    fn strike(&mut self, at: f32, tones: &[Tone], noise: f32) {
        let rate = RATE as f32;
        let longest = tones.iter().map(|tone| tone.1).fold(0.0, f32::max);
        let (start, length) = ((at * rate) as usize, (7.0 * longest * rate) as usize);
        self.0.resize(self.0.len().max(start + length), 0.0);
        for (index, sample) in self.0[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let ring = |&(hertz, fade, level): &Tone| {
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
    use super::*;

    const ALL: [Sound; 15] = [
        Place, Flip, Thud, Tumble, Coin, Knock, Clack, Rattle, Tick, Refuse, Chime, Win, Lose,
        Fanfare, Medal,
    ];

    /// The shares of the energy at every 20 Hz up to 12 kHz, summed over windows of 50 ms.
    fn spectrum(samples: &[f32]) -> Vec<(f32, f32)> {
        let energy = |hertz: f32| {
            let step = 2.0 * (TAU * hertz / RATE as f32).cos();
            let in_window = |window: &[f32]| {
                let (last, before) = window.iter().fold((0.0, 0.0), |(last, before), it| {
                    (it + step * last - before, last)
                });
                last * last + before * before - step * last * before
            };
            samples
                .chunks(RATE as usize / 20)
                .take(16)
                .map(in_window)
                .sum::<f32>()
        };
        let bands: Vec<_> = (1..=600_u16)
            .map(|it| 20.0 * f32::from(it))
            .map(|it| (it, energy(it)))
            .collect();
        let whole: f32 = bands.iter().map(|it| it.1).sum();
        bands
            .iter()
            .map(|&(hertz, energy)| (hertz, energy / whole))
            .collect()
    }

    fn centroid(sound: Sound, force: f32) -> f32 {
        spectrum(&sound.samples(force))
            .iter()
            .map(|(hertz, share)| hertz * share)
            .sum()
    }

    /// With `--nocapture` it prints what it measures.
    #[test]
    fn every_sound_is_heard_on_a_phone_and_is_neither_shrill_nor_clipped_nor_cut_off() {
        for sound in ALL {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            let bands = spectrum(&samples);
            let above = |least: f32| {
                bands
                    .iter()
                    .filter(|it| it.0 >= least)
                    .map(|it| it.1)
                    .sum::<f32>()
            };
            let (carried, shrill) = (above(300.0), above(6000.0));
            println!(
                "{sound:?}: peak {:.0} dB, centroid {:.0} Hz, {:.0}% above 300 Hz",
                20.0 * peak.log10(),
                centroid(sound, 1.0),
                100.0 * carried
            );
            assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            // A phone's speaker gives little below 300 Hz.
            assert!(
                carried > 0.45 && shrill < 0.02,
                "{sound:?}: {carried}, {shrill}"
            );
            assert!(
                samples.last().unwrap().abs() < 0.002,
                "{sound:?} is cut off"
            );
        }
    }

    #[test]
    fn harder_things_and_harder_blows_sound_brighter() {
        assert!(
            [Thud, Place, Tumble, Flip, Clack]
                .map(|it| centroid(it, 1.0))
                .is_sorted()
        );
        for sound in ALL.into_iter().filter(|it| it.is_blow()) {
            assert!(
                centroid(sound, 0.3) < 0.95 * centroid(sound, 1.0),
                "{sound:?}"
            );
        }
    }
}
