//! The thread that brings the disk into line with the latest desk.

use std::fs;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::kept_game::{KeptGame, new_id};
use super::recovery::Recovered;
use super::slot::{self, Slot};
use super::state::State;
use super::warnings::{Listener, Warnings};
use super::{Desk, my_games};
use crate::storage::game_file::SaveError;
use crate::storage::reason::reason;
use crate::storage::write_atomically;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub enum Message {
    Keep(Box<Desk>),
    Listen(Listener),
    Filed(Box<KeptGame>, Result<(), SaveError>),
    Stop,
}

pub struct Keeper {
    data_dir: PathBuf,
    state: State,
    slot: Option<Slot>,
    absorbed: Vec<Slot>,
    /// What the slot's file holds, if this run wrote it.
    written: Option<String>,
    write_error: Option<io::Error>,
    /// Whether a game is on its way to "My games".
    is_filing: bool,
    /// How and when the last one failed to get there.
    filing_error: Option<(SaveError, Instant)>,
    is_stopping: bool,
    warnings: Warnings,
    to_self: Sender<Message>,
}

impl Keeper {
    pub fn new(data_dir: PathBuf, recovered: Recovered, to_self: Sender<Message>) -> Self {
        Self {
            data_dir,
            state: recovered.state,
            slot: recovered.slot,
            absorbed: recovered.absorbed,
            written: None,
            write_error: None,
            is_filing: false,
            filing_error: None,
            is_stopping: false,
            warnings: Warnings::new(recovered.notices),
            to_self,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Message>) {
        while !self.is_stopping || self.is_filing {
            self.write_slot();
            self.start_filing();
            self.warnings.set_failure(self.failure());
            let first = match self.failure() {
                Some(_) => inbox.recv_timeout(RETRY_INTERVAL).ok(),
                None => inbox.recv().ok(),
            };
            // All that has piled up, so that a slow disk costs one write and not one a change.
            for message in first.into_iter().chain(inbox.try_iter()) {
                self.receive(message);
            }
        }
        self.finish();
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Keep(desk) => self.state.set_desk(*desk),
            Message::Listen(listener) => self.warnings.listen(listener),
            Message::Filed(game, result) => self.note_filing(&game, result),
            Message::Stop => self.is_stopping = true,
        }
    }

    fn write_slot(&mut self) {
        self.write_error = surviving(|| self.try_write_slot()).flatten().err();
    }

    fn try_write_slot(&mut self) -> io::Result<()> {
        let Some(record) = self.state.to_record() else {
            return Ok(());
        };
        let slot = match self.slot.take().filter(Slot::is_held) {
            Some(slot) => slot,
            None => {
                self.written = None;
                Slot::claim_empty(&self.data_dir)?
            }
        };
        let path = self.slot.insert(slot).path();
        let text = record.into_text()?;
        if self.written.as_ref() != Some(&text) {
            write_atomically(path, text.as_bytes())?;
            self.written = Some(text);
        }
        for slot in self.absorbed.drain(..) {
            // One that stays is absorbed again at the next launch, to the same effect.
            let _ = fs::remove_file(slot.path());
        }
        Ok(())
    }

    /// On another thread, since "My games" grows without limit and the next move must not wait.
    fn start_filing(&mut self) {
        let Some(game) = self.state.due().next() else {
            self.filing_error = None;
            return;
        };
        let failed_at = self.filing_error.as_ref().map(|(_, time)| time);
        let is_resting = failed_at.is_some_and(|time| time.elapsed() < RETRY_INTERVAL);
        // An entry never gets ahead of the slot: a restart would put the older game in its place.
        if self.is_filing || self.is_stopping || is_resting || self.write_error.is_some() {
            return;
        }
        self.is_filing = true;
        let game = Box::new(game.clone());
        let (data_dir, keeper) = (self.data_dir.clone(), self.to_self.clone());
        thread::spawn(move || {
            let result =
                surviving(|| my_games::file(&data_dir, &game.id, &game.game, game.source.as_ref()))
                    .unwrap_or_else(|error| {
                        Err(SaveError::unwritable(&my_games::path(&data_dir), &error))
                    });
            // The keeper does not stop before it has this answer.
            let _ = keeper.send(Message::Filed(game, result));
        });
    }

    fn note_filing(&mut self, game: &KeptGame, result: Result<(), SaveError>) {
        self.is_filing = false;
        if result.is_ok() {
            self.state.mark_filed(game);
        }
        self.filing_error = result.err().map(|error| (error, Instant::now()));
    }

    /// One last try at everything.
    fn finish(mut self) {
        // Written even if unchanged, since a launch comes back to the slot that was written last.
        self.written = None;
        self.write_slot();
        let has_slot = self.write_error.is_none();
        if !has_slot {
            self.state.close_game();
        }
        for game in self.state.due().cloned().collect::<Vec<_>>() {
            // Under a new id, the entry is safe from the older game that the slot may hold.
            let id = if has_slot { game.id.clone() } else { new_id() };
            let result = my_games::file(&self.data_dir, &id, &game.game, game.source.as_ref());
            self.note_filing(&game, result);
            if self.filing_error.is_some() {
                break;
            }
        }
        if has_slot {
            self.write_slot();
        }
        self.warnings.set_failure(self.failure());
    }

    fn failure(&self) -> Option<String> {
        match (&self.write_error, &self.filing_error) {
            (Some(error), _) => Some(not_kept(&self.data_dir, error)),
            (None, Some((error, _))) => Some(format!("{error}; the game waits in the autosave")),
            (None, None) => None,
        }
    }
}

/// A panic counts as a write that failed, so that the user is warned and later changes are tried.
fn surviving<T>(write: impl FnOnce() -> T) -> io::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(write)).map_err(|_| io::Error::other("a fault in Tabiya"))
}

fn not_kept(data_dir: &Path, error: &io::Error) -> String {
    let folder = slot::folder(data_dir);
    let (folder, reason) = (folder.display(), reason(error));
    format!("changes are not being kept: {reason} ({folder})")
}
