//! What a position is worth from White's side, and the winning chances that this gives.

use std::fmt;

use shakmaty::{Chess, Color, Position};

use crate::engine::score::Score;
use crate::model::words::side;

/// Lichess's fit of results to evaluations.
const SLOPE: f64 = 0.003_682_08;
/// No advantage counts for more, not even a mate.
const DECISIVE_CENTIPAWNS: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    Centipawns(i32),
    /// Zero moves is mate on the board.
    Mate {
        winner: Color,
        moves: u32,
    },
}

impl Evaluation {
    /// `score` is from the side of `mover`.
    pub fn of(score: Score, mover: Color) -> Self {
        match score.mate_in() {
            Some(moves) => Self::Mate {
                winner: if moves > 0 { mover } else { !mover },
                moves: moves.unsigned_abs(),
            },
            None => Self::Centipawns(score.centipawns() * mover.fold_wb(1, -1)),
        }
    }

    /// Of a mate on the board.
    pub fn of_mate(position: &Chess) -> Option<Self> {
        position.is_checkmate().then(|| Self::Mate {
            winner: !position.turn(),
            moves: 0,
        })
    }

    /// A mate as `+M3` or `−M3`, where there is no room to name the winner.
    pub fn short(self) -> String {
        match self {
            Self::Mate { winner, moves } => format!("{}M{moves}", winner.fold_wb('+', '−')),
            lead => lead.to_string(),
        }
    }

    /// From 0 to 100.
    pub fn win_percent(self, side: Color) -> f64 {
        let for_white = match self {
            Self::Centipawns(lead) => lead.clamp(-DECISIVE_CENTIPAWNS, DECISIVE_CENTIPAWNS),
            Self::Mate { winner, .. } => DECISIVE_CENTIPAWNS * winner.fold_wb(1, -1),
        };
        100.0 / (1.0 + (-SLOPE * f64::from(for_white * side.fold_wb(1, -1))).exp())
    }
}

/// `+0.4`, `−4.4` or `Black mates in 3`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Centipawns(lead) => {
                let tenths = (lead.unsigned_abs() + 5) / 10;
                let sign = match lead {
                    _ if tenths == 0 => "",
                    0.. => "+",
                    _ => "−",
                };
                write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
            }
            Self::Mate { winner, moves: 0 } => write!(f, "{} has mated", side(winner)),
            Self::Mate { winner, moves } => write!(f, "{} mates in {moves}", side(winner)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_shown_from_whites_side() {
        let shown = |score, mover| Evaluation::of(score, mover).to_string();
        assert_eq!(shown(Score::from_centipawns(436), Color::Black), "−4.4");
        assert_eq!(shown(Score::from_centipawns(-4), Color::White), "0.0");
        assert_eq!(
            shown(Score::from_mate_in(-3), Color::White),
            "Black mates in 3"
        );
        assert_eq!(
            shown(Score::from_mate_in(0), Color::Black),
            "White has mated"
        );
    }

    #[test]
    fn winning_chances_follow_the_published_curve() {
        let chances = |lead| Evaluation::Centipawns(lead).win_percent(Color::White);
        assert!((chances(100) - 59.103).abs() < 0.001);
        assert!((chances(-5000) - 2.455).abs() < 0.001);
        let mate = Evaluation::Mate {
            winner: Color::Black,
            moves: 9,
        };
        assert_eq!(mate.win_percent(Color::White), chances(-1000));
    }
}
