//! Saving the game.

use std::path::{Path, PathBuf};

use super::Session;

use crate::controller::files::{FileCommand, PendingSave, Place, Purpose, SaveQuestion};
use crate::controller::job::{DiskJob, Job, SaveFailure, Saving};

use crate::controller::reply::{Answer, Refusal, Reply};

use crate::storage::game_file::{Consent, Source};

impl Session {
    /// Whether the open game is no longer as its file has it.
    pub fn is_edited(&self) -> bool {
        self.files.source.is_some() && self.play.is_unsaved()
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
        match self.files.source.as_ref().filter(|_| self.editor.is_none()) {
            Some(source) => self.save_to(source.path.clone(), Consent::default()),
            None => self.run(FileCommand::Pick(Purpose::Save)),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, consent: Consent) -> Answer {
        // A second save would not know where the first one had put the game.
        if self.files.saving.is_some() {
            return Err(Refusal::StillSaving);
        }
        // A position being set up is saved as a game of its own. An aside is never saved.
        let is_open_game = self.editor.is_none();
        let game = if is_open_game {
            self.game().snapshot()
        } else {
            self.game_shown()?.snapshot()
        };
        let (game_id, revision) = (
            is_open_game.then(|| self.play.game_id()),
            self.play.revision(),
        );
        self.files.saving = Some(PendingSave {
            path: path.clone(),
            consent,
            game_id,
            revision,
            is_silent: false,
        });
        (self.files.question, self.notice) = (None, None);
        let source = self.files.source.clone().filter(|_| is_open_game);
        let my_games = self.files.my_games.as_deref();
        self.jobs.push(Job::Disk(DiskJob::Save(
            Saving {
                data_dir: my_games.and_then(Path::parent).map(Path::to_owned),
                path,
                game,
                source,
                consent,
            }
            .into(),
        )));
        Ok(Reply::Quiet)
    }

    /// For a change of Tabiya's own to a file of its own. It yields to a save that is under way.
    pub(super) fn save_silently(&mut self, path: PathBuf) {
        let consent = Consent {
            utf8: true,
            ..Consent::default()
        };
        let (question, notice) = (self.files.question.clone(), self.notice.clone());
        if self.save_to(path, consent).is_ok()
            && let Some(save) = &mut self.files.saving
        {
            save.is_silent = true;
        }
        (self.files.question, self.notice) = (question, notice);
    }

    pub(super) fn saved(&mut self, result: Result<Source, SaveFailure>) -> Answer {
        let Some(save) = self.files.saving.take() else {
            return Ok(Reply::Quiet);
        };
        let is_still_open = save.game_id == Some(self.play.game_id());
        let (problem, word, consent) = match result {
            Ok(source) => {
                let reply = Reply::Saved {
                    path: source.path.clone(),
                    number: source.number,
                };
                self.files.remember(&source.path);
                self.files.saves += 1;
                self.reread_after_change(&source.path);
                if is_still_open {
                    self.play.mark_saved(save.revision);
                    self.files
                        .listing
                        .take_if(|listing| listing.place != Place::File(source.path.clone()));
                    self.files.source = Some(source);
                }
                return Ok(if save.is_silent { Reply::Quiet } else { reply });
            }
            Err(SaveFailure::Other(problem)) => return Err(Refusal::Failed(problem)),
            Err(SaveFailure::ChangedOnDisk(problem)) => (
                problem,
                "anyway",
                Consent {
                    changed: true,
                    ..save.consent
                },
            ),
            Err(SaveFailure::NeedsUtf8(problem)) => (
                problem,
                "utf8",
                Consent {
                    utf8: true,
                    ..save.consent
                },
            ),
        };
        let is_about_encoding = consent.utf8 && !save.consent.utf8;
        let retry = FileCommand::SaveTo(save.path, consent);
        self.files.question = is_still_open.then(|| SaveQuestion {
            problem: problem.clone(),
            is_about_encoding,
            retry,
        });
        Err(Refusal::NeedsConsent { problem, word })
    }
}
