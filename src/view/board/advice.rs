//! What the program adds to the board: a hint, a premove, the engine's arrow, a verdict.

use shakmaty::{Move, Square};

use crate::coach::review::Verdict;
use crate::coach::why::describe_threat;
use crate::controller::reply::{Hint, Refusal};
use crate::controller::session::Session;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::training::exercise::Stage;
use crate::model::legality::{self, Illegal, Threat};
use crate::model::notation::MoveError;
use crate::model::notes::{Drawing, Ink};
use crate::model::rules;
use crate::view::badge::Badge;

pub fn drawings(session: &Session) -> Vec<Drawing> {
    if let Some(attempt) = session.board().premove() {
        return vec![Drawing {
            from: attempt.from,
            to: attempt.to,
            ink: Ink::Blue,
        }];
    }
    if let Some(Threat { from, at, .. }) = refused(session).and_then(Illegal::threat) {
        return vec![Drawing {
            from,
            to: at,
            ink: Ink::Red,
        }];
    }
    let exercise = session.training().shown(session.context());
    if let Some(m) = exercise
        .and_then(|it| it.pointed_move())
        .filter(|_| session.on_board().cursor() == session.on_board().end())
    {
        return Vec::from_iter(arrow(m, Ink::Green));
    }
    let hint = session
        .training()
        .shown(session.context())
        .map_or(session.play().hint(), |it| it.hint(session.on_board()));
    match (hint, verdict(session)) {
        (Some(Hint { number: ..=1, .. }), _) => Vec::new(),
        (Some(Hint { advice, number }), _) => {
            let piece = |it: Drawing| Drawing { to: it.from, ..it };
            let arrow = arrow(advice.best, Ink::Green);
            Vec::from_iter(if number == 2 { arrow.map(piece) } else { arrow })
        }
        (None, Some(verdict)) if session.review().is_shown(session.context()) => {
            verdict.explanation.arrows.clone()
        }
        (None, Some(verdict)) => verdict.explanation.warning_arrows(),
        (None, None) if matches!(session.boards().tab(), Tab::Play | Tab::Train) => {
            rules::net(session.on_board().position())
        }
        (None, None) => Vec::from_iter(engine_arrow(session)),
    }
}

/// The mark on the last move, and the square where that move ended.
pub fn badge(session: &Session) -> Option<(Square, Badge)> {
    let game = session.on_board();
    let played = game.tree()[game.cursor()].played()?;
    let badge = match session.training().shown(session.context()) {
        Some(exercise) => {
            let attempt = exercise.last_try.as_ref().filter(|it| it.played == played);
            let is_shown = game.cursor() == game.end() && exercise.stage != Stage::Asking;
            if attempt.filter(|_| is_shown)?.is_right {
                Badge::Right
            } else {
                Badge::Wrong
            }
        }
        // The last move has the story beside it, and not its praise.
        None if game.cursor() == game.end() => Badge::of(verdict(session)?.class)?,
        None => Badge::on(verdict(session)?)?,
    };
    Some((legality::landing(played), badge))
}

/// Why the last move that was tried is not legal, while that is being said.
fn refused(session: &Session) -> Option<Illegal> {
    match session.screen().notice {
        Some(Err(
            Refusal::Illegal(reason)
            | Refusal::TypedMove {
                error: MoveError::Illegal(reason),
                ..
            },
        )) => Some(reason),
        _ => None,
    }
}

fn verdict(session: &Session) -> Option<&Verdict> {
    let game = session.game();
    match session.boards().tab() {
        Tab::Play => session
            .play()
            .coach_warning()
            .filter(|_| game.cursor() == game.end()),
        Tab::Library | Tab::You => None,
        Tab::Train => {
            let refused = session
                .training()
                .shown(session.context())
                .filter(|it| matches!(it.stage, Stage::Refusing(_)));
            refused?.last_try.as_ref()?.verdict.as_ref()
        }
        Tab::Analyse => session
            .review()
            .verdict(game.cursor())
            .filter(|_| session.review().is_shown(session.context())),
    }
}

fn engine_arrow(session: &Session) -> Option<Drawing> {
    let is_shown = session.boards().tab() == Tab::Analyse
        && !session.review().is_shown(session.context())
        && session.screen().pane != Pane::Explorer;
    let search = session.analysis().search().filter(|_| is_shown)?;
    // A line that is being played out shows its own moves.
    let &best = search
        .best()?
        .moves
        .first()
        .filter(|_| session.board().replay().due().is_none())?;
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
