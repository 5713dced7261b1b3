//! Copying games out of a collection.

use std::path::Path;

use super::target::Target;
use super::texts::for_each_text;
use crate::storage::collection::Collection;
use crate::storage::game_file::is_same_file;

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
