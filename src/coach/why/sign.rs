//! What a line plainly shows when it wins nothing that can be confirmed.

use shakmaty::{Board, Color, Position, Rank, Role, Square};

use super::find::{attacked_by, origin, threatens_mate};
use super::finding::Placed;
use super::future::{Future, captured_square};
use super::settle::exchange_on;
use super::story::Story;
use crate::model::legality::landing;
use crate::model::material::gain_of;

/// How far a pawn's run or a series of checks is followed, in plies.
const HORIZON: usize = 7;

/// Something that the opponent does in the play after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    ThreatensMate,
    /// A passed pawn gets as far as `to`, at `ply`.
    Runs {
        pawn: Placed,
        to: Square,
        ply: usize,
    },
    TakesPawn(Placed),
    /// So many checks in a row each move the king, which ends up on `to`.
    DrivesKing {
        checks: usize,
        to: Square,
    },
    TradesQueens,
    Attacks(Placed),
}

impl Sign {
    /// The most telling one.
    pub fn of(story: &Story) -> Option<Self> {
        let play = &story.reply;
        play.get(0)?;
        if play.backfires() {
            return None;
        }
        threatens_mate(play.position(1))
            .then_some(Self::ThreatensMate)
            .or_else(|| runner(play))
            .or_else(|| pawn_taken(story))
            .or_else(|| driven_king(play))
            .or_else(|| queen_trade(play))
            .or_else(|| attack(play))
    }

    /// How much of the line bears it out.
    pub fn plies(self) -> usize {
        match self {
            Self::Runs { ply, .. } => ply + 1,
            Self::DrivesKing { checks, .. } => 2 * checks,
            Self::TradesQueens => 2,
            _ => 1,
        }
    }
}

/// The furthest step of a passed pawn to its sixth or seventh rank, if it is not taken soon after.
fn runner(play: &Future) -> Option<Sign> {
    let side = play.attacker();
    let far = [Rank::Sixth, Rank::Seventh].map(|rank| side.relative_rank(rank));
    let mut plies = (0..play.len().min(HORIZON)).step_by(2).rev();
    plies.find_map(|ply| {
        let step = play.get(ply).filter(|m| m.role() == Role::Pawn)?;
        let (pawn, to) = (origin(play, ply)?, step.to());
        let survives = play.capture_of(to, ply + 1).is_none_or(|it| it > ply + 3);
        (far.contains(&to.rank()) && survives && is_passed(play.board(ply + 1), to, side))
            .then_some(Sign::Runs { pawn, to, ply })
    })
}

fn is_passed(board: &Board, pawn: Square, side: Color) -> bool {
    let is_ahead = |it: Square| side.relative_rank(it.rank()) > side.relative_rank(pawn.rank());
    let mut enemies = (board.pawns() & board.by_color(!side)).into_iter();
    !enemies.any(|it| it.file().distance(pawn.file()) <= 1 && is_ahead(it))
}

/// A pawn that the reply takes, and is still up when the line that is shown ends.
fn pawn_taken(story: &Story) -> Option<Sign> {
    let (play, reply) = (&story.reply, story.reply.get(0)?);
    let pawn = Placed::on(play.board(0), captured_square(reply)?)?;
    let is_up = play.gain(play.pauses(3).next()?) > gain_of(story.played);
    let falls_anyway = story.best.get(1) == Some(reply);
    (pawn.role == Role::Pawn && is_up && !falls_anyway).then_some(Sign::TakesPawn(pawn))
}

fn driven_king(play: &Future) -> Option<Sign> {
    let flights: Vec<Square> = (1..play.len().min(HORIZON))
        .step_by(2)
        .map_while(|ply| {
            let m = play.get(ply).filter(|m| m.role() == Role::King)?;
            (play.position(ply).is_check() && !m.is_capture()).then(|| m.to())
        })
        .collect();
    let (checks, to) = (flights.len(), *flights.last()?);
    let has_moved = play.board(0).king_of(!play.attacker()) != Some(to);
    (checks >= 2 && has_moved).then_some(Sign::DrivesKing { checks, to })
}

fn queen_trade(play: &Future) -> Option<Sign> {
    let takes_queen = |ply| play.get(ply).and_then(|m| m.capture()) == Some(Role::Queen);
    (takes_queen(0) && takes_queen(1)).then_some(Sign::TradesQueens)
}

/// The dearest piece that the reply newly attacks, and could then take at a profit.
fn attack(play: &Future) -> Option<Sign> {
    let reply = play.get(0).filter(|m| !m.is_capture())?;
    let (from, to) = (reply.from()?, landing(reply));
    let passed = play.position(1).clone().swap_turn().ok()?;
    let is_taken = play.get(1).and_then(captured_square) == Some(to);
    attacked_by(play.board(1), to)
        .filter(|it| !is_taken && !play.board(0).attacks_from(from).contains(it.square))
        .filter(|it| exchange_on(&passed, it.square) > 0)
        .max_by_key(|it| it.role)
        .map(Sign::Attacks)
}
