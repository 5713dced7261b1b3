//! What the coach has to say, in words that the panel and the console share.

pub mod exercise;
pub mod review;

use shakmaty::Position;

use super::console::ending;
use crate::coach::train::{Day, Theme};
use crate::coach::why::describe_threat;
use crate::controller::analysis::Search;
use crate::controller::reply::Lesson;
use crate::controller::session::Session;
use crate::model::notation;
use crate::model::words::{capitalised, counted, printable, side};

/// For the console.
pub fn text(session: &Session, lesson: Lesson) -> Option<String> {
    let lines = match lesson {
        Lesson::Analysis => analysis(session)?,
        Lesson::Review => review::summary(session)?,
        Lesson::Verdict | Lesson::Mistake => review::verdict(session)?,
        Lesson::Warning => vec![
            format!(
                "That is a blunder. {}",
                session.blunder_warning()?.explanation.without_answer()
            ),
            "Type undo to take it back, or resume to play on.".to_owned(),
        ],
        Lesson::Exercise | Lesson::Attempt => {
            let (headline, detail) = exercise::words(session, session.exercise()?);
            vec![format!("{headline}. {detail}")]
        }
        Lesson::Progress => progress(session),
    };
    Some(
        lines
            .iter()
            .map(|line| printable(line))
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

pub fn threat(search: &Search) -> Option<String> {
    let best = search.best()?;
    describe_threat(&search.position, best).or_else(|| {
        let wish = notation::san_of(&search.position, *best.moves.first()?);
        let player = side(search.position.turn());
        Some(format!("No threat of mate or of winning material. With a free move, {player} would play {wish}."))
    })
}

/// Why there is nothing to analyse, if that is so.
pub fn dead_end(session: &Session) -> Option<String> {
    let game = session.on_board();
    let status = || capitalised(game.status().description());
    game.position()
        .is_game_over()
        .then(|| ending(game).unwrap_or_else(status))
}

/// `today`, `tomorrow` or `in 3 days`.
pub fn when(day: Day, today: Day) -> String {
    match day.0.saturating_sub(today.0) {
        ..=0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

/// How the cards stand, in one line.
pub fn cards(session: &Session) -> String {
    let (progress, today) = (&session.training().progress, session.day());
    let all = counted(progress.cards().count(), "card");
    match (progress.due(today).len(), progress.next_due()) {
        (0, Some(next)) => format!("{all}; the next is due {}", when(next, today)),
        (0, None) => "No cards yet".to_owned(),
        (due, _) => format!("{all}, {due} due today"),
    }
}

fn analysis(session: &Session) -> Option<Vec<String>> {
    let search = session.analysis().search.as_ref()?;
    if search.is_threat {
        return Some(vec![threat(search)?]);
    }
    let engine = format!(
        "{}, depth {}",
        session.preferences().analyst().name(),
        search.report.depth
    );
    let lines = (1..).zip(&search.report.lines).map(|(number, line)| {
        let moves = notation::numbered_line(&search.position, &line.moves).join(" ");
        format!("{number}) {}: {moves}", search.evaluation(line))
    });
    Some(std::iter::once(engine).chain(lines).collect())
}

fn progress(session: &Session) -> Vec<String> {
    let progress = &session.training().progress;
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
