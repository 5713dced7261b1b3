//! The two repertoires in the data folder, each a plain PGN file.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use shakmaty::{Color, Move};

use super::atomic::create_folder;
use super::collection::changes::{self, Added, ChangeError};
use super::game_file::{Document, SaveError, change};
use super::pgn_input::PgnInput;
use crate::coach::repertoire::edit::{self, ADDED, ROLE_TAG, TAKEN_OUT};
use crate::coach::repertoire::{CHOICE_TAG, Repertoire};
use crate::model::game::Game;
use crate::pgn::{self, Reader};

/// It is all held in memory. A file with more is a database.
const MOST_CHAPTERS: usize = 20_000;

pub fn path(data_dir: &Path, color: Color) -> PathBuf {
    data_dir.join(color.fold_wb("White repertoire.pgn", "Black repertoire.pgn"))
}

pub fn read(input: impl io::Read, color: Color) -> io::Result<Repertoire> {
    let entries: Vec<_> = Reader::new(input)
        .take(MOST_CHAPTERS + 1)
        .collect::<Result<_, _>>()?;
    match entries.len() {
        ..=MOST_CHAPTERS => Ok(Repertoire::of(color, &entries)),
        _ => Err(too_large()),
    }
}

/// One whose file is not there is empty.
pub fn load(data_dir: &Path, color: Color) -> io::Result<Repertoire> {
    match PgnInput::open(&path(data_dir, color)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Repertoire::of(color, &[])),
        input => read(input?, color),
    }
}

/// Copies the chapters as they are, but none that is there already.
pub fn import(file: &Path, from: &Path, stop: &AtomicBool) -> Result<Added, ChangeError> {
    let count = |path| {
        let mut reader = PgnInput::open(path).ok().map(Reader::new);
        let games = std::iter::from_fn(|| reader.as_mut()?.skip_game());
        games.take(MOST_CHAPTERS + 1).count()
    };
    if count(file) + count(from) > MOST_CHAPTERS {
        return Err(SaveError::at(file)(too_large()).into());
    }
    prepare(file)?;
    changes::import(None, file, from, stop)
}

pub fn import_text(file: &Path, text: &[u8], stop: &AtomicBool) -> Result<Added, ChangeError> {
    let copy = tempfile::NamedTempFile::new().and_then(|mut it| it.write_all(text).map(|()| it));
    import(file, copy.map_err(SaveError::at(file))?.path(), stop)
}

pub fn add_line(file: &Path, line: &[Move]) -> Result<(), SaveError> {
    edit_own(file, |role, chapter| match role {
        ADDED => edit::with_line(chapter, line),
        _ => edit::with_line_unmarked(chapter, line),
    })
}

/// The last move of each line, with all that only it leads to.
pub fn take_out(file: &Path, lines: &[Vec<Move>]) -> Result<(), SaveError> {
    edit_own(file, |role, chapter| {
        let marked = lines.iter().filter(|_| role == TAKEN_OUT);
        marked.fold(chapter.clone(), |it, line| {
            edit::with_last_move_marked(&it, line)
        })
    })
}

/// Says whether the chapter with this number counts, and changes no other line of it.
pub fn choose(file: &Path, number: usize, is_used: bool) -> Result<(), SaveError> {
    change(file, |document, edits| {
        let index = number
            .checked_sub(1)
            .filter(|&it| it < document.game_count());
        let index = index.ok_or_else(|| SaveError::ChangedOnDisk(file.to_owned()))?;
        let text = document.text(index).map_err(SaveError::at(file))?;
        let (start, value) = (
            format!("[{CHOICE_TAG} "),
            if is_used { "yes" } else { "no" },
        );
        let mut lines = Vec::from_iter(text.lines().filter(|it| !it.starts_with(&start)));
        let tag = format!("{start}\"{value}\"]");
        lines.insert(
            lines.iter().take_while(|it| it.starts_with('[')).count(),
            &tag,
        );
        edits.replace(index, &lines.join("\n"))
    })
    .map(drop)
}

fn edit_own(file: &Path, edit: impl Fn(&str, &Game) -> Game) -> Result<(), SaveError> {
    prepare(file)?;
    change(file, |document, edits| {
        let mut chapters = Vec::new();
        for role in [ADDED, TAKEN_OUT] {
            let found = find(document, role).map_err(SaveError::at(file))?;
            let (index, before) = found.unwrap_or((usize::MAX, edit::empty_chapter(role)));
            let text = pgn::write(&edit(role, &before));
            chapters.extend((text != pgn::write(&before)).then_some((index, text)));
        }
        chapters.sort();
        chapters.iter().try_for_each(|(index, text)| match *index {
            usize::MAX => edits.append(text),
            index => edits.replace(index, text),
        })
    })
    .map(drop)
}

fn find(document: &Document, role: &str) -> io::Result<Option<(usize, Game)>> {
    let tag = format!("[{ROLE_TAG} \"{role}\"]");
    for index in 0..document.game_count() {
        if document.text(index)?.contains(&tag)
            && let Some(game) = document.game(index)?
        {
            return Ok(Some((index, game)));
        }
    }
    Ok(None)
}

fn prepare(file: &Path) -> Result<(), SaveError> {
    create_folder(file.parent().unwrap_or(file)).map_err(SaveError::at(file))
}

fn too_large() -> io::Error {
    io::Error::other(format!("a repertoire has at most {MOST_CHAPTERS} chapters"))
}
