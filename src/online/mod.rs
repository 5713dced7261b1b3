//! Every connection that Tabiya makes. All of it blocks, and none of it runs unless the user asks.
//!
//! `docs/online.md` says what is asked of whom.

mod account;
mod chesscom;
mod client;
mod download;
mod error;
mod extras;
mod lichess;
mod link;
mod stream;
#[cfg(test)]
mod tests;
mod tournaments;

pub use self::account::{Reach, fetch_account};
pub use self::client::Client;
pub use self::error::OnlineError;
pub use self::extras::{fetch_maia, fetch_tables, maia_with_checksum};
pub use self::link::Link;
pub use self::tournaments::{FIRST_YEAR, fetch_tournaments};

/// How far a fetch has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headway {
    /// The games that the file did not have, and has now.
    pub stored: usize,
    /// Those too that are on their way there.
    pub received: usize,
    /// From 0 to 1, where the end is known.
    pub share: Option<f32>,
}

impl Headway {
    fn of_share(share: f32) -> Self {
        Self {
            share: Some(share),
            ..Self::default()
        }
    }
}
