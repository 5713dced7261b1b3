//! The names of sides and pieces in typed commands and JSON, which never change.

use shakmaty::{Color, Role};

pub fn color(color: Color) -> &'static str {
    color.fold_wb("white", "black")
}

pub fn role(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][usize::from(role) - 1]
}
