//! Taking away the pawns in front of a king.

use shakmaty::{File, Position, Role};

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::{cover, has_queen, king_of};

pub fn opens_king(it: &Course) -> Found {
    let (them, king) = (!it.us, king_of(it.before(), !it.us));
    let guards = cover(it.before(), them);
    // The first move has to start it, by a capture or a pawn's push beside the king.
    let is_aimed =
        it.to().distance(king) <= 3 && (it.first.is_capture() || it.first.role() == Role::Pawn);
    let left = |ply: usize| cover(it.play.board(ply), them).count();
    // A piece's capture breaches the cover at once, or else some later move does.
    let reach = |ply: usize| {
        if it.first.role() == Role::Pawn {
            ply
        } else {
            ply.min(2)
        }
    };
    let is_open = |&ply: &usize| {
        left(ply) < guards.count().min(cover(it.otherwise, them).count())
            && it.play.moves()[..reach(ply)].iter().any(|m| {
                m.is_capture()
                    && (guards.contains(m.to())
                        || m.from().is_some_and(|from| guards.contains(from)))
            })
    };
    let plies = it
        .play
        .pauses(1)
        .take_while(|&ply| ply <= 5)
        .find(is_open)?;
    let pressure = it.ledger.pressure();
    let is_felt = has_queen(it.play.position(plies).board(), it.us) && pressure >= 20;
    let king = Placed::on(it.before(), king)?;
    (is_aimed && is_felt).then(|| {
        Point::new(Aim::OpensKing(king), 45 + pressure.min(130))
            .until(plies)
            .circle(king.square)
    })
}

/// The first move takes the last of its side's pawns off the file of a king in the centre.
pub fn opens_file(it: &Course) -> Found {
    let (king, board) = (
        king_of(it.before(), !it.us),
        it.play.board(it.play.pause_from(2)),
    );
    let is_opened = it.first.role() == Role::Pawn
        && it.first.from()?.file() == king.file()
        && board.pawns().is_disjoint(king.file());
    let is_uncastled = matches!(king.file(), File::D | File::E) && king_of(board, !it.us) == king;
    let weight = 45 + it.ledger.pressure().clamp(0, 60);
    (is_opened && is_uncastled && has_queen(board, it.us)).then(|| {
        Point::new(Aim::OpensFile(king.file()), weight)
            .until(2)
            .circle(king)
    })
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_capture_opens_the_file_of_a_king_in_the_centre() {
        let start = "r2qk2r/ppp2ppp/3p4/4P3/8/8/PPP2PPP/R2Q1RK1 w kq";
        assert_eq!(
            seen(opens_file, start, "exd6 cxd6").unwrap(),
            "opens the e-file against the uncastled king"
        );
    }

    #[test]
    fn a_capture_that_a_covering_pawn_has_to_answer() {
        let start = "r2q1rk1/ppp2ppp/5n2/6B1/8/3B4/PPP2PPP/R2Q1RK1 w";
        let said = seen(opens_king, start, "Bxf6 gxf6 Qg4+ Kh8 Qh5").unwrap();
        assert_eq!(said, "breaks up the pawns in front of the king on g8");
        assert_eq!(seen(opens_king, start, "Bxf6 Qxf6"), None);
    }
}
