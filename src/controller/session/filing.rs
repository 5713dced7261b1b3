//! The commands for files and the clipboard, and what a chosen file was chosen for.

use std::path::PathBuf;

use super::Session;
use crate::controller::files::{FileCommand, Place, Purpose};
use crate::controller::job::{DiskJob, Job};
use crate::controller::library::LibraryCommand;
use crate::controller::preferences::PreferenceCommand;
use crate::controller::reply::{Answer, Reply};
use crate::controller::screen::Sheet;
use crate::controller::setting::Setting;
use crate::controller::training::TrainCommand;
use crate::pgn;
use crate::storage::game_file::Consent;

impl Session {
    pub(super) fn file(&mut self, command: FileCommand) -> Answer {
        self.screen.sheet.take_if(|sheet| *sheet == Sheet::Menu);
        match command {
            FileCommand::Open(place, number) => self.open(place, number),
            FileCommand::List(place) => self.list(place),
            FileCommand::Save => return self.save(),
            FileCommand::SaveTo(path, consent) => return self.save_to(path, consent),
            FileCommand::Pick(purpose) => self.jobs.push(Job::Pick {
                purpose,
                suggested: self.suggested_path(purpose),
            }),
            FileCommand::Visit(path) => {
                let purpose = self.files.browser.as_ref().map(|&(purpose, _)| purpose);
                self.jobs
                    .extend(purpose.map(|purpose| Job::Disk(DiskJob::Visit { purpose, path })));
            }
            FileCommand::CopyFen => self.jobs.push(Job::Copy(self.fen())),
            FileCommand::CopyPgn => self
                .jobs
                .push(Job::Copy(pgn::write(self.game_shown()?.as_ref()))),
            FileCommand::CopyText(text) => self.jobs.push(Job::Copy(text)),
            FileCommand::Paste => self.jobs.push(Job::Paste),
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn picked(&mut self, purpose: Purpose, path: PathBuf) -> Answer {
        self.screen.sheet.take_if(|sheet| *sheet == Sheet::Browser);
        let path = purpose.with_extension(path);
        match purpose {
            Purpose::Open => self.open(Place::File(path), None),
            Purpose::Puzzles => return self.train(TrainCommand::Import(path)),
            Purpose::Collection => return self.library_command(LibraryCommand::Add(path)),
            Purpose::Relocate => return self.library_command(LibraryCommand::Relocate(path)),
            Purpose::Import => return self.library_command(LibraryCommand::Import(path)),
            Purpose::Export => return self.library_command(LibraryCommand::Export(path)),
            Purpose::Pieces => {
                self.screen.open(Some(Sheet::Settings));
                return Ok(self
                    .preferences
                    .set(Setting::Pieces(Some(path)), &mut self.jobs));
            }
            Purpose::Engine => {
                self.screen.open(Some(Sheet::Engines));
                return self
                    .preferences
                    .run(PreferenceCommand::Examine(path.into()), &mut self.jobs);
            }
            Purpose::Save => return self.save_to(path, Consent::default()),
            Purpose::Png | Purpose::Gif => {
                let game = self.game_shown()?.snapshot().into();
                self.jobs.push(Job::Disk(DiskJob::Picture {
                    path,
                    purpose,
                    game,
                    flipped: self.screen.flipped,
                    board: self.preferences.settings.appearance.board,
                    pieces: self.preferences.pieces.clone(),
                }));
            }
        }
        Ok(Reply::Quiet)
    }
}
