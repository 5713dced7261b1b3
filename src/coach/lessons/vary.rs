//! The same ending from another position, so that the method is learnt and not the moves.

use fastrand::Rng;
use shakmaty::{Board, CastlingMode, Chess, EnPassantMode, Position, Role, Square};

use super::{Note, Step};
use crate::model::fen;
use crate::model::notes::Drawing;

/// The value of a step's `Vary` tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vary {
    #[default]
    Never,
    /// Left and right may change places.
    Mirror,
    /// The pieces stand anywhere, and a lone king in the centre.
    Scatter,
}

impl Vary {
    pub fn read(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "mirror" => Some(Self::Mirror),
            "scatter" => Some(Self::Scatter),
            _ => None,
        }
    }
}

/// Only a step that is played out can vary: any other has the author's moves.
pub fn varied(step: &Step, luck: &mut Rng) -> (Chess, Note) {
    let (board, note) = (step.start.board(), step.opening.clone());
    let flip = |it: &Drawing| Drawing {
        from: it.from.flip_horizontal(),
        to: it.to.flip_horizontal(),
        ..*it
    };
    let (start, drawings) = match step.vary {
        _ if !step.goal.is_played_out() => (None, Vec::new()),
        Vary::Mirror if luck.bool() => {
            let mut board = board.clone();
            board.flip_horizontal();
            (
                with_board(&step.start, board),
                note.drawings.iter().map(flip).collect(),
            )
        }
        Vary::Scatter => (
            (0..200).find_map(|_| scattered(&step.start, luck)),
            Vec::new(),
        ),
        _ => (None, Vec::new()),
    };
    match start {
        Some(start) => (start, Note { drawings, ..note }),
        None => (step.start.clone(), note),
    }
}

/// `None` if a piece came to stand where it could be lost, or on another.
fn scattered(start: &Chess, luck: &mut Rng) -> Option<Chess> {
    const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];
    let (mut board, king) = (Board::empty(), luck.choice(CENTRE)?);
    for (old, piece) in start.board() {
        let is_far = |it: &Square| it.distance(king) > 2;
        let keeps_colour =
            |it: &Square| piece.role != Role::Bishop || it.is_light() == old.is_light();
        let square = match piece.role {
            Role::King if piece.color != start.turn() => king,
            Role::Pawn => return None,
            _ => luck.choice(Vec::from_iter(
                Square::ALL.into_iter().filter(is_far).filter(keeps_colour),
            ))?,
        };
        board.set_piece_at(square, piece);
    }
    let is_whole = board.occupied().count() == start.board().occupied().count();
    with_board(start, board).filter(|_| is_whole)
}

fn with_board(start: &Chess, board: Board) -> Option<Chess> {
    let mut setup = start.to_setup(EnPassantMode::Legal);
    setup.board = board;
    fen::playable(setup, CastlingMode::Standard).ok()
}
