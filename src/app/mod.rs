//! Wires the layers into a running program: input to the controller, its jobs to workers, and
//! its state to the view.

mod console;
pub mod crash;
pub mod data_folder;
pub mod driver;
mod jobs;

pub mod mailbox;
mod pointer;
mod queue;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod window;
pub mod workers;
