//! Positions from and to FEN, with a plain reason when one cannot be played.

mod address;
pub mod epd;

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{
    Bitboard, Castles, CastlingMode, Chess, Color, EnPassantMode, PositionError,
    PositionErrorKinds, Setup, Square,
};
use thiserror::Error;

use super::words::{quoted, side};

/// Why a text is not the FEN of a playable position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FenError {
    #[error("the FEN is empty")]
    Empty,
    #[error("the FEN needs 8 ranks separated by \"/\", but has {0}")]
    RankCount(usize),
    #[error("rank {rank} of the FEN has {squares} squares, not 8")]
    RankWidth { rank: usize, squares: u32 },
    #[error("rank {rank} of the FEN has {}, which is not a piece letter", quoted(&letter.to_string()))]
    PieceLetter { rank: usize, letter: char },
    #[error("the FEN's {0}")]
    Field(&'static str),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

/// Why no game can start from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unplayable {
    #[error("{} has no king", side(*.0))]
    NoKing(Color),
    #[error("{} has more than one king", side(*.0))]
    ExtraKing(Color),
    #[error("a pawn cannot stand on {0}")]
    PawnOnEdge(Square),
    #[error("{} is in check, but it is {}'s turn", side(*.0), side(!*.0))]
    WaitingSideInCheck(Color),
    #[error("no move could have given this check")]
    ImpossibleCheck,
    #[error("one side has more pieces than promotions could give it")]
    TooMuchMaterial,
}

/// Reads a FEN, a line of EPD, or a web address with a FEN in it. Fields after the board may be
/// left out, and castling or en-passant rights that the board rules out are dropped, since editors
/// often leave them behind.
pub fn read(text: &str) -> Result<Chess, FenError> {
    let setup = read_setup(text)?;
    let mode = castling_mode(&setup);
    Ok(playable(setup, mode)?)
}

/// Whether a pasted text is meant as a FEN, even a faulty one, and not as a game.
pub fn is_shaped_like_fen(text: &str) -> bool {
    let first = address::unwrapped(text.split_whitespace().next().unwrap_or_default());
    let board = first.split([' ', ';']).next().unwrap_or_default();
    board.matches('/').count() >= 3 && board.chars().all(|c| c == '/' || c.is_alphanumeric())
}

/// The FEN, naming an en-passant square only where the capture is legal.
pub fn write(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

pub fn read_setup(text: &str) -> Result<Setup, FenError> {
    let text = address::unwrapped(text);
    let (fields, operations) = epd::split(&text);
    let mut fields: Vec<&str> = fields.split_whitespace().collect();
    check_board(fields.first().ok_or(FenError::Empty)?)?;
    if fields.len() == 4 {
        let counter = |opcode, unknown| epd::operand(operations, opcode).unwrap_or(unknown);
        fields.extend([counter("hmvc", "0"), counter("fmvn", "1")]);
    }
    let fen: Fen = fields.join(" ").parse().map_err(name_field)?;
    Ok(fen.into_setup())
}

pub fn playable(setup: Setup, mode: CastlingMode) -> Result<Chess, Unplayable> {
    setup
        .clone()
        .position(mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| explain(&setup, error.kinds()))
}

/// Chess960 only where the rights can mean nothing else: a stale `KQkq` beside a king
/// that has moved must not turn an ordinary position into one.
pub fn castling_mode(setup: &Setup) -> CastlingMode {
    let fits = |mode| Castles::from_setup(setup, mode).is_ok();
    let king_file = |color: Color| {
        let has_rights = (setup.castling_rights & color.backrank()).any();
        let king = setup.board.king_of(color).filter(|_| has_rights);
        king.map(Square::file)
    };
    let kings_agree = match (king_file(Color::White), king_file(Color::Black)) {
        (Some(white), Some(black)) => white == black,
        _ => true,
    };
    CastlingMode::from_chess960(
        !fits(CastlingMode::Standard) && fits(CastlingMode::Chess960) && kings_agree,
    )
}

/// shakmaty only says "invalid board"; this says where.
fn check_board(field: &str) -> Result<(), FenError> {
    let count = field.split('/').count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    for (row, rank) in field.split('/').zip((1..=8).rev()) {
        let mut squares = 0_u32;
        for letter in row.chars() {
            let width = match letter.to_digit(10) {
                Some(empty) if empty > 0 => empty,
                _ if "pnbrqkPNBRQK".contains(letter) => 1,
                _ => return Err(FenError::PieceLetter { rank, letter }),
            };
            squares = squares.saturating_add(width);
        }
        if squares != 8 {
            return Err(FenError::RankWidth { rank, squares });
        }
    }
    Ok(())
}

fn name_field(error: ParseFenError) -> FenError {
    FenError::Field(match error {
        ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => "board cannot be read",
        ParseFenError::InvalidTurn => "side to move must be w or b",
        ParseFenError::InvalidCastling => "castling rights must be like KQkq, or -",
        ParseFenError::InvalidEpSquare => "en-passant square must be like e3, or -",
        ParseFenError::InvalidHalfmoveClock => "half-move clock must be a whole number",
        ParseFenError::InvalidFullmoves => "move number must be a whole number",
        ParseFenError::InvalidFen | ParseFenError::InvalidRemainingChecks => {
            "six fields are followed by more text"
        }
    })
}

fn explain(setup: &Setup, kinds: PositionErrorKinds) -> Unplayable {
    for color in Color::ALL {
        match setup.board.by_piece(color.king()).count() {
            0 => return Unplayable::NoKing(color),
            1 => {}
            _ => return Unplayable::ExtraKing(color),
        }
    }
    if let Some(square) = (setup.board.pawns() & Bitboard::BACKRANKS).first() {
        Unplayable::PawnOnEdge(square)
    } else if kinds.contains(PositionErrorKinds::OPPOSITE_CHECK) {
        Unplayable::WaitingSideInCheck(!setup.turn)
    } else if kinds.contains(PositionErrorKinds::IMPOSSIBLE_CHECK) {
        Unplayable::ImpossibleCheck
    } else {
        Unplayable::TooMuchMaterial
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_is_named() {
        for (fen, fault) in [
            (" ", "the FEN is empty"),
            ("8/8/8", "needs 8 ranks separated by \"/\", but has 3"),
            ("4k3/9/8/8/8/8/8/4K3", "rank 7 of the FEN has 9 squares"),
            ("4k3/8/8/8/8/8/X7/4K3", "rank 2 of the FEN has \"X\""),
            ("4k3/8/8/8/8/8/8/4K3 x", "side to move"),
            ("4k3/8/8/8/8/8/8/4K3 w Z", "castling rights"),
            ("4k3/8/8/8/8/8/8/4K3 w - z9", "en-passant square"),
            ("4k3/8/8/8/8/8/8/4K3 w - - x 1", "half-move clock"),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 x", "move number"),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "more text"),
            ("8/8/8/8/8/8/8/4K3", "Black has no king"),
            ("4k3/8/8/8/8/8/8/K3K3", "White has more than one king"),
            ("P3k3/8/8/8/8/8/8/4K3", "a pawn cannot stand on a8"),
            (
                "R3k3/8/8/8/8/8/8/4K3 w",
                "Black is in check, but it is White's",
            ),
            ("R3k2R/8/8/8/8/8/8/4K3 b", "no move could have given"),
            ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more pieces than promotions"),
        ] {
            let message = read(fen).unwrap_err().to_string();
            assert!(message.contains(fault), "{fen}: {message}");
        }
    }

    #[test]
    fn epd_and_web_addresses_give_their_position() {
        const BOARD: &str = "4k3/8/8/8/8/8/4P3/4K3";
        let in_query = BOARD.replace('/', "%2F");
        for text in [
            format!("{BOARD} b - - 3 7;"),
            format!("{BOARD} b - - 3 7 ;D1 5 ;D2 30"),
            format!("{BOARD} b - - 3 7 bm Kd7"),
            format!("{BOARD} b - - c0 \"a; fmvn 9\"; hmvc 3; fmvn 7;\n"),
            format!("{BOARD}_b_-_-_3_7"),
            format!("lichess.org/editor/{BOARD}_b_-_-_3_7?color=white"),
            format!("https://lichess.org/analysis/standard/{BOARD}%20b%20-%20-%203%207#0"),
            format!("https://www.chess.com/analysis?fen={in_query}+b+-+-+3+7&flip=true"),
        ] {
            assert!(is_shaped_like_fen(&text), "{text}");
            let fen = read(&text).map(|position| write(&position));
            assert_eq!(fen, Ok(format!("{BOARD} b - - 3 7")), "{text}");
        }
        assert!(!is_shaped_like_fen("https://lichess.org/study/abcd/efgh"));
        assert!(read(&format!("{BOARD} b - - bm Kd7;\n{BOARD} w - -")).is_err());
    }

    #[test]
    fn stale_rights_are_dropped_and_do_not_mean_chess960() {
        let position = read("r3k2r/8/8/8/8/8/8/R4K1R\tw KQkq e6").unwrap();
        assert_eq!(write(&position), "r3k2r/8/8/8/8/8/8/R4K1R w kq - 0 1");
    }

    #[test]
    fn chess960_rights_are_kept() {
        let fen = "bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB w KQkq - 0 1";
        assert_eq!(write(&read(fen).unwrap()), fen);
    }
}
