//! What the program adds to the board: a hint, a premove, the engine's arrow, a verdict.

use shakmaty::{Move, Square};

use crate::coach::review::Verdict;
use crate::coach::why::describe_threat;
use crate::controller::analysis::Pane;
use crate::controller::contest::Hint;
use crate::controller::exercise::{Exercise, Stage};
use crate::controller::screen::Tab;
use crate::controller::session::Session;
use crate::model::legality;
use crate::model::notes::{Drawing, Ink};
use crate::view::badge::Badge;

pub fn drawings(session: &Session) -> Vec<Drawing> {
    let contest = session.contest();
    if let Some(attempt) = contest.premove {
        return vec![Drawing {
            from: attempt.from,
            to: attempt.to,
            ink: Ink::Blue,
        }];
    }
    let hint = session.exercise().map_or(contest.hint(), Exercise::hint);
    match (hint, verdict(session)) {
        (Some(Hint::Piece(m)), _) => {
            Vec::from_iter(arrow(m, Ink::Green).map(|it| Drawing { to: it.from, ..it }))
        }
        (Some(Hint::Move(m)), _) => Vec::from_iter(arrow(m, Ink::Green)),
        (None, Some(verdict)) if session.shows_review() => verdict.explanation.arrows.clone(),
        (None, Some(verdict)) => verdict.explanation.warning_arrows(),
        (None, None) => Vec::from_iter(engine_arrow(session)),
    }
}

/// The mark on the last move, and the square where that move ended.
pub fn badge(session: &Session) -> Option<(Square, Badge)> {
    let game = session.on_board();
    let played = game.tree()[game.cursor()].played()?;
    let badge = match session.exercise() {
        Some(exercise) => {
            let attempt = exercise.last_try.as_ref().filter(|it| it.played == played);
            let is_shown = game.cursor() == game.end() && exercise.stage != Stage::Asking;
            if attempt.filter(|_| is_shown)?.is_right {
                Badge::Right
            } else {
                Badge::Wrong
            }
        }
        None => Badge::of(verdict(session)?.class)?,
    };
    Some((legality::landing(played), badge))
}

fn verdict(session: &Session) -> Option<&Verdict> {
    let game = session.game();
    match session.screen().tab {
        Tab::Play => session
            .blunder_warning()
            .filter(|_| game.cursor() == game.end()),
        Tab::Library => None,
        Tab::Train => {
            let refused = session
                .exercise()
                .filter(|it| matches!(it.stage, Stage::Refusing(_)));
            refused?.last_try.as_ref()?.verdict.as_ref()
        }
        Tab::Analyse => session
            .reviewing()
            .verdict(game.cursor())
            .filter(|_| session.shows_review()),
    }
}

fn engine_arrow(session: &Session) -> Option<Drawing> {
    let is_shown = session.screen().tab == Tab::Analyse
        && !session.shows_review()
        && session.analysis().pane != Pane::Explorer;
    let search = session.analysis().search.as_ref().filter(|_| is_shown)?;
    // A line that is being played out shows its own moves.
    let &best = search
        .best()?
        .moves
        .first()
        .filter(|_| session.replay().due().is_none())?;
    let ink = match search.best().filter(|_| search.is_threat) {
        None => Ink::Green,
        Some(line) if describe_threat(&search.position, line).is_some() => Ink::Red,
        Some(_) => Ink::Blue,
    };
    arrow(best, ink)
}

fn arrow(m: Move, ink: Ink) -> Option<Drawing> {
    Some(Drawing {
        from: m.from()?,
        to: legality::landing(m),
        ink,
    })
}
