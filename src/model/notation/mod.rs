//! Moves as text: standard algebraic notation out, and whatever people type in.

pub mod dialect;
pub mod language;
mod pattern;
mod read;
#[cfg(test)]
mod tests;

use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Chess, Color, Move, Position};

pub use self::pattern::{is_only_an_ending, is_shaped_like_a_move};
pub use self::read::{MoveError, read_move};
use super::tree::{NodeId, Tree};

/// The move that led to `node`, such as `Nf3+`.
pub fn san(tree: &Tree, node: NodeId) -> String {
    let played = tree[node].played();
    let san = played.map_or(San::Null, |m| {
        San::from_move(position_before(tree, node), m)
    });
    let suffix = Suffix::from_position(tree[node].position());
    SanPlus { san, suffix }.to_string()
}

/// The legal move `m`, such as `Nf3+`.
pub fn san_of(position: &Chess, m: Move) -> String {
    SanPlus::from_move(position.clone(), m).to_string()
}

/// The move that led to `node` with its number, such as `3. Bb5` or `3... a6`.
pub fn numbered_san(tree: &Tree, node: NodeId) -> String {
    let before = position_before(tree, node);
    let dots = before.turn().fold_wb(".", "...");
    format!("{}{dots} {}", before.fullmoves(), san(tree, node))
}

/// The same as print has it, such as `3… a6`.
pub fn printed_san(tree: &Tree, node: NodeId) -> String {
    numbered_san(tree, node).replace("...", "…")
}

/// Legal moves as print has them, a text for each: `3… a6`, `4. Ba4`, `Nf6`.
pub fn numbered_line(start: &Chess, moves: &[Move]) -> Vec<String> {
    let mut position = start.clone();
    let word = |(index, &m): (usize, &Move)| {
        let number = match position.turn() {
            Color::White => format!("{}. ", position.fullmoves()),
            Color::Black if index == 0 => format!("{}… ", position.fullmoves()),
            Color::Black => String::new(),
        };
        format!(
            "{number}{}",
            SanPlus::from_move_and_play_unchecked(&mut position, m)
        )
    };
    moves.iter().enumerate().map(word).collect()
}

/// The position in which the move to `node` was played.
pub fn position_before(tree: &Tree, node: NodeId) -> &Chess {
    tree[tree[node].parent().unwrap_or(node)].position()
}

/// The moves from the start of the game to `node`.
pub fn line_to(tree: &Tree, node: NodeId) -> Vec<String> {
    let path = tree.path_to(node).into_iter();
    path.map(|id| san(tree, id)).collect()
}
