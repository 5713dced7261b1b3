use shakmaty::Position;
use thiserror::Error;

use super::{Board, Color, PieceKind, Square};
use crate::model::game::{self, GameOver};
use crate::model::legality::{self, Attempt, Illegal};
use crate::model::outcome::Status;
use crate::model::{fen, notation};

/// A game under the rules of chess.
///
/// ```
/// use tabiya::{Game, Square, Status};
///
/// let mut game = Game::new();
/// game.play(Square::F2, Square::F3)?;
/// game.play(Square::E7, Square::E5)?;
/// game.play(Square::G2, Square::G4)?;
/// game.play(Square::D8, Square::H4)?;
/// assert_eq!(game.moves(), ["f3", "e5", "g4", "Qh4#"]);
/// assert_eq!((game.status(), game.result()), (Status::Checkmate, "0-1"));
/// # Ok::<(), tabiya::MoveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Game(pub(super) game::Game);

/// A FEN that cannot be read or played. Its message names the fault.
///
/// ```
/// let error = tabiya::Game::from_fen("8/8/8/8/8/8/8/4K3 w - - 0 1").unwrap_err();
/// assert_eq!(error.to_string(), "Black has no king");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct FenError(fen::FenError);

/// A move that the rules refuse. Its message says why.
///
/// ```
/// use tabiya::{Game, Square};
///
/// let error = Game::new().play(Square::E7, Square::E5).unwrap_err();
/// assert_eq!(error.to_string(), "it is White's turn");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct MoveError(Refusal);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Over(#[from] GameOver),
}

impl Game {
    /// A game at the start position.
    pub fn new() -> Self {
        Self::default()
    }

    /// A game that starts from a position.
    ///
    /// # Errors
    /// If `fen` is not a FEN, or its position cannot be played, as with no king.
    ///
    /// ```
    /// let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
    /// let game = tabiya::Game::from_fen(fen)?;
    /// assert_eq!((game.fen().as_str(), game.turn()), (fen, tabiya::Color::Black));
    /// # Ok::<(), tabiya::FenError>(())
    /// ```
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        let start = fen::read(fen).map_err(FenError)?;
        Ok(Self(game::Game::new(start)))
    }

    /// The pieces as they stand.
    pub fn board(&self) -> Board {
        Board(self.0.position().board().clone())
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        Color::wrap(self.0.position().turn())
    }

    /// The position as a FEN.
    pub fn fen(&self) -> String {
        fen::write(self.0.position())
    }

    /// What the rules say of the position.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on.
    pub fn result(&self) -> &'static str {
        self.0.result()
    }

    /// The moves that led to the position, in standard algebraic notation.
    pub fn moves(&self) -> Vec<String> {
        notation::line_to(self.0.tree(), self.0.cursor())
    }

    /// Whether [`play`](Self::play) would accept this move.
    ///
    /// ```
    /// use tabiya::{Game, Square};
    ///
    /// assert!(Game::new().is_legal(Square::G1, Square::F3));
    /// assert!(!Game::new().is_legal(Square::G1, Square::G3));
    /// ```
    pub fn is_legal(&self, from: Square, to: Square) -> bool {
        self.0.check_can_move().is_ok()
            && legality::targets(self.0.position(), from.0).contains(to.0)
    }

    /// Moves the piece on `from` to `to`. A king castles by moving two squares or onto its
    /// rook. A pawn that reaches the last rank becomes a queen.
    ///
    /// # Errors
    /// If the move is not legal or the game is over. Nothing changes then.
    pub fn play(&mut self, from: Square, to: Square) -> Result<(), MoveError> {
        match self.attempt(from, to, None) {
            Err(Refusal::Illegal(Illegal::PromotionNeeded)) => {
                self.promote(from, to, PieceKind::Queen)
            }
            other => other.map_err(MoveError),
        }
    }

    /// Moves a pawn to the last rank, where it becomes a piece of `kind`.
    ///
    /// # Errors
    /// If that is not a legal promotion or the game is over. Nothing changes then.
    ///
    /// ```
    /// use tabiya::{Game, PieceKind, Square};
    ///
    /// let mut game = Game::from_fen("8/4P3/8/8/8/8/8/k3K3 w - - 0 1")?;
    /// game.promote(Square::E7, Square::E8, PieceKind::Rook)?;
    /// assert_eq!(game.moves(), ["e8=R"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn promote(&mut self, from: Square, to: Square, kind: PieceKind) -> Result<(), MoveError> {
        self.attempt(from, to, Some(kind)).map_err(MoveError)
    }

    /// Takes the last move back; `false` if there is none.
    ///
    /// ```
    /// use tabiya::{Board, Game, Square};
    ///
    /// let mut game = Game::new();
    /// game.play(Square::E2, Square::E4)?;
    /// assert!(game.undo());
    /// assert_eq!(game.board(), Board::new());
    /// assert!(game.redo());
    /// assert_eq!(game.moves(), ["e4"]);
    /// # Ok::<(), tabiya::MoveError>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays the move that was last taken back; `false` if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    fn attempt(
        &mut self,
        from: Square,
        to: Square,
        kind: Option<PieceKind>,
    ) -> Result<(), Refusal> {
        self.0.check_can_move()?;
        let promotion = kind.map(PieceKind::inner);
        let m = legality::resolve(
            self.0.position(),
            Attempt {
                from: from.0,
                to: to.0,
                promotion,
            },
        )?;
        Ok(self.0.play(m)?)
    }
}
