//! Makes one change to a collection's file, and says what it came to.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use crate::controller::files::file_name;
use crate::controller::library::{Change, Changed};
use crate::model::words::counted;
use crate::storage::library;

pub fn make(change: Change, data_dir: Option<&Path>, stop: &AtomicBool) -> Result<Changed, String> {
    let folder = data_dir.ok_or("this system has no data folder; start with --data-dir");
    let is_restoring = matches!(change, Change::Restore(_));
    let mut deletion = None;
    let summary = match change {
        Change::AddGame(into, game) => library::add_game(folder?, &into, &game)?.to_string(),
        Change::Import { into, from } => library::import(folder?, &into, &from, stop)?.to_string(),
        Change::Export(collection, games, to) => {
            let count = library::export(&collection, &games, &to)?;
            format!("Exported {} to {}.", counted(count, "game"), file_name(&to))
        }
        Change::Delete(collection, games) => {
            let done = deletion.insert(library::delete(folder?, &collection, &games)?);
            format!("Deleted {}.", counted(done.count, "game"))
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
    })
}
