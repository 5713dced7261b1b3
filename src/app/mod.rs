//! Wires the layers into a running program: input to the controller, its jobs to workers, and
//! its state to the view.

mod console;
mod disk;
mod driver;
pub mod keeper;
mod lines;
mod pointer;
pub mod terminal;
pub mod window;
mod workers;

pub use disk::run_to_end;

use crate::controller::session::{Session, World};

/// A session on a new game, with today's date and its own luck.
pub fn new_session() -> Session {
    let today = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
    Session::new(World {
        today: Some(today),
        seed: fastrand::u64(..),
        ..World::default()
    })
}
