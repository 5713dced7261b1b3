//! Reviews that are kept apart from their games: a small PGN file each, named after the moves. So
//! a game has its review in whichever collection it turns up, and no collection is changed.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::atomic::{Draft, create_folder};
use super::game_file::read_whole;
use crate::coach::review::{Digest, Digests, Review, Subject, SubjectKey};
use crate::pgn;

/// A clone shares what has been read.
#[derive(Clone, Debug)]
pub struct ReviewStore {
    /// With no data folder, digests last as long as the program runs.
    folder: Option<PathBuf>,
    digests: Arc<Mutex<Digests>>,
}

impl ReviewStore {
    pub fn new(data_dir: Option<&Path>) -> Self {
        Self {
            folder: data_dir.map(|it| it.join("reviews")),
            digests: Arc::default(),
        }
    }

    pub fn get(&self, subject: &Subject) -> Option<Review> {
        self.read(subject.key()).filter(|it| it.subject == *subject)
    }

    pub fn put(&self, review: &Review) -> io::Result<()> {
        let key = review.subject.key();
        if let Some(path) = self.path(key) {
            let mut game = review.subject.game();
            review.write_into(&mut game);
            let mut draft = Draft::begin_with_folder(&path)?;
            draft.write_all(pgn::write(&game).as_bytes())?;
            // One that a power cut damages is made again.
            draft.publish_unsynced()?;
        }
        Arc::make_mut(&mut self.known()).insert(key, Digest::of(review).into());
        Ok(())
    }

    /// Of all that are kept. Only the files that are new since the last call are read.
    pub fn digests(&self) -> Digests {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let keys = entries.filter_map(|it| {
            let key = u64::from_str_radix(it.file_name().to_str()?.strip_suffix(".pgn")?, 16);
            key.ok().map(SubjectKey)
        });
        let mut known = self.known();
        let unread = Vec::from_iter(keys.filter(|key| !known.contains_key(key)));
        let read = self.digests_of(unread);
        if !read.is_empty() {
            Arc::make_mut(&mut known).extend(read);
        }
        known.clone()
    }

    /// Of those that are kept, read afresh.
    pub fn digests_of(&self, keys: Vec<SubjectKey>) -> HashMap<SubjectKey, Arc<Digest>> {
        let digest = |key| Some((key, Digest::of(&self.read(key)?).into()));
        keys.into_par_iter().filter_map(digest).collect()
    }

    /// Whether [`Self::digests`] has no more to read than what has been added lately.
    pub fn is_read(&self) -> bool {
        self.digests.try_lock().is_ok_and(|it| !it.is_empty())
    }

    /// The right to review in the background, for as long as it is held. `None` while another
    /// Tabiya has it.
    pub fn take_turn(&self) -> io::Result<Option<impl Sized>> {
        let Some(folder) = &self.folder else {
            return Ok(Some(None));
        };
        create_folder(folder)?;
        let file = File::create(folder.join("lock"))?;
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Some(file)))
    }

    fn read(&self, key: SubjectKey) -> Option<Review> {
        let game = read_whole(&fs::read_to_string(self.path(key)?).ok()?)?;
        Review::stored_in(&game).filter(Review::is_complete)
    }

    fn path(&self, SubjectKey(key): SubjectKey) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{key:016x}.pgn")))
    }

    fn known(&self) -> MutexGuard<'_, Digests> {
        self.digests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
