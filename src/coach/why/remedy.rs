//! What the better move does about the harm that the bad one allows.

use shakmaty::{Chess, Position, Role, attacks};

use super::aim::Aim;
use super::cause::Cause;
use super::comparison::Comparison;
use super::finding::Placed;
use super::future::captured_square;
use super::point::Point;
use super::reason::Reason;
use super::settle::exchange_on;
use crate::coach::force::{MATE, worth_of};
use crate::model::legality::landing;

/// In centipawns.
const HOPELESS: i32 = 1200;

/// `reason` is what the reply wins, if it wins anything.
pub fn of(both: &Comparison, reason: Option<&Reason>, cause: Option<Cause>) -> Option<Point<Aim>> {
    let (best, instead) = (both.best.get(0)?, both.best.position(1));
    let is_hopeless = both.best_score.centipawns() <= -HOPELESS;
    let point = |aim, weight| Some(Point::new(aim, weight));
    match reason {
        Some(Reason::Draw(_)) => return point(Aim::PlaysOn, 40),
        Some(Reason::Mate(_)) if is_hopeless => return point(Aim::HoldsOut, 300),
        _ => {}
    }
    let reply = both.reply.get(0)?;
    let square = landing(reply);
    if let Some(ply) = both
        .also_loses(reply)
        .filter(|_| cause == Some(Cause::Worsens))
    {
        let hits_back = both.best.get(ply + 1).is_some_and(|m| m.is_capture());
        return hits_back.then(|| Point::new(Aim::HitsBack(ply), 140).until(ply + 2));
    }
    let victim = reason
        .and_then(Reason::win)
        .and_then(|win| both.reply.get(win.prize))
        .and_then(captured_square);
    let fugitive = victim
        .filter(|&it| best.from() == Some(it))
        .and_then(|it| Placed::on(both.before().board(), it));
    if let Some(piece) =
        fugitive.filter(|_| !best.is_capture() && exchange_on(instead, landing(best)) == 0)
    {
        return point(Aim::Saves(piece), 75);
    }
    // A king or a piece that the reply would attack.
    let is_target = best
        .from()
        .is_some_and(|from| both.reply.board(1).attacks_from(square).contains(from))
        && best.from() != both.played.from();
    // Whether the same reply would now be impossible, or lose something.
    let is_prevented = !instead.is_legal(reply) || worth_of(instead, reply, 2) < 0;
    let guards = |position: &Chess, square| {
        position
            .board()
            .attacks_to(square, both.mover, position.board().occupied())
            .count()
    };
    let is_aimed = guards(instead, square) > guards(both.after(), square)
        || attacks::between(reply.from()?, square).contains(landing(best));
    match (cause, reason) {
        (Some(Cause::Unguards(square) | Cause::CutsOff(_, square)), _)
            if guards(instead, square) > guards(both.after(), square) =>
        {
            point(
                Aim::KeepsGuard(square),
                if reason.is_some() { 50 } else { 30 },
            )
        }
        _ if is_prevented
            && is_aimed
            && !reply.is_capture()
            && !instead.is_check()
            && best.role() != Role::King
            && landing(best) != square =>
        {
            point(Aim::KeepsOut(reply.role(), square), 60)
        }
        (_, Some(_)) if is_target && !best.is_capture() && !best.is_castle() => {
            point(Aim::Sidesteps(best.role()), 48)
        }
        (_, Some(Reason::Mate(_))) if worth_of(both.before(), best, 3) > -MATE / 2 => {
            point(Aim::AvoidsMate, 45)
        }
        (_, Some(Reason::Tactic(_, win) | Reason::Material(win))) if !win.is_vague => {
            let lost = both
                .reply
                .get(win.prize)?
                .capture()
                .filter(|&it| it != Role::Pawn || win.prize == 0)?;
            let is_kept = both
                .best
                .defences()
                .take(3)
                .all(|m| m.capture() != Some(lost));
            is_kept.then(|| {
                Point::new(
                    Aim::KeepsSafe(lost),
                    if victim == Some(landing(both.played)) {
                        14
                    } else {
                        31
                    },
                )
            })
        }
        _ => None,
    }
}
