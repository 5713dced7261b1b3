//! Mending a move that was misread from a score sheet.

use shakmaty::{Chess, Move, Position, Role, Square};

use super::Game;
use crate::model::position::after;
use crate::model::tree::{NodeId, Tree};

impl Game {
    /// Puts the legal `m` in place of the move at the cursor, and the later moves after it as far as
    /// they are legal. Returns how many are not. The old line stays as a side line unless the new
    /// one has all of it. `own` is this game's tree with only the notes that are worth carrying over.
    pub fn replace_move(&mut self, m: Move, own: &Tree) -> usize {
        let old = self.cursor;
        let Some(parent) = own[old].parent().filter(|_| own[old].played() != Some(m)) else {
            return 0;
        };
        let later: Vec<NodeId> = own.line_after(old).collect();
        let mut position = after(own[parent].position(), &[m]);
        let carried = later.iter().map_while(|&node| {
            let m = same_move_in(&position, own[node].played()?)?;
            position.play_unchecked(m);
            Some((node, m))
        });
        let line: Vec<(NodeId, Move)> = [(old, m)].into_iter().chain(carried).collect();
        let lost = later.len() + 1 - line.len();
        let is_whole = lost == 0 && line.iter().all(|it| own[it.0].children().len() <= 1);
        let is_main = self.tree.is_on_main_line(old);
        self.change(|change| {
            change.drop_suggestions(parent, |first| first == Some(m));
            // New nodes, so that a side line with the same move stays what it is.
            let (mut first, mut last) = (None, parent);
            for &(source, m) in &line {
                last = change.add(last, m);
                *change.notes(last) = own[source].notes().clone();
                first.get_or_insert(last);
            }
            if is_main {
                change.promote(last);
            }
            if is_whole {
                change.remove(parent, old);
            }
            first.unwrap_or(parent)
        });
        lost
    }
}

/// The same piece to the same square, as a score sheet would have it, wherever it now comes from.
fn same_move_in(position: &Chess, old: Move) -> Option<Move> {
    let pawn_file = |m: Move| {
        m.from()
            .filter(|_| m.role() == Role::Pawn)
            .map(Square::file)
    };
    let written = |m: Move| (m.role(), pawn_file(m), m.to(), m.promotion(), m.is_castle());
    let mut fitting = position.legal_moves();
    fitting.retain(|m| written(*m) == written(old));
    let exact = fitting.iter().find(|m| m.from() == old.from());
    exact
        .or(fitting.first().filter(|_| fitting.len() == 1))
        .copied()
}
