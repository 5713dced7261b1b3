//! Fetching single games from the file.

use std::io::{self, Read};

use super::Collection;
use crate::library::Extent;
use crate::pgn::{Entry, Reader};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::Loaded;
use crate::storage::pgn_input::{PgnInput, Text};
use crate::storage::reason::reason;

impl Collection {
    /// The whole game, with its notes and side lines.
    pub fn load(&self, game: usize) -> Result<Loaded, String> {
        let entry = self.entry(game);
        let entry =
            entry.map_err(|it| format!("cannot open {}: {}", self.path.display(), reason(&it)))?;
        let has_others = self.index.len() > 1;
        Ok(Loaded::new(
            entry,
            self.path.clone(),
            self.file.clone(),
            has_others,
        ))
    }

    /// Shows `each` the games' own text, in the order given. A compressed file is unpacked from
    /// its start again whenever that order steps back.
    pub fn read_games(
        &self,
        games: &[u32],
        mut each: impl FnMut(u32, &str) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut cursor = Cursor::new(self)?;
        games
            .iter()
            .try_for_each(|&game| each(game, &cursor.read(game as usize)?))
    }

    fn entry(&self, game: usize) -> io::Result<Entry> {
        let text = Cursor::new(self)?.read(game)?;
        let place = self.index.extent(game).place();
        let entry = Reader::resume(text.as_bytes(), place)
            .next()
            .ok_or_else(changed)??;
        Ok(Entry {
            number: game + 1,
            ..entry
        })
    }
}

struct Cursor<'a> {
    collection: &'a Collection,
    text: Text,
    offset: u64,
}

impl<'a> Cursor<'a> {
    fn new(collection: &'a Collection) -> io::Result<Self> {
        let input = PgnInput::open(&collection.path)?;
        if Fingerprint::of_file(input.metadata()) != collection.file {
            return Err(changed());
        }
        Ok(Self {
            collection,
            text: input.into_text()?,
            offset: 0,
        })
    }

    fn read(&mut self, game: usize) -> io::Result<String> {
        if game >= self.collection.index.len() {
            return Err(io::Error::other(format!("it has no game {}", game + 1)));
        }
        let Extent { span, encoding, .. } = self.collection.index.extent(game);
        if span.start < self.offset {
            *self = Self::new(self.collection)?;
        }
        self.text.skip(span.start - self.offset)?;
        let length = span.end - span.start;
        let mut bytes = Vec::with_capacity(length.min(1 << 20) as usize);
        if (&mut self.text).take(length).read_to_end(&mut bytes)? as u64 != length {
            return Err(changed());
        }
        self.offset = span.end;
        Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned())
    }
}

fn changed() -> io::Error {
    io::Error::other("it has changed on disk since it was read")
}
