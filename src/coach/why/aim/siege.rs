//! Bringing force to a king, to attack it or to guard it.

use shakmaty::{Move, Position, Role};

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::{has_queen, king_of, king_zone};
use crate::engine::eval::aspects::Aspect;
use crate::model::legality::landing;

pub fn attacks_king(it: &Course) -> Found {
    let (pressure, king) = (it.ledger.pressure(), king_of(it.before(), !it.us));
    let joins = |&(ply, m): &(usize, Move)| {
        let zone = king_zone(it.play.board(ply), !it.us);
        let hits = |ply, square| (it.play.board(ply).attacks_from(square) & zone).count();
        // A pawn that captures is doing something else.
        let is_storming = landing(m).file().distance(king.file()) <= 1 && !m.is_capture();
        let is_near = m.role() != Role::Pawn || is_storming;
        let is_closer = m
            .from()
            .is_some_and(|from| hits(ply + 1, landing(m)) > hits(ply, from));
        m.role() != Role::King
            && is_near
            && is_closer
            && it.survives(ply)
            && it.is_new(m)
            && (ply == 0 || !m.is_capture())
    };
    let (ply, _) = it.play.attacks(2).find(joins)?;
    let is_real = has_queen(it.play.board(it.play.pause_from(3)), it.us)
        && it.ledger.ours(Aspect::Attack) >= 30
        && pressure >= 30;
    // With no check in sight it is a pressure, and says less than anything concrete.
    let has_check = (1..it.play.len().min(8))
        .step_by(2)
        .any(|ply| it.play.position(ply).is_check());
    let most = if has_check { 140 } else { 40 };
    let aim = Aim::AttacksKing(Placed::on(it.before(), king)?, ply);
    is_real.then(|| {
        Point::new(aim, 10 + pressure.min(most) - 8 * ply as i32)
            .until(ply + 1)
            .circle(king)
    })
}

pub fn guards_king(it: &Course) -> Found {
    let (king, from) = (king_of(it.before(), it.us), it.first.from()?);
    let zone = king_zone(it.before(), it.us);
    let holds = |board: &shakmaty::Board, square| (board.attacks_from(square) & zone).count();
    let helps = match it.first.role() {
        Role::King => !it.first.is_castle(),
        Role::Pawn => it.to().distance(king) <= 3 && it.to().file().distance(king.file()) <= 1,
        _ => holds(it.after(), it.to()) > holds(it.before(), from),
    };
    let relief = it.ledger.denied(Aspect::Attack);
    (helps && !it.gives_check() && relief >= 35 && has_queen(it.before(), !it.us))
        .then(|| Point::new(Aim::GuardsKing(it.first.role()), 10 + relief.min(120) / 2))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn pieces_that_gather_at_the_king_attack_it() {
        let start = "r1bq1rk1/ppp2ppp/4p3/4P3/8/3B1N2/PPP2PPP/R2Q1RK1 w";
        let said = seen(attacks_king, start, "Ng5 a6 Qh5 a5").unwrap();
        assert_eq!(said, "brings the knight into an attack on the king");
        assert_eq!(seen(attacks_king, start, "a3 a6"), None);
    }
}
