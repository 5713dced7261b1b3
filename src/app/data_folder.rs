//! Brings a session back from the data folder, and carries each of its changes there.

use std::path::PathBuf;

use super::mailbox::Mailbox;
use super::{crash, settings, today};
use crate::controller::job::{Done, Stored};
use crate::controller::preferences::Preferences;
use crate::controller::session::{Session, WorkspaceStamp, World};
use crate::engine::uci::client::find_stockfish;
use crate::settings::Settings;
use crate::storage::autosave::{Autosave, News};
use crate::storage::settings_file::SettingsFile;
use crate::storage::{self, Queue, my_games};

pub struct DataFolder {
    /// `None` on a system that has no data folder.
    pub path: Option<PathBuf>,
    /// A terminal has none.
    autosave: Option<Autosave>,
    is_terminal: bool,
    kept: Option<WorkspaceStamp>,
    settings_writer: Option<Queue<Settings>>,
    kept_settings: Settings,
}

impl DataFolder {
    /// A window gets the session as it was left, and a terminal a new game.
    pub fn restore(data_dir: Option<PathBuf>, world: World) -> (Self, Session) {
        let (folder, is_terminal) = (storage::data_dir(data_dir), world.is_terminal);
        let read = folder
            .as_deref()
            .map(|it| SettingsFile::in_folder(it).read());
        let (settings, fault) = read.unwrap_or_default();
        let world = World {
            calendar: Some(today),
            ..world
        };
        let mut session = Session::new(world, Preferences::new(settings, find_stockfish()));
        let started = folder
            .as_deref()
            .filter(|_| !is_terminal)
            .map(Autosave::start);
        let (autosave, workspace) = started.unzip();
        session.restore(workspace.flatten(), folder.as_deref().map(my_games));
        let no_folder = folder
            .is_none()
            .then(|| "nothing is being kept: there is no data folder (see --data-dir)".to_owned());
        for warning in fault.map(|it| it.to_string()).into_iter().chain(no_folder) {
            super::warn(&warning);
            session.finish(Done::Warning(warning)).ok();
        }
        let kept_settings = to_keep(&session, is_terminal);
        (
            Self {
                path: folder,
                autosave,
                is_terminal,
                kept: None,
                settings_writer: None,
                kept_settings,
            },
            session,
        )
    }

    pub(super) fn report_to(&mut self, mailbox: Mailbox) {
        let file = self.path.as_deref().map(SettingsFile::in_folder);
        self.settings_writer =
            file.map(|it| settings::writer(it, self.kept_settings.clone(), mailbox.clone()));
        let Some(autosave) = &mut self.autosave else {
            return;
        };
        let for_autosave = mailbox.clone();
        autosave.report_to(move |news| pass_on(news, &for_autosave));
        let complain = move |warning| pass_on(News::Notice(warning), &mailbox);
        crash::on_warning(complain.clone());
        self.path
            .as_deref()
            .and_then(crash::take_notice)
            .into_iter()
            .for_each(complain);
    }

    pub(super) fn keep(&mut self, session: &mut Session) {
        let replaced = session.take_replaced();
        if let Some(autosave) = &self.autosave {
            replaced
                .into_iter()
                .for_each(|workspace| autosave.keep(workspace));
            let stamp = Some(session.workspace_stamp());
            if self.kept != stamp {
                autosave.keep(session.workspace());
                self.kept = stamp;
            }
        }
        let settings = to_keep(session, self.is_terminal);
        if self.kept_settings != settings {
            self.settings_writer
                .iter()
                .for_each(|writer| writer.send(settings.clone()));
            self.kept_settings = settings;
        }
    }
}

/// A script's switches and engines are for its own run, and must not turn up in the window.
fn to_keep(session: &Session, is_terminal: bool) -> Settings {
    let all = session.preferences().settings.clone();
    if is_terminal {
        Settings {
            own_names: all.own_names,
            collections: all.collections,
            ..Settings::default()
        }
    } else {
        all
    }
}

fn pass_on(news: News, mailbox: &Mailbox) {
    match news {
        News::Notice(warning) => {
            super::warn(&warning);
            mailbox.post(Done::Warning(warning));
        }
        News::Trouble(trouble) => {
            trouble.iter().for_each(|it| super::warn(it));
            mailbox.post(Done::SavingTrouble(Stored::Games, trouble));
        }
        News::Rewritten { old, new } => mailbox.post(Done::Rewritten { old, new }),
        News::Sheltered(path) => super::warn_of_shelter(&path),
    }
}
