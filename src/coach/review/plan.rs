//! Which position to search next, and what the searches so far say of each move.
//!
//! Each position gets a glance. Both ends of a move that looks like an error then get a closer
//! look. A suspicion is never withdrawn, so the order in which the answers come changes nothing.
//! An error is then explained, and last of all the good moves are looked at for praise.

use std::cell::OnceCell;

use shakmaty::{Chess, Move, Position};

use super::plain::Lapse;
use super::{Class, Finding, Subject, Verdict};
use crate::coach::evaluation::Evaluation;
use crate::coach::why::{self, Case, Explanation, wording};
use crate::engine::book;
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::engine::tables::Tables;
use crate::model::opening;
use crate::model::outcome::Status;
use crate::model::position::after;
use crate::model::tree::Tree;

/// Engines give less for material that cannot force mate.
const MATING_LEAD: i32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Glance,
    Close,
}

/// A search of the position after `ply` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub ply: usize,
    pub look: Look,
}

/// The move at `index` is to be put into words, which takes searches of its own.
pub struct Question {
    pub index: usize,
    case: Case,
    class: Class,
    follows_error: bool,
    is_wordless: bool,
}

impl Question {
    pub fn answer(&self, tables: &Tables) -> Explanation {
        let mut words = self.words();
        let exact = tables
            .probe(&after(&self.case.start, &self.case.history))
            .ok()
            .flatten();
        let turn = exact.and_then(|it| {
            Some((
                it.fate,
                it.moves
                    .iter()
                    .find(|it| it.played == self.case.played)?
                    .fate,
            ))
        });
        if let Some((before, after)) = turn.filter(|it| it.0 != it.1) {
            words.text = wording::turned(before, after, &words.text);
        }
        words
    }

    fn words(&self) -> Explanation {
        match self.class.is_error() {
            true if self.is_wordless => Explanation {
                best_line: Vec::from_iter(self.case.best_line.moves.first().copied()),
                ..Explanation::default()
            },
            false if self.is_wordless => Explanation::default(),
            true => why::explain(&self.case),
            false => Explanation {
                text: why::praise(&self.case, self.follows_error, self.class == Class::Book)
                    .unwrap_or_default(),
                ..Explanation::default()
            },
        }
    }
}

/// A position, and for each kind of [`Look`] whether it was asked for and the best line found.
struct Station {
    position: Chess,
    is_asked: [bool; 2],
    lines: [Option<Line>; 2],
    /// Both are of the move that is made here.
    lapse: OnceCell<Option<Lapse>>,
    is_questioned: bool,
}

pub struct Plan<'a> {
    subject: &'a Subject,
    /// The index of the first move to judge.
    first: usize,
    stations: Vec<Station>,
    book_plies: usize,
    /// Whether only mistakes and blunders get a closer look, and words.
    is_quick: bool,
}

impl<'a> Plan<'a> {
    pub fn new(subject: &'a Subject, first: usize) -> Self {
        let positions = subject.positions();
        let is_book = |&ply: &usize| {
            let known = book::continuations(&positions[ply]);
            known.iter().any(|it| Some(it.played) == subject.moves[ply])
                || opening::is_named(&positions[ply + 1])
        };
        let book_plies = (0..subject.moves.len()).take_while(is_book).count();
        let unsearched = |position| Station {
            position,
            is_asked: [false; 2],
            lines: [None, None],
            lapse: OnceCell::new(),
            is_questioned: false,
        };
        Self {
            subject,
            first,
            stations: positions.into_iter().map(unsearched).collect(),
            book_plies,
            is_quick: false,
        }
    }

    pub fn quick(subject: &'a Subject) -> Self {
        Self {
            is_quick: true,
            ..Self::new(subject, 0)
        }
    }

    /// The earliest search that is needed and was not handed out yet.
    pub fn next_search(&mut self) -> Option<Search> {
        let search = self.next_needed()?;
        self.stations[search.ply].is_asked[search.look as usize] = true;
        Some(search)
    }

    /// Takes the answer to `search`, and gives all that it settles or revises.
    pub fn take(&mut self, search: Search, line: Line) -> Vec<Finding> {
        self.stations[search.ply].lines[search.look as usize] = Some(line);
        let opening = self.stations[0].best_known().filter(|_| search.ply == 0);
        let opening = opening.map(|line| Finding::Opening(self.evaluation(0, line)));
        let verdicts = self.moves_at(search.ply).filter_map(|index| {
            let verdict = Box::new(self.verdict(index).filter(|it| !it.class.is_error())?);
            Some(Finding::Verdict { index, verdict })
        });
        opening.into_iter().chain(verdicts).collect()
    }

    /// The earliest error that has no words yet. Once every search is answered, also a move that
    /// may have earned some. `nodes` are for each search that the words need.
    pub fn next_question(&mut self, nodes: u64) -> Option<Question> {
        let mut stations = self.stations[self.first..].iter();
        let is_searched = stations
            .all(|it| it.lines.each_ref().map(Option::is_some) == it.is_asked)
            && self.next_needed().is_none();
        let mut waiting =
            (self.first..self.subject.moves.len()).filter(|&it| !self.stations[it].is_questioned);
        let (index, verdict) = waiting.find_map(|index| {
            let has_looked = self.stations[index]
                .close()
                .and(self.stations[index + 1].close())
                .is_some();
            let verdict = (has_looked || is_searched).then(|| self.verdict(index))??;
            (verdict.class.is_error() || is_searched).then_some((index, verdict))
        })?;
        self.stations[index].is_questioned = true;
        let earlier = index
            .checked_sub(1)
            .filter(|&it| it >= self.first)
            .and_then(|it| self.verdict(it));
        let ((before, after), (start, history)) =
            (self.lines(index)?, self.subject.for_engine(index));
        let line = Line {
            score: after.score.for_last_mover(),
            moves: after.moves.clone(),
        };
        Some(Question {
            index,
            case: Case {
                start,
                history,
                played: self.subject.moves[index]?,
                line,
                best_line: before.clone(),
                nodes,
            },
            class: verdict.class,
            is_wordless: self.is_quick && verdict.class < Class::Mistake,
            follows_error: earlier.is_some_and(|it| it.class >= Class::Mistake),
        })
    }

    /// The verdict with its words, unless it has none and was given already.
    pub fn take_answer(&self, index: usize, explanation: Explanation) -> Option<Finding> {
        let verdict = self
            .verdict(index)
            .filter(|it| it.class.is_error() || !explanation.text.is_empty())?;
        // A plain capture that is as good is recommended in place of the engine's choice.
        let best = explanation.best_line.first().copied().or(verdict.best);
        let verdict = Box::new(Verdict {
            best,
            explanation,
            ..verdict
        });
        Some(Finding::Verdict { index, verdict })
    }

    /// The engine's answer to the last move.
    pub fn last_reply(&self) -> Option<Move> {
        self.stations.last()?.best_known()?.moves.first().copied()
    }

    /// The answer to `search` where the rules give it. A draw that could be claimed counts only at
    /// the end, since elsewhere the players did not claim it.
    pub fn ruling(&self, search: Search) -> Option<Line> {
        if search.ply < self.subject.moves.len() {
            return None;
        }
        let (start, moves) = self.subject.for_engine_at_end();
        let mut tree = Tree::new(start);
        let end = moves.iter().fold(Tree::ROOT, |node, &m| tree.add(node, m));
        let score = match Status::of(&tree, end) {
            Status::Ongoing => return None,
            Status::Checkmate => Score::from_mate_in(0),
            _ => Score::from_centipawns(0),
        };
        let moves = Vec::new();
        Some(Line { score, moves })
    }

    fn next_needed(&self) -> Option<Search> {
        (self.first..self.stations.len())
            .flat_map(|ply| [Look::Glance, Look::Close].map(|look| Search { ply, look }))
            .find(|&it| !self.stations[it.ply].is_asked[it.look as usize] && self.needs(it))
    }

    fn needs(&self, search: Search) -> bool {
        search.look == Look::Glance || self.moves_at(search.ply).any(|it| self.is_suspect(it))
    }

    /// The indexes of the moves to judge that lead to and from a position.
    fn moves_at(&self, ply: usize) -> std::ops::Range<usize> {
        ply.saturating_sub(1).max(self.first)..(ply + 1).min(self.subject.moves.len())
    }

    /// The engine's own choice is suspect too if the evaluation falls after it: a closer look may
    /// choose otherwise.
    fn is_suspect(&self, index: usize) -> bool {
        let lines = |ply: usize| self.stations[ply].lines.iter().flatten();
        let least = if self.is_quick {
            Class::Mistake
        } else {
            Class::Inaccuracy
        };
        let is_error = |before, after| self.class(index, before, after) >= least;
        let falls = |before| lines(index + 1).any(|after| is_error(before, after));
        self.subject.moves[index].is_some() && lines(index).any(falls) && !self.is_forced(index)
    }

    /// Of a move that is not the engine's choice.
    fn class(&self, index: usize, before: &Line, after: &Line) -> Class {
        let (position, score) = (
            &self.stations[index + 1].position,
            after.score.for_last_mover(),
        );
        // The search may be too short to see the mate, but against a bare king it is still there.
        let is_won = position.us().count() == 1 && score.centipawns() >= MATING_LEAD;
        let station = &self.stations[index];
        let played = self.subject.moves[index].expect("a null move is not judged");
        let lapse = station
            .lapse
            .get_or_init(|| Lapse::of(&station.position, played));
        let plainly = lapse.map_or(Class::Good, |it| {
            it.class(&station.position, played, before, after)
        });
        let by_mates = match before.score.mate_in() {
            _ if position.is_checkmate() => Class::Good,
            Some(1..) if is_won => return plainly,
            _ => Class::of_mates(before.score, score),
        };
        Class::of_drop(self.fall(index, before, after))
            .max(by_mates)
            .max(plainly)
    }

    fn is_forced(&self, index: usize) -> bool {
        self.stations[index].position.legal_moves().len() == 1
    }

    fn evaluation(&self, ply: usize, line: &Line) -> Evaluation {
        Evaluation::of(line.score, self.subject.mover(ply))
    }

    /// In hundredths of a point, which is how it is stored. All mates count alike, so a slower
    /// one loses nothing.
    fn fall(&self, index: usize, before: &Line, after: &Line) -> f64 {
        let chances = |ply, line| {
            self.evaluation(ply, line)
                .win_percent(self.subject.mover(index))
        };
        let fall = chances(index, before) - chances(index + 1, after);
        (fall.max(0.0) * 100.0).round() / 100.0
    }

    /// What the verdict rests on: the lines before the move and after it.
    fn lines(&self, index: usize) -> Option<(&Line, &Line)> {
        let (from, to) = (&self.stations[index], &self.stations[index + 1]);
        match self.is_suspect(index) {
            true => from.close().zip(to.close()),
            false => from.best_known().zip(to.best_known()),
        }
    }

    /// Without its words.
    fn verdict(&self, index: usize) -> Option<Verdict> {
        let (played, to) = (self.subject.moves[index]?, &self.stations[index + 1]);
        let (before, after) = self.lines(index)?;
        let best = before.moves.first().copied();
        let is_best = best == Some(played) || to.position.is_checkmate();
        let (drop, class) = if is_best {
            (0.0, Class::Best)
        } else {
            (
                self.fall(index, before, after),
                self.class(index, before, after),
            )
        };
        let is_gambit = opening::of(&to.position).is_some_and(|it| it.name.ends_with("ambit"));
        let class = match class {
            // A short search cannot overrule opening theory by so little.
            Class::Mistake if index < self.book_plies && is_gambit => Class::Inaccuracy,
            error @ (Class::Mistake | Class::Blunder) => error,
            _ if index < self.book_plies => Class::Book,
            other => other,
        };
        Some(Verdict {
            class,
            evaluation: self.evaluation(index + 1, after),
            drop,
            best,
            explanation: Explanation::default(),
        })
    }
}

impl Station {
    fn close(&self) -> Option<&Line> {
        self.lines[Look::Close as usize].as_ref()
    }

    fn best_known(&self) -> Option<&Line> {
        self.lines.iter().flatten().last()
    }
}
