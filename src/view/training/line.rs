//! The words of a drill.

use shakmaty::Move;

use crate::coach::repertoire::{Line, Mode};
use crate::coach::review::Class;
use crate::coach::train::Grade;
use crate::controller::training::exercise::{Exercise, Stage, Try};
use crate::model::position::after;
use crate::model::words::{printable, side};
use crate::view::wording;

/// A headline, and a sentence or two.
pub fn words(exercise: &Exercise, line: &Line) -> (String, String) {
    let step = exercise.step();
    let name = |at: usize, m: Move| wording::line(&after(&line.start, &line.moves[..at]), &[m]);
    let comment = |at: usize| line.notes.get(at)?.as_ref().map(|it| printable(&it.text()));
    let last_comment = || step.checked_sub(1).and_then(comment);
    let is_showing = line.modes.contains(&Mode::Shown);
    let (headline, parts) = match (exercise.stage, &exercise.last_try, line.modes.get(step)) {
        (Stage::Revealed, ..) => (
            "The line".to_owned(),
            vec![Some(wording::line(&line.start, &line.moves))],
        ),
        (Stage::Answering(_), Some(_), Some(&mode)) if mode != Mode::Played => {
            let own = name(step, line.moves[step]);
            (
                "Also in your repertoire".to_owned(),
                vec![Some(format!("This line goes on with {own}."))],
            )
        }
        (Stage::Solved, ..) => {
            let again = (exercise.grade == Grade::Failed)
                .then(|| "What you missed comes back shortly.".to_owned());
            ("Line done".to_owned(), vec![last_comment(), again])
        }
        (_, Some(it), Some(_)) if !it.is_right => {
            let right = format!("Your move here is {}.", name(step, line.moves[step]));
            (
                "Not that move".to_owned(),
                vec![Some(right), objection(line, step, it), comment(step)],
            )
        }
        (.., None) => ("Now from memory".to_owned(), vec![last_comment()]),
        (Stage::Asking, _, Some(Mode::Shown)) => (
            format!("New: play {}", name(step, line.moves[step])),
            vec![last_comment(), comment(step)],
        ),
        (Stage::Asking, ..) => (
            format!("{} to move", side(line.color())),
            vec![Some("What do you play here?".to_owned())],
        ),
        (_, Some(_), _) if !is_showing => ("Right".to_owned(), vec![last_comment()]),
        _ if is_showing => ("A new line".to_owned(), vec![last_comment()]),
        _ => ("Your repertoire".to_owned(), Vec::new()),
    };
    let parts = parts.into_iter().flatten().filter(|it| !it.is_empty());
    (headline, Vec::from_iter(parts).join("\n"))
}

/// The author's words on the wrong move, or else the coach's if it is a real error.
fn objection(line: &Line, step: usize, attempt: &Try) -> Option<String> {
    let position = after(&line.start, &line.moves[..step]);
    let authors = line
        .repertoire
        .objection_to(&position, attempt.played)
        .map(|it| it.text());
    let error = attempt
        .verdict
        .as_ref()
        .filter(|it| it.class >= Class::Mistake);
    let text = authors
        .filter(|it| !it.is_empty())
        .or(error.map(|it| it.explanation.without_answer().to_owned()))?;
    Some(format!(
        "After {}: {}",
        wording::line(&position, &[attempt.played]),
        printable(&text)
    ))
}
