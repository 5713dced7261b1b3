//! Saving the game.

use std::path::PathBuf;

use super::Session;

use crate::controller::files::{FileCommand, PendingSave, Place, Purpose, SaveQuestion};
use crate::controller::job::{DiskJob, Job, Saving};

use crate::controller::reply::{Answer, Refusal, Reply};

use crate::model::game::GameId;
use crate::storage::game_file::{Consent, Home, OpenGame, SaveError};

impl Session {
    /// Whether the open game is no longer as its file has it.
    pub fn is_edited(&self) -> bool {
        self.files.home.is_some() && self.play.is_unsaved()
    }

    /// A file name made of the players' names, in the folder used last.
    pub fn suggested_path(&self, purpose: Purpose) -> PathBuf {
        let name = |tag| {
            let name = self.game().tags().known(tag)?.split(',').next()?;
            Some(
                name.chars()
                    .filter(|&c| c.is_alphanumeric() || c == ' ')
                    .take(40)
                    .collect::<String>(),
            )
        };
        let stem = name("White")
            .zip(name("Black"))
            .filter(|_| purpose != Purpose::Export)
            .map_or(
                if purpose == Purpose::Export {
                    "games"
                } else {
                    "game"
                }
                .to_owned(),
                |(white, black)| format!("{white} - {black}"),
            );
        let folder = self.files.recent.first().and_then(|path| path.parent());
        let path = folder.map_or("~".into(), PathBuf::from).join(stem);
        path.with_added_extension(purpose.extensions().first().unwrap_or(&""))
    }

    pub(super) fn save(&mut self) -> Answer {
        match self.files.home.as_ref().filter(|_| self.editor.is_none()) {
            Some(home) => self.save_to(home.path.clone(), Consent::default()),
            None => self.run(FileCommand::Pick(Purpose::Save)),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, consent: Consent) -> Answer {
        // A second save would not know where the first one had put the game.
        if self.files.saving.is_some() {
            return Err(Refusal::StillSaving);
        }
        // A position being set up is saved as a game of its own. An aside is never saved.
        let open = match &self.editor {
            None => self.open_game(),
            Some(editor) => OpenGame {
                home: editor
                    .stored
                    .clone()
                    .filter(|_| editor.is_stored())
                    .and_then(|it| it.1),
                ..OpenGame::homeless(self.game_shown()?.snapshot())
            },
        };
        (self.files.question, self.notice) = (None, None);
        self.start_saving(
            Saving {
                path,
                open,
                consent,
            },
            false,
        );
        Ok(Reply::Quiet)
    }

    /// For a change of Tabiya's own to a file of its own. It yields to a save that is under way.
    pub(super) fn save_silently(&mut self, path: PathBuf) {
        if self.files.saving.is_none() {
            self.start_saving(
                Saving {
                    path,
                    open: self.open_game(),
                    consent: Consent::default(),
                },
                true,
            );
        }
    }

    pub(super) fn saved(&mut self, result: Result<Home, SaveError>) -> Answer {
        let Some(save) = self.files.saving.take() else {
            return Ok(Reply::Quiet);
        };
        match result {
            Ok(home) => {
                let reply = Reply::Saved {
                    path: home.path.clone(),
                    number: home.number,
                };
                self.files.remember(&home.path);
                self.reread_after_change(&home.path);
                if let Some((editor, draft)) = self.editor.as_mut().zip(save.draft) {
                    editor.stored = Some((draft, Some(home.clone())));
                    self.files.saves += 1;
                }
                self.move_home(save.game_id, save.revision, home);
                Ok(if save.is_silent { Reply::Quiet } else { reply })
            }
            // Another window was there first, and its work stays.
            Err(SaveError::ChangedOnDisk(_) | SaveError::Gone(_)) if save.is_silent => {
                Ok(Reply::Quiet)
            }
            Err(error @ (SaveError::ChangedOnDisk(_) | SaveError::Gone(_))) => {
                let retry = FileCommand::SaveTo(
                    save.path,
                    Consent {
                        changed: true,
                        ..save.consent
                    },
                );
                let question = SaveQuestion {
                    problem: error.clone(),
                    retry,
                };
                self.files.question = (save.game_id == self.play.game_id()).then_some(question);
                Err(Refusal::NeedsConsent(error))
            }
            Err(error) => Err(Refusal::Failed(error.to_string())),
        }
    }

    /// `home` has this revision of the game, which may no longer be the open one.
    pub(super) fn move_home(&mut self, game_id: GameId, revision: u64, home: Home) {
        if game_id == self.play.game_id() {
            self.play.mark_saved(revision);
            self.files
                .listing
                .take_if(|listing| listing.place != Place::File(home.path.clone()));
            self.files.home = Some(home);
            self.files.saves += 1;
        }
    }

    /// Tabiya itself has written to the entry of a game, which may be the open one.
    pub(super) fn take_rewritten(&mut self, old: &Home, new: Home) {
        if let Some(home) = self.files.home.as_mut().filter(|it| it.is_same_entry(old)) {
            *home = new;
            self.files.saves += 1;
        }
    }

    fn start_saving(&mut self, saving: Saving, is_silent: bool) {
        self.files.saving = Some(PendingSave {
            path: saving.path.clone(),
            consent: saving.consent,
            game_id: saving.open.id,
            revision: self.play.revision(),
            draft: self.editor().map(|it| it.draft().clone()),
            is_silent,
        });
        self.jobs.push(Job::Disk(DiskJob::Save(saving.into())));
    }
}
