//! The text of a collection's games, for a change that copies or compares them.

use std::io;

use crate::storage::collection::Collection;
use crate::storage::reason::reason;

/// [`Collection::read_games`], with a failure to read told apart from one in `each`.
pub fn for_each_text(
    from: &Collection,
    games: &[u32],
    mut each: impl FnMut(u32, &str) -> Result<(), String>,
) -> Result<(), String> {
    let mut failure = None;
    let read = from.read_games(games, |game, text| {
        each(game, text).map_err(|message| {
            failure = Some(message);
            io::ErrorKind::Other.into()
        })
    });
    read.map_err(|error| {
        failure
            .unwrap_or_else(|| format!("cannot read {}: {}", from.path.display(), reason(&error)))
    })
}
