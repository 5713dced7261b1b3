//! Taking games out of a file, and putting them back.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use xxhash_rust::xxh3::Xxh3;

use super::ChangeError;
use super::adding::alike;
use crate::model::game::{Game, Wording};
use crate::storage::atomic::create_folder;
use crate::storage::collection::Collection;
use crate::storage::game_file::{Document, Edits, Home, SaveError, change};
use crate::storage::is_same_file;

const BIN: &str = "Deleted games.pgn";

/// What [`restore`] needs. It holds the games in a nameless file, until it is used or dropped.
#[derive(Clone, Debug)]
pub struct Deletion {
    pub path: PathBuf,
    pub count: usize,
    /// `None` once there is nothing to put back.
    undo: Arc<Mutex<Option<Undo>>>,
}

#[derive(Debug)]
struct Undo {
    /// Each game as it was on disk, and then as text.
    games: File,
    gaps: Vec<Gap>,
    /// The games that were left, and the length that the file has with only those.
    left: (u64, u64),
}

#[derive(Debug)]
struct Gap {
    /// In the file as the deletion left it.
    offset: u64,
    bytes: u64,
    text: u64,
}

/// The games go to `Deleted games.pgn` in the data folder, unless they come from there.
pub fn delete(data_dir: &Path, from: &Collection, games: &[u32]) -> Result<Deletion, ChangeError> {
    let (path, bin) = (&from.path, data_dir.join(BIN));
    let listed: BTreeSet<usize> = games.iter().map(|&game| game as usize).collect();
    if let Some(missing) = listed.last().filter(|&&last| last >= from.index.len()) {
        return Err(ChangeError::NoSuchGame(path.clone(), missing + 1));
    }
    let mut undo = None;
    change(path, |document, edits| {
        let games = places_now(document, from, &listed)
            .ok_or_else(|| SaveError::ChangedOnDisk(path.clone()))?;
        games.iter().try_for_each(|&game| edits.delete(game))?;
        let kept = undo.insert(Undo::of(document, &games, data_dir).map_err(SaveError::at(&bin))?);
        if !is_same_file(&bin, path) {
            change(&bin, |_, edits| kept.put_back(edits, &bin, false))?;
        }
        Ok::<_, SaveError>(())
    })?;
    Ok(Deletion {
        path: path.clone(),
        count: listed.len(),
        undo: Arc::new(Mutex::new(undo)),
    })
}

/// Where the listed games are now, in the file's order. `None` if one has changed or gone.
fn places_now(
    document: &Document,
    from: &Collection,
    listed: &BTreeSet<usize>,
) -> Option<Vec<usize>> {
    let checksum = |game| from.index.extent(game).checksum;
    let mut copies: HashMap<u64, BTreeSet<usize>> = listed
        .iter()
        .map(|&game| (checksum(game), BTreeSet::new()))
        .collect();
    for (place, checksum) in document.checksums().enumerate() {
        copies
            .entry(checksum)
            .and_modify(|places| _ = places.insert(place));
    }
    let find = |&game: &usize| {
        let places = copies.get_mut(&checksum(game))?;
        places.take(&game).or_else(|| places.pop_last())
    };
    let mut places: Vec<usize> = listed.iter().map(find).collect::<Option<_>>()?;
    places.sort_unstable();
    Some(places)
}

/// Puts the games where they were, or at the end if the file has changed. It does so only once.
pub fn restore(deletion: &Deletion) -> Result<(), SaveError> {
    let mut pending = deletion.undo.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(undo) = pending.as_ref() {
        change(&deletion.path, |document, edits| {
            let is_as_left = undo.left == (digest(document.checksums()), document.length());
            undo.put_back(edits, &deletion.path, is_as_left)
        })?;
    }
    *pending = None;
    Ok(())
}

/// Whether the user has deleted `entry`, which had all of `game`. It is then not stored again.
pub fn was_deleted(data_dir: &Path, entry: &Home, game: &Game) -> bool {
    let path = data_dir.join(BIN);
    let has_it = |bin: Document| {
        // The bin has line ends and an encoding of its own.
        let is_copy = |index| {
            bin.game(index)
                .is_ok_and(|it| it.is_some_and(|it| it.has_all_of(game, Wording::Same)))
        };
        bin.find(entry).is_some() || alike(&bin, Some(data_dir), game).into_iter().any(is_copy)
    };
    is_same_file(&entry.path, &path) || Document::open(&path).is_ok_and(has_it)
}

impl Undo {
    /// `games` are in the file's order.
    fn of(document: &Document, games: &[usize], folder: &Path) -> io::Result<Self> {
        create_folder(folder)?;
        let (mut file, mut gaps, mut removed) = (tempfile::tempfile_in(folder)?, Vec::new(), 0);
        for &game in games {
            let (extent, text) = (document.extent(game)?, document.text(game)?);
            let bytes = extent.end - extent.start;
            gaps.push(Gap {
                offset: extent.start - removed,
                bytes,
                text: text.len() as u64,
            });
            removed += bytes;
            document.copy(extent, &mut file)?;
            file.write_all(text.as_bytes())?;
        }
        let others = document
            .checksums()
            .enumerate()
            .filter(|(game, _)| games.binary_search(game).is_err());
        let left = (
            digest(others.map(|(_, checksum)| checksum)),
            document.length() - removed,
        );
        Ok(Self {
            games: file,
            gaps,
            left,
        })
    }

    fn put_back(&self, edits: &mut Edits, path: &Path, is_in_place: bool) -> Result<(), SaveError> {
        let mut games = &self.games;
        games.rewind().map_err(SaveError::at(path))?;
        for gap in &self.gaps {
            let mut both = vec![0; (gap.bytes + gap.text) as usize];
            games.read_exact(&mut both).map_err(SaveError::at(path))?;
            let (bytes, text) = both.split_at(gap.bytes as usize);
            if is_in_place {
                edits.splice(gap.offset..gap.offset, bytes)?;
            } else {
                edits.append(&String::from_utf8_lossy(text))?;
            }
        }
        Ok(())
    }
}

fn digest(checksums: impl Iterator<Item = u64>) -> u64 {
    let mut hasher = Xxh3::new();
    checksums.for_each(|checksum| hasher.update(&checksum.to_le_bytes()));
    hasher.digest()
}
