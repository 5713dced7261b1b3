//! Which games of an import add something to a file.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io;

use xxhash_rust::xxh3::xxh3_64;

use crate::index::Index;
use crate::model::game::Wording;
use crate::pgn;
use crate::storage::game_file::{Document, read_whole};

/// A study can have thousands of chapters with one main line, and each is compared with this many.
const MOST_COMPARED: usize = 8;

/// What the file has, with what the import has brought so far.
pub struct Known<'a> {
    document: &'a Document,
    source: &'a Index,
    hasher: RandomState,
    /// Only games with the same players, date and main line are worth playing through.
    groups: HashMap<u64, Group>,
    /// Checksums of games, both as they were written and in standard form.
    texts: HashSet<u64>,
}

#[derive(Default)]
struct Group {
    size: usize,
    /// Those in the file.
    entries: Vec<usize>,
    /// Whether their standard forms are known.
    is_read: bool,
}

impl<'a> Known<'a> {
    pub fn new(document: &'a Document, present: &Index, source: &'a Index) -> Self {
        let (hasher, mut groups) = (RandomState::new(), HashMap::<u64, Group>::new());
        for game in 0..source.len() {
            groups
                .entry(hasher.hash_one(source.same_game_key(game)))
                .or_default()
                .size += 1;
        }
        for game in 0..present.len() {
            if let Some(group) = groups.get_mut(&hasher.hash_one(present.same_game_key(game))) {
                group.size += 1;
                group.entries.push(game);
            }
        }
        groups.retain(|_, group| group.size > 1);
        let texts = document.checksums().collect();
        Self {
            document,
            source,
            hasher,
            groups,
            texts,
        }
    }

    /// Notes a game of the import. False if it adds no tag, line or text.
    pub fn learn(&mut self, game: usize, text: &str) -> io::Result<bool> {
        let key = self.hasher.hash_one(self.source.same_game_key(game));
        let Some(group) = self.groups.get_mut(&key) else {
            return Ok(true);
        };
        if !self.texts.insert(xxh3_64(text.as_bytes())) {
            return Ok(false);
        }
        if !std::mem::replace(&mut group.is_read, true) {
            for &entry in &group.entries {
                let text = self.document.text(entry)?;
                self.texts.insert(standard_form(&text));
            }
        }
        if !self.texts.insert(standard_form(text)) {
            return Ok(false);
        }
        let game = read_whole(text);
        for &entry in group.entries.iter().rev().take(MOST_COMPARED) {
            if let (Some(game), Some(entry)) = (&game, self.document.game(entry)?)
                && entry.has_all_of(game, Wording::Same)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A checksum that ignores spelling and layout.
///
/// Of a faulty game only the text is known. On one line, it differs from any text as written.
pub fn standard_form(text: &str) -> u64 {
    let written = read_whole(text).as_ref().map(pgn::write);
    let words = written.as_deref().unwrap_or(text).split_whitespace();
    xxh3_64(
        words
            .flat_map(|word| ["\0", word])
            .collect::<String>()
            .as_bytes(),
    )
}
