//! What training says.

use std::sync::Arc;

use super::exercise::{self};
use crate::coach::lessons::Lesson;
use crate::coach::train::Theme;
use crate::controller::session::Session;
use crate::controller::training::messages::{TrainRefusal, TrainReply};
use crate::model::speech;
use crate::model::words::{counted, grouped, printable};
use crate::storage::training::{Imported, Stop};
use crate::view::phrases::cards;
use crate::view::wording::{Help, Said, is_not, spoken_move};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("puzzle", "sets a puzzle"),
    ("card", "sets one of your own mistakes that is due; or gives it up"),
    ("lesson", "lists the lessons, or starts one; starts its step again; or adds a study of your own"),
    ("continue", "plays on against the computer from the end of the exercise"),
    ("solution", "shows the answer"),
    ("progress", "shows your rating, your cards and what costs you most"),
    ("import", "adds the puzzles of a Lichess CSV file"),
];

pub fn reply(session: &Session, reply: &TrainReply) -> Option<Said> {
    let attempt = || {
        let (headline, detail) =
            exercise::words(session, session.training().shown(session.context())?);
        Some(Said::lines(&[format!(
            "{headline}. {}",
            detail.replace('\n', " ")
        )
        .trim_end()
        .to_owned()]))
    };
    Some(match reply {
        TrainReply::Exercise => {
            let last = spoken_move(session, session.on_board().cursor()).map(|last| last + ".\n");
            let board = speech::of_board(session.boards().shown().pieces);
            let spoken = format!(
                "{}{board}\n{}",
                last.unwrap_or_default(),
                attempt()?.in_words().text
            );
            attempt()?.spoken(spoken).with_board()
        }
        TrainReply::Attempt => attempt()?,
        TrainReply::Today => {
            Said::plain(today(session).unwrap_or("Nothing is due today.".to_owned()))
        }
        TrainReply::Progress => Said {
            sheet: Some("Progress"),
            ..Said::lines(&progress(session))
        },
        TrainReply::Lessons => Said {
            sheet: Some("Lessons"),
            ..Said::lines(&lesson_lines(session))
        },
        TrainReply::Course(count) => Said::notice(format!(
            "Added {}, at the end of the list",
            counted(*count, "lesson")
        )),
        TrainReply::Imported(it) => Said::notice(printable(&imported(it))),
    })
}

pub fn refusal(refusal: &TrainRefusal) -> String {
    match refusal {
        TrainRefusal::NotATheme(word) => {
            is_not(word, "a theme such as fork; type progress for the list")
        }
        TrainRefusal::NotALesson(word) => is_not(word, "a lesson; type lesson for the list"),
        TrainRefusal::NoLessonShown => "there is no lesson on the board".into(),
        TrainRefusal::NoPuzzle => "there is no puzzle of that theme".into(),
        TrainRefusal::NoCardDue => "there is no card due today".into(),
        TrainRefusal::NoCardShown => "there is no card on the board".into(),
        TrainRefusal::NotAtTheEnd => {
            "there is no move to find here: go to the last position".into()
        }
    }
}

fn imported(it: &Imported) -> String {
    let mut text = format!("Imported {}", counted(it.added, "puzzle"));
    if it.passed_over > 0 {
        let all = grouped(it.added + it.passed_over);
        text += &format!(" of {all}, spread over ratings and themes, as there is no room for more");
    }
    text += &match it.known {
        0 => ".".to_owned(),
        1 => "; 1 was here already.".to_owned(),
        known => format!("; {} were here already.", grouped(known)),
    };
    text += &match (it.refused, &it.first_fault) {
        (_, None) => String::new(),
        (1, Some((line, fault))) => format!(" Skipped line {line}: {fault}."),
        (refused, Some((line, fault))) => format!(
            " Skipped {}, the first being line {line}: {fault}.",
            counted(refused, "line")
        ),
    };
    text + &match it.stopped {
        None => String::new(),
        Some(Stop::Full { limit }) => format!(
            " The rest was not read: Tabiya keeps at most {} imported puzzles.",
            grouped(limit)
        ),
        Some(Stop::TooManyFaults) => " The rest was not read.".to_owned(),
    }
}

/// What is due, if anything is.
pub fn today(session: &Session) -> Option<String> {
    let (lines, cards) = session.training().due_today(session.context());
    let parts = [
        (lines.due, "opening move", " to recall"),
        (lines.new, "new move", " to learn"),
        (cards, "mistake", " of yours to solve"),
    ];
    let parts = parts
        .into_iter()
        .filter(|it| it.0 > 0)
        .map(|(count, noun, task)| counted(count, noun) + task);
    Some(parts.reduce(|text, part| text + ", " + &part)? + ".")
}

/// The lessons of each section.
fn lesson_lines(session: &Session) -> Vec<String> {
    let name = |lesson: &&Arc<Lesson>| match session.training().progress().steps_done(lesson) {
        0 => printable(&lesson.title),
        done => format!(
            "{} ({done} of {})",
            printable(&lesson.title),
            lesson.steps.len()
        ),
    };
    let line = |section: Vec<&Arc<Lesson>>| {
        format!(
            "{}: {}",
            printable(&section[0].section),
            Vec::from_iter(section.iter().map(name)).join("; ")
        )
    };
    session
        .training()
        .lessons()
        .sections()
        .into_iter()
        .map(line)
        .collect()
}

fn progress(session: &Session) -> Vec<String> {
    let progress = session.training().progress();
    let rating = format!(
        "Puzzle rating {}; {} of {} solved",
        progress.rating(),
        progress.solved(),
        progress.attempted()
    );
    let costs = progress.costs().into_iter().map(|cost| {
        format!(
            "{}: {}, {:.0} points",
            cost.motif.label(),
            counted(cost.count, "mistake"),
            cost.points
        )
    });
    let themes = Theme::ALL
        .map(|theme| theme.label().to_lowercase())
        .join(", ");
    [rating, cards(session)]
        .into_iter()
        .chain(costs)
        .chain([format!("Puzzle themes: {themes}")])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_says_what_it_took_and_what_it_left() {
        let spread = Imported {
            added: 1,
            passed_over: 1,
            known: 2,
            ..Imported::default()
        };
        assert_eq!(
            imported(&spread),
            "Imported 1 puzzle of 2, spread over ratings and themes, as there is no room for more; 2 were here already."
        );
        let full = Imported {
            stopped: Some(Stop::Full { limit: 3 }),
            ..Imported::default()
        };
        assert_eq!(
            imported(&full),
            "Imported 0 puzzles. The rest was not read: Tabiya keeps at most 3 imported puzzles."
        );
    }
}
