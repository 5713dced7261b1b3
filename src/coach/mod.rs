//! Reviews a game, says why a move was bad, and turns mistakes into practice.
//!
//! `docs/coach.md` describes the method.

pub mod consultant;
pub mod evaluation;
mod force;
pub mod insights;
pub mod lessons;
pub mod motif;
pub mod repertoire;
pub mod review;
pub mod train;
pub mod why;
