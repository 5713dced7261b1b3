//! Writes weights as the source of `src/engine/eval/weights.rs`.

use std::fmt::{self, Display, Formatter};

use tabiya::internals::LAYOUT;

use crate::lesson::Weight;

const HEAD: &str = "\
//! The weight of each feature in centipawns, for the middlegame and for the endgame.
//!
//! Written by `examples/tune`. Fit them again rather than edit them.

pub const WEIGHTS: [(i16, i16); super::terms::FEATURES] = [";
const MOST_IN_A_ROW: usize = 8;

pub struct Source<'a>(pub &'a [Weight]);

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEAD}")?;
        let mut rest = self.0;
        for (name, shape) in LAYOUT {
            let term;
            (term, rest) = rest.split_at(shape.iter().product());
            writeln!(f, "    // {name}")?;
            for row in term.chunks(shape.last().map_or(1, |&width| width.min(MOST_IN_A_ROW))) {
                write!(f, "   ")?;
                for weight in row {
                    let [middlegame, endgame] = weight.map(|value| value.round() as i16);
                    write!(f, " ({middlegame:3},{endgame:4}),")?;
                }
                writeln!(f)?;
            }
        }
        writeln!(f, "];")
    }
}
