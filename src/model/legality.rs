//! From a pair of squares to a legal move, or to the reason that there is none.

use std::fmt;

use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, Color, File, Move, Piece, Position, Rank, Role, Square,
    attacks,
};
use thiserror::Error;

use super::words;

/// A move as a hand makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// The piece that attacks the king, or would, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub by: Role,
    pub from: Square,
    pub at: Square,
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} on {}", words::role(self.by), self.from)
    }
}

/// Why an [`Attempt`] is not a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("it is {}'s turn", words::side(*.0))]
    WrongTurn(Color),
    #[error("your own piece is on {0}")]
    OwnPiece(Square),
    #[error("a {} does not move that way: {}", words::role(*.0), gait(*.0))]
    WrongShape(Role),
    #[error("the way is blocked")]
    Blocked,
    #[error("the king is in check from {0}")]
    InCheck(Threat),
    #[error("the {role} is pinned to its king by {1}", role = words::role(*.0))]
    Pinned(Role, Threat),
    #[error("the king would be in check on {at}, from {0}", at = .0.at)]
    IntoCheck(Threat),
    #[error("the king cannot castle out of check, which {0} gives")]
    CastleOutOfCheck(Threat),
    #[error("the king would castle through check: {0} attacks {at}", at = .0.at)]
    CastleThroughCheck(Threat),
    #[error("the king would castle into check from {0}")]
    CastleIntoCheck(Threat),
    #[error("no castling there: the king or that rook has moved")]
    CastlingRightLost,
    #[error("the pawn must promote: add Q, R, B or N")]
    PromotionNeeded,
    #[error("only a pawn that reaches the last rank promotes")]
    NotAPromotion,
}

impl Illegal {
    pub fn threat(self) -> Option<Threat> {
        match self {
            Self::InCheck(it)
            | Self::Pinned(_, it)
            | Self::IntoCheck(it)
            | Self::CastleOutOfCheck(it)
            | Self::CastleThroughCheck(it)
            | Self::CastleIntoCheck(it) => Some(it),
            _ => None,
        }
    }

    /// Whether the move looks possible on the board, and so is likelier to be the one that was meant.
    pub fn is_subtle(self) -> bool {
        !matches!(
            self,
            Self::NoPiece(_) | Self::OwnPiece(_) | Self::WrongShape(_) | Self::Blocked
        )
    }
}

/// The legal move that `attempt` means. A king castles by moving two squares or onto its rook.
pub fn resolve(position: &Chess, attempt: Attempt) -> Result<Move, Illegal> {
    let mut fitting = position.legal_moves();
    fitting.retain(|m| m.from() == Some(attempt.from) && targets_of(*m).contains(attempt.to));
    match fitting.iter().find(|m| m.promotion() == attempt.promotion) {
        Some(found) => Ok(*found),
        None if fitting.is_empty() => Err(explain(position, attempt.from, attempt.to)),
        None if fitting[0].is_promotion() => Err(Illegal::PromotionNeeded),
        None => Err(Illegal::NotAPromotion),
    }
}

/// Every square that the piece on `from` can be moved to.
pub fn targets(position: &Chess, from: Square) -> Bitboard {
    let moves = position.legal_moves().into_iter();
    moves
        .filter(|m| m.from() == Some(from))
        .flat_map(targets_of)
        .collect()
}

/// Every square that the piece on `from` might be able to reach after the other side's move.
pub fn premove_targets(position: &Chess, from: Square) -> Bitboard {
    let Some(piece) = position.board().piece_at(from) else {
        return Bitboard::EMPTY;
    };
    let sides = CastlingSide::ALL
        .into_iter()
        .filter(|_| piece.role == Role::King);
    let castlings = sides.filter_map(|side| position.castles().rook(piece.color, side));
    let castling: Bitboard = castlings
        .flat_map(|rook| targets_of(Move::Castle { king: from, rook }))
        .collect();
    attacks::attacks(from, piece, Bitboard::EMPTY)
        | reach(position, piece, from, &Board::empty())
        | castling
}

/// Where the moving piece lands. shakmaty's `to` is the rook's square when castling.
pub fn landing(m: Move) -> Square {
    match m.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), m.to().rank()),
        None => m.to(),
    }
}

/// Why the side to move cannot castle on `side`, given that it cannot.
pub fn explain_castling(position: &Chess, side: CastlingSide) -> Illegal {
    let (turn, board) = (position.turn(), position.board());
    let king = board.king_of(turn);
    let Some(king) = king.filter(|_| position.castles().has(turn, side)) else {
        return Illegal::CastlingRightLost;
    };
    let (to, rook) = (side.king_to(turn), position.castles().rook(turn, side));
    let attack = |at| threat(position, at, board.occupied(), Bitboard::EMPTY);
    let vacated = board.occupied().without(king) & !Bitboard::from_iter(rook);
    match () {
        () if (position.castles().path(turn, side) & board.occupied()).any() => Illegal::Blocked,
        () if let Some(it) = attack(king) => Illegal::CastleOutOfCheck(it),
        () if let Some(it) = attacks::between(king, to).into_iter().find_map(attack) => {
            Illegal::CastleThroughCheck(it)
        }
        () => threat(position, to, vacated, Bitboard::EMPTY)
            .map_or(Illegal::Blocked, Illegal::CastleIntoCheck),
    }
}

/// What attacks `at` if the squares are so `occupied`, leaving out the pieces that are `gone`.
fn threat(position: &Chess, at: Square, occupied: Bitboard, gone: Bitboard) -> Option<Threat> {
    let from = (position.board().attacks_to(at, !position.turn(), occupied) & !gone).first()?;
    Some(Threat {
        by: position.board().role_at(from)?,
        from,
        at,
    })
}

fn gait(role: Role) -> &'static str {
    match role {
        Role::Pawn => "it goes straight ahead, and captures one square ahead on a diagonal",
        Role::Knight => "it jumps two squares one way and one to the side",
        Role::Bishop => "it moves along diagonals",
        Role::Rook => "it moves along ranks and files",
        Role::Queen => "it moves in a straight line",
        Role::King => "it moves one square",
    }
}

fn targets_of(m: Move) -> Bitboard {
    match m {
        // In Chess960 a castling king may land one step away, which is also an ordinary move.
        Move::Castle { king, rook } if king.distance(landing(m)) >= 2 => {
            Bitboard::from(rook).with(landing(m))
        }
        _ => m.to().into(),
    }
}

fn explain(position: &Chess, from: Square, to: Square) -> Illegal {
    let board = position.board();
    let Some(piece) = board.piece_at(from) else {
        return Illegal::NoPiece(from);
    };
    if piece.color != position.turn() {
        Illegal::WrongTurn(position.turn())
    } else if let Some(side) = castling_meant(position, piece, from, to) {
        explain_castling(position, side)
    } else if position.us().contains(to) {
        Illegal::OwnPiece(to)
    } else if !reach(position, piece, from, board).contains(to) {
        if reach(position, piece, from, &Board::empty()).contains(to) {
            Illegal::Blocked
        } else {
            Illegal::WrongShape(piece.role)
        }
    } else {
        exposure(position, piece.role, from, to).unwrap_or(Illegal::Blocked)
    }
}

/// How a move that is otherwise possible would leave the king in check.
fn exposure(position: &Chess, role: Role, from: Square, to: Square) -> Option<Illegal> {
    let (board, checkers) = (position.board(), position.checkers());
    let is_en_passant = role == Role::Pawn && position.maybe_ep_square() == Some(to);
    let taken = if is_en_passant {
        Square::from_coords(to.file(), from.rank())
    } else {
        to
    };
    let (occupied, gone) = (
        board.occupied().without(from).without(taken).with(to),
        Bitboard::from(taken),
    );
    if role == Role::King {
        return threat(position, to, occupied, gone).map(Illegal::IntoCheck);
    }
    let king = board.king_of(position.turn())?;
    let check = threat(position, king, occupied, gone | !checkers).map(Illegal::InCheck);
    check.or_else(|| {
        Some(Illegal::Pinned(
            role,
            threat(position, king, occupied, gone)?,
        ))
    })
}

fn castling_meant(
    position: &Chess,
    piece: Piece,
    from: Square,
    to: Square,
) -> Option<CastlingSide> {
    let home = piece.color.backrank();
    if piece.role != Role::King || from.rank() != home || to.rank() != home {
        return None;
    }
    let side = CastlingSide::from_king_side(to > from);
    let rook = position.castles().rook(piece.color, side);
    let two_steps = to == side.king_to(piece.color) && from.distance(to) >= 2;
    let from_home = rook.is_some() || from.file() == File::E;
    (rook == Some(to) || two_steps && from_home).then_some(side)
}

/// Where `piece` could go on `board` if checks did not matter.
fn reach(position: &Chess, piece: Piece, from: Square, board: &Board) -> Bitboard {
    let attacked = attacks::attacks(from, piece, board.occupied());
    if piece.role != Role::Pawn {
        return attacked;
    }
    let step = |squares: Bitboard| squares.shift(piece.color.fold_wb(8, -8)) & !board.occupied();
    let single = step(from.into());
    let double = step(single & piece.color.relative_rank(Rank::Third));
    let en_passant: Bitboard = position.maybe_ep_square().into_iter().collect();
    single | double | attacked & (position.them() | en_passant)
}

#[cfg(test)]
mod tests {
    use super::Illegal::*;
    use super::*;
    use crate::model::fen;

    fn attempt(fen: &str, squares: &str) -> Result<Move, Illegal> {
        let (from, to) = (
            squares[..2].parse().unwrap(),
            squares[2..4].parse().unwrap(),
        );
        let promotion = squares.chars().nth(4).and_then(Role::from_char);
        resolve(
            &fen::read(fen).unwrap(),
            Attempt {
                from,
                to,
                promotion,
            },
        )
    }

    #[test]
    fn each_refusal_has_its_reason() {
        let start = fen::write(&Chess::new());
        let by = |by, squares: &str| Threat {
            by,
            from: squares[..2].parse().unwrap(),
            at: squares[2..].parse().unwrap(),
        };
        for (fen, squares, reason) in [
            (start.as_str(), "e4e5", NoPiece(Square::E4)),
            (&start, "e7e5", WrongTurn(Color::White)),
            (&start, "d1d2", OwnPiece(Square::D2)),
            (&start, "e2d3", WrongShape(Role::Pawn)),
            (&start, "a1a3", Blocked),
            (&start, "e1g1", Blocked),
            (&start, "e2e4q", NotAPromotion),
            ("4k3/8/8/8/8/4n3/4P3/4K3 w", "e2e4", Blocked),
            (
                "4r1k1/8/8/8/8/8/P7/4K3 w",
                "a2a3",
                InCheck(by(Role::Rook, "e8e1")),
            ),
            (
                "4r1k1/8/8/8/8/8/4N3/4K3 w",
                "e2c3",
                Pinned(Role::Knight, by(Role::Rook, "e8e1")),
            ),
            (
                "4r1k1/8/8/8/1b6/8/3N4/4K3 w",
                "d2e4",
                Pinned(Role::Knight, by(Role::Bishop, "b4e1")),
            ),
            (
                "7k/8/8/K2pP2r/8/8/8/8 w - d6",
                "e5d6",
                Pinned(Role::Pawn, by(Role::Rook, "h5a5")),
            ),
            (
                "3r2k1/8/8/8/8/8/8/4K3 w",
                "e1d1",
                IntoCheck(by(Role::Rook, "d8d1")),
            ),
            (
                "4r1k1/8/8/8/8/8/8/4K2R w K",
                "e1g1",
                CastleOutOfCheck(by(Role::Rook, "e8e1")),
            ),
            (
                "5rk1/8/8/8/8/8/8/4K2R w K",
                "e1h1",
                CastleThroughCheck(by(Role::Rook, "f8f1")),
            ),
            (
                "k5r1/8/8/8/8/8/8/4K2R w K",
                "e1g1",
                CastleIntoCheck(by(Role::Rook, "g8g1")),
            ),
            ("k7/8/8/8/8/8/8/4K2R w -", "e1g1", CastlingRightLost),
            ("k7/4P3/8/8/8/8/8/4K3 w", "e7e8", PromotionNeeded),
        ] {
            assert_eq!(attempt(fen, squares), Err(reason), "{fen}: {squares}");
        }
    }

    #[test]
    fn a_king_castles_by_two_squares_or_onto_its_rook() {
        for squares in ["e1g1", "e1h1", "e1c1", "e1a1"] {
            assert!(
                attempt("4k3/8/8/8/8/8/8/R3K2R w KQ", squares)
                    .unwrap()
                    .is_castle()
            );
        }
    }

    #[test]
    fn one_king_step_is_never_castling() {
        let fen = "5k1r/8/8/8/8/8/8/5K1R w Kk";
        assert!(!attempt(fen, "f1g1").unwrap().is_castle());
        assert!(attempt(fen, "f1h1").unwrap().is_castle());
    }
}
