//! Feeds the autosave and the settings file with each change of the session.

use std::path::PathBuf;

use super::crash;
use super::mailbox::Mailbox;
use super::store::Store;
use crate::controller::job::Done;
use crate::controller::session::{DeskStamp, Session, World};

use crate::storage::autosave::Autosave;
use crate::storage::settings::{self, Settings};
use crate::storage::{self, Queue};

pub struct Keeper {
    folder: Option<PathBuf>,
    autosave: Autosave,
    kept: Option<DeskStamp>,
    /// Where settings may be written, or why they may not.
    settings_file: Result<Option<PathBuf>, String>,
    settings_writer: Option<Queue<Settings>>,
    kept_settings: Settings,
}

impl Keeper {
    /// The session as it was left, and the size that the window had.
    pub fn restore(data_dir: Option<PathBuf>) -> (Self, Session, Option<(i32, i32)>) {
        let (mut session, settings_file) = super::new_session(data_dir.clone(), World::default());
        let folder = storage::data_dir(data_dir.clone());
        let (autosave, desk) = Autosave::start(data_dir);
        let size = desk.as_ref().and_then(|desk| desk.size);
        session.restore(desk, autosave.my_games());
        let kept_settings = session.preferences().settings.clone();
        (
            Self {
                folder,
                autosave,
                kept: None,
                settings_file,
                settings_writer: None,
                kept_settings,
            },
            session,
            size,
        )
    }

    pub(super) fn store(&self) -> Store {
        Store {
            folder: self.folder.clone(),
            is_writable: true,
        }
    }

    pub(super) fn report_to(&mut self, mailbox: Mailbox) {
        let for_autosave = mailbox.clone();
        self.autosave.on_warning(move |trouble: Option<String>| {
            trouble.iter().for_each(|it| super::warn(it));
            for_autosave.post(Done::SavingTrouble(trouble));
        });
        let complain = move |warning: String| {
            super::warn(&warning);
            mailbox.post(Done::Warning(warning));
        };
        crash::on_warning(complain.clone());
        match self.settings_file.clone() {
            Ok(path) => {
                self.settings_writer = path.map(|path| settings::writer(path, complain.clone()))
            }
            Err(warning) => complain(warning),
        }
        self.folder
            .as_deref()
            .and_then(crash::take_notice)
            .into_iter()
            .for_each(complain);
    }

    pub(super) fn keep(&mut self, session: &mut Session) {
        for desk in session.take_replaced() {
            self.autosave.keep(desk);
        }
        let stamp = Some(session.desk_stamp());
        if self.kept != stamp {
            self.autosave.keep(session.desk());
            self.kept = stamp;
        }
        if self.kept_settings != session.preferences().settings {
            self.kept_settings = session.preferences().settings.clone();
            self.settings_writer
                .iter()
                .for_each(|writer| writer.send(self.kept_settings.clone()));
        }
    }
}
