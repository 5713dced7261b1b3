//! What a newcomer needs explained: the rare moves, and why a mate is one.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, attacks};

use super::notes::{Drawing, Ink};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Castling,
    EnPassant,
    Promotion,
}

impl Rule {
    pub fn of(m: Move) -> Option<Self> {
        match m {
            Move::Castle { .. } => Some(Self::Castling),
            Move::EnPassant { .. } => Some(Self::EnPassant),
            _ => m.promotion().map(|_| Self::Promotion),
        }
    }
}

/// For a king that is mated or stalemated: each check in red, and in blue what guards each square beside it.
pub fn net(position: &Chess) -> Vec<Drawing> {
    let board = position.board();
    let Some(king) = board
        .king_of(position.turn())
        .filter(|_| position.legal_moves().is_empty())
    else {
        return Vec::new();
    };
    let (checkers, without_king) = (position.checkers(), board.occupied().without(king));
    let checks = checkers.into_iter().map(|from| Drawing {
        from,
        to: king,
        ink: Ink::Red,
    });
    let guarded = (attacks::king_attacks(king) & !position.us())
        .into_iter()
        .flat_map(|to| {
            let guards = board.attacks_to(to, !position.turn(), without_king);
            // The check's own arrow shows the squares on its line.
            let is_on_check = (guards & checkers)
                .into_iter()
                .any(|it| attacks::aligned(it, king, to));
            let from = guards
                .into_iter()
                .min_by_key(|it| it.distance(to))
                .filter(|_| !is_on_check);
            from.into_iter().chain([to]).map(move |from| Drawing {
                from,
                to,
                ink: Ink::Blue,
            })
        });
    guarded.chain(checks).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fen;

    #[test]
    fn a_mate_shows_its_check_and_who_guards_each_way_out() {
        let codes = |fen| {
            Vec::from_iter(net(&fen::read(fen).unwrap()).into_iter().map(Drawing::code)).join(" ")
        };
        assert_eq!(
            codes("R6k/8/6K1/8/8/8/8/8 b"),
            "Bg6g7 Bg7 Bg6h7 Bh7 Bg8 Ra8h8"
        );
        assert_eq!(codes("R6k/8/8/6K1/8/8/8/8 b"), "");
    }
}
