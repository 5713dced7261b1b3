//! What a game being played says.

use crate::coach::review::Verdict;
use crate::controller::play::messages::{PlayRefusal, PlayReply};
use crate::controller::session::Session;
use crate::model::outcome::{Outcome, Reason};
use crate::model::words::sentence;
use crate::view::failure;
use crate::view::wording::{Help, Said, class_name, is_not, standing};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("new", "starts a game; with a colour, a strength or an engine, against the computer"),
    ("enter", "starts a game to copy from a score sheet"),
    ("rematch", "plays again, with the colours swapped"),
    ("pause", "stops the clocks, or starts them again"),
    ("resume", "goes on after a pause or an engine's fault, or in an opened game against the computer"),
    ("resign", "gives up"),
    ("draw", "claims, offers or agrees a draw"),
];

pub fn reply(session: &Session, reply: &PlayReply) -> Option<Said> {
    Some(match reply {
        PlayReply::Premoved => {
            Said::plain("That move will follow the computer's, if it is legal then")
        }
        PlayReply::DrawOffered => Said::notice("The computer will take the draw, or move"),
        PlayReply::DrawDeclined => Said::notice("The computer declines the draw"),
        PlayReply::DrawClaimAnnounced => Said::notice(
            "The computer declines, but the draw is claimed if your next move allows it",
        ),
        PlayReply::Paused(true) => Said::plain("Paused"),
        PlayReply::Paused(false) => {
            Said::plain(format!("Going on. {}", standing(session.on_board())))
        }
        PlayReply::Warning => {
            let verdict = session.play().coach_warning()?;
            let why = verdict.explanation.without_answer();
            let choice = match session.game().is_live() {
                true => "Type undo to take it back, or resume to play on.",
                false => "Type undo to take it back.",
            };
            Said::lines(&[format!("{}. {why}", warning(verdict)), choice.into()])
        }
    })
}

pub fn warning(verdict: &Verdict) -> String {
    format!("That is a {}", class_name(verdict.class))
}

pub fn refusal(refusal: &PlayRefusal) -> String {
    match refusal {
        PlayRefusal::NotALevel(word) => is_not(word, "a level from 1 to 10"),
        PlayRefusal::NotARating(word) => {
            is_not(word, "a rating from 300 to 2900; level 10 is full strength")
        }
        PlayRefusal::NotAMaia(word) => {
            is_not(word, "one of Maia's ratings: 1100 to 1900, by hundreds")
        }
        PlayRefusal::NoPieceForOdds => {
            "the computer has no such piece to give as odds there".into()
        }
        PlayRefusal::NotAClock(word) => is_not(
            word,
            "a clock such as 5+3: some minutes, then seconds a move, each at most 600",
        ),
        PlayRefusal::NoRunningClock => "there is no running clock to pause".into(),
        PlayRefusal::NoPause => "there is no pause to end".into(),
        PlayRefusal::CoachWaits => {
            "the coach is waiting: type undo to take the move back, or resume to play on".into()
        }
        PlayRefusal::EngineFailed(it) => format!(
            "{}; the game is kept: type resume, or resume builtin",
            failure::text(it)
        ),
    }
}

/// Such as `You lost`, and why, for a game against the computer.
pub fn own_outcome(session: &Session, outcome: Outcome) -> Option<(&'static str, String)> {
    let terms = &session.boards().open.terms;
    let computer = terms.computer()?;
    let has_won = outcome.winner.map(|it| it != computer);
    let why = match (has_won, outcome.reason) {
        (Some(true), Reason::Position(_)) => "You gave checkmate.".to_owned(),
        (Some(false), Reason::Position(_)) => "Your king is checkmated.".to_owned(),
        (Some(true), Reason::Resignation) => "Your opponent resigned.".to_owned(),
        (Some(false), Reason::Resignation) => "You resigned.".to_owned(),
        (Some(true), Reason::Time) => "Your opponent's time ran out.".to_owned(),
        (Some(false), Reason::Time) => "Your time ran out.".to_owned(),
        _ => outcome.cause().map_or(String::new(), |it| sentence(&it)),
    };
    let rating = terms.is_counted.then(|| {
        format!(
            " Your rating is now {}.",
            session.settings().even_level().rating()
        )
    });
    let verdict = has_won.map_or("Draw", |it| if it { "You won" } else { "You lost" });
    Some((verdict, why + &rating.unwrap_or_default()))
}
