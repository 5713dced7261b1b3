//! Wires the layers into a running program: input to the controller, its jobs to workers, and
//! its state to the view.

mod console;
pub mod crash;
mod disk;
mod driver;
pub mod keeper;
mod librarian;
mod lines;
mod mailbox;
mod pointer;
mod store;
pub mod terminal;
#[cfg(test)]
mod tests;
mod trainer;
pub mod window;
mod workers;

pub use disk::run_to_end;

use std::io::{self, Write};
use std::path::PathBuf;

use crate::controller::preferences::Preferences;
use crate::controller::session::{Session, World};
use crate::engine::uci::client::find_stockfish;
use crate::model::words::printable;
use crate::storage::{self, settings};

/// A session on a new game with the user's settings, and where those may be written back or why not.
pub fn new_session(
    data_dir: Option<PathBuf>,
    world: World,
) -> (Session, Result<Option<PathBuf>, String>) {
    let path = storage::data_dir(data_dir).map(|folder| settings::path(&folder));
    let read = path.as_deref().map(settings::read).transpose();
    let preferences = Preferences::new(
        read.clone().ok().flatten().unwrap_or_default(),
        find_stockfish(),
    );
    let now = jiff::ZonedDateTime::now();
    let today = Some(now.strftime("%Y.%m.%d").to_string());
    let session = Session::new(
        World {
            today,
            started_at: now.timestamp().as_second() + i64::from(now.offset().seconds()),
            ..world
        },
        preferences,
    );
    (session, read.map(|_| path))
}

pub fn warn(warning: &str) {
    // Standard error may be on the disk that is full.
    writeln!(io::stderr(), "warning: {}", printable(warning)).ok();
}
