//! One move of the attacker's, examined as the key to a tactic.

use shakmaty::{Bitboard, Board, Chess, Move, MoveList, Position, Square};

use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::future::{Future, captured_square};
use crate::coach::why::settle::exchange_on;
use crate::model::legality::landing;
use crate::model::material::gain_of;
use crate::model::position::after;

pub struct Key<'a> {
    pub play: &'a Future,
    pub ply: usize,
    pub played: Move,
    /// The moved piece where it lands.
    pub piece: Placed,
    pub before: &'a Board,
    pub after: &'a Board,
}

impl<'a> Key<'a> {
    pub fn at(play: &'a Future, ply: usize) -> Option<Self> {
        let played = play.get(ply)?;
        let after = play.board(ply + 1);
        Some(Self {
            play,
            ply,
            played,
            piece: Placed::on(after, landing(played))?,
            before: play.board(ply),
            after,
        })
    }

    /// The position that the defender faces.
    pub fn faced(&self) -> &Chess {
        self.play.position(self.ply + 1)
    }

    pub fn is_check(&self) -> bool {
        self.faced().is_check()
    }

    /// The defender's knights, bishops, rooks and queens after the move.
    pub fn officers(&self) -> Bitboard {
        self.faced().us() & !self.after.pawns() & !self.after.kings()
    }

    pub fn victim(&self) -> Option<Placed> {
        Placed::on(self.before, captured_square(self.played)?)
    }

    pub fn answer(&self) -> Option<Move> {
        self.play.get(self.ply + 1)
    }

    pub fn is_taken_at_once(&self) -> bool {
        self.answer().and_then(captured_square) == Some(self.piece.square)
    }

    /// The ways to take back that would leave the defender no worse off on that square.
    pub fn sound_recaptures(&self) -> MoveList {
        let (faced, square) = (self.faced(), self.piece.square);
        let regained = |m| gain_of(m) - exchange_on(&after(faced, &[m]), square);
        let mut recaptures = faced.capture_moves();
        recaptures.retain(|m| m.to() == square && regained(*m) >= gain_of(self.played));
        recaptures
    }

    /// The ply that takes `target`, wherever it goes, within so many of the attacker's moves.
    pub fn fall_of(&self, target: Placed, moves: usize) -> Option<usize> {
        let ply = self.play.capture_of(target.square, self.ply + 1)?;
        (ply <= self.ply + 2 * moves).then_some(ply)
    }

    /// The ply at which the piece on `from` takes `target` where it stands. A check or a trade
    /// may come in between.
    pub fn capture(&self, from: Square, target: Placed) -> Option<usize> {
        self.fall_of(target, 3).filter(|&ply| {
            let m = self.play.moves()[ply];
            let between = &self.play.moves()[self.ply + 1..ply];
            let is_the_same_piece = between.iter().all(|it| it.to() != from);
            m.from() == Some(from) && m.to() == target.square && is_the_same_piece
        })
    }

    pub fn finding(&self, tactic: Tactic, prize: usize) -> Finding {
        Finding {
            tactic,
            key: self.ply,
            prize,
        }
    }
}
