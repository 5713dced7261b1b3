//! The words of a lesson's step.

use shakmaty::Position;

use super::objection::objection;
use crate::coach::lessons::{Aside, Fault, Goal, Sitting};
use crate::controller::training::exercise::{Exercise, Stage, Try};
use crate::engine::tables::Fate;
use crate::model::legality::landing;
use crate::model::outcome::Status;
use crate::model::words::{counted, printable, role, side};
use crate::view::wording::line;

/// A headline, and a sentence or two.
pub fn words(exercise: &Exercise, sitting: &Sitting) -> (String, String) {
    let title = printable(&sitting.lesson.title);
    let closing = match (&sitting.aside, printable(&sitting.step().closing)) {
        (Some(Aside::Foreseen(text)), _) => printable(text),
        (Some(Aside::AsGood), text) => {
            let way = line(&sitting.start, &sitting.answer);
            format!("That works too. The lesson's way is {way}. {text}")
        }
        (None, text) if text.is_empty() => "That does it.".to_owned(),
        (None, text) => text,
    };
    match (exercise.stage, &exercise.last_try) {
        (Stage::Solved, _) if sitting.is_last() => ("Lesson done".to_owned(), closing),
        (Stage::Solved, _) => ("Well done".to_owned(), closing),
        (Stage::Revealed, _) => ("The solution".to_owned(), closing),
        (_, Some(attempt)) if !attempt.is_right => {
            let why = sitting.fault.as_ref().map(|it| fault(it, attempt));
            let why = why.unwrap_or_else(|| objection(exercise, attempt));
            // Once the move is taken back, the task is wanted again.
            let task =
                (exercise.stage == Stage::Asking).then(|| format!("\n{}", task(exercise, sitting)));
            ("Not that move".to_owned(), why + &task.unwrap_or_default())
        }
        _ => (title, task(exercise, sitting)),
    }
}

fn task(exercise: &Exercise, sitting: &Sitting) -> String {
    let text = match printable(&sitting.note.text) {
        text if text.is_empty() && exercise.step() > 0 => "Right. Now follow it up.".to_owned(),
        text if text.is_empty() => format!("Find the move for {}.", side(sitting.learner())),
        text => text,
    };
    match sitting.step().goal {
        Goal::Draw(moves) => format!(
            "{text} Hold for {}.",
            counted(moves.saturating_sub(exercise.step() / 2), "more move")
        ),
        _ => text,
    }
}

fn fault(fault: &Fault, attempt: &Try) -> String {
    let other = side(attempt.after.turn());
    let answer = |m: shakmaty::Move| match m.capture() {
        Some(taken) => format!(
            "{other}'s {} takes the {} on {}",
            role(m.role()),
            role(taken),
            m.to()
        ),
        None => format!("{other}'s {} can go to {}", role(m.role()), landing(m)),
    };
    match *fault {
        Fault::Foreseen(ref text) if !text.is_empty() => printable(text),
        Fault::Foreseen(_) | Fault::OtherMove => "That is not the move asked for.".to_owned(),
        Fault::NoCheck => "That does not attack the king.".to_owned(),
        Fault::NoMate(m) if attempt.after.is_check() => {
            format!("Check, but not mate: {}.", answer(m))
        }
        Fault::NoMate(_) => "That is not check, so it cannot be mate.".to_owned(),
        Fault::NoStalemate(m) => format!("That is no stalemate: {}.", answer(m)),
        Fault::Taken(m) => format!("That square is guarded: {}.", answer(m)),
        Fault::Stranded => "From there you could not capture the rest.".to_owned(),
        Fault::Ended(Status::Stalemate) => {
            format!("Stalemate: {other} has no move and is not in check, which is a draw.")
        }
        Fault::Ended(Status::Checkmate) => "That ends in mate.".to_owned(),
        Fault::Ended(status) => format!("That is a draw by {}.", status.description()),
        Fault::Spoilt(Fate::Loss) => "That loses against the best play.".to_owned(),
        Fault::Spoilt(_) => format!("That gives the win away: now {other} can hold the draw."),
    }
}
