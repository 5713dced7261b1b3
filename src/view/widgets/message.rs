//! What a command or the autosave has to say, wherever in the panel the user is.

use lucide_icons::Icon;

use super::button::{Button, Look};
use super::status::Status;
use crate::controller::command::Command;
use crate::controller::files::messages::{FileRefusal, FileReply};
use crate::controller::reply::{Refusal, Reply};
use crate::controller::session::Session;
use crate::model::words::{capitalised, sentence};
use crate::storage::game_file::SaveError;
use crate::view::files::words::fault;
use crate::view::palette::Tone;
use crate::view::text_board::Style;
use crate::view::{answer, failure};

pub fn of(session: &Session) -> Option<Status> {
    Some(match &session.screen().notice {
        Some(Err(Refusal::Files(FileRefusal::NeedsConsent(problem, retry)))) => {
            let detail = match problem {
                SaveError::Gone(_) => "A new file of that name would hold only this game.",
                _ => {
                    "This game is no longer there as it was. Yours would be added, and nothing replaced."
                }
            };
            Status::warning(sentence(&problem.to_string()))
                .detail(Some(detail.to_owned()))
                .button(Button::text("Cancel", Command::Cancel))
                .button(Button::text("Save anyway", (**retry).clone()).look(Look::Accent))
        }
        Some(Err(refusal)) => Status::warning(sentence(&answer::refusal(refusal))),
        Some(Ok(Reply::Files(FileReply::OpenedWithFault(game)))) => {
            let detail = match game.error.cuts_game_short() {
                true => "The moves before it are here.",
                false => "The whole game is here, with that as a comment.",
            };
            Status::warning(fault(game) + ".").detail(Some(detail.to_owned()))
        }
        Some(Ok(reply)) => {
            let said = answer::said(session, reply, Style::Plain)?;
            Status::marked(Icon::Info, Tone::Accent, capitalised(&said.text))
        }
        None => Status::warning(sentence(&failure::warnings(session)?))
            .button(Button::text("OK", Command::Cancel)),
    })
}
