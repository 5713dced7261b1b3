//! What is wrong with a game, and how much of it that costs.

use std::fmt;

use thiserror::Error;

use super::limits::Limit;
use crate::model::fen::FenError;
use crate::model::game::Game;
use crate::model::notation::MoveError;
use crate::model::words::quoted;

/// The fault that ended a game, or else its first. It prints as one line; the caller adds the
/// file and the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1, in the whole input.
    pub line: u64,
    /// The move that was due, such as `5.` or `5...`. `None` for a fault in the tags.
    pub move_number: Option<String>,
    /// The text at fault, cut short if it is long.
    pub token: String,
    pub cause: Cause,
    pub loss: Loss,
}

/// What a game lacks because of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// All that follows the fault.
    Rest,
    /// Nothing that writing the game would drop: what cannot be played is in a comment.
    Nothing,
}

/// Each message follows the token that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("is not legal: a side in check cannot pass")]
    PassInCheck,
    #[error(
        "looks like {0} piece letters, but they give no single legal game: write K, Q, R, B and N"
    )]
    ForeignLetters(&'static str),
    #[error("looks like descriptive notation: write algebraic, such as e4 or Nf3")]
    Descriptive,
    #[error("is not the first move, and no FEN tag gives the position")]
    MissingMoves,
    #[error("opens a comment that is never closed")]
    UnclosedComment,
    #[error("opens a side line that is never closed")]
    UnclosedSideLine,
    #[error("closes a side line that was never opened")]
    UnopenedSideLine,
    #[error("opens a side line where there is no move to replace")]
    EarlySideLine,
    #[error("contradicts the result {0}, which counts")]
    OtherResult(&'static str),
    #[error("is not a tag: write it on one line, such as [White \"Name\"]")]
    UnreadableTag,
    #[error("is not a start position: {0}")]
    Fen(FenError),
    #[error("is a variant: only standard chess and Chess960 can be read")]
    UnsupportedVariant,
    #[error("is past a limit: {0}")]
    Limit(#[from] Limit),
}

impl Cause {
    /// The name that JSON output uses.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Move(MoveError::Unreadable) => "unreadable_move",
            Self::Move(MoveError::Ambiguous(_)) => "ambiguous_move",
            Self::Move(_) | Self::PassInCheck => "illegal_move",
            Self::ForeignLetters(_) => "foreign_piece_letters",
            Self::Descriptive => "descriptive_notation",
            Self::MissingMoves => "missing_moves",
            Self::UnclosedComment => "unclosed_comment",
            Self::UnclosedSideLine => "unclosed_variation",
            Self::UnopenedSideLine | Self::EarlySideLine => "misplaced_variation",
            Self::OtherResult(_) => "conflicting_result",
            Self::UnreadableTag => "unreadable_tag",
            Self::Fen(_) => "invalid_fen",
            Self::UnsupportedVariant => "unsupported_variant",
            Self::Limit(_) => "limit_exceeded",
        }
    }
}

impl ReadError {
    /// Whether the game lacks some of its text, so that writing it would lose that.
    pub fn cuts_game_short(&self) -> bool {
        self.loss == Loss::Rest
    }

    /// Whether the start position and the moves of the main line are not all there to be played.
    pub fn spoils_main_line(&self) -> bool {
        self.cuts_game_short() || matches!(self.cause, Cause::Fen(_))
    }

    /// Says in `game` if it was cut short, since a copy outlives the message and must not
    /// pass for the whole game.
    pub fn note_in(&self, game: &Game) -> Game {
        let mut game = game.snapshot();
        if self.cuts_game_short() {
            let note = format!("The rest could not be read: {self}");
            game.edit_notes(|notes| notes.after.push(note));
        }
        game.snapshot()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        match &self.move_number {
            Some(number) => write!(f, ", move {number} ")?,
            None => f.write_str(": ")?,
        }
        write!(f, "{} {}", quoted(&self.token), self.cause)
    }
}

impl std::error::Error for ReadError {}

/// A [`ReadError`] that knows its offset in the text, but not yet its line.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub move_number: Option<String>,
    pub token: String,
    pub cause: Cause,
    pub loss: Loss,
}

impl Fault {
    pub fn new(offset: usize, token: &str, cause: impl Into<Cause>) -> Self {
        const MOST_CHARS: usize = 100;
        Self {
            offset,
            move_number: None,
            token: token.chars().take(MOST_CHARS).collect(),
            cause: cause.into(),
            loss: Loss::Rest,
        }
    }

    pub fn losing(self, loss: Loss) -> Self {
        Self { loss, ..self }
    }

    pub fn on_line(self, line: u64) -> ReadError {
        ReadError {
            line,
            move_number: self.move_number,
            token: self.token,
            cause: self.cause,
            loss: self.loss,
        }
    }
}
