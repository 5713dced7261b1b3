//! The game that a window or a console starts on.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::input;
use crate::app::workers::run_to_end;
use crate::controller::board::messages::BoardCommand;
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::controller::shared::work::JobResult;
use crate::model::fen;

/// Standard input is held in memory, so that any of its games can be chosen.
const MOST_PIPED_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for standard input
    file: Option<PathBuf>,
    /// Start from this position
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
}

impl Arguments {
    /// Opens the file or the position. With neither, nothing changes.
    pub fn apply(&self, session: &mut Session) -> Answer {
        match (&self.file, &self.fen) {
            (Some(file), _) => run_to_end(session, FileCommand::Open(place(file)?, None)),
            (None, Some(text)) => session.run(BoardCommand::StartFrom(fen::read(text)?.into())),
            (None, None) => Ok(Reply::Position),
        }
    }

    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.fen.is_some()
    }

    pub fn names_existing_file(&self) -> bool {
        self.file.as_deref().is_some_and(Path::is_file)
    }
}

fn place(file: &Path) -> JobResult<Place> {
    if !input::is_stream(file) {
        return Ok(Place::File(file.to_owned()));
    }
    let mut text = Vec::new();
    if input::open(file)?
        .take(MOST_PIPED_BYTES + 1)
        .read_to_end(&mut text)? as u64
        > MOST_PIPED_BYTES
    {
        return Err(io::Error::other(format!(
            "standard input is over {} MiB; name the file instead",
            MOST_PIPED_BYTES >> 20
        ))
        .into());
    }
    Ok(Place::Text(text.into()))
}
