//! Sound on systems where a library needs nothing installed to build.

use std::thread;
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::RATE;

const BUFFER: usize = 1024;

/// Returns when the sound has been heard.
pub fn play(samples: &[f32]) {
    let length = Duration::from_secs_f32((samples.len() + 4 * BUFFER) as f32 / RATE as f32);
    let parameters = OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 1,
        channel_sample_count: BUFFER,
    };
    let mut rest = Vec::from(samples).into_iter();
    if let Ok(_device) = run_output_device(parameters, move |buffer| {
        buffer.fill_with(|| rest.next().unwrap_or(0.0))
    }) {
        thread::sleep(length);
    }
}
