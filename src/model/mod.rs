//! What is true: positions, the game tree, notation and the outcome.
//!
//! The model imports nothing else of ours and has no I/O, threads or clock of its own.

pub mod account;
pub mod clock;
pub mod date;
pub mod fen;
pub mod game;
pub mod keys;
pub mod legality;
pub mod material;
pub mod notation;
pub mod notes;
pub mod opening;
pub mod outcome;
pub mod position;
pub mod rules;
pub mod setup;
pub mod speech;
pub mod speed;
pub mod suggestion;
pub mod tags;
pub mod termination;
#[cfg(test)]
pub mod testing;
pub mod tree;
pub mod words;
