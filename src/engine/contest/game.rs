//! One game of a match.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use shakmaty::{ByColor, Chess, Color, KnownOutcome, Position};

use super::Contest;
use super::adjudication::Adjudicator;
use super::contestant::Entrant;
use crate::engine::uci::client::{Answer, EngineError, Fault, Limit, Question};
use crate::model::game::{Game, Origin};
use crate::model::outcome::Status;
use crate::model::tags::Tags;
use crate::model::termination::Termination;
use crate::model::tree::Tree;

/// With no clock, an engine that is silent for this long has hung.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

pub struct Played {
    /// Counted from 0. Games `2n` and `2n + 1` are a pair.
    pub index: usize,
    pub game: Game,
    pub ending: Ending,
}

pub struct Ending {
    pub winner: Option<Color>,
    /// Who failed, and how.
    pub forfeit: Option<(Color, Forfeit)>,
    pub termination: Termination,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    IllegalMove,
    Crash,
    Time,
}

/// Which contestant has `color` in the game with this index.
pub fn contestant_of(color: Color, index: usize) -> usize {
    (index + usize::from(color.is_black())) % 2
}

/// `None` if `stop` cut the game short.
pub fn play(
    contest: &Contest,
    index: usize,
    seats: &mut [Entrant; 2],
    stop: &AtomicBool,
) -> Option<Played> {
    let mut seeds = fastrand::Rng::with_seed(contest.seed.rotate_left(32) ^ index as u64);
    seats
        .iter_mut()
        .for_each(|seat| seat.new_game(seeds.u64(..)));
    let opening = &contest.openings[index / 2 % contest.openings.len()];
    let (mut tree, mut moves) = (Tree::new(opening.start.clone()), opening.moves.clone());
    let mut end = moves.iter().fold(Tree::ROOT, |node, &m| tree.add(node, m));
    let contestants = ByColor::new_with(|color| seats[contestant_of(color, index)].contestant);
    let mut limits = contestants.map(|contestant| contestant.limit());
    let mut adjudicator = Adjudicator::default();

    let ending = loop {
        let position = tree[end].position();
        let turn = position.turn();
        match Status::of(&tree, end) {
            Status::Ongoing => {}
            Status::Checkmate => break Ending::fair(Some(!turn), "checkmate"),
            draw => break Ending::fair(None, draw.description()),
        }
        if let Some(outcome) = adjudicator.verdict().filter(|_| contest.adjudicates) {
            break Ending {
                termination: Termination::Adjudication,
                ..Ending::fair(outcome.winner(), "adjudication")
            };
        }
        let question = Question {
            start: &opening.start,
            moves: &moves,
            limit: limits[turn],
            allowed: match limits[turn] {
                Limit::Clocks { left, .. } => left[turn] + contest.time_margin,
                Limit::MoveTime(time) => time + LONGEST_SILENCE,
                Limit::Nodes(nodes) => Duration::from_millis(nodes / 10) + LONGEST_SILENCE,
                Limit::Own => LONGEST_SILENCE,
            },
        };
        let answer = match seats[contestant_of(turn, index)].answer(&question, position, stop) {
            Ok(answer) => answer?,
            Err(error) => break Ending::forfeited(position, &error),
        };
        for limit in limits.iter_mut() {
            if let Limit::Clocks { left, increment } = limit {
                left[turn] = left[turn].saturating_sub(answer.took) + *increment;
            }
        }
        adjudicator.note(position, answer.score.map(|score| score.centipawns()));
        moves.push(answer.best);
        end = tree.add(end, answer.best);
        tree.notes_mut(end).after.extend(comment(&answer));
    };

    let tags = tags(index, contestants.map(|one| one.name()), &ending);
    Some(Played {
        index,
        game: Game::from_parts(tree, tags, Origin::Opened),
        ending,
    })
}

/// The mover's own score, in pawns or as moves to mate, and the time that it took.
fn comment(answer: &Answer) -> Option<String> {
    let (score, seconds) = (answer.score?, answer.took.as_secs_f64());
    let score = match score.mate_in() {
        Some(moves) => format!("#{moves}"),
        None => format!("{:+.2}", f64::from(score.centipawns()) / 100.0),
    };
    Some(format!("{score} {seconds:.3}s"))
}

fn tags(index: usize, names: ByColor<&str>, ending: &Ending) -> Tags {
    let mut tags = Tags::default();
    tags.set("Event", "Engine match");
    tags.set("Round", (index + 1).to_string());
    tags.set("White", names.white);
    tags.set("Black", names.black);
    tags.set("Result", KnownOutcome::from_winner(ending.winner).as_str());
    ending.termination.record(&ending.cause, &mut tags);
    tags
}

impl Ending {
    fn fair(winner: Option<Color>, cause: &str) -> Self {
        Self {
            winner,
            forfeit: None,
            termination: Termination::Normal,
            cause: cause.to_owned(),
        }
    }

    fn forfeited(position: &Chess, error: &EngineError) -> Self {
        let (forfeit, termination) = match error.fault {
            Fault::IllegalMove(_) => (Forfeit::IllegalMove, Termination::RulesInfraction),
            Fault::NoMove => (Forfeit::Time, Termination::TimeForfeit),
            _ => (Forfeit::Crash, Termination::Abandoned),
        };
        let other = !position.turn();
        let is_drawn = forfeit == Forfeit::Time && position.has_insufficient_material(other);
        Self {
            winner: (!is_drawn).then_some(other),
            forfeit: Some((position.turn(), forfeit)),
            termination,
            cause: error.to_string(),
        }
    }
}
