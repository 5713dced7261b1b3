//! Reviewing several games of the list, for their mistakes.

use super::listing::own_sides;
use super::messages::{Batch, LibraryJob, LibraryRefusal};
use crate::controller::shared::context::Context;
use crate::controller::shared::work::Pending;
use crate::storage::collection::Collection;

/// They are all loaded first, and each takes several seconds.
const MOST: usize = 200;

/// How far a batch has come.
#[derive(Debug)]
pub struct Reviews {
    pub done: usize,
    pub all: usize,
    pub mistakes: usize,
    pub(super) job: Pending,
}

impl Reviews {
    /// Of those that the user played.
    pub(super) fn start(
        (collection, chosen): (Collection, Vec<u32>),
        cx: &mut Context,
    ) -> Result<Self, LibraryRefusal> {
        if chosen.len() > MOST {
            return Err(LibraryRefusal::TooManyToReview(MOST));
        }
        let with_sides = |game| (game, own_sides(&collection, game, cx));
        let mut games: Vec<_> = chosen.into_iter().map(with_sides).collect();
        games.retain(|(_, own)| own.white || own.black);
        if games.is_empty() {
            return Err(LibraryRefusal::NoOwnGame);
        }
        Ok(Self {
            done: 0,
            all: games.len(),
            mistakes: 0,
            job: cx.start(LibraryJob::Review(Batch {
                is_kept: cx.world.is_my_games(&collection.path),
                engine: cx.settings.analyst(),
                collection,
                games,
            })),
        })
    }
}
