//! A long input, read on all cores, with the very games that one [`Reader`] would give.
//!
//! Each core starts at a line that looks like a game's first tag. That is only a guess, since a
//! comment may quote tags, so its work counts only if the reader before it arrives at the same
//! game. Otherwise the stretch is read again.

use std::io::{self, ErrorKind, Read};

use rayon::prelude::*;

use super::decode::Place;
use super::limits::GAME_BYTES;
use super::reader::{Outline, Reader};

const STRETCH_BYTES: usize = 1 << 20;
const MOST_STRETCHES: usize = 32;
/// A game is refused long before this, but its end is still looked for.
const MOST_BUFFERED: usize = 4 * GAME_BYTES;

/// Games that follow each other.
pub struct Run<T> {
    pub games: T,
    /// Where to read on from. `None` if a longer input could make these games read differently.
    pub resume_at: Option<Place>,
}

/// Yields the runs of a few megabytes at a time, each collected in a `T`.
pub struct Batches<R> {
    input: R,
    buffer: Vec<u8>,
    /// Of the buffer's first byte.
    place: Place,
    stretch_bytes: usize,
    is_first: bool,
    holds_the_rest: bool,
    break_off: Option<io::Error>,
}

/// What one reader made of one stretch.
struct Attempt<T> {
    run: Run<T>,
    /// Where the first game that it met starts.
    first: Option<u64>,
    /// Where the first game past the stretch starts. `None` if the buffer ran out before that.
    next: Option<u64>,
    checkpoint: Place,
}

impl<R: Read> Batches<R> {
    /// `input` starts at `place`, and is not in UTF-16.
    pub fn new(input: R, place: Place) -> Self {
        Self::with_stretch(input, place, STRETCH_BYTES)
    }

    pub(super) fn with_stretch(input: R, place: Place, stretch_bytes: usize) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            place,
            stretch_bytes,
            is_first: true,
            holds_the_rest: false,
            break_off: None,
        }
    }

    /// The next runs, or `None` at the end. An input that broke off gives its games, and then
    /// an error of the kind `UnexpectedEof`.
    pub fn next<T: Default + Extend<Outline> + Send>(&mut self) -> io::Result<Option<Vec<Run<T>>>> {
        if self.holds_the_rest {
            return self.break_off.take().map_or(Ok(None), Err);
        }
        self.fill()?;
        let buffer = Buffer {
            bytes: &self.buffer,
            place: self.place,
            holds_the_rest: self.holds_the_rest,
        };
        let (runs, reached) = buffer.read(self.stretch_bytes);
        self.buffer
            .drain(..(reached.offset - self.place.offset) as usize);
        self.place = reached;
        Ok(Some(runs))
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.buffer.len() > MOST_BUFFERED {
            let message = format!("a game runs on for more than {} MiB", MOST_BUFFERED >> 20);
            return Err(io::Error::new(ErrorKind::UnexpectedEof, message));
        }
        // The first batch is small, so that there is soon something to show.
        let stretches = match std::mem::take(&mut self.is_first) {
            true => 1,
            false => (10 * rayon::current_num_threads()).min(MOST_STRETCHES),
        };
        // An unfinished game is read again from its start, so a huge one must take few rounds.
        let wanted = (stretches * self.stretch_bytes).max(8 * self.buffer.len());
        let wanted = wanted.min(MOST_BUFFERED + 1 - self.buffer.len());
        self.buffer.reserve_exact(wanted);
        match (&mut self.input)
            .take(wanted as u64)
            .read_to_end(&mut self.buffer)
        {
            Ok(count) => self.holds_the_rest = count < wanted,
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                (self.holds_the_rest, self.break_off) = (true, Some(error));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

struct Buffer<'a> {
    bytes: &'a [u8],
    place: Place,
    holds_the_rest: bool,
}

impl Buffer<'_> {
    /// The games that the buffer settles, and where the others start.
    fn read<T: Default + Extend<Outline> + Send>(
        &self,
        stretch_bytes: usize,
    ) -> (Vec<Run<T>>, Place) {
        let starts = self.stretch_starts(stretch_bytes);
        let end_of = |stretch: usize| starts.get(stretch + 1).map_or(u64::MAX, |it| it.offset);
        let guesses: Vec<Attempt<T>> = (starts.par_iter().enumerate())
            .map(|(stretch, &start)| self.attempt(start, end_of(stretch)))
            .collect();

        let (mut runs, mut reached, mut due) = (Vec::new(), self.place, None);
        for (stretch, mut attempt) in guesses.into_iter().enumerate() {
            if stretch > 0 && attempt.first != due {
                attempt = self.attempt(reached, end_of(stretch));
            }
            runs.push(attempt.run);
            (reached, due) = (attempt.checkpoint, attempt.next);
            if due.is_none() {
                break;
            }
        }
        (runs, reached)
    }

    fn stretch_starts(&self, stretch_bytes: usize) -> Vec<Place> {
        let next = |&start: &Place| {
            let rest = self.from(start);
            let tags = next_tags(rest.get(stretch_bytes..)?)?;
            Some(start.advanced(rest, stretch_bytes + tags))
        };
        std::iter::successors(Some(self.place), next).collect()
    }

    fn from(&self, place: Place) -> &[u8] {
        &self.bytes[(place.offset - self.place.offset) as usize..]
    }

    /// Reads from `start` the games that begin before the offset `end`.
    fn attempt<T: Default + Extend<Outline>>(&self, start: Place, end: u64) -> Attempt<T> {
        let edge = Edge {
            is_the_end: self.holds_the_rest,
        };
        let mut reader = Reader::resume(self.from(start).chain(edge), start);
        let (mut games, mut first, mut next) = (T::default(), None, None);
        while let Some(Ok(game)) = reader.next_outline() {
            first.get_or_insert(game.span.start);
            if game.span.start >= end {
                next = Some(game.span.start);
                break;
            }
            games.extend([game]);
        }
        let checkpoint = reader.checkpoint();
        let resume_at = (!reader.has_seen_the_end()).then_some(checkpoint);
        Attempt {
            run: Run { games, resume_at },
            first,
            next,
            checkpoint,
        }
    }
}

/// What lies past the buffer. It stops a reader that would take it for the end of the input.
struct Edge {
    is_the_end: bool,
}

impl Read for Edge {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.is_the_end {
            Ok(0)
        } else {
            Err(ErrorKind::WouldBlock.into())
        }
    }
}

/// The start of the first line that looks like the first tag of another game.
fn next_tags(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', bytes).find_map(|at| {
        let before = bytes[..at]
            .strip_suffix("\u{feff}".as_bytes())
            .unwrap_or(&bytes[..at]);
        let is_first_tag = matches!(before.last(), Some(b'\n' | b'\r'))
            && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
            && !before.trim_ascii_end().ends_with(b"]");
        is_first_tag.then_some(before.len())
    })
}
