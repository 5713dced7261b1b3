//! How a position stands under the rules, and how a game ended.

use std::fmt;

use shakmaty::{Color, KnownOutcome, Position};

use super::tags::Tags;
use super::termination::{self, Termination};
use super::tree::{NodeId, Tree};
use super::words::side;

/// What the rules say of a position: the first variant that applies.
///
/// ```
/// use tabiya::{Game, Status};
///
/// let game = Game::from_fen("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")?;
/// assert_eq!(game.status(), Status::Stalemate);
/// assert_eq!(game.status().name(), "stalemate");
/// # Ok::<(), tabiya::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// Each side has made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// The position stands for the fifth time.
    FivefoldRepetition,
    /// Each side has made 50 moves with no capture or pawn move: a draw can be claimed.
    FiftyMoves,
    /// The position stands for the third time: a draw can be claimed.
    ThreefoldRepetition,
    /// None of the above.
    Ongoing,
}

impl Status {
    pub(crate) fn of(tree: &Tree, node: NodeId) -> Self {
        let position = tree[node].position();
        let quiet_plies = position.halfmoves();
        // A capture or pawn move cannot be undone, so nothing before the last one can repeat.
        let recent = tree.ancestry(node).take(quiet_plies.min(150) as usize + 1);
        let times = recent.filter(|&id| tree[id].position() == position).count();
        let is_stuck = position.legal_moves().is_empty();
        match () {
            () if is_stuck && position.is_check() => Self::Checkmate,
            () if is_stuck => Self::Stalemate,
            () if position.is_insufficient_material() => Self::InsufficientMaterial,
            () if quiet_plies >= 150 => Self::SeventyFiveMoves,
            () if times >= 5 => Self::FivefoldRepetition,
            () if quiet_plies >= 100 => Self::FiftyMoves,
            () if times >= 3 => Self::ThreefoldRepetition,
            () => Self::Ongoing,
        }
    }

    /// The name that JSON output uses, such as `threefold_repetition`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient_material",
            Self::SeventyFiveMoves => "seventy_five_moves",
            Self::FivefoldRepetition => "fivefold_repetition",
            Self::FiftyMoves => "fifty_moves",
            Self::ThreefoldRepetition => "threefold_repetition",
            Self::Ongoing => "ongoing",
        }
    }

    /// Whether a player may claim a draw.
    pub fn allows_claim(self) -> bool {
        matches!(self, Self::FiftyMoves | Self::ThreefoldRepetition)
    }

    /// Whether the game is over without anyone asking.
    pub fn ends_game(self) -> bool {
        self != Self::Ongoing && !self.allows_claim()
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::SeventyFiveMoves => "the 75-move rule",
            Self::FivefoldRepetition => "fivefold repetition",
            Self::FiftyMoves => "the 50-move rule",
            Self::ThreefoldRepetition => "threefold repetition",
            Self::Ongoing => "play",
        }
    }
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Color>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The final position decided it, or allowed the claim.
    Position(Status),
    /// Like a fallen flag, it is a draw if the other side could not have mated.
    Resignation,
    Agreement,
    Time,
    /// A file gave the result and no more.
    Unstated,
}

impl Outcome {
    /// The tags' result where they have one, else what the end of the main line decides.
    pub fn of(tree: &Tree, tags: &Tags) -> Option<Self> {
        let end = tree.line_end(Tree::ROOT);
        let status = Status::of(tree, end);
        let mater = (status == Status::Checkmate).then(|| !tree[end].position().turn());
        let declared = tags.get("Result").and_then(|text| text.parse().ok());
        let winner = match declared {
            Some(result) => KnownOutcome::winner(result),
            None if status.ends_game() => mater,
            None => return None,
        };
        let can_mate = |side| !tree[end].position().has_insufficient_material(side);
        let named = termination::reason_in(tags);
        let named = match (named, winner) {
            (Reason::Agreement, Some(_)) => Reason::Unstated,
            (Reason::Resignation, None) if Color::ALL.into_iter().all(can_mate) => Reason::Unstated,
            _ => named,
        };
        let is_by_position =
            status.ends_game() || status.allows_claim() && named == Reason::Unstated;
        let reason = if is_by_position && winner == mater {
            Reason::Position(status)
        } else {
            named
        };
        Some(Self { winner, reason })
    }

    /// Writes this outcome into `tags`, from where [`Outcome::of`] reads it back.
    pub fn record(self, tags: &mut Tags) {
        tags.set("Result", self.result());
        let termination = match self.reason {
            Reason::Time => Termination::TimeForfeit,
            _ => Termination::Normal,
        };
        termination.record(&self.details().unwrap_or_default(), tags);
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        KnownOutcome::from_winner(self.winner).as_str()
    }

    /// `White wins`, `Black wins` or `Draw`.
    pub fn verdict(self) -> String {
        match self.winner {
            Some(winner) => format!("{} wins", side(winner)),
            None => "Draw".to_owned(),
        }
    }

    /// Such as `by checkmate`.
    pub fn cause(self) -> Option<String> {
        let is_flag = self.reason == Reason::Time && self.winner.is_some();
        let preposition = if is_flag { "on" } else { "by" };
        Some(format!("{preposition} {}", self.details()?))
    }

    fn details(self) -> Option<String> {
        let loss = match self.reason {
            Reason::Position(status) => return Some(status.description().to_owned()),
            Reason::Agreement => return Some("agreement".to_owned()),
            Reason::Unstated => return None,
            Reason::Resignation => "resignation",
            Reason::Time => "time",
        };
        Some(match self.winner {
            Some(_) => loss.to_owned(),
            None => format!("{loss} against insufficient material"),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict())?;
        self.cause().map_or(Ok(()), |cause| write!(f, " {cause}"))
    }
}
