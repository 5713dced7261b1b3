//! What a move achieves when it wins nothing by force.
//!
//! The same finders serve the opponent's reply, the better move, a hint and praise. A new aim is a
//! file here, a line in `FINDERS`, and its words in `wording/aim.rs`.

mod breach;
mod capture;
mod centre;
mod chase;
mod development;
mod entry;
mod file;
mod hunt;
mod king_march;
mod outpost;
mod passer;
mod pin;
mod rescue;
mod siege;
mod structure;
mod trade;
mod zugzwang;

use shakmaty::{Board, Color, File, Move, Position, Role, Square};

use super::finding::{Pin, Placed};
use super::future::Future;
use super::ledger::Ledger;
use super::point::Point;
use super::probe::Probe;
use super::terrain::Weakness;
use crate::coach::motif::Motif;
use crate::model::legality::landing;

type Found = Option<Point<Aim>>;

const FINDERS: &[fn(&Course) -> Found] = &[
    rescue::from_mate,
    rescue::of_piece,
    rescue::takes_back,
    hunt::threatens_mate,
    hunt::drives_king,
    hunt::stops_castling,
    breach::opens_king,
    breach::opens_file,
    siege::attacks_king,
    siege::guards_king,
    chase::attacks,
    pin::pins,
    pin::skewers,
    chase::checks_and_attacks,
    capture::takes,
    passer::runs,
    passer::makes,
    passer::stops,
    centre::takes,
    development::castles,
    development::develops,
    development::frees,
    development::activates,
    entry::enters,
    outpost::occupies,
    file::takes,
    structure::spoils,
    trade::trades,
    king_march::marches,
    king_march::opposes,
    zugzwang::forces,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    StopsMate(Square),
    Saves(Placed),
    Defends(Placed),
    Shields(Placed),
    TakesAttacker(Placed),
    TakesBack(Placed),
    /// The opponent can no longer put a piece of this kind there.
    KeepsOut(Role, Square),
    KeepsGuard(Square),
    KeepsSafe(Role),
    Sidesteps(Role),
    /// The capture at this ply comes anyway, and the next move makes up for some of it.
    HitsBack(usize),
    AvoidsMate,
    HoldsOut,
    PlaysOn,
    ThreatensMate(Square),

    DrivesKing,
    StopsCastling,
    OpensKing(Placed),
    OpensFile(File),
    /// The move at this ply brings a piece or a pawn against the king.
    AttacksKing(Placed, usize),
    GuardsKing(Role),
    Attacks(Placed),
    AttacksTwo(Placed, Placed),
    /// The piece is attacked, and moves again.
    Chases(Placed),
    Pins(Pin),
    /// The piece in front, and the one behind it.
    Skewers(Placed, Placed),
    Takes(Placed),
    /// A passed pawn gets as far as the square.
    Runs(Placed, Square),
    MakesPasser(File),
    StopsPasser(Placed),
    TakesCentre,
    /// A pawn attacks this one.
    Breaks(Placed),
    Castles,
    Develops(Role),
    Frees(Placed),
    Activates(Role),
    /// The piece is placed where it arrives.
    Enters(Placed),
    Outpost(Placed),
    TakesFile(File),
    SpoilsPawns(Weakness),
    Trades(Role, Profit),
    /// Toward this pawn, if the line shows one.
    KingMarches(Option<Placed>),
    Opposition,
    Zugzwang,
}

/// Why a trade suits the side that seeks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profit {
    PawnEnding,
    Ahead,
    EndsAttack,
    BishopPair,
    ActivePiece,
    Plain,
}

impl Aim {
    pub fn motif(self) -> Motif {
        use Aim::*;
        match self {
            Saves(_) | Defends(_) | Shields(_) | TakesAttacker(_) | KeepsOut(..)
            | KeepsGuard(_) | KeepsSafe(_) | Sidesteps(_) | HitsBack(_) | Attacks(_)
            | AttacksTwo(..) => Motif::Threat,
            TakesBack(_) | Takes(_) => Motif::HangingPiece,
            StopsMate(_) | AvoidsMate | HoldsOut | ThreatensMate(_) | DrivesKing
            | StopsCastling | OpensKing(_) | OpensFile(_) | AttacksKing(..) | GuardsKing(_)
            | Castles => Motif::KingSafety,
            PlaysOn => Motif::Repetition,
            Chases(_) => Motif::LostTime,
            Pins(_) => Motif::Pin,
            Skewers(..) => Motif::Skewer,
            Runs(..) | MakesPasser(_) | StopsPasser(_) => Motif::PassedPawn,
            TakesCentre | Breaks(_) => Motif::Centre,
            Develops(_) | Frees(_) => Motif::Development,
            Activates(_) | Enters(_) => Motif::Activity,
            Outpost(_) => Motif::Outpost,
            TakesFile(_) => Motif::OpenFile,
            SpoilsPawns(_) => Motif::PawnStructure,
            Trades(..) => Motif::Trade,
            KingMarches(_) => Motif::ActiveKing,
            Opposition => Motif::Opposition,
            Zugzwang => Motif::Zugzwang,
        }
    }

    /// Whether it only looks after its own side, and so is no harm to the other.
    pub fn is_defensive(self) -> bool {
        use Aim::*;
        matches!(
            self,
            StopsMate(_)
                | Saves(_)
                | Defends(_)
                | Shields(_)
                | TakesAttacker(_)
                | TakesBack(_)
                | GuardsKing(_)
                | Castles
                | Develops(_)
                | Frees(_)
                | StopsPasser(_)
        )
    }

    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Attacks(_) | Self::Chases(_) | Self::OpensKing(_)
        )
    }

    /// Whether it is a threat, which can be how a line comes to win material.
    pub fn is_forcing(self) -> bool {
        use Aim::*;
        matches!(
            self,
            ThreatensMate(_)
                | AttacksTwo(..)
                | Pins(_)
                | Skewers(..)
                | DrivesKing
                | Zugzwang
                | Opposition
                | KingMarches(Some(_))
        )
    }
}

/// A line that has a move, beside the future in which its attacker does without that move.
pub struct Course<'a> {
    pub play: &'a Future,
    pub first: Move,
    pub us: Color,
    /// The other side's move before it.
    pub previous: Option<Move>,
    /// The attacker's first moves in the other future, and the board that it comes to.
    pub instead: Vec<Move>,
    pub otherwise: &'a Board,
    pub ledger: Ledger,
    pub probe: &'a Probe,
}

impl<'a> Course<'a> {
    /// Beside its own start, where there is no other future.
    pub fn alone(play: &'a Future, previous: Option<Move>, probe: &'a Probe) -> Option<Self> {
        Some(Self {
            play,
            first: play.get(0)?,
            us: play.attacker(),
            previous,
            instead: Vec::new(),
            otherwise: play.board(0),
            ledger: Ledger::along(play),
            probe,
        })
    }

    /// The weightiest first.
    pub fn aims(&self) -> Vec<Point<Aim>> {
        let found = FINDERS.iter().filter_map(|finder| finder(self));
        let mut aims: Vec<_> = found
            .filter(|it| it.weight > 0 && !self.play.backfires())
            .collect();
        aims.sort_by_key(|it| -it.weight);
        aims
    }

    fn before(&self) -> &Board {
        self.play.board(0)
    }

    fn after(&self) -> &Board {
        self.play.board(1)
    }

    fn to(&self) -> Square {
        landing(self.first)
    }

    /// Whether the other future does without `m`.
    fn is_new(&self, m: Move) -> bool {
        !self
            .instead
            .iter()
            .any(|it| (it.role(), it.to()) == (m.role(), m.to()))
    }

    /// Whether the piece that moves at `ply` is still there after the answer.
    fn survives(&self, ply: usize) -> bool {
        let landed = self.play.get(ply).map(landing);
        self.play.get(ply + 1).map(|m| m.to()) != landed
    }

    fn gives_check(&self) -> bool {
        self.play.position(1).is_check()
    }
}

/// What `finder` sees in `moves` from `start`, as the words for it.
#[cfg(test)]
fn seen(finder: fn(&Course) -> Found, start: &str, moves: &str) -> Option<String> {
    let start = crate::model::fen::read(start).unwrap();
    let play = Future::settled(&start, &super::tests::play(&mut start.clone(), moves));
    let found = finder(&Course::alone(&play, None, &Probe::new(3_000))?)?;
    Some(super::wording::achievement(&play, found.fact))
}
