//! What is wrong with a move in itself, whatever the reply.
//!
//! A new flaw is a file here, a line in `FINDERS`, and its words in `wording/flaw.rs`.

mod king;
mod opening;
mod pawns;
mod piece;
mod trade;

use shakmaty::{Board, Position, Role, Square};

use super::comparison::Comparison;
use super::finding::Placed;
use super::ledger::Ledger;
use super::point::Point;
use super::terrain::Weakness;
use crate::coach::motif::Motif;
use crate::model::legality::landing;

type Found = Option<Point<Flaw>>;

const FINDERS: &[fn(&Slip) -> Found] = &[
    opening::early_queen,
    opening::moved_twice,
    opening::slow,
    king::left_in_centre,
    king::loses_castling,
    king::loosened,
    king::deserted,
    king::walks_into_danger,
    king::strays,
    pawns::weakened,
    pawns::abandoned,
    trade::to_pawn_ending,
    piece::shut_in,
    piece::passive,
    trade::poor,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    EarlyQueen,
    MovedTwice,
    /// With so many knights and bishops still at home.
    Slow(usize),
    KingInCentre,
    LosesCastling,
    LoosensKing,
    DesertsKing,
    KingInDanger,
    KingStrays,
    WeakPawns(Weakness),
    Abandons(Placed),
    ShutsIn(Placed),
    Passive,
    OnTheRim,
    /// The kind of piece that the mover parts with.
    Trades(Role, Regret),
}

/// Why a trade does not suit the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regret {
    PawnEnding,
    Behind,
    EndsAttack,
    BishopPair,
    /// Taking back improves this piece of the opponent's.
    Helps(Role),
}

impl Flaw {
    pub fn motif(self) -> Motif {
        use Flaw::*;
        match self {
            EarlyQueen | MovedTwice | Slow(_) => Motif::Development,
            KingInCentre | LosesCastling | LoosensKing | DesertsKing | KingInDanger => {
                Motif::KingSafety
            }
            KingStrays => Motif::ActiveKing,
            WeakPawns(_) | Abandons(_) => Motif::PawnStructure,
            ShutsIn(_) | Passive | OnTheRim => Motif::Activity,
            Trades(..) => Motif::Trade,
        }
    }
}

/// A bad move, with how much the best one would have kept.
pub struct Slip<'a> {
    pub both: &'a Comparison<'a>,
    pub lost: Ledger,
}

impl Slip<'_> {
    pub fn weightiest(&self) -> Found {
        FINDERS
            .iter()
            .filter_map(|finder| finder(self))
            .max_by_key(|it| it.weight)
    }

    fn before(&self) -> &Board {
        self.both.before().board()
    }

    fn after(&self) -> &Board {
        self.both.after().board()
    }

    fn role(&self) -> Role {
        self.both.played.role()
    }

    fn to(&self) -> Square {
        landing(self.both.played)
    }

    /// Whether the better move is one of the same piece, which shows that it did have to move.
    fn had_to_move(&self) -> bool {
        self.both.best.get(0).and_then(|m| m.from()) == self.both.played.from()
    }

    /// Whether the better line makes the same move soon after.
    fn is_only_early(&self) -> bool {
        let played = self.both.played;
        self.both
            .best
            .attacks(3)
            .any(|(_, m)| (m.from(), m.to()) == (played.from(), played.to()))
    }
}

/// What `finder` sees in the bad move of `scene`, as the words for it.
#[cfg(test)]
fn seen(finder: fn(&Slip) -> Found, scene: super::tests::Scene) -> Option<String> {
    let case = scene.case();
    let both = Comparison::of(&case);
    let lost = Ledger::between(&both.best, &both.reply);
    Some(super::wording::fault(
        &both,
        finder(&Slip { both: &both, lost })?.fact,
    ))
}
