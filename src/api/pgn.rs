use std::fmt;
use std::io::{self, Read};
use std::iter::FusedIterator;

use super::Game;
use crate::pgn::{self, Entry, ReadError, Reader};

/// The games of a PGN text, read one at a time from a file or any other source.
///
/// It takes standard PGN, and moves as people type them, in UTF-8, UTF-16 or an older encoding.
/// After a game with an error it goes on with the next; after an I/O error it ends.
///
/// ```
/// let text = "[White \"Ada\"]\n1. e4 e5 1/2-1/2\n\n1) f3 e5 2) g4 Qh4#";
/// let games = tabiya::PgnReader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(games[0].tag("White"), Some("Ada"));
/// assert_eq!(games[1].moves(), ["f3", "e5", "g4", "Qh4#"]);
/// # Ok::<(), tabiya::PgnError>(())
/// ```
pub struct PgnReader<R>(Reader<R>);

impl<R: Read> PgnReader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self(Reader::new(input))
    }
}

impl<R: Read> Iterator for PgnReader<R> {
    type Item = Result<Game, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(whole_game)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.0.nth(skipped).map(whole_game)
    }
}

impl<R: Read> FusedIterator for PgnReader<R> {}

impl<R> fmt::Debug for PgnReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PgnReader").finish_non_exhaustive()
    }
}

fn whole_game(entry: io::Result<Entry>) -> Result<Game, PgnError> {
    let entry = entry.map_err(|error| PgnError(Box::new(Failure::Io(error))))?;
    let (number, game) = (entry.number, Game(entry.game));
    match entry.error {
        None => Ok(game),
        Some(error) => Err(PgnError(Box::new(Failure::Game {
            number,
            game,
            error,
        }))),
    }
}

/// A game with a fault, or an input that cannot be read at all.
/// Its message names the game, line, move and cause.
///
/// ```
/// let text = "1. e4 e5\n2. Ke3";
/// let error = tabiya::PgnReader::new(text.as_bytes()).next().unwrap().unwrap_err();
/// assert_eq!((error.kind(), error.line()), ("illegal_move", Some(2)));
/// assert_eq!(error.game().unwrap().moves(), ["e4", "e5"]);
/// assert!(error.io_error().is_none());
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct PgnError(Box<Failure>);

#[derive(Debug, thiserror::Error)]
#[expect(clippy::large_enum_variant, reason = "it is only ever in a box")]
enum Failure {
    #[error(transparent)]
    Io(io::Error),
    #[error("game {number}, {error}")]
    Game {
        number: usize,
        game: Game,
        error: ReadError,
    },
}

impl PgnError {
    /// The cause as `tabiya check --json` names it, such as `illegal_move`, or else `io`.
    /// Later releases may add names.
    pub fn kind(&self) -> &'static str {
        self.in_game().map_or("io", |(_, error)| error.cause.name())
    }

    /// The line of the fault, counted from 1. `None` after an I/O error.
    pub fn line(&self) -> Option<u64> {
        self.in_game().map(|(_, error)| error.line)
    }

    /// The game's tags, and its moves before the fault. A fault in a side line ends only that
    /// line. `None` after an I/O error.
    pub fn game(&self) -> Option<&Game> {
        self.in_game().map(|(game, _)| game)
    }

    /// The error of the input, if it was the input that failed.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &*self.0 {
            Failure::Io(error) => Some(error),
            Failure::Game { .. } => None,
        }
    }

    fn in_game(&self) -> Option<(&Game, &ReadError)> {
        match &*self.0 {
            Failure::Io(_) => None,
            Failure::Game { game, error, .. } => Some((game, error)),
        }
    }
}

impl Game {
    /// The game as standard PGN, with any side lines and comments that it was read with.
    ///
    /// ```
    /// use tabiya::{Game, Square};
    ///
    /// let mut game = Game::new();
    /// game.play(Square::E2, Square::E4)?;
    /// assert!(game.to_pgn().ends_with("[Result \"*\"]\n\n1. e4 *\n"));
    /// # Ok::<(), tabiya::MoveError>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        pgn::write(&self.0)
    }

    /// The value of a tag, such as `White` or `Date`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.0.tags().get(name)
    }

    /// Every tag's name and value, in the order that they were read or set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.tags().iter()
    }

    /// Sets a tag. A `Result` other than `*` ends the game. `FEN`, `SetUp` and `Variant` change
    /// nothing: they are written from the position that the game started in.
    /// [`undo`](Self::undo) takes this back as it does a move.
    ///
    /// ```
    /// let mut game = tabiya::Game::new();
    /// game.set_tag("White", "Ada");
    /// assert_eq!(game.tags().collect::<Vec<_>>(), [("White", "Ada")]);
    /// assert!(game.to_pgn().contains("[White \"Ada\"]"));
    /// ```
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.0.set_tag(name, value);
    }
}
