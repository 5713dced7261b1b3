//! Asks any engine for a move.

mod builtin;
mod external;
mod request;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use shakmaty::Position;

use self::builtin::Builtin;
use self::external::External;
pub use self::request::{Clocks, Decision, Player, Request};
use super::uci::client::EngineError;

/// Keeps an engine from one move to the next. Dropping it ends any engine's process.
#[derive(Default)]
pub struct Players {
    builtin: Builtin,
    external: External,
}

impl Players {
    /// `None` if there is no move, or `stop` came first. `on_loading` hears when another engine is
    /// started for the request, and when that is ready to think.
    pub fn decide(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        on_loading: impl Fn(bool),
    ) -> Result<Option<Decision>, EngineError> {
        match &request.player {
            _ if request.position().legal_moves().is_empty() => Ok(None),
            Player::Builtin(level) => {
                self.external.quit();
                // Taken out meanwhile, so that a panic leaves a new one behind.
                let mut builtin = std::mem::take(&mut self.builtin);
                let decision = builtin.decide(*level, request, stop);
                self.builtin = builtin;
                Ok(decision)
            }
            Player::External(spec) => self.external.decide(spec, request, stop, on_loading),
        }
    }
}
