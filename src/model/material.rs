//! What each side has captured, and who is ahead.

use shakmaty::{ByColor, Chess, Color, Move, Position, Role};

use super::tree::{NodeId, Tree};

/// The usual worth of a piece, in pawns.
pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// What a move wins if there is no reply, in pawns.
pub fn gain_of(m: Move) -> i32 {
    let promoted = m.promotion().map(|role| worth(role) - worth(Role::Pawn));
    m.capture().map_or(0, worth) + promoted.unwrap_or(0)
}

/// How many pawns' worth `color` is ahead on the board; negative when behind.
pub fn lead(position: &Chess, color: Color) -> i32 {
    let pieces = position.board().iter();
    pieces
        .map(|(_, piece)| worth(piece.role) * if piece.color == color { 1 } else { -1 })
        .sum()
}

/// The pieces that each side took on the way to `node`, cheapest first.
pub fn captures(tree: &Tree, node: NodeId) -> ByColor<Vec<Role>> {
    let mut taken = ByColor::<Vec<Role>>::default();
    for node in tree.ancestry(node).map(|id| &tree[id]) {
        taken[!node.position().turn()].extend(node.played().and_then(|m| m.capture()));
    }
    taken.iter_mut().for_each(|roles| roles.sort());
    taken
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::game_of;

    #[test]
    fn a_promotion_changes_the_lead_but_captures_no_pawn() {
        let game = game_of("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q");
        let taken = captures(game.tree(), game.cursor());
        assert_eq!(
            taken.white,
            [Role::Pawn, Role::Pawn, Role::Pawn, Role::Rook]
        );
        assert_eq!(taken.black, []);
        assert_eq!(lead(game.position(), Color::White), 16);
    }
}
