//! Why a move is not the answer.

use crate::controller::training::exercise::{Exercise, Try};
use crate::view::wording::line;

/// In winning chances.
const WINNING: f64 = 80.0;

pub(super) fn objection(exercise: &Exercise, attempt: &Try) -> String {
    let Some(verdict) = &attempt.verdict else {
        return match exercise.task.mistake() {
            Some(_) => "That is the move from the game. Try another.".to_owned(),
            None => "There is a better one. Try again.".to_owned(),
        };
    };
    let why = &verdict.explanation;
    let reply = line(&attempt.after, why.line.get(..1).unwrap_or_default());
    let still_wins = verdict.evaluation.win_percent(exercise.solver) >= WINNING;
    match (verdict.class.is_error(), exercise.task.mistake()) {
        (true, _) if !why.is_missed || reply.is_empty() => why.without_answer().to_owned(),
        (false, Some(_)) => "That is good, but there is a mate.".to_owned(),
        _ if still_wins => "That is still winning, but there is something stronger.".to_owned(),
        (true, _) => format!("{reply} meets that. {}", why.without_answer()),
        (false, None) => "That is playable, but there is something stronger.".to_owned(),
    }
}
