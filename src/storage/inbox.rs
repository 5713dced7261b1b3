//! Games from a site on their way into a file, which gets each of them once.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use shakmaty::Color;
use xxhash_rust::xxh3::xxh3_64;

use super::atomic::write_atomically;
use super::game_file::{Document, SaveError, change};
use crate::model::date;
use crate::model::tags::Tags;
use crate::pgn::Reader;

/// Each writing copies the file, so a batch grows with it.
const LEAST_BATCH: usize = 40;
const BATCHES_TO_DOUBLE: usize = 6;

pub struct Inbox {
    path: PathBuf,
    player: String,
    /// Of the games that the file has, and of those that wait.
    keys: HashSet<String>,
    /// Of the player's games among those.
    starts: Vec<Option<i64>>,
    waiting: Vec<(String, String)>,
    /// As the file was last seen. With another number, someone else has written it.
    in_file: usize,
    stored: usize,
}

/// What a fetch needs to know of a game that it was sent.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// In seconds since 1970.
    pub start: Option<i64>,
    /// Such a game is not taken.
    pub is_going_on: bool,
    pub is_new: bool,
}

impl Inbox {
    pub fn open(path: &Path, player: &str) -> Result<Self, SaveError> {
        let document = Document::open(path).map_err(SaveError::at(path))?;
        let mut inbox = Self {
            path: path.to_owned(),
            player: player.to_owned(),
            keys: HashSet::new(),
            starts: Vec::new(),
            waiting: Vec::new(),
            in_file: document.game_count(),
            stored: 0,
        };
        for game in games_of(&document) {
            let (key, tags) = game.map_err(SaveError::at(path))?;
            inbox.learn(key, &tags);
        }
        Ok(inbox)
    }

    /// When each of the player's games began.
    pub fn starts(&self) -> &[Option<i64>] {
        &self.starts
    }

    pub fn stored(&self) -> usize {
        self.stored
    }

    pub fn received(&self) -> usize {
        self.stored + self.waiting.len()
    }

    /// Whether enough games wait to be worth a writing.
    pub fn is_due(&self) -> bool {
        self.waiting.len() >= LEAST_BATCH.max(self.in_file / BATCHES_TO_DOUBLE)
    }

    pub fn offer(&mut self, text: String) -> Arrival {
        let (key, tags) = identified(&text);
        let is_going_on = is_going_on(&tags);
        let is_new = self.learn(key.clone(), &tags);
        self.waiting.extend(is_new.then_some((key, text)));
        Arrival {
            start: date::start_of(&tags),
            is_going_on,
            is_new,
        }
    }

    /// Writes the games that wait, and makes the file if there is none.
    pub fn write(&mut self) -> Result<(), SaveError> {
        let unwritable = SaveError::at(&self.path);
        if self.waiting.is_empty() {
            return match self.path.exists() {
                true => Ok(()),
                false => write_atomically(&self.path, b"").map_err(unwritable),
            };
        }
        change(&self.path, |document, edits| {
            if document.game_count() != self.in_file {
                let whole =
                    games_of(document).filter(|it| !matches!(it, Ok(it) if is_going_on(&it.1)));
                let keys: io::Result<HashSet<_>> = whole.map(|game| Ok(game?.0)).collect();
                let keys = keys.map_err(&unwritable)?;
                self.waiting.retain(|(key, _)| !keys.contains(key));
            }
            self.in_file = document.game_count() + self.waiting.len();
            (self.waiting.iter()).try_for_each(|(_, text)| edits.append(text))
        })?;
        self.stored += std::mem::take(&mut self.waiting).len();
        Ok(())
    }

    /// Whether it is a finished game that was not known.
    fn learn(&mut self, key: String, tags: &Tags) -> bool {
        let is_new = !is_going_on(tags) && self.keys.insert(key);
        let mut names = Color::ALL.into_iter().filter_map(|it| tags.player(it));
        if is_new && names.any(|it| it.eq_ignore_ascii_case(&self.player)) {
            self.starts.push(date::start_of(tags));
        }
        is_new
    }
}

fn games_of(document: &Document) -> impl Iterator<Item = io::Result<(String, Tags)>> {
    (0..document.game_count()).map(|index| Ok(identified(&document.text(index)?)))
}

/// A game's key is the site's own, so that notes added to it since change nothing.
fn identified(text: &str) -> (String, Tags) {
    let head = text.split("\n\n").next().unwrap_or(text);
    let entry = Reader::new(head.as_bytes()).next().and_then(Result::ok);
    let tags = entry.map(|it| it.game.tags().clone()).unwrap_or_default();
    let in_site = || Some(tags.get("Site")?.rsplit_once('/')?.1);
    let key = tags.known("Link").or(tags.known("GameId")).or_else(in_site);
    let of_text = || xxh3_64(text.trim().as_bytes()).to_string();
    (key.map_or_else(of_text, str::to_owned), tags)
}

/// An aborted game has no result either, but says why.
fn is_going_on(tags: &Tags) -> bool {
    tags.get("Result") == Some("*")
        && matches!(tags.get("Termination"), None | Some("Unterminated"))
}
