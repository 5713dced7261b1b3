//! A save of the game, from its start to its answer.

use std::path::PathBuf;

use super::messages::{FileCommand, FileJob, FileRefusal, FileReply};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::work::Failure;
use crate::model::game::GameId;
use crate::model::setup::Draft;
use crate::storage::game_file::{Consent, Home, OpenGame, SaveError};

#[derive(Debug)]
pub struct Save {
    path: PathBuf,
    consent: Consent,
    game_id: GameId,
    revision: u64,
    draft: Option<Draft>,
    /// Whether nobody asked for it, so that only a failure is worth a word.
    is_silent: bool,
}

impl Save {
    /// A position being set up is saved as a game of its own. An aside is never saved.
    pub fn of_board(path: PathBuf, consent: Consent, cx: &mut Context) -> Result<Self, Refusal> {
        let Some(setup) = &cx.boards.setup else {
            return Ok(Self::start(path, cx.boards.open.snapshot(), consent, cx));
        };
        let mut open = OpenGame::homeless(cx.game_shown()?.snapshot());
        let stored = setup.stored.clone().filter(|_| setup.is_stored());
        open.home = stored.and_then(|(_, home)| home);
        Ok(Self {
            draft: Some(setup.draft().clone()),
            ..Self::start(path, open, consent, cx)
        })
    }

    /// For a change of Tabiya's own to a file of its own.
    pub fn silent(cx: &mut Context) -> Option<Self> {
        let open = cx.boards.open.snapshot();
        let save = Self::start(
            open.home.as_ref()?.path.clone(),
            open,
            Consent::default(),
            cx,
        );
        Some(Self {
            is_silent: true,
            ..save
        })
    }

    pub fn end(self, result: Result<Home, SaveError>, cx: &mut Context) -> Answer {
        let home = match result {
            Ok(home) => home,
            // Another window was there first, and its work stays.
            Err(SaveError::ChangedOnDisk(_) | SaveError::Gone(_)) if self.is_silent => {
                return Ok(Reply::Quiet);
            }
            Err(error @ (SaveError::ChangedOnDisk(_) | SaveError::Gone(_)))
                if self.draft.is_some() || self.game_id == cx.boards.open.id() =>
            {
                let retry = FileCommand::SaveTo(
                    self.path,
                    Consent {
                        changed: true,
                        ..self.consent
                    },
                );
                return Err(FileRefusal::NeedsConsent(error, retry.into()).into());
            }
            Err(error) => return Err(Failure::from(error).into()),
        };
        let reply = FileReply::Saved(home.path.clone(), home.number);
        cx.emit(Event::FileWritten(home.path.clone()));
        if let Some((setup, draft)) = cx.boards.setup.as_mut().zip(self.draft) {
            setup.stored = Some((draft, Some(home.clone())));
        }
        cx.boards.open.move_home(self.game_id, self.revision, home);
        Ok(if self.is_silent {
            Reply::Quiet
        } else {
            reply.into()
        })
    }

    fn start(path: PathBuf, open: OpenGame, consent: Consent, cx: &mut Context) -> Self {
        let (game_id, revision) = (open.id, cx.boards.open.revision());
        cx.send(FileJob::Save(path.clone(), open.into(), consent));
        Self {
            path,
            consent,
            game_id,
            revision,
            draft: None,
            is_silent: false,
        }
    }
}
