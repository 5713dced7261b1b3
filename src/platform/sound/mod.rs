//! Playing short sounds. With no sound device there is silence, and no error.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Samples a second.
pub const RATE: u32 = 44_100;

pub struct Speaker(SyncSender<Vec<f32>>);

impl Speaker {
    pub fn start() -> Self {
        // Room for a move and the end of the game that it brings; more would only lag behind.
        let (sender, sounds) = mpsc::sync_channel::<Vec<f32>>(2);
        thread::spawn(move || sounds.iter().for_each(|samples| system::play(&samples)));
        Self(sender)
    }

    /// Plays mono samples, or drops them if others are still waiting.
    pub fn play(&self, samples: Vec<f32>) {
        self.0.try_send(samples).ok();
    }
}
