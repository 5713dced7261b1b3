//! The thread that brings the disk into line with the latest workspace.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;
use std::{fs, io, thread};

use super::format::Filed;
use super::kept_game::KeptGame;
use super::news::{AutosaveError, Listener, News};
use super::recovery::Recovered;
use super::slot::{self, Slot};
use super::state::{State, Workspace};
use crate::storage::RETRY_INTERVAL;
use crate::storage::game_file::SaveError;
use crate::storage::refuge::Refuge;
use crate::storage::{my_games, write_atomically};

type Filing = (KeptGame, Result<Option<Filed>, SaveError>);

pub enum Message {
    Keep(Box<Workspace>),
    Listen(Listener),
    Filed(Vec<Filing>),
    Stop,
}

pub struct Writer {
    data_dir: PathBuf,
    refuge: Refuge,
    state: State,
    slot: Option<Slot>,
    absorbed: Vec<Slot>,
    /// What the slot's file holds, if this run wrote it.
    written: Option<String>,
    write_error: Option<Arc<io::Error>>,
    /// Whether games are on their way to My games.
    is_filing: bool,
    /// How and when the last one failed to get there.
    filing_error: Option<(SaveError, Instant)>,
    is_stopping: bool,
    listener: Option<Listener>,
    /// The failure that the listener has heard of.
    told: Option<String>,
    to_self: Sender<Message>,
}

impl Writer {
    pub fn new(
        data_dir: PathBuf,
        refuge: Refuge,
        recovered: Recovered,
        to_self: Sender<Message>,
    ) -> Self {
        Self {
            data_dir,
            refuge,
            state: recovered.state,
            slot: recovered.slot,
            absorbed: recovered.absorbed,
            written: None,
            write_error: None,
            is_filing: false,
            filing_error: None,
            is_stopping: false,
            listener: None,
            told: None,
            to_self,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Message>) {
        while !self.is_stopping || self.is_filing {
            self.write_slot();
            self.start_filing();
            self.report();
            let first = match self.failure() {
                Some(_) => inbox.recv_timeout(RETRY_INTERVAL).ok(),
                None => inbox.recv().ok(),
            };
            // All that has piled up, so that a slow disk costs one write and not one a change.
            for message in first.into_iter().chain(inbox.try_iter()) {
                match message {
                    Message::Keep(workspace) => self.state.set_workspace(*workspace),
                    Message::Listen(listener) => self.listener = Some(listener),
                    Message::Filed(filings) => self.note(filings),
                    Message::Stop => self.is_stopping = true,
                }
            }
        }
        self.finish();
    }

    fn write_slot(&mut self) {
        self.write_error = surviving(|| self.try_write_slot())
            .flatten()
            .err()
            .map(Arc::new);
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
        self.drop_absorbed();
        Ok(())
    }

    fn drop_absorbed(&mut self) {
        for slot in self.absorbed.drain(..) {
            // One that stays is absorbed again at the next launch, to the same effect.
            let _ = fs::remove_file(slot.path());
        }
    }

    /// On another thread, since My games grows without limit and the next move must not wait.
    fn start_filing(&mut self) {
        let failed_at = self.filing_error.as_ref().map(|(_, time)| time);
        let is_resting = failed_at.is_some_and(|time| time.elapsed() < RETRY_INTERVAL);
        // An entry never gets ahead of the slot: a restart would store the older game beside it.
        if self.is_filing || self.is_stopping || is_resting || self.write_error.is_some() {
            return;
        }
        let games = self.state.due();
        if games.is_empty() {
            self.filing_error = None;
            return;
        }
        self.is_filing = true;
        let (data_dir, writer) = (self.data_dir.clone(), self.to_self.clone());
        // The writer does not stop before it has this answer.
        thread::spawn(move || writer.send(Message::Filed(file_all(games, &data_dir))).ok());
    }

    fn note(&mut self, filings: Vec<Filing>) {
        (self.is_filing, self.filing_error) = (false, None);
        for (game, result) in filings {
            match result {
                Ok(filed) => {
                    if let (
                        Some(old),
                        Some(Filed {
                            own: false, entry, ..
                        }),
                    ) = (&game.open.home, &filed)
                        && old.path == entry.path
                    {
                        self.tell(News::Rewritten {
                            old: old.clone(),
                            new: entry.clone(),
                        });
                    }
                    self.state.mark_filed(&game, filed);
                }
                Err(error) => self.filing_error = Some((error, Instant::now())),
            }
        }
    }

    /// One last try at everything, and then at any other place that works.
    fn finish(mut self) {
        // Written even if unchanged, since a launch comes back to the slot that was written last.
        self.written = None;
        self.write_slot();
        if self.write_error.is_some() {
            let text = self
                .state
                .to_record()
                .and_then(|record| record.into_text().ok());
            if let Some(path) = text.and_then(|text| self.refuge.put(slot::KIND, &text)) {
                self.drop_absorbed();
                return self.tell(News::Sheltered(path));
            }
            self.state.clear_board();
        }
        self.note(file_all(self.state.due(), &self.data_dir));
        if self.write_error.is_none() {
            self.write_slot();
        }
        self.report();
    }

    fn report(&mut self) {
        let failure = self.failure();
        let text = failure.as_ref().map(ToString::to_string);
        if self.listener.is_some() && text != self.told {
            self.tell(News::Trouble(failure));
            self.told = text;
        }
    }

    fn tell(&self, news: News) {
        if let Some(listener) = &self.listener {
            listener(news);
        }
    }

    fn failure(&self) -> Option<AutosaveError> {
        match (self.write_error.clone(), self.filing_error.clone()) {
            (Some(error), _) => Some(AutosaveError::Unwritable(
                slot::folder(&self.data_dir),
                error,
            )),
            (None, filing) => filing.map(|(error, _)| AutosaveError::NotFiled(error)),
        }
    }
}

/// A game that cannot be stored holds up no other, but a file that cannot be written does.
fn file_all(games: Vec<KeptGame>, data_dir: &Path) -> Vec<Filing> {
    let mut filings = Vec::new();
    for game in games {
        let result = surviving(|| game.file(data_dir))
            .map_err(SaveError::at(&my_games(data_dir)))
            .flatten();
        let is_stuck = matches!(result, Err(SaveError::Unwritable(..)));
        filings.push((game, result));
        if is_stuck {
            break;
        }
    }
    filings
}

/// A panic counts as a write that failed, so that the user is warned and later changes are tried.
fn surviving<T>(write: impl FnOnce() -> T) -> io::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(write)).map_err(|_| io::Error::other("a fault in Tabiya"))
}
