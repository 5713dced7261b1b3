//! The jobs that read, write and choose files.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::mailbox::Mailbox;
use crate::controller::files::messages::{
    FileDone, FileJob, Folder, Opened, Picked, PictureRequest, Place,
};
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::work::{Failure, JobResult};
use crate::model::game::Game;
use crate::pgn::{Entry, ReadError, Reader};
use crate::platform::dialog::{self, Choice};
use crate::storage::game_file::{self, Home, Loaded};
use crate::storage::{full_path, write_atomically};
use crate::view::board::picture::{self, Painter};
use crate::view::files::words::title;

pub fn perform(job: FileJob, mailbox: &Mailbox) {
    match job {
        FileJob::Load(place, number) => mailbox.answer(FileDone::Loaded, || load(&place, number)),
        FileJob::LoadListed(collection, game) => {
            mailbox.answer(FileDone::Loaded, || Ok(of_file(collection.load(game)?)))
        }
        FileJob::List(text) => mailbox.answer(FileDone::Listed, || {
            let summary = |it: Entry| (it.game.tags().clone(), it.error);
            Ok(Reader::new(&text[..]).flatten().map(summary).collect())
        }),
        FileJob::Save(path, open, consent) => mailbox.answer(FileDone::Saved, || {
            Ok(game_file::save(&full_path(&path), &open, consent))
        }),
        FileJob::Picture(it) => mailbox.answer(FileDone::PictureSaved, || save_picture(*it)),
        FileJob::Pick(purpose, path) => mailbox.answer(FileDone::Picked, || pick(purpose, &path)),
        FileJob::Visit(purpose, path) => mailbox.answer(FileDone::Picked, || visit(purpose, &path)),
        // The clipboard has a thread of its own, which on X11 serves the copied text.
        FileJob::Copy(_) | FileJob::Paste => {}
        // That needs the data folder, for the token.
        FileJob::Fetch(_) => {}
    }
}

fn load(place: &Place, number: usize) -> JobResult<Box<Opened>> {
    let mut games = match place {
        Place::File(path) => return Ok(of_file(game_file::load(&full_path(path), number)?)),
        Place::Text(text) => Reader::new(&text[..]),
    };
    let entry = games.nth(number - 1).ok_or(Failure::NoGameInText)??;
    let has_others = number > 1 || games.next().is_some();
    Ok(opened(entry.game, entry.error, None, has_others))
}

fn of_file(it: Loaded) -> Box<Opened> {
    opened(it.game, it.error, Some(it.home), it.has_others)
}

fn opened(
    game: Game,
    error: Option<ReadError>,
    home: Option<Home>,
    has_others: bool,
) -> Box<Opened> {
    let game = error.as_ref().map(|it| it.note_in(&game)).unwrap_or(game);
    Box::new(Opened {
        game,
        error,
        home,
        has_others,
    })
}

fn save_picture(it: PictureRequest) -> JobResult<PathBuf> {
    let painter = |side| Painter::new(side, it.flipped).dressed(it.board, it.pieces);
    let bytes = match it.purpose {
        Purpose::Gif => painter(picture::GIF_SIDE).gif(it.game.tree())?,
        _ => painter(picture::PNG_SIDE).png(&it.game.tree()[it.game.cursor()])?,
    };
    match write_atomically(&it.path, &bytes) {
        Ok(()) => Ok(it.path),
        Err(error) => Err(Failure::Unwritable(it.path, error.into())),
    }
}

fn pick(purpose: Purpose, suggested: &Path) -> JobResult<Picked> {
    let suggested = full_path(suggested);
    let folder = suggested.ancestors().find(|path| path.is_dir());
    let folder = folder.unwrap_or(Path::new("."));
    let new_name = suggested.file_name().filter(|_| !purpose.reads());
    match dialog::choose_file(title(purpose), purpose.extensions(), folder, new_name) {
        // The dialog asked about replacing the name as typed, not the name with its extension.
        Choice::File(path) if !path.exists() && purpose.with_extension(path.clone()).exists() => {
            visit(purpose, path.parent().unwrap_or(folder))
        }
        Choice::File(path) => Ok(Picked::File(purpose, path)),
        Choice::NoDialog => visit(purpose, folder),
        Choice::Cancelled => Ok(Picked::Nothing),
    }
}

fn visit(purpose: Purpose, path: &Path) -> JobResult<Picked> {
    let path = full_path(path);
    if !path.is_dir() {
        return Ok(Picked::File(purpose, path));
    }
    let folder = read_folder(&path, purpose).map(Picked::Folder);
    folder.map_err(|error| Failure::Unreadable(path, error.into()))
}

fn read_folder(path: &Path, purpose: Purpose) -> io::Result<Folder> {
    let path = std::fs::canonicalize(path)?;
    let mut shown = Vec::from_iter(std::fs::read_dir(&path)?.flatten());
    shown.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.sort_by_cached_key(|entry| entry.file_name().to_string_lossy().to_lowercase());
    let paths = shown.iter().map(|entry| entry.path());
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    files.retain(|path| purpose.fits(path));
    Ok(Folder {
        purpose,
        path,
        folders,
        files,
    })
}
