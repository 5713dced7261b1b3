//! The board as text.

use shakmaty::{Board, Color, File, Piece, Rank, Square};

use crate::model::words;

/// A ruled grid of two-letter cells, rank 8 at the top.
pub fn grid(board: &Board) -> String {
    let rule = format!("  +{}\n", "----+".repeat(8));
    let mut text = rule.clone();
    for rank in Rank::ALL.into_iter().rev() {
        text += &format!("{rank} |");
        for file in File::ALL {
            let code = board
                .piece_at(Square::from_coords(file, rank))
                .map(words::piece_code);
            text += &format!(" {:2} |", code.unwrap_or_default());
        }
        text += &format!("\n{rule}");
    }
    text + "    a    b    c    d    e    f    g    h"
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Colored,
}

/// The board in Unicode pieces, with `bottom` nearest.
///
/// In colour it is a printed diagram, black ink on light squares. Setting both ink and ground
/// is what keeps the white pieces white on a dark terminal.
pub fn diagram(board: &Board, bottom: Color, style: Style) -> String {
    const LIGHT: &str = "\x1b[38;5;16;48;5;230m";
    const DARK: &str = "\x1b[38;5;16;48;5;108m";
    const RESET: &str = "\x1b[0m";
    let (mut ranks, mut files) = (Rank::ALL, File::ALL);
    match bottom {
        Color::White => ranks.reverse(),
        Color::Black => files.reverse(),
    }
    let mut text = String::new();
    for rank in ranks {
        text += &format!("{rank} ");
        for square in files.map(|file| Square::from_coords(file, rank)) {
            let figure = board.piece_at(square).map(figurine);
            text += &match style {
                Style::Plain => format!(" {} ", figure.unwrap_or('·')),
                Style::Colored => {
                    let ground = if square.is_light() { LIGHT } else { DARK };
                    format!("{ground} {} {RESET}", figure.unwrap_or(' '))
                }
            };
        }
        text = format!("{}\n", text.trim_end_matches(' '));
    }
    format!("{text}   {}", files.map(|file| file.to_string()).join("  "))
}

fn figurine(piece: Piece) -> char {
    let set = piece.color.fold_wb(
        ['♙', '♘', '♗', '♖', '♕', '♔'],
        ['♟', '♞', '♝', '♜', '♛', '♚'],
    );
    set[usize::from(piece.role) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diagram_is_labelled_either_way_up_and_plain_text_has_no_escapes() {
        let white = diagram(&Board::new(), Color::White, Style::Plain);
        assert_eq!(white.lines().next(), Some("8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜"));
        assert!(!white.contains('\x1b'));
        let black = diagram(&Board::new(), Color::Black, Style::Plain);
        assert_eq!(black.lines().next(), Some("1  ♖  ♘  ♗  ♔  ♕  ♗  ♘  ♖"));
        assert_eq!(black.lines().last(), Some("   h  g  f  e  d  c  b  a"));
    }
}
