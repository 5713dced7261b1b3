//! Fetching single games from the file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::{Collection, OpenError};
use crate::pgn::{self, Entry, Reader};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::Loaded;
use crate::storage::pgn_input::{PgnInput, Text};
use crate::storage::reason::reason;

impl Collection {
    /// The whole game, with its notes and side lines.
    pub fn load(&self, game: usize) -> Result<Loaded, OpenError> {
        let entry = self.entry(game).map_err(|error| self.unreadable(&error))?;
        Ok(Loaded::new(
            entry,
            self.path.clone(),
            self.file.clone(),
            self.index.len() > 1,
        ))
    }

    /// Shows `each` the games' own text, in the order given.
    pub fn read_games<E: From<OpenError>>(
        &self,
        games: &[u32],
        mut each: impl FnMut(u32, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut cursor = Cursor::over(self, games).map_err(|error| self.unreadable(&error))?;
        games.iter().try_for_each(|&game| {
            let bytes = cursor.read(game).map_err(|error| self.unreadable(&error))?;
            each(
                game,
                &pgn::decode(&bytes, self.index.extent(game as usize).encoding),
            )
        })
    }

    fn entry(&self, game: usize) -> io::Result<Entry> {
        let bytes = Cursor::over(self, &[])?.read(game as u32)?;
        let extent = self.index.extent(game);
        let text = pgn::decode(&bytes, extent.encoding);
        let entry = Reader::resume(text.as_bytes(), extent.place())
            .next()
            .ok_or_else(changed)??;
        Ok(Entry {
            number: game + 1,
            checksum: extent.checksum,
            ..entry
        })
    }

    fn unreadable(&self, error: &io::Error) -> OpenError {
        OpenError::Unreadable(self.path.clone(), reason(error))
    }
}

struct Cursor<'a> {
    collection: &'a Collection,
    text: Text,
    offset: u64,
    /// A stream cannot step back, so games that are wanted out of order are first copied here.
    copies: Option<(File, Vec<(u32, u64)>)>,
}

impl<'a> Cursor<'a> {
    fn over(collection: &'a Collection, games: &[u32]) -> io::Result<Self> {
        let input = PgnInput::open(&collection.path)?;
        if Fingerprint::of_file(input.metadata()) != collection.file {
            return Err(changed());
        }
        let mut cursor = Self {
            collection,
            text: input.into_text()?,
            offset: 0,
            copies: None,
        };
        if matches!(cursor.text, Text::Stream(_)) && !games.is_sorted_by(|a, b| a < b) {
            let mut places: Vec<(u32, u64)> = games.iter().map(|&game| (game, 0)).collect();
            places.sort_unstable();
            places.dedup();
            let mut file = tempfile::tempfile()?;
            for (game, offset) in &mut places {
                *offset = file.stream_position()?;
                file.write_all(&cursor.read(*game)?)?;
            }
            cursor.copies = Some((file, places));
        }
        Ok(cursor)
    }

    fn read(&mut self, game: u32) -> io::Result<Vec<u8>> {
        if game as usize >= self.collection.index.len() {
            return Err(io::Error::other(format!("it has no game {}", game + 1)));
        }
        let span = self.collection.index.span(game as usize);
        let input: &mut dyn Read = match (&mut self.copies, &mut self.text) {
            (Some((file, places)), _) => {
                file.seek(SeekFrom::Start(
                    places[places.partition_point(|it| it.0 < game)].1,
                ))?;
                file
            }
            (None, Text::Plain(file)) => {
                file.seek(SeekFrom::Start(span.start))?;
                file
            }
            (None, stream) => {
                stream.skip(span.start - self.offset)?;
                stream
            }
        };
        let length = span.end - span.start;
        let mut bytes = Vec::with_capacity(length.min(1 << 20) as usize);
        if input.take(length).read_to_end(&mut bytes)? as u64 != length {
            return Err(changed());
        }
        self.offset = span.end;
        Ok(bytes)
    }
}

fn changed() -> io::Error {
    io::Error::other("it has changed on disk since it was read")
}
