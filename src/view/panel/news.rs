//! What the panel has to say now, and which buttons answer it.

use lucide_icons::Icon;
use shakmaty::Position;

use super::button::{Button, Look};
use super::status::Status;
use crate::controller::command::{Command, PlayCommand, Question};
use crate::controller::contest::ContestCommand;
use crate::controller::hand::Hand;
use crate::controller::reply::Reply;
use crate::controller::reviewing::ReviewCommand;
use crate::controller::session::Session;
use crate::model::words::{capitalised, sentence, side};
use crate::storage::game_file::SaveError;
use crate::view::palette::Tone;
use crate::view::text_board::Style;
use crate::view::{console, keys};

impl Status {
    /// What a command or the autosave has to say, wherever in the panel the user is.
    pub fn message(session: &Session) -> Option<Self> {
        let dismiss = || Button::text("OK", Command::Cancel);
        if let Some(question) = &session.files().question {
            let detail = match question.problem {
                SaveError::Gone(_) => "A new file of that name would hold only this game.",
                _ => {
                    "This game is no longer there as it was. Yours would be added, and nothing replaced."
                }
            };
            let status = Self::warning(sentence(&question.problem.to_string()))
                .detail(Some(detail.to_owned()));
            let retry = Button::text("Save anyway", question.retry.clone()).look(Look::Accent);
            return Some(
                status
                    .button(Button::text("Cancel", Command::Cancel))
                    .button(retry),
            );
        }
        match session.notice() {
            Some(Err(refusal)) => Some(Self::warning(sentence(&refusal.to_string()))),
            Some(Ok(Reply::OpenedInPart(fault))) => {
                let detail = Some("The moves before it are here.".to_owned());
                Some(Self::warning(format!("{fault}.")).detail(detail))
            }
            Some(Ok(Reply::OpenedWithFault(fault))) => {
                let detail = Some("The whole game is here, with that as a comment.".to_owned());
                Some(Self::warning(format!("{fault}.")).detail(detail))
            }
            Some(answer) => console::text(session, answer, Style::Plain)
                .map(|text| Self::marked(Icon::Info, Tone::Accent, capitalised(&text))),
            None => session
                .warning()
                .map(|warning| Self::warning(sentence(&warning)).button(dismiss())),
        }
    }

    /// What needs the user's eye or an answer, if anything does.
    pub fn news(session: &Session) -> Option<Self> {
        let game = session.game();
        let player = side(session.resigner());
        let message = Self::message(session);
        if message.is_some() || session.editor().is_some() {
            return message;
        }
        match session.play().question() {
            Some(Question::Resign) => Some(Self::marked(
                Icon::Flag,
                Tone::Danger,
                format!("Click again to resign as {player}."),
            )),
            Some(Question::DrawOffer) => Some(
                Self::marked(
                    Icon::Handshake,
                    Tone::Accent,
                    "Do you both agree to a draw?",
                )
                .button(Button::text("Play on", Command::Cancel))
                .button(Button::text("Agree", PlayCommand::Draw).look(Look::Accent)),
            ),
            None => Self::of_contest(session)
                .or_else(|| Self::ending(session).filter(|_| game.cursor() == game.end())),
        }
    }

    /// One line about the position shown.
    pub fn line(session: &Session) -> Self {
        let game = session.game();
        let player = side(game.position().turn());
        let standing = match game.status() {
            status if status.ends_game() => capitalised(status.description()),
            _ if game.position().is_check() => format!("{player} is in check"),
            _ => format!("{player} to move"),
        };
        if session.editor().is_some() {
            Self::marked(Icon::Grid2x2, Tone::Accent, "Setting up a position")
        } else if matches!(session.hand(), Hand::Promoting { .. }) {
            Self::marked(
                Icon::Crown,
                Tone::Accent,
                "Choose a piece, or Esc to cancel",
            )
        } else if game.is_opened()
            && game.cursor() != game.end()
            && game.tree().is_on_main_line(game.cursor())
        {
            Self::plain(standing)
        } else if game.cursor() != game.end() {
            let is_main = game.tree().is_on_main_line(game.cursor());
            let place = if is_main {
                "Earlier position"
            } else {
                "Side line"
            };
            Self::marked(Icon::Eye, Tone::Warning, format!("{place} · {standing}"))
        } else if game.outcome().is_some() {
            Self::plain("Final position")
        } else if game.position().is_check() {
            Self::marked(Icon::ShieldAlert, Tone::Danger, standing)
        } else {
            Self::plain(standing)
        }
    }

    fn of_contest(session: &Session) -> Option<Self> {
        let contest = session.contest();
        let go_on = |label| Button::text(label, ContestCommand::Resume).look(Look::Accent);
        if let Some(problem) = &contest.failure {
            let status =
                Self::warning(sentence(problem)).detail(Some("The game is kept.".to_owned()));
            Some(
                status
                    .button(Button::text("Use built-in", ContestCommand::UseBuiltin))
                    .button(go_on("Try again")),
            )
        } else if let Some(verdict) = session.blunder_warning() {
            let status = Self::marked(Icon::GraduationCap, Tone::Danger, "That is a blunder")
                .detail(Some(verdict.explanation.without_answer().to_owned()));
            Some(
                status
                    .button(Button::text("Play on", ContestCommand::Resume))
                    .button(
                        Button::text("Take it back", PlayCommand::Undo)
                            .tooltip("Undo the move")
                            .look(Look::Accent),
                    ),
            )
        } else if contest.is_paused {
            Some(Self::marked(Icon::Pause, Tone::Accent, "Paused").button(go_on("Go on")))
        } else {
            let hint = contest
                .hint()
                .map(|hint| console::hint_text(session.game(), hint));
            let text = hint.or_else(|| {
                contest
                    .awaits_hint()
                    .then(|| "Looking for a hint…".to_owned())
            })?;
            Some(Self::marked(Icon::Lightbulb, Tone::Accent, text))
        }
    }

    fn ending(session: &Session) -> Option<Self> {
        let game = session.game();
        if session.sitting_to_resume().is_some() {
            let go_on = Button::text("Play on", ContestCommand::Resume).look(Look::Accent);
            return Some(Self::marked(Icon::Pause, Tone::Accent, "Unfinished").button(go_on));
        }
        let Some(outcome) = game.outcome() else {
            let rule = format!("by {}", game.claimable_draw()?.description());
            let status = Self::marked(Icon::Handshake, Tone::Accent, "A draw can be claimed")
                .detail(Some(rule));
            return Some(
                status.button(Button::text("Claim draw", PlayCommand::Draw).look(Look::Accent)),
            );
        };
        let icon = outcome.winner.map_or(Icon::Equal, |_| Icon::Trophy);
        let status = Self::marked(icon, Tone::Accent, outcome.verdict()).detail(outcome.cause());
        let is_opened = game.is_opened() && session.contest().computer.is_none();
        let again = if is_opened {
            Button::text("New game", keys::NEW_GAME)
        } else {
            Button::text("Rematch", ContestCommand::Rematch)
        };
        let review = Button::text("Review", ReviewCommand::Open).look(Look::Accent);
        Some(
            status
                .button(again)
                .button(review.enabled(!game.is_blank())),
        )
    }
}
