//! Asks any engine for a move.

mod builtin;
mod external;
mod request;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use shakmaty::Position;

use self::builtin::Builtin;
use self::external::External;
pub use self::request::{Clocks, Decision, Player, Request};
use super::maia::{self, Network, NetworkError};
use super::uci::client::EngineError;

#[derive(Debug, thiserror::Error)]
pub enum PlayerError {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error("cannot use {0}: {1}")]
    Network(PathBuf, NetworkError),
}

/// Keeps an engine from one move to the next. Dropping it ends any engine's process.
#[derive(Default)]
pub struct Players {
    builtin: Builtin,
    external: External,
    maia: Option<(PathBuf, Network)>,
}

impl Players {
    /// `None` if there is no move, or `stop` came first. `on_loading` hears when another engine is
    /// started for the request, and when that is ready to think.
    pub fn decide(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        on_loading: impl Fn(bool),
    ) -> Result<Option<Decision>, PlayerError> {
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
            Player::Maia(path) => {
                self.external.quit();
                let open = || Network::open(path).map(|it| (path.clone(), it));
                let kept = self
                    .maia
                    .take()
                    .filter(|it| it.0 == *path)
                    .map_or_else(open, Ok);
                let (_, network) = self
                    .maia
                    .insert(kept.map_err(|it| PlayerError::Network(path.clone(), it))?);
                let line = maia::choose(
                    network,
                    (&request.start, &request.moves),
                    maia::USUAL_VARIETY,
                    request.seed,
                    stop,
                );
                Ok(line.map(|it| Decision {
                    best: it.moves[0],
                    score: Some(it.score),
                }))
            }
            Player::External(spec) => Ok(self.external.decide(spec, request, stop, on_loading)?),
        }
    }
}
