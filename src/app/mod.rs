//! Wires the layers into a running program: input to the controller, its jobs to workers, and
//! its state to the view.

mod console;
pub mod crash;
pub mod data_folder;
mod disk;
mod driver;
mod librarian;
mod lines;
mod mailbox;
mod pointer;
mod settings;
pub mod terminal;
#[cfg(test)]
mod tests;
mod trainer;
pub mod window;
mod workers;

pub use disk::run_to_end;

use std::io::{self, Write};
use std::path::Path;

use crate::model::words::printable;

/// The local date, as it is at this moment.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

pub fn warn(warning: &str) {
    // Standard error may be on the disk that is full.
    writeln!(io::stderr(), "warning: {}", printable(warning)).ok();
}

/// For closing time, when there is no window left to say it in.
fn warn_of_shelter(path: &Path) {
    warn(&format!(
        "the changes wait in {} for the next launch",
        path.display()
    ));
}
