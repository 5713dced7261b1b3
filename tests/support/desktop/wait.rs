//! Waiting for a condition, so that no test depends on how fast the machine is.

use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long, so it can be generous to a loaded machine.
pub const PATIENCE: Duration = Duration::from_secs(30);

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Repeats `attempt` until it succeeds. Panics with its last complaint when patience runs out.
#[track_caller]
pub fn wait_for<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) if Instant::now() > deadline => {
                panic!("after {PATIENCE:?}: {complaint}")
            }
            Err(_) => thread::sleep(POLL_INTERVAL),
        }
    }
}
