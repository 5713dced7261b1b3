//! A puzzle, ready to be played.

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use thiserror::Error;

use super::theme;
use crate::model::position::{after, uci_line};
use crate::model::words::quoted;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub id: String,
    /// Before the opponent's move that sets the puzzle up.
    pub before: Chess,
    pub lead_in: Move,
    /// The solver's moves with the replies between them, so it starts and ends with the solver's.
    pub solution: Vec<Move>,
    pub rating: u16,
    /// Lichess's keys.
    pub themes: Vec<String>,
}

impl Puzzle {
    /// The position in which `solution[step]` is played.
    pub fn position(&self, step: usize) -> Chess {
        let played = &self.solution[..step.min(self.solution.len())];
        after(&after(&self.before, &[self.lead_in]), played)
    }

    /// Whether `m` is `solution[step]`, or mates there.
    pub fn accepts(&self, step: usize, m: Move) -> bool {
        let mates = || {
            self.position(step)
                .play(m)
                .is_ok_and(|after| after.is_checkmate())
        };
        self.solution
            .get(step)
            .is_some_and(|&right| m == right || mates())
    }

    /// The themes in words for people, tactics first.
    pub fn theme_labels(&self) -> Vec<String> {
        theme::labels(&self.themes)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LineError {
    #[error("{} is not a move written like e2e4", quoted(.0))]
    NotUci(String),
    #[error("the move {0} is not legal")]
    Illegal(UciMove),
}

/// Reads UCI moves that have spaces between them.
pub fn read_line(start: &Chess, text: &str) -> Result<Vec<Move>, LineError> {
    uci_line(start, text.split_whitespace()).map_err(|word| match word.parse() {
        Ok(uci) => LineError::Illegal(uci),
        Err(_) => LineError::NotUci(word.to_owned()),
    })
}

pub fn write_line(start: &Chess, line: &[Move]) -> String {
    let mode = start.castles().mode();
    let words: Vec<String> = line.iter().map(|m| m.to_uci(mode).to_string()).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::train::table::Row;

    #[test]
    fn a_step_takes_its_own_move_or_any_mate() {
        let row = Row {
            id: "two rooks".to_owned(),
            fen: "6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1".to_owned(),
            moves: "a7a6 g1g2 a6a5 e1e8".to_owned(),
            rating: 600,
            themes: String::new(),
        };
        let puzzle = row.puzzle().unwrap();
        let accepts =
            |step, uci| puzzle.accepts(step, read_line(&puzzle.position(step), uci).unwrap()[0]);
        assert!(accepts(0, "g1g2") && accepts(0, "d1d8") && !accepts(0, "e1e7"));
        assert!(accepts(2, "e1e8") && accepts(2, "d1d8") && !accepts(2, "g2g3"));
        assert!(!puzzle.accepts(3, puzzle.solution[2]));
    }
}
