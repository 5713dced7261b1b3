//! The Library tab's commands, and the results of its jobs.

mod changing;
mod exploring;
mod finding;
mod shelves;

use std::path::{Path, PathBuf};

use super::Session;
use crate::controller::files::file_name;
use crate::controller::job::Job;
use crate::controller::library::{Change, LibraryCommand, LibraryDone, LibraryJob, ShelfState};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::model::notation::printed_san;
use crate::model::tree::Tree;
use crate::storage::full_path;

impl Session {
    /// The file whose games the Library shows. There is none only with no data folder.
    pub fn shown_collection(&self) -> Option<&Path> {
        self.library
            .shown
            .as_deref()
            .or(self.files.my_games.as_deref())
    }

    /// My games, and then the files that were added.
    pub fn collections(&self) -> impl Iterator<Item = &PathBuf> {
        self.files
            .my_games
            .iter()
            .chain(&self.preferences.settings.collections)
    }

    pub fn collection_name(&self, path: &Path) -> String {
        if self.is_my_games(path) {
            "My games".to_owned()
        } else {
            file_name(path)
        }
    }

    pub fn is_my_games(&self, path: &Path) -> bool {
        self.files.my_games.as_deref() == Some(path)
    }

    pub(super) fn library_command(&mut self, command: LibraryCommand) -> Answer {
        if self.editor().is_some_and(|editor| !editor.is_untouched()) {
            return Err(Refusal::Editing);
        }
        self.notice = None;
        match command {
            LibraryCommand::Show(path) => self.show_collection(path.as_deref().map(full_path)),
            LibraryCommand::Add(path) => self.add_collection(full_path(&path)),
            LibraryCommand::Forget(path) => return self.forget_collection(&full_path(&path)),
            LibraryCommand::Relocate(path) => {
                let missing = self.library.shown.clone();
                missing
                    .iter()
                    .for_each(|missing| drop(self.forget_collection(missing)));
                self.add_collection(full_path(&path));
            }
            LibraryCommand::Reread => self.read_shelf(self.target()?),
            LibraryCommand::Stop => return self.stop_library_work(),
            LibraryCommand::Refine(refinement) => {
                refinement.apply(&mut self.library.query);
                self.enter_library();
            }
            LibraryCommand::TogglePosition => {
                if self.library.query.position.take().is_none() {
                    self.look_for_position();
                }
                self.enter_library();
            }
            LibraryCommand::Pick(pick) => return self.pick(pick),
            LibraryCommand::Open => return self.open_previewed(),
            LibraryCommand::AddOpenGame if self.game().is_blank() => {
                return Err(Refusal::Nothing("no move in the open game"));
            }
            LibraryCommand::AddOpenGame => self.change(Change::AddGame {
                into: self.target()?,
                open: self.open_game().into(),
                revision: self.play.revision(),
            })?,
            LibraryCommand::Import(from) => self.change(Change::Import {
                into: self.target()?,
                from: full_path(&from),
            })?,
            LibraryCommand::Export(to) => {
                let (collection, games) = self.chosen(true)?;
                self.change(Change::Export(collection, games, full_path(&to)))?;
            }
            LibraryCommand::Delete => {
                let (collection, games) = self.chosen(false)?;
                self.change(Change::Delete(collection, games))?;
            }
            LibraryCommand::Restore => {
                let deletion = self.library.deletions.last().cloned();
                self.change(Change::Restore(
                    deletion.ok_or(Refusal::Nothing("no deletion to take back"))?,
                ))?;
            }
            LibraryCommand::Review => self.review_chosen()?,
            LibraryCommand::OwnNames(names) => {
                self.preferences.settings.own_names.clear();
                names
                    .iter()
                    .for_each(|name| self.preferences.settings.set_own_name(name, true));
                return Ok(Reply::Noted);
            }
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn take_library_result(&mut self, done: LibraryDone) -> Answer {
        match done {
            LibraryDone::Progress(ticket, collection, share) => {
                self.take_progress(ticket, collection, share)
            }
            LibraryDone::Read(ticket, result) => self.take_reading(ticket, result),
            LibraryDone::FileChanged(path) if self.library.shelf(&path).is_some() => {
                self.read_shelf(path)
            }
            LibraryDone::FileChanged(_) => {}
            LibraryDone::Found(ticket, found) => self.take_found(ticket, found),
            LibraryDone::Explored(ticket, branches, richest) => {
                self.take_branches(ticket, branches, richest)
            }
            LibraryDone::Changed(result) => return self.take_change(result),
            LibraryDone::Reviewed(mistakes) => self.take_reviewed(mistakes),
            LibraryDone::ReviewKept { review, old, new } => {
                return self.adopt_review(&review, &old, new);
            }
            LibraryDone::BatchEnded(result) => {
                self.library.reviews = None;
                return result.map(Reply::Summary).map_err(Refusal::Failed);
            }
        }
        Ok(Reply::Quiet)
    }

    /// Runs after every command.
    pub(super) fn steer_library(&mut self) {
        self.steer_shelves();
        self.steer_search();
        self.steer_explorer();
        self.library.is_behind &= self.library.is_updating();
    }

    /// What a typed command was waiting for, once it is there.
    pub(super) fn awaited_list(&mut self) -> Option<Answer> {
        self.listing_if_ready().or_else(|| self.branches_if_ready())
    }

    /// The terminal has no tabs, so there the game stays on the board.
    fn enter_library(&mut self) {
        if self.screen.tab != Tab::Library && !self.world.is_terminal {
            self.switch_board(Tab::Library, |_| {});
        }
    }

    fn look_for_position(&mut self) {
        let game = self.on_board();
        let after = (game.cursor() != Tree::ROOT).then(|| printed_san(game.tree(), game.cursor()));
        (self.library.query.position, self.library.position_after) =
            (Some(game.position().clone()), after);
    }

    /// My games is missing only until the first game ends.
    fn check_shelf(&self, path: &Path) -> Result<(), Refusal> {
        let shelf = self
            .library
            .shelf(path)
            .filter(|it| it.state != ShelfState::Missing || !self.is_my_games(path));
        shelf
            .and_then(|shelf| shelf.fault(path))
            .map(Refusal::Failed)
            .map_or(Ok(()), Err)
    }

    fn target(&self) -> Result<PathBuf, Refusal> {
        let path = self.shown_collection().map(Path::to_owned);
        path.ok_or(Refusal::Nothing(
            "no collection chosen; type library add FILE",
        ))
    }

    fn library_job(&mut self, job: LibraryJob) {
        self.jobs.push(Job::Library(job.into()));
    }
}
