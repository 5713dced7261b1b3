//! What the position editor says.

use crate::controller::editor::messages::EditorRefusal;
use crate::view::wording::{Help, is_not};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("place", "sets up a position; the next move starts a game from it"),
    ("remove", "takes a piece off"),
    ("clear", "takes every piece off"),
    ("turn", "sets the side to move"),
    ("play", "starts a game from the position set up, or goes back to the open game"),
    ("cancel", "leaves a set-up, a shown line or an exercise, and goes back to the game"),
];

pub fn refusal(refusal: &EditorRefusal) -> String {
    match refusal {
        EditorRefusal::NotARole(word) => {
            is_not(word, "a pawn, knight, bishop, rook, queen or king")
        }
        EditorRefusal::NoSetup => "there is no position being set up".into(),
    }
}
