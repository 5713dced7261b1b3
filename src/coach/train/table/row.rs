//! A puzzle as text. Its chess is read only when it is wanted, which keeps loading quick.

use thiserror::Error;

use crate::coach::train::puzzle::{LineError, Puzzle, read_line};
use crate::model::fen::{self, FenError};
use crate::model::words::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    pub fen: String,
    /// In UCI: the opponent's move, then the solution.
    pub moves: String,
    pub rating: u16,
    pub themes: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RowFault {
    #[error("the {0} column is empty")]
    Missing(&'static str),
    #[error("a quotation mark is not closed, and takes in the lines after it")]
    OpenQuote,
    #[error("a row may be at most {} MiB long", super::ROW_BYTES >> 20)]
    TooLong,
    #[error("{} is not a rating", quoted(.0))]
    Rating(String),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Moves(#[from] LineError),
    #[error("the moves must start with the opponent's and end with the solver's")]
    Unpaired,
}

impl Row {
    pub fn puzzle(&self) -> Result<Puzzle, RowFault> {
        let before = fen::read(&self.fen)?;
        let moves = read_line(&before, &self.moves)?;
        let paired = moves.split_first().filter(|_| moves.len() % 2 == 0);
        let (&lead_in, solution) = paired.ok_or(RowFault::Unpaired)?;
        Ok(Puzzle {
            id: self.id.clone(),
            before,
            lead_in,
            solution: solution.to_vec(),
            rating: self.rating,
            themes: self.themes.split_whitespace().map(str::to_owned).collect(),
        })
    }
}
