//! Looking for one position in a game's plies.
//!
//! The plies are played on a bare board that counts the squares on which it differs from the
//! target. There is no hash, so there is no false match.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, EnPassantMode, Position, Rank, Role, Square};

use crate::index::store::ply::{Kind, Ply};
use crate::index::store::segment::Segment;
use crate::model::fen;

/// A piece's role, with [`WHITE`] added for White's.
type Cell = u8;
const EMPTY: Cell = 0;
const WHITE: Cell = 8;

pub struct Sought {
    cells: [Cell; 64],
    pieces: i32,
    turn: Color,
    castling_rooks: Bitboard,
    en_passant: Option<Square>,
    /// The squares on which a capture would be legal, had a pawn just passed over them.
    capturable: Bitboard,
    /// Pawns at home, and kings and rooks that may castle: a move from or to one of these squares
    /// rules the position out for good.
    untouched: Bitboard,
}

/// A target, with the start positions of one segment.
pub struct Scan<'a> {
    target: &'a Sought,
    segment: &'a Segment<'a>,
    starts: Vec<Replay>,
}

#[derive(Clone, Copy)]
struct Replay {
    cells: [Cell; 64],
    differences: i32,
    /// How many more pieces there are than in the target.
    surplus: i32,
    turn: Color,
    castling_rooks: Bitboard,
    /// The square that a pawn has just passed over, if any.
    passed: Bitboard,
}

impl Sought {
    pub fn new(position: &Chess) -> Self {
        let board = position.board();
        let castling_rooks = position.castles().castling_rights();
        let mut untouched = castling_rooks;
        for color in Color::ALL {
            untouched |= board.by_piece(color.pawn()) & color.relative_rank(Rank::Second);
            if position.castles().has_color(color) {
                untouched |= board.by_piece(color.king());
            }
        }
        let sixth_rank = Bitboard::from(position.turn().relative_rank(Rank::Sixth));
        Self {
            cells: cells_of(position),
            pieces: board.occupied().count() as i32,
            turn: position.turn(),
            castling_rooks,
            en_passant: position.legal_ep_square(),
            capturable: sixth_rank
                .into_iter()
                .filter(|&it| allows_en_passant(position, it))
                .collect(),
            untouched,
        }
    }

    pub fn scan<'a>(&'a self, segment: &'a Segment<'a>) -> Scan<'a> {
        let starts = segment.starts.iter().map(|start| Replay::new(start, self));
        Scan {
            target: self,
            segment,
            starts: starts.collect(),
        }
    }
}

impl Scan<'_> {
    /// After how many plies the target first stands in the game.
    pub fn first_ply(&self, game: usize) -> Option<usize> {
        let target = self.target;
        let line = &self.segment.lines[game];
        let mut replay = self.starts[line.start.get() as usize];
        if replay.surplus > i32::from(line.captures) {
            return None;
        }
        let plies = self.segment.plies_of(game);
        for (count, &ply) in plies.iter().enumerate() {
            if replay.is_at(target) {
                return Some(count);
            }
            replay.play(ply, target)?;
        }
        replay.is_at(target).then_some(plies.len())
    }
}

impl Replay {
    fn new(start: &Chess, target: &Sought) -> Self {
        let cells = cells_of(start);
        Self {
            cells,
            differences: cells
                .iter()
                .zip(&target.cells)
                .filter(|(a, b)| a != b)
                .count() as i32,
            surplus: start.board().occupied().count() as i32 - target.pieces,
            turn: start.turn(),
            castling_rooks: start.castles().castling_rights(),
            passed: start.legal_ep_square().into_iter().collect(),
        }
    }

    fn is_at(&self, target: &Sought) -> bool {
        self.differences == 0
            && self.turn == target.turn
            && self.castling_rooks == target.castling_rooks
            && (self.passed & target.capturable).first() == target.en_passant
    }

    /// `None` once the target can no longer be reached.
    fn play(&mut self, ply: Ply, target: &Sought) -> Option<()> {
        let (from, to, kind, mover) = (ply.from(), ply.to(), ply.kind(), self.turn);
        (self.turn, self.passed) = (!mover, Bitboard::EMPTY);
        if kind == Kind::Pass {
            return Some(());
        }
        let touched = Bitboard::from(from) | to;
        if target.untouched.intersects(touched) {
            return None;
        }
        let mut piece = self.put(from, EMPTY, target);
        self.castling_rooks &= !touched;
        if piece == cell(mover, Role::King) {
            self.castling_rooks &= !Bitboard::from(mover.backrank());
        } else if piece == cell(mover, Role::Pawn) && from.abs_diff(to) == 16 {
            self.passed = Square::from_coords(to.file(), mover.relative_rank(Rank::Third)).into();
        }
        match kind {
            Kind::Plain | Kind::Pass => {}
            Kind::Promotion(role) => piece = cell(mover, role),
            Kind::EnPassant => {
                self.put(Square::from_coords(to.file(), from.rank()), EMPTY, target);
                self.surplus -= 1;
            }
            Kind::Castle => {
                let side = CastlingSide::from_queen_side(to < from);
                self.put(to, EMPTY, target);
                self.put(side.rook_to(mover), cell(mover, Role::Rook), target);
                self.put(side.king_to(mover), piece, target);
                return Some(());
            }
        }
        self.surplus -= i32::from(self.put(to, piece, target) != EMPTY);
        (self.surplus >= 0).then_some(())
    }

    /// Returns what stood there.
    fn put(&mut self, square: Square, new: Cell, target: &Sought) -> Cell {
        let old = std::mem::replace(&mut self.cells[square as usize], new);
        let wanted = target.cells[square as usize];
        self.differences += i32::from(old == wanted) - i32::from(new == wanted);
        old
    }
}

fn cell(color: Color, role: Role) -> Cell {
    role as Cell + color.fold_wb(WHITE, 0)
}

fn cells_of(position: &Chess) -> [Cell; 64] {
    let mut cells = [EMPTY; 64];
    for (square, piece) in position.board() {
        cells[square as usize] = cell(piece.color, piece.role);
    }
    cells
}

fn allows_en_passant(position: &Chess, square: Square) -> bool {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.ep_square = Some(square);
    fen::playable(setup, position.castles().mode()).is_ok_and(|it| it.legal_ep_square().is_some())
}
