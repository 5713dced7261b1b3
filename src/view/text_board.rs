//! The board as text.

use shakmaty::{Board, File, Rank, Square};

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
