//! The PGN file of a match, to which its games are added.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::app;
use crate::cli::input;
use crate::engine::contest::Played;
use crate::pgn;
use crate::storage::Queue;
use crate::storage::game_file::{SaveError, change};

/// Each write copies the file, so this many times as long is then left for games to pile up.
const REST_FACTOR: u32 = 10;

pub struct Record {
    games: Queue<String>,
    /// Why games are waiting, if the last write failed.
    failure: Arc<Mutex<Option<SaveError>>>,
}

impl Record {
    /// A file that cannot be added to is refused before any game is played.
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let mut sink = Sink::open(path)?;
        let failure = Arc::<Mutex<_>>::default();
        let (outcome, mut waiting, mut due) = (Arc::clone(&failure), Vec::new(), Instant::now());
        let games = Queue::in_batches(move |games, is_last| {
            waiting.extend(games);
            let started = Instant::now();
            if !waiting.is_empty() && (is_last || started >= due) {
                let written = sink.add(&waiting).inspect(|()| waiting.clear());
                let least = if written.is_ok() {
                    Duration::ZERO
                } else {
                    crate::storage::RETRY_INTERVAL
                };
                due = Instant::now() + (started.elapsed() * REST_FACTOR).max(least);
                *outcome.lock().unwrap_or_else(PoisonError::into_inner) = written.err();
            }
            (!waiting.is_empty()).then(|| due.saturating_duration_since(Instant::now()))
        });
        Ok(Self { games, failure })
    }

    pub fn add(&self, played: &mut Played) {
        played
            .game
            .set_tag("Date", &app::today().strftime("%Y.%m.%d").to_string());
        self.games.send(pgn::write(&played.game));
    }

    /// Waits until every game is written.
    pub fn close(self) -> Result<(), SaveError> {
        drop(self.games);
        self.failure
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
            .map_or(Ok(()), Err)
    }
}

struct Sink {
    path: PathBuf,
    /// A pipe or a device, which holds nothing that could be lost.
    stream: Option<File>,
}

impl Sink {
    fn open(path: &Path) -> Result<Self, SaveError> {
        let stream = input::is_device(path)
            .then(|| File::create(path))
            .transpose();
        let mut sink = Self {
            path: path.to_owned(),
            stream: stream.map_err(SaveError::at(path))?,
        };
        sink.add(&[])?;
        Ok(sink)
    }

    fn add(&mut self, games: &[String]) -> Result<(), SaveError> {
        let mut games = games.iter();
        match &mut self.stream {
            Some(stream) => games
                .try_for_each(|game| writeln!(stream, "{game}"))
                .map_err(SaveError::at(&self.path)),
            None => change(&self.path, |_, edits| {
                games.try_for_each(|game| edits.append(game))
            })
            .map(drop),
        }
    }
}
