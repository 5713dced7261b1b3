//! Taking games out of a file, and putting them back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use super::target::{Target, unwritable};
use crate::storage::atomic::Draft;
use crate::storage::collection::Collection;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{Document, Rewrite, SaveError, is_same_file};
use crate::storage::lock;

const BIN: &str = "Deleted games.pgn";

/// What [`restore`] needs. It holds a copy of the old file on disk, until it is used or dropped.
#[derive(Clone, Debug)]
pub struct Deletion {
    pub path: PathBuf,
    pub count: usize,
    /// `None` once there is nothing to put back.
    undo: Arc<Mutex<Option<Undo>>>,
}

#[derive(Debug)]
struct Undo {
    old: Document,
    old_time: Option<SystemTime>,
    games: Vec<usize>,
    /// The file as the deletion left it.
    left: Fingerprint,
}

/// The games go to `Deleted games.pgn` in the data folder, unless they come from there.
pub fn delete(data_dir: &Path, from: &Collection, games: &[u32]) -> Result<Deletion, String> {
    let path = &from.path;
    let mut games: Vec<usize> = games.iter().map(|&game| game as usize).collect();
    games.sort_unstable();
    games.dedup();
    let target = Target::open(data_dir, path)?;
    if !from.is_current() || target.document.game_count() != from.index.len() {
        return Err(SaveError::ChangedOnDisk { path: path.clone() }.into());
    }
    if let Some(missing) = games.last().filter(|&&last| last >= from.index.len()) {
        return Err(format!(
            "there is no game {} in {}",
            missing + 1,
            path.display()
        ));
    }
    let count = games.len();
    let undo = (count > 0).then(|| remove(data_dir, target, games));
    Ok(Deletion {
        path: path.clone(),
        count,
        undo: Arc::new(Mutex::new(undo.transpose()?)),
    })
}

fn remove(data_dir: &Path, target: Target, games: Vec<usize>) -> Result<Undo, String> {
    let document = &target.document;
    let old_time = fs::metadata(&document.path)
        .and_then(|it| it.modified())
        .ok();
    let draft = without(document, &games)?;
    let old = lock::create_folder(data_dir).and_then(|()| document.snapshot(data_dir));
    let old = old.map_err(unwritable(data_dir))?;
    let bin = data_dir.join(BIN);
    if !is_same_file(&bin, &document.path) {
        let lock = lock::wait_for(data_dir, ".deleted-games.lock").map_err(unwritable(&bin))?;
        append(Target::holding(Some(lock), &bin)?, &old, &games)?;
    }
    let left = target.publish(draft)?;
    Ok(Undo {
        old,
        old_time,
        games,
        left,
    })
}

/// `games` are in the file's order.
fn without(document: &Document, games: &[usize]) -> Result<Draft, String> {
    let mut rewrite = Rewrite::empty(document)?;
    let mut done = 0;
    for &game in games {
        let extent = document.extent(game).map_err(unwritable(&document.path))?;
        rewrite.keep(done..extent.start)?;
        done = extent.end;
    }
    rewrite.keep(done..document.length())?;
    Ok(rewrite.finish()?)
}

/// Brings back the old file, or appends the games if it has changed since. It does so only once.
pub fn restore(data_dir: &Path, deletion: &Deletion) -> Result<(), String> {
    let mut pending = deletion.undo.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(undo) = pending.as_ref() else {
        return Ok(());
    };
    let target = Target::open(data_dir, &deletion.path)?;
    if target.document.file.as_ref() == Some(&undo.left) {
        target.publish(undo.old_file().map_err(unwritable(&deletion.path))?)?;
    } else {
        append(target, &undo.old, &undo.games)?;
    }
    *pending = None;
    Ok(())
}

impl Undo {
    fn old_file(&self) -> io::Result<Draft> {
        let mut draft = Draft::begin(&self.old.path)?;
        self.old.copy(0..self.old.length(), &mut draft)?;
        if let Some(time) = self.old_time {
            // The fingerprint holds the time. If nothing else changed the file since an earlier
            // deletion, that one can then be undone exactly too; otherwise its games are appended.
            let _ = draft.backdate(time);
        }
        Ok(draft)
    }
}

fn append(target: Target, from: &Document, games: &[usize]) -> Result<(), String> {
    target.extend(|rewrite| {
        for &game in games {
            rewrite.append(&from.text(game).map_err(unwritable(&from.path))?)?;
        }
        Ok(())
    })
}
