//! Copying games out of a collection.

use std::io;
use std::path::Path;

use super::target::Target;
use crate::storage::collection::Collection;
use crate::storage::game_file::is_same_file;
use crate::storage::reason::reason;

/// Creates `to` in UTF-8, or appends to it. Returns how many games were written.
pub fn export(
    data_dir: Option<&Path>,
    from: &Collection,
    games: &[u32],
    to: &Path,
) -> Result<usize, String> {
    if is_same_file(&from.path, to) {
        return Err(format!(
            "cannot export to {}: the games come from there",
            to.display()
        ));
    }
    let target = match data_dir {
        Some(data_dir) => Target::open(data_dir, to)?,
        None => Target::holding(None, to)?,
    };
    target.extend(|rewrite| for_each_text(from, games, |_, text| Ok(rewrite.append(text)?)))?;
    Ok(games.len())
}

/// [`Collection::read_games`], with a failure to read told apart from one in `each`.
pub(super) fn for_each_text(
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
