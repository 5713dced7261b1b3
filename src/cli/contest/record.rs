//! The PGN file of a match, to which its games are added.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::app::mailbox::print_warning;
use crate::cli::{input, report};
use crate::engine::contest::Played;
use crate::pgn;
use crate::storage::game_file::{SaveError, change};

/// Each write copies the file, so this many times as long is then left for games to pile up.
const REST_FACTOR: u32 = 10;
const INTERRUPTED: i32 = 130;

#[derive(Clone)]
pub struct Record(Arc<Mutex<Writer>>);

struct Writer {
    path: PathBuf,
    /// A pipe or a device, which holds nothing that could be lost.
    stream: Option<File>,
    waiting: Vec<String>,
    due: Instant,
    has_warned: bool,
}

impl Record {
    /// A file that cannot be added to is refused before any game is played.
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let stream = input::is_device(path)
            .then(|| File::create(path))
            .transpose();
        let mut writer = Writer {
            path: path.to_owned(),
            stream: stream.map_err(SaveError::at(path))?,
            waiting: Vec::new(),
            due: Instant::now(),
            has_warned: false,
        };
        writer.write()?;
        let record = Self(Arc::new(Mutex::new(writer)));
        let interrupted = record.clone();
        // With no handler, Ctrl+C costs only the games that are waiting.
        let _ = ctrlc::set_handler(move || {
            let mut writer = interrupted.writer();
            writer.finish().err().iter().for_each(report);
            process::exit(INTERRUPTED);
        });
        Ok(record)
    }

    pub fn add(&self, played: &mut Played) {
        played.game.set_tag(
            "Date",
            &jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string(),
        );
        let mut writer = self.writer();
        writer.waiting.push(pgn::write(&played.game));
        if Instant::now() >= writer.due
            && let Err(error) = writer.write()
            && !std::mem::replace(&mut writer.has_warned, true)
        {
            print_warning(&format!("{error}; the games wait, and it is tried again"));
        }
    }

    pub fn close(self) -> Result<(), String> {
        self.writer().finish()
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    fn write(&mut self) -> Result<(), SaveError> {
        let (started, mut games) = (Instant::now(), self.waiting.iter());
        let written = match &mut self.stream {
            Some(stream) => games
                .try_for_each(|game| writeln!(stream, "{game}"))
                .map_err(SaveError::at(&self.path)),
            None => change(&self.path, |_, edits| {
                games.try_for_each(|game| edits.append(game))
            })
            .map(drop),
        };
        self.due = Instant::now() + started.elapsed() * REST_FACTOR;
        written.inspect(|()| self.waiting.clear())
    }

    fn finish(&mut self) -> Result<(), String> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.write()
            .map_err(|error| match write_elsewhere(&self.waiting) {
                Ok(path) => format!("{error}; the games that it lacks are in {}", path.display()),
                Err(_) => error.to_string(),
            })
    }
}

fn write_elsewhere(games: &[String]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("tabiya-match-")
        .suffix(".pgn")
        .tempfile()?;
    file.write_all(games.join("\n").as_bytes())?;
    Ok(file.keep()?.1)
}
