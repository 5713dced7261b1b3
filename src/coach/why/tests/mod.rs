mod causes;
mod endings;
mod good_moves;
mod near_misses;
mod random;
mod searched;
mod shown;
mod stakes;
mod tactics;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position};

use super::wording::BETTER;
use super::{Case, Explanation, explain};
use crate::coach::motif::Motif;
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::model::fen;

/// Plays `text` on `position`.
pub fn play(position: &mut Chess, text: &str) -> Vec<Move> {
    let one = |word: &str| {
        let san = word.parse::<SanPlus>().unwrap().san;
        let m = san
            .to_move(position)
            .unwrap_or_else(|error| panic!("{word} in {text}: {error}"));
        position.play_unchecked(m);
        m
    };
    text.split_whitespace().map(one).collect()
}

/// A bad move in a game from `start`, with the lines and scores that an engine might give.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    start: &'a str,
    history: &'a str,
    /// The bad move, and the play after it.
    played: &'a str,
    best: &'a str,
    score: Score,
    best_score: Score,
}

/// A move that turns a level game into a lost one.
pub fn scene<'a>(start: &'a str, played: &'a str, best: &'a str) -> Scene<'a> {
    Scene {
        start,
        history: "",
        played,
        best,
        score: Score::from_centipawns(-400),
        best_score: Score::from_centipawns(0),
    }
}

/// The same after the first moves of a game.
pub fn opening<'a>(history: &'a str, played: &'a str, best: &'a str) -> Scene<'a> {
    scene(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        played,
        best,
    )
    .after(history)
}

impl<'a> Scene<'a> {
    fn after(self, history: &'a str) -> Self {
        Self { history, ..self }
    }

    fn scored(self, score: i32, best_score: i32) -> Self {
        let [score, best_score] = [score, best_score].map(Score::from_centipawns);
        Self {
            score,
            best_score,
            ..self
        }
    }

    fn explained(self) -> Explanation {
        explain(&self.case())
    }

    /// With no further search, so its lines are taken at their word.
    pub fn case(self) -> Case {
        let start = fen::read(self.start).unwrap();
        let mut position = start.clone();
        let history = play(&mut position, self.history);
        let best = play(&mut position.clone(), self.best);
        let mut moves = play(&mut position, self.played);
        let played = moves.remove(0);
        Case {
            start,
            history,
            played,
            line: Line {
                score: self.score,
                moves,
            },
            best_line: Line {
                score: self.best_score,
                moves: best,
            },
            nodes: 0,
        }
    }

    #[track_caller]
    fn says(self, motif: Option<Motif>, text: &str) -> Explanation {
        let explanation = self.explained();
        // What the better move does has tests of its own.
        let said = if text.contains(BETTER) || explanation.is_missed {
            &explanation.text
        } else {
            explanation.without_answer()
        };
        assert_eq!((explanation.motif, said), (motif, text));
        explanation
    }

    #[track_caller]
    fn allows(self, motif: Motif, text: &str) -> Self {
        assert!(!self.says(Some(motif), text).is_missed);
        self
    }

    #[track_caller]
    fn misses(self, motif: Motif, text: &str) {
        assert!(self.says(Some(motif), text).is_missed);
    }

    /// The next move of the game, if the opponent plays `instead` and lets the chance go.
    fn unpunished(self, instead: &'a str) -> Self {
        let (bad_move, punishment) = self.played.split_once(' ').unwrap();
        let mate = self
            .score
            .mate_in()
            .map(|moves| Score::from_mate_in(-moves));
        Self {
            start: self.start,
            history: bad_move,
            played: instead,
            best: punishment,
            score: Score::from_centipawns(0),
            best_score: mate.unwrap_or(Score::from_centipawns(-self.score.centipawns())),
        }
    }
}
