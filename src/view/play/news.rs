//! What the panel has to say now, and which buttons answer it.

use lucide_icons::Icon;
use shakmaty::Position;

use super::words;
use crate::controller::board::hand::Hand;
use crate::controller::command::Command;
use crate::controller::play::messages::PlayCommand;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::shared::input::Question;
use crate::controller::shared::shown::MoveCommand;
use crate::model::rules::Rule;
use crate::model::words::{capitalised, sentence, side};
use crate::view::palette::Tone;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::message;
use crate::view::widgets::status::Status;
use crate::view::wording::hint_text;
use crate::view::{failure, keys};

/// What needs the user's eye or an answer, if anything does.
pub fn of(session: &Session) -> Option<Status> {
    let game = session.game();
    let message = message::of(session);
    if message.is_some() || session.boards().setup.is_some() {
        return message;
    }
    question(session)
        .or_else(|| of_play(session))
        .or_else(|| ending(session).filter(|_| game.cursor() == game.end()))
        .or_else(|| session.play().novelty(game).map(explanation))
}

pub fn question(session: &Session) -> Option<Status> {
    let player = side(session.boards().open.terms.own_side(session.game()));
    Some(match session.screen().question? {
        Question::Resign => Status::marked(
            Icon::Flag,
            Tone::Danger,
            format!("Once more to resign as {player}."),
        ),
        Question::DrawOffer => Status::marked(
            Icon::Handshake,
            Tone::Accent,
            "Do you both agree to a draw?",
        )
        .button(Button::text("Play on", Command::Cancel))
        .button(Button::text("Agree", PlayCommand::Draw).look(Look::Accent)),
    })
}

pub fn draw_claim(session: &Session) -> Option<Status> {
    let game = Some(session.game()).filter(|it| it.outcome().is_none())?;
    let rule = format!("by {}", game.claimable_draw()?.description());
    let status =
        Status::marked(Icon::Handshake, Tone::Accent, "A draw can be claimed").detail(Some(rule));
    Some(status.button(Button::text("Claim draw", PlayCommand::Draw).look(Look::Accent)))
}

/// One line about the position shown.
pub fn line(session: &Session) -> Status {
    let game = session.game();
    let player = side(game.position().turn());
    let standing = match game.status() {
        status if status.ends_game() => capitalised(status.description()),
        _ if game.position().is_check() => format!("{player} is in check"),
        _ => format!("{player} to move"),
    };
    if session.boards().setup.is_some() {
        Status::marked(Icon::Grid2x2, Tone::Accent, "Setting up a position")
    } else if matches!(session.board().hand(), Hand::Promoting { .. }) {
        Status::marked(
            Icon::Crown,
            Tone::Accent,
            "Choose a piece, or Esc to cancel",
        )
    } else if game.is_opened()
        && game.cursor() != game.end()
        && game.tree().is_on_main_line(game.cursor())
    {
        Status::plain(standing)
    } else if game.cursor() != game.end() {
        let is_main = game.tree().is_on_main_line(game.cursor());
        let place = if is_main {
            "Earlier position"
        } else {
            "Side line"
        };
        Status::marked(Icon::Eye, Tone::Warning, format!("{place} · {standing}"))
    } else if game.outcome().is_some() {
        Status::plain("Final position")
    } else if game.position().is_check() {
        Status::marked(Icon::ShieldAlert, Tone::Danger, standing)
    } else {
        Status::plain(standing)
    }
}

fn explanation(rule: Rule) -> Status {
    let (name, text) = match rule {
        Rule::Castling => (
            "Castling",
            "Once in a game, the king goes towards a rook and that rook jumps over it. Neither may have moved before.",
        ),
        Rule::EnPassant => (
            "En passant",
            "A pawn that has just moved two squares can be captured by a pawn as if it had moved one, but only at once.",
        ),
        Rule::Promotion => (
            "Promotion",
            "A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.",
        ),
    };
    Status::marked(Icon::GraduationCap, Tone::Accent, name).detail(Some(text.to_owned()))
}

fn of_play(session: &Session) -> Option<Status> {
    let play = session.play();
    let go_on = |label| Button::text(label, PlayCommand::Resume).look(Look::Accent);
    if let Some(problem) = play.failure() {
        let status = Status::warning(sentence(&failure::text(problem)))
            .detail(Some("The game is kept.".to_owned()));
        Some(
            status
                .button(Button::text("Use built-in", PlayCommand::UseBuiltin))
                .button(go_on("Try again")),
        )
    } else if let Some(verdict) = session.play().coach_warning() {
        let leave = if session.game().is_live() {
            "Play on"
        } else {
            "Leave it"
        };
        let status = Status::marked(Icon::GraduationCap, Tone::Danger, words::warning(verdict))
            .detail(Some(verdict.explanation.without_answer().to_owned()));
        Some(
            status
                .button(Button::text(leave, PlayCommand::Resume))
                .button(
                    Button::text("Take it back", MoveCommand::Undo)
                        .tooltip("Undo the move (Enter)")
                        .look(Look::Accent),
                ),
        )
    } else if play.is_paused() {
        Some(Status::marked(Icon::Pause, Tone::Accent, "Paused").button(go_on("Go on")))
    } else {
        let hint = play.hint().as_ref().map(hint_text);
        let text = hint.or_else(|| play.awaits_hint().then(|| "Looking for a hint…".to_owned()))?;
        Some(Status::marked(Icon::Lightbulb, Tone::Accent, text))
    }
}

fn ending(session: &Session) -> Option<Status> {
    let game = session.game();
    if session.context().terms_to_resume().is_some() {
        let go_on = Button::text("Play on", PlayCommand::Resume).look(Look::Accent);
        return Some(Status::marked(Icon::Pause, Tone::Accent, "Unfinished").button(go_on));
    }
    let Some(outcome) = game.outcome() else {
        return draw_claim(session);
    };
    let icon = outcome.winner.map_or(Icon::Equal, |_| Icon::Trophy);
    let status = match words::own_outcome(session, outcome) {
        Some((verdict, why)) if outcome.winner == session.boards().open.terms.computer() => {
            Status::marked(Icon::Flag, Tone::Warning, verdict).detail(Some(why))
        }
        Some((verdict, why)) => Status::marked(icon, Tone::Accent, verdict).detail(Some(why)),
        None => Status::marked(icon, Tone::Accent, outcome.verdict()).detail(outcome.cause()),
    };
    let status = match game.position().is_stalemate() {
        true => status.detail(Some(format!(
            "Stalemate: {} is not in check, but has no legal move.",
            side(game.position().turn())
        ))),
        false => status,
    };
    let is_opened = game.is_opened() && session.boards().open.terms.computer().is_none();
    let again = if is_opened {
        Button::text("New game", keys::NEW_GAME)
    } else {
        Button::text("Rematch", PlayCommand::Rematch)
    };
    let review = Button::text("Review", ReviewCommand::Open).look(Look::Accent);
    Some(
        status
            .button(again)
            .button(review.enabled(!game.is_blank())),
    )
}
