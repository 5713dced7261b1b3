//! Playing short sounds. With no sound device there is silence, and no error.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// Makes mono samples, on the speaker's thread.
type Sound = Box<dyn FnOnce() -> Vec<f32> + Send>;

pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub fn start() -> Self {
        // Room for a move and the end of the game that it brings; more would only lag behind.
        let (sender, sounds) = mpsc::sync_channel::<Sound>(2);
        thread::spawn(move || sounds.iter().for_each(|sound| system::play(&sound())));
        Self(sender)
    }

    /// Plays a sound, or drops it if others are still waiting.
    pub fn play(&self, sound: impl FnOnce() -> Vec<f32> + Send + 'static) {
        self.0.try_send(Box::new(sound)).ok();
    }
}
