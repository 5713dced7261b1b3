//! Makes one change to a collection's file, and says what it came to.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use crate::controller::files::file_name;
use crate::controller::library::{Change, Changed};
use crate::model::words::counted;
use crate::storage::game_file::Source;
use crate::storage::library;

pub fn make(
    change: Change,
    open: Option<Source>,
    data_dir: Option<&Path>,
    stop: &AtomicBool,
) -> Result<Changed, String> {
    let folder = data_dir.ok_or("this system has no data folder; start with --data-dir");
    let is_restoring = matches!(change, Change::Restore(_));
    let undisturbed = open.filter(|source| source.as_of_now() == *source);
    let mut deletion = None;
    let summary = match change {
        Change::AddGame(into, game) => format!(
            "{}: {}",
            file_name(&into),
            library::add_game(folder?, &into, &game)?
        ),
        Change::Import { into, from } => format!(
            "{}: {}",
            file_name(&into),
            library::import(folder?, &into, &from, stop)?
        ),
        Change::Export(collection, mut games, to) => {
            // Each step back in a compressed file would unpack it from its start.
            if collection.is_compressed() {
                games.sort_unstable();
            }
            let count = library::export(data_dir, &collection, &games, &to)?;
            format!("Exported {} to {}.", counted(count, "game"), file_name(&to))
        }
        Change::Delete(collection, games) => {
            let done = deletion.insert(library::delete(folder?, &collection, &games)?);
            format!(
                "Deleted {} from {}.",
                counted(done.count, "game"),
                file_name(&done.path)
            )
        }
        Change::Restore(done) => {
            library::restore(folder?, &done)?;
            format!("Put back {}.", counted(done.count, "game"))
        }
    };
    Ok(Changed {
        summary,
        deletion,
        is_restoring,
        sources: undisturbed.map(|old| (old.clone(), old.as_of_now())),
    })
}
