//! What shakmaty's positions lack.

use std::iter::once;

use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::fen;

/// Polyglot's key, so it is the same in every release. Move counters do not matter to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u64);

impl PositionKey {
    pub fn of(position: &Chess) -> Self {
        Self(
            position
                .zobrist_hash::<Zobrist64>(EnPassantMode::Legal)
                .into(),
        )
    }
}

/// Where the legal `moves` lead.
pub fn after(start: &Chess, moves: &[Move]) -> Chess {
    let mut position = start.clone();
    moves.iter().for_each(|&m| position.play_unchecked(m));
    position
}

/// Where a null move leads. A side in check cannot pass.
pub fn after_pass(before: &Chess) -> Option<Chess> {
    let mut setup = before.to_setup(EnPassantMode::Legal).into_swapped_turn();
    setup.halfmoves = setup.halfmoves.saturating_add(1);
    setup.fullmoves = setup.fullmoves.saturating_add(before.turn().fold_wb(0, 1));
    fen::playable(setup, before.castles().mode()).ok()
}

/// `start`, and the position after each of the legal `moves`.
pub fn along(start: &Chess, moves: &[Move]) -> Vec<Chess> {
    let mut position = start.clone();
    let later = moves.iter().map(|&m| {
        position.play_unchecked(m);
        position.clone()
    });
    once(start.clone()).chain(later).collect()
}

/// The legal move that `word` is in UCI. Castling may be the king's move, or its taking its rook.
pub fn uci_move(position: &Chess, word: &str) -> Option<Move> {
    word.parse::<UciMove>().ok()?.to_move(position).ok()
}

/// The moves of `words` in UCI, one after another, or else the first word that is no legal move.
pub fn uci_line<'a>(
    start: &Chess,
    words: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Move>, &'a str> {
    let mut position = start.clone();
    let play = |word| {
        let m = uci_move(&position, word).ok_or(word)?;
        position.play_unchecked(m);
        Ok(m)
    };
    words.into_iter().map(play).collect()
}

/// Equal positions may still differ in whether they are Chess960, which an engine has to be told.
pub fn is_same_start(one: &Chess, other: &Chess) -> bool {
    one == other && one.castles().mode() == other.castles().mode()
}
