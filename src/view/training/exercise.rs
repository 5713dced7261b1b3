//! The words of an exercise. None of them gives the answer away before it is over.

use super::objection::objection;
use crate::coach::train::{Grade, Mistake};
use crate::controller::session::Session;
use crate::controller::training::exercise::{Exercise, Stage, Task, Try};
use crate::model::words::side;
use crate::view::phrases::when;
use crate::view::wording::{hint_text, line};

/// A headline, and a sentence or two.
pub fn words(session: &Session, exercise: &Exercise) -> (String, String) {
    let own = match &exercise.task {
        Task::Line(it) => Some(super::line::words(exercise, it)),
        Task::Lesson(it) => Some(super::lesson::words(exercise, it)),
        _ => None,
    };
    if let Some((headline, text)) = own {
        return (
            headline,
            exercise
                .hint(session.on_board())
                .map_or(text, |it| hint_text(&it)),
        );
    }
    let to_move = format!("{} to move", side(exercise.solver));
    let (headline, detail) = match (
        exercise.stage,
        &exercise.last_try,
        exercise.hint(session.on_board()),
    ) {
        (Stage::Solved, ..) if exercise.grade == Grade::Solved => {
            ("Solved", afterword(session, exercise))
        }
        (Stage::Solved, ..) => ("That is it", afterword(session, exercise)),
        (Stage::Revealed, ..) => ("The solution", afterword(session, exercise)),
        (Stage::Judging, Some(_), _) => ("Not that move", String::new()),
        (Stage::Judging, ..) => ("Looking at your move…", String::new()),
        (.., Some(hint)) => (to_move.as_str(), hint_text(&hint)),
        (_, Some(Try { is_right: true, .. }), _) => {
            ("Right", "Keep going: find the next move.".to_owned())
        }
        (_, Some(attempt), _) => ("Not that move", objection(exercise, attempt)),
        (_, None, _) => (to_move.as_str(), question(session, exercise)),
    };
    (headline.to_owned(), detail)
}

fn question(session: &Session, exercise: &Exercise) -> String {
    match (exercise.task.mistake(), session.training().theme()) {
        (Some(mistake), _) => format!("{} was played here. Find a better move.", played(mistake)),
        (None, Some(theme)) => theme.tip().to_owned(),
        (None, None) => format!("Find the best move for {}.", side(exercise.solver)),
    }
}

/// What the answer achieves, with a space to follow.
fn point(exercise: &Exercise) -> String {
    exercise
        .point
        .as_ref()
        .map_or(String::new(), |it| format!("{} ", it.reason))
}

fn afterword(session: &Session, exercise: &Exercise) -> String {
    match &exercise.task {
        Task::Puzzle(puzzle) => {
            let themes: String = puzzle
                .theme_labels()
                .iter()
                .take(3)
                .map(|label| format!(" · {label}"))
                .collect();
            format!(
                "{}\nRated {}{themes}",
                point(exercise).trim_end(),
                puzzle.rating
            )
        }
        Task::Line(_) | Task::Lesson(_) => String::new(),
        Task::Retry(mistake, _) => comparison(exercise, mistake),
        Task::Card(mistake) => {
            let card = session
                .training()
                .progress()
                .cards()
                .find(|card| card.mistake.is_same_as(mistake));
            let due = card.map(|card| {
                format!(
                    " This card comes back {}.",
                    when(card.schedule.due, session.context().world.day())
                )
            });
            comparison(exercise, mistake) + &due.unwrap_or_default()
        }
    }
}

fn comparison(exercise: &Exercise, mistake: &Mistake) -> String {
    let best = line(
        &mistake.position,
        mistake.best_line.get(..1).unwrap_or_default(),
    );
    match &exercise.last_try {
        Some(attempt) if mistake.best_line.first() == Some(&attempt.played) => {
            format!(
                "{}{} was played in the game.",
                point(exercise),
                played(mistake)
            )
        }
        Some(attempt) => format!(
            "{} is about as good as {best}.",
            line(&mistake.position, &[attempt.played])
        ),
        None => format!("{} was played. {}", played(mistake), mistake.why),
    }
}

pub fn played(mistake: &Mistake) -> String {
    line(&mistake.position, &[mistake.played])
}
