//! A position being put together piece by piece, which need not be playable yet.

use shakmaty::fen::Fen;
use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, Color, EnPassantMode, File, Piece, Position, Setup,
    Square,
};

use super::fen::{self, Unplayable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft(Setup);

impl Draft {
    pub fn of(position: &Chess) -> Self {
        Self(position.to_setup(EnPassantMode::Legal))
    }

    pub fn from_fen(text: &str) -> Option<Self> {
        fen::read_setup(text).ok().map(Self)
    }

    pub fn board(&self) -> &Board {
        &self.0.board
    }

    pub fn turn(&self) -> Color {
        self.0.turn
    }

    pub fn fen(&self) -> String {
        Fen::try_from_setup(self.0.clone())
            .unwrap_or_else(|lossy| lossy.ignore())
            .to_string()
    }

    pub fn position(&self) -> Result<Chess, Unplayable> {
        fen::playable(self.0.clone(), fen::castling_mode(&self.0))
    }

    /// Puts `piece` on `square`, or empties it. Castling rights follow: one goes when its king
    /// or rook does, and comes when both are back on their first squares.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let replaced = self.0.board.piece_at(square);
        if replaced == piece {
            return;
        }
        let ready_before = self.ready_rooks();
        self.0.board.discard_piece_at(square);
        self.0.board.extend(piece.map(|piece| (square, piece)));
        self.0.castling_rights.discard(square);
        for color in Color::ALL
            .into_iter()
            .filter(|color| replaced == Some(color.king()))
        {
            self.0.castling_rights.discard(color.backrank());
        }
        self.0.castling_rights |= self.ready_rooks() & !ready_before;
        self.forget_past();
    }

    pub fn clear(&mut self) {
        self.0 = Setup::empty();
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.0.turn = turn;
        self.forget_past();
    }

    pub fn has_castling(&self, color: Color, side: CastlingSide) -> bool {
        self.rooks_with_right(color, side).any()
    }

    /// Whether the right can be switched: it is held, or king and rook stand ready for it.
    pub fn allows_castling(&self, color: Color, side: CastlingSide) -> bool {
        self.has_castling(color, side) || self.ready_rooks().contains(corner(color, side))
    }

    pub fn toggle_castling(&mut self, color: Color, side: CastlingSide) {
        let held = self.rooks_with_right(color, side);
        self.0.castling_rights ^= if held.any() {
            held
        } else {
            self.ready_rooks() & corner(color, side)
        };
    }

    fn rooks_with_right(&self, color: Color, side: CastlingSide) -> Bitboard {
        let king = self.0.board.king_of(color);
        let is_on_side =
            |&rook: &Square| king.is_some_and(|king| (rook > king) == side.is_king_side());
        (self.0.castling_rights & color.backrank())
            .into_iter()
            .filter(is_on_side)
            .collect()
    }

    /// The corner rooks whose king is on its first square too.
    fn ready_rooks(&self) -> Bitboard {
        let board = &self.0.board;
        let is_home = |color: &Color| {
            board.piece_at(Square::from_coords(File::E, color.backrank())) == Some(color.king())
        };
        let rooks =
            |color: Color| board.by_piece(color.rook()) & color.backrank() & Bitboard::CORNERS;
        Color::ALL
            .into_iter()
            .filter(is_home)
            .flat_map(rooks)
            .collect()
    }

    /// No moves led to an edited position.
    fn forget_past(&mut self) {
        let Setup {
            board,
            turn,
            castling_rights,
            ..
        } = self.0.clone();
        self.0 = Setup {
            board,
            turn,
            castling_rights,
            ..Setup::empty()
        };
    }
}

fn corner(color: Color, side: CastlingSide) -> Square {
    Square::from_coords(
        if side.is_king_side() {
            File::H
        } else {
            File::A
        },
        color.backrank(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rights(draft: &Draft) -> String {
        draft.fen().split(' ').nth(2).unwrap().to_owned()
    }

    #[test]
    fn castling_rights_follow_the_king_and_rooks() {
        let mut draft = Draft::of(&Chess::new());
        draft.set(Square::H1, None);
        draft.set(Square::E8, None);
        assert_eq!(rights(&draft), "Q");
        assert!(!draft.allows_castling(Color::White, CastlingSide::KingSide));
        draft.set(Square::E8, Some(Color::Black.king()));
        assert_eq!(rights(&draft), "Qkq");
    }

    #[test]
    fn a_right_that_was_switched_off_stays_off() {
        let mut draft = Draft::of(&Chess::new());
        draft.toggle_castling(Color::Black, CastlingSide::QueenSide);
        draft.set(Square::D7, None);
        assert_eq!(rights(&draft), "KQk");
    }
}
