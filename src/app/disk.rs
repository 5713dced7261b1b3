//! The jobs that read and write files. Each blocks until it is done.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::controller::command::Command;
use crate::controller::files::{Folder, Place, Purpose, file_name};
use crate::controller::job::{DiskJob, Done, Opened};
use crate::controller::reply::Answer;
use crate::controller::session::Session;
use crate::model::game::Game;
use crate::pgn::{ReadError, Reader};

use crate::storage::game_file::{self, Home, Loaded, Summary};
use crate::storage::piece_set::PieceSet;
use crate::storage::{full_path, write_atomically};
use crate::view::board::picture::{self, Painter};

/// Runs `command` and then, here and now, the disk jobs that it starts, as long as the answer
/// depends on them. All other jobs stay with the session.
pub fn run_to_end(session: &mut Session, command: impl Into<Command>) -> Answer {
    let mut answer = session.run(command);
    if session.files().is_busy() {
        for job in session.take_disk_jobs() {
            answer = session.finish(perform(job));
        }
    }
    answer
}

pub fn perform(job: DiskJob) -> Done {
    match job {
        DiskJob::Load {
            ticket,
            place,
            number,
        } => Done::Loaded(ticket, load(&place, number).map(Box::new)),
        DiskJob::List(text) => {
            let games = Reader::new(&text[..]).flatten().map(Summary::of).collect();
            Done::Listed(text, games)
        }
        DiskJob::Save(saving) => Done::Saved(game_file::save(
            &full_path(&saving.path),
            &saving.open,
            saving.consent,
        )),
        DiskJob::Picture {
            path,
            purpose,
            game,
            flipped,
            board,
            pieces,
        } => {
            let painter = |side| Painter::new(side, flipped).dressed(board, pieces);
            Done::PictureSaved(save_picture(path, purpose, &game, painter))
        }
        DiskJob::Pieces(ticket, path) => {
            Done::Pieces(ticket, PieceSet::read(&full_path(&path)).map(Arc::new))
        }
        DiskJob::Visit { purpose, path } => visit(purpose, &path),
    }
}

fn load(place: &Place, number: usize) -> Result<Opened, String> {
    match place {
        Place::File(path) => game_file::load(&full_path(path), number)
            .map(opened_from_file)
            .map_err(|error| error.to_string()),
        Place::Text(text) => {
            let mut games = Reader::new(&text[..]);
            let entry = games
                .nth(number - 1)
                .ok_or("there is no game or position in the text")?;
            let entry = entry.map_err(|error| error.to_string())?;
            Ok(opened(
                entry.game,
                entry.error,
                None,
                number > 1 || games.next().is_some(),
            ))
        }
    }
}

pub fn opened_from_file(loaded: Loaded) -> Opened {
    opened(
        loaded.game,
        loaded.error,
        Some(loaded.home),
        loaded.has_others,
    )
}

fn opened(game: Game, error: Option<ReadError>, home: Option<Home>, has_others: bool) -> Opened {
    let game = error
        .as_ref()
        .map(|error| error.note_in(&game))
        .unwrap_or(game);
    Opened {
        game,
        error,
        home,
        has_others,
    }
}

fn save_picture(
    path: PathBuf,
    purpose: Purpose,
    game: &Game,
    painter: impl FnOnce(u16) -> Painter,
) -> Result<PathBuf, String> {
    let bytes = match purpose {
        Purpose::Gif => painter(picture::GIF_SIDE).gif(game.tree()),
        _ => painter(picture::PNG_SIDE).png(&game.tree()[game.cursor()]),
    };
    let written = bytes
        .map_err(io::Error::other)
        .and_then(|bytes| write_atomically(&path, &bytes));
    written.map_err(|error| format!("cannot write {}: {error}", file_name(&path)))?;
    Ok(path)
}

pub fn visit(purpose: Purpose, path: &Path) -> Done {
    let path = full_path(path);
    if !path.is_dir() {
        return Done::Picked(purpose, path);
    }
    let folder = read_folder(&path, purpose);
    Done::Folder(
        purpose,
        folder.map_err(|error| format!("cannot read {}: {error}", file_name(&path))),
    )
}

fn read_folder(path: &Path, purpose: Purpose) -> io::Result<Folder> {
    let path = std::fs::canonicalize(path)?;
    let entries = std::fs::read_dir(&path)?
        .flatten()
        .map(|entry| entry.path());
    let mut shown: Vec<PathBuf> = entries
        .filter(|path| !file_name(path).starts_with('.'))
        .collect();
    shown.sort_by_cached_key(|path| file_name(path).to_lowercase());
    let (folders, mut files): (Vec<_>, Vec<_>) = shown.into_iter().partition(|path| path.is_dir());
    files.retain(|path| purpose.fits(path));
    Ok(Folder {
        path,
        folders,
        files,
    })
}
