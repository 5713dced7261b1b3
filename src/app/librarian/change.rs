//! Makes one change to a collection's file, and says what it came to.

use std::error::Error;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use crate::controller::files::file_name;
use crate::controller::library::{Change, Changed};
use crate::model::words::counted;
use crate::storage::collection::changes::{self, Added};
use crate::storage::game_file::Kept;

pub fn make(
    change: Change,
    data_dir: Option<&Path>,
    stop: &AtomicBool,
) -> Result<Changed, Box<dyn Error>> {
    let is_restoring = matches!(change, Change::Restore(_));
    let (mut deletion, mut kept) = (None, None);
    let summary = match change {
        Change::AddGame {
            into,
            open,
            revision,
        } => {
            let (outcome, home) = changes::add_game(data_dir, &into, &open)?;
            kept = Some((open.id, revision, home));
            let said = match outcome {
                Kept::Added => Added {
                    added: 1,
                    ..Added::default()
                }
                .to_string(),
                Kept::WasThere => Added {
                    duplicates: 1,
                    ..Added::default()
                }
                .to_string(),
                Kept::Grown => {
                    "Saved the new moves and notes in the game that was there.".to_owned()
                }
            };
            format!("{}: {said}", file_name(&into))
        }
        Change::Import { into, from } => {
            format!(
                "{}: {}",
                file_name(&into),
                changes::import(data_dir, &into, &from, stop)?
            )
        }
        Change::Export(collection, games, to) => {
            changes::export(&collection, &games, &to)?;
            format!(
                "Exported {} to {}.",
                counted(games.len(), "game"),
                file_name(&to)
            )
        }
        Change::Delete(collection, games) => {
            let folder = data_dir.ok_or("this system has no data folder; start with --data-dir")?;
            let done = deletion.insert(changes::delete(folder, &collection, &games)?);
            format!(
                "Deleted {} from {}.",
                counted(done.count, "game"),
                file_name(&done.path)
            )
        }
        Change::Restore(done) => {
            changes::restore(&done)?;
            format!("Put back {}.", counted(done.count, "game"))
        }
    };
    Ok(Changed {
        summary,
        deletion,
        is_restoring,
        kept,
    })
}
