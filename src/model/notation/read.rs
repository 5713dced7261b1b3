//! Finding the one legal move that a text means.

use shakmaty::san::San;
use shakmaty::{CastlingSide, Chess, Move, MoveList, Position, Role, Square};
use thiserror::Error;

use super::pattern::{Pattern, Step, letters};
use crate::model::legality::{self, Attempt, Illegal};
use crate::model::words;

/// Why a text is not exactly one legal move. Each message follows the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("is not a move")]
    Unreadable,
    #[error("is not legal: {0}")]
    Illegal(Illegal),
    #[error("is not legal: no {} can move to {}", words::role(*.0), .1)]
    NoSuchPiece(Role, Square),
    #[error("is ambiguous: it could be {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
}

/// Reads standard, long, from-to or figurine notation, with or without `x`, `=` and check signs.
///
/// The reading in the case as written wins, so `bxc6` is the pawn where a pawn can capture.
/// Another case is taken only where just one legal move fits.
pub fn read_move(position: &Chess, text: &str) -> Result<Move, MoveError> {
    let letters = letters(text).ok_or(MoveError::Unreadable)?;
    let as_written = Pattern::as_written(&letters);
    let mut moves = MoveList::new();
    if let Some(pattern) = as_written {
        collect_fitting(position, pattern, &mut moves);
    }
    if moves.is_empty() {
        for pattern in Pattern::in_any_case(&letters) {
            collect_fitting(position, pattern, &mut moves);
        }
    }
    match moves.as_slice() {
        [only] => Ok(*only),
        [] => Err(as_written
            .or_else(|| Pattern::in_any_case(&letters).next())
            .map_or(MoveError::Unreadable, |pattern| explain(position, pattern))),
        several => {
            let names = several
                .iter()
                .map(|&m| San::from_move(position, m).to_string());
            Err(MoveError::Ambiguous(names.collect()))
        }
    }
}

fn collect_fitting(position: &Chess, pattern: Pattern, moves: &mut MoveList) {
    let step = match pattern {
        Pattern::Castle(side) => return moves.extend(position.castling_moves(side)),
        Pattern::Step(step) => step,
    };
    let role = role_meant(position, step);
    let fits = |m: &Move| {
        starts_as_written(step, role, m.from())
            && (step.promotion.is_none() || step.promotion == m.promotion())
    };
    let before = moves.len();
    moves.extend(
        position
            .san_candidates(role, step.to)
            .iter()
            .copied()
            .filter(fits),
    );
    if role == Role::King && moves.len() == before {
        let castlings = CastlingSide::ALL
            .into_iter()
            .flat_map(|side| position.castling_moves(side));
        // A bare `Kg1` is more likely a slip than castling, so both squares must be there.
        let is_meant =
            |&m: &Move| step.from().is_some() && [m.to(), legality::landing(m)].contains(&step.to);
        moves.extend(castlings.filter(fits).filter(is_meant));
    }
}

/// A move with no piece letter is a pawn's, unless it names the square that it starts from.
fn role_meant(position: &Chess, step: Step) -> Role {
    let on_square = || position.board().role_at(step.from()?);
    step.role.or_else(on_square).unwrap_or(Role::Pawn)
}

fn starts_as_written(step: Step, role: Role, from: Option<Square>) -> bool {
    // `e5` is a pawn's step forward, never a capture.
    let straight = (role == Role::Pawn && !step.captures).then(|| step.to.file());
    from.is_some_and(|from| {
        step.from_file
            .or(straight)
            .is_none_or(|file| file == from.file())
            && step.from_rank.is_none_or(|rank| rank == from.rank())
    })
}

fn explain(position: &Chess, pattern: Pattern) -> MoveError {
    let step = match pattern {
        Pattern::Castle(side) => {
            return MoveError::Illegal(legality::explain_castling(position, side));
        }
        Pattern::Step(step) => step,
    };
    let role = role_meant(position, step);
    let (to, promotion) = (step.to, step.promotion);
    let reason_from = |from| {
        legality::resolve(
            position,
            Attempt {
                from,
                to,
                promotion,
            },
        )
        .err()
    };
    let reason = match step.from().filter(|_| step.role.is_none()) {
        Some(from) => reason_from(from),
        None => (position.our(role).into_iter())
            .filter(|&from| starts_as_written(step, role, Some(from)))
            .filter_map(reason_from)
            .find(|reason| reason.is_subtle()),
    };
    reason.map_or(MoveError::NoSuchPiece(role, to), MoveError::Illegal)
}
