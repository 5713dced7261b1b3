//! Moves and positions in words, for a screen reader.

use std::time::Duration;

use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Board, CastlingSide, Chess, Color, Move, Piece, Position, Role};

use super::words::{color, counted, role, side};

/// The legal move `m`, such as `knight takes pawn on d5, check`.
pub fn of_move(position: &Chess, m: Move) -> String {
    let action = m
        .castling_side()
        .map_or_else(|| step(position, m), |side| castling(side).to_owned());
    let mut after = position.clone();
    after.play_unchecked(m);
    let remarks = [
        m.is_en_passant().then(|| "en passant".to_owned()),
        m.promotion()
            .map(|new| format!("promotes to {}", role(new))),
        after.is_check().then(|| {
            if after.is_checkmate() {
                "checkmate"
            } else {
                "check"
            }
            .to_owned()
        }),
    ];
    std::iter::once(action)
        .chain(remarks.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(", ")
}

/// `text` with its moves spelt out as far as the notation alone tells: `Nxd5+` is `knight takes d5 check`.
pub fn of_text(text: &str) -> String {
    let is_border = |letter: char| letter.is_whitespace() || ",.;:()…".contains(letter);
    let spell = |part: &str| {
        let word = part.trim_end_matches(is_border);
        of_notation(word).map_or(part.to_owned(), |words| words + &part[word.len()..])
    };
    text.split_inclusive(is_border).map(spell).collect()
}

fn of_notation(word: &str) -> Option<String> {
    // The parser passes over some trailing letters, which would make a move of a name.
    let SanPlus { san, suffix } = word
        .parse()
        .ok()
        .filter(|it: &SanPlus| it.to_string() == word)?;
    let action = match san {
        San::Castle(side) => castling(side).to_owned(),
        San::Normal {
            role: kind,
            file,
            rank,
            capture,
            to,
            promotion,
        } => {
            let parts = [
                (kind != Role::Pawn).then(|| role(kind).to_owned()),
                file.map(|it| it.to_string()),
                rank.map(|it| it.to_string()),
                capture.then(|| "takes".to_owned()),
                Some(to.to_string()),
                promotion.map(|new| format!("promotes to {}", role(new))),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        _ => return None,
    };
    Some(match suffix {
        Some(Suffix::Check) => action + " check",
        Some(Suffix::Checkmate) => action + " checkmate",
        None => action,
    })
}

fn castling(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::KingSide => "castles kingside",
        CastlingSide::QueenSide => "castles queenside",
    }
}

pub fn of_piece(piece: Piece) -> String {
    format!("{} {}", color(piece.color), role(piece.role))
}

/// Such as `4 minutes 5 seconds`.
pub fn of_time(time: Duration) -> String {
    let seconds = time.as_secs() as usize;
    let parts = [
        (seconds / 3600, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let parts = parts
        .into_iter()
        .filter(|&(count, unit)| count > 0 || seconds == 0 && unit == "second");
    Vec::from_iter(parts.map(|(count, unit)| counted(count, unit))).join(" ")
}

/// A line for each side, the king first.
pub fn of_board(board: &Board) -> String {
    let army = |color: Color| {
        let kinds = Role::ALL.into_iter().rev().filter_map(|kind| {
            let squares: Vec<String> = board
                .by_piece(kind.of(color))
                .into_iter()
                .map(|it| it.to_string())
                .collect();
            let plural = if squares.len() > 1 { "s" } else { "" };
            (!squares.is_empty())
                .then(|| format!("{}{plural} on {}", role(kind), squares.join(", ")))
        });
        let pieces = kinds.reduce(|all, kind| format!("{all}; {kind}"));
        format!(
            "{}: {}.",
            side(color),
            pieces.as_deref().unwrap_or("no pieces")
        )
    };
    Color::ALL.map(army).join("\n")
}

/// The square that it comes from is named where another piece of its kind could go there too.
fn step(position: &Chess, m: Move) -> String {
    let is_rival =
        |other: &Move| (other.role(), other.to()) == (m.role(), m.to()) && other.from() != m.from();
    let from = m
        .from()
        .filter(|_| position.legal_moves().iter().any(is_rival));
    let piece = from.map_or(role(m.role()).to_owned(), |from| {
        format!("{} on {from}", role(m.role()))
    });
    match m.capture() {
        Some(taken) => format!("{piece} takes {} on {}", role(taken), m.to()),
        None => format!("{piece} to {}", m.to()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{fen, notation};

    #[test]
    fn moves_are_said_in_full() {
        for (start, san, words) in [
            (
                "8/4k3/8/3p4/8/2N5/8/4K3 w",
                "Nxd5+",
                "knight takes pawn on d5, check",
            ),
            ("4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O-O", "castles queenside"),
            ("4k3/8/8/8/8/8/4K3/R6R w", "Rad1", "rook on a1 to d1"),
            (
                "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
                "exd6",
                "pawn takes pawn on d6, en passant",
            ),
            (
                "k7/2P5/1K6/8/8/8/8/8 w",
                "c8=R#",
                "pawn to c8, promotes to rook, checkmate",
            ),
        ] {
            let position = fen::read(start).unwrap();
            assert_eq!(
                of_move(&position, notation::read_move(&position, san).unwrap()),
                words
            );
        }
    }

    #[test]
    fn the_moves_in_a_sentence_are_spelt_out() {
        assert_eq!(
            of_text("Nf3x, on d4: 3…bxa6. Better was 3. Rad1+, then O-O or e8=Q#."),
            "Nf3x, on d4: 3…b takes a6. Better was 3. rook a d1 check, then castles kingside or e8 promotes to queen checkmate."
        );
    }

    #[test]
    fn a_position_is_said_side_by_side() {
        let board = "8/8/8/8/8/8/PP6/4K2R".parse().unwrap();
        assert_eq!(
            of_board(&board),
            "White: king on e1; rook on h1; pawns on a2, b2.\nBlack: no pieces."
        );
    }
}
