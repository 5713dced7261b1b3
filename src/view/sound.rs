//! The sounds, made from decaying sine waves.

use std::f32::consts::TAU;

use crate::controller::job::Cue;

/// One struck partial: when it starts and how long it takes to fade by 1/e, in seconds; its
/// pitch in hertz; and its loudness as a share of full scale.
type Tone = (f32, f32, f32, f32);

fn tones(cue: Cue) -> &'static [Tone] {
    match cue {
        // Wood: a low body, and two short overtones that are not in tune with it.
        Cue::Move => &[
            (0.0, 0.018, 240.0, 0.16),
            (0.0, 0.008, 660.0, 0.09),
            (0.0, 0.003, 1480.0, 0.05),
        ],
        Cue::Capture => &[
            (0.0, 0.006, 1250.0, 0.11),
            (0.0, 0.010, 520.0, 0.10),
            (0.045, 0.022, 200.0, 0.18),
            (0.045, 0.008, 610.0, 0.09),
        ],
        Cue::Check => &[
            (0.0, 0.018, 240.0, 0.14),
            (0.0, 0.008, 660.0, 0.08),
            (0.02, 0.07, 988.0, 0.06),
        ],
        Cue::End => &[
            (0.0, 0.12, 392.0, 0.08),
            (0.11, 0.12, 494.0, 0.08),
            (0.22, 0.16, 587.0, 0.08),
        ],
        Cue::LowTime => &[(0.0, 0.03, 1175.0, 0.08), (0.13, 0.03, 1175.0, 0.08)],
    }
}

/// Mono samples from -1 to 1, `rate` to a second.
pub fn samples(cue: Cue, rate: u32) -> Vec<f32> {
    const FADES_TO_SILENCE: f32 = 6.0;
    // An instant start would click.
    const ATTACK: f32 = 0.001;
    let length = tones(cue)
        .iter()
        .map(|(start, fade, ..)| start + FADES_TO_SILENCE * fade)
        .fold(0.0, f32::max);
    let level = |time: f32, &(start, fade, pitch, loudness): &Tone| {
        let age = (time - start).max(0.0);
        loudness * (age / ATTACK).min(1.0) * (-age / fade).exp() * (TAU * pitch * age).sin()
    };
    let times = (0..(length * rate as f32) as u32).map(|index| index as f32 / rate as f32);
    times
        .map(|time| tones(cue).iter().map(|tone| level(time, tone)).sum())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_quiet_but_audible_and_ends_in_silence() {
        for cue in [Cue::Move, Cue::Capture, Cue::Check, Cue::End, Cue::LowTime] {
            let samples = samples(cue, 44_100);
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.4).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 0.001, "{cue:?}");
        }
    }
}
