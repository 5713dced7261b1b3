//! Brings a session back from the data folder, and carries each of its changes there.

use std::path::PathBuf;

use super::crash;
use super::mailbox::{Alarm, Mailbox, print_shelter, print_warning};
use super::queue::Queue;
use crate::controller::files::messages::FileDone;
use crate::controller::job::Done;
use crate::controller::session::Session;
use crate::controller::shared::warnings::Stored;
use crate::controller::shared::work::{Failure, Ticket};
use crate::controller::shared::world::World;
use crate::controller::workspace::{self, WorkspaceStamp};
use crate::engine::uci::client::find_stockfish;
use crate::settings::Settings;
use crate::storage::autosave::{Autosave, News};
use crate::storage::settings_file::SettingsFile;
use crate::storage::{self, RETRY_INTERVAL, my_games};
use crate::view::failure;

pub struct DataFolder {
    /// `None` on a system that has no data folder.
    pub path: Option<PathBuf>,
    /// A terminal has none.
    autosave: Option<Autosave>,
    kept: Option<WorkspaceStamp>,
    settings_writer: Option<Queue<Settings>>,
    kept_settings: Settings,
}

impl DataFolder {
    /// A window gets the session as it was left, and a terminal a new game.
    pub fn restore(data_dir: Option<PathBuf>, mut world: World) -> (Self, Session) {
        let path = storage::data_dir(data_dir);
        let read = path.as_deref().map(|it| SettingsFile::in_folder(it).read());
        let (mut settings, fault) = read.unwrap_or_default();
        // A script must not have to wait for what a window was asked to do.
        settings.reviewing.retain(|_| !world.is_terminal);
        world.calendar = Some(|| jiff::ZonedDateTime::now().date());
        (world.my_games, world.stockfish) = (path.as_deref().map(my_games), find_stockfish());
        world.networks = path
            .as_deref()
            .map(storage::networks::present)
            .unwrap_or_default();
        world.drafts = path.as_deref().map(storage::drafts);
        let for_window = path.as_deref().filter(|_| !world.is_terminal);
        let (autosave, left) = for_window.map(Autosave::start).unzip();
        let mut session = match left.flatten() {
            Some(left) => workspace::restored(world, settings, left),
            None => Session::new(world, settings),
        };
        let no_folder = path.is_none().then_some(Failure::NothingIsKept);
        for warning in fault.map(Failure::from).into_iter().chain(no_folder) {
            print_warning(&failure::text(&warning));
            session
                .finish(&Ticket::default(), Done::Warning(warning))
                .ok();
        }
        let folder = Self {
            path,
            autosave,
            kept: None,
            settings_writer: None,
            kept_settings: to_keep(&session),
        };
        (folder, session)
    }

    pub(super) fn report_to(&mut self, mailbox: &Mailbox) {
        let Some(path) = &self.path else { return };
        let (file, written) = (SettingsFile::in_folder(path), self.kept_settings.clone());
        self.settings_writer = Some(settings_writer(file, written, mailbox.clone()));
        if let Some(autosave) = &mut self.autosave {
            let for_autosave = mailbox.clone();
            autosave.report_to(move |news| pass_on(news, &for_autosave));
            crash::report_to(mailbox, path);
        }
    }

    pub(super) fn keep(&mut self, session: &mut Session) {
        let replaced = workspace::take_replaced(session);
        if let Some(autosave) = &self.autosave {
            replaced.into_iter().for_each(|it| autosave.keep(it));
            let stamp = Some(workspace::stamp(session));
            if self.kept != stamp {
                autosave.keep(workspace::current(session));
                self.kept = stamp;
            }
        }
        let settings = to_keep(session);
        if let Some(writer) = &self.settings_writer
            && self.kept_settings != settings
        {
            writer.send(settings.clone());
            self.kept_settings = settings;
        }
    }
}

/// A script's switches and engines are for its own run, and must not turn up in the window.
fn to_keep(session: &Session) -> Settings {
    match session.settings().clone() {
        all if session.context().world.is_terminal => Settings {
            own_names: all.own_names,
            collections: all.collections,
            accounts: all.accounts,
            courses: all.courses,
            rating: all.rating,
            tablebases: all.tablebases,
            ..Settings::default()
        },
        all => all,
    }
}

/// It is sent the settings after each change from `written`, and tries until they are written.
fn settings_writer(file: SettingsFile, mut written: Settings, mailbox: Mailbox) -> Queue<Settings> {
    let mut alarm = Alarm::new(Stored::Settings, mailbox);
    let (mut wanted, mut is_behind) = (written.clone(), file.is_behind());
    Queue::start(move |mut changes: Vec<Settings>, is_last| {
        wanted = changes.pop().unwrap_or(wanted.clone());
        let change = (wanted != written || is_behind).then(|| file.change(&written, &wanted));
        let trouble = change.and_then(Result::err).map(Failure::from);
        if trouble.is_none() {
            (written, is_behind) = (wanted.clone(), false);
        }
        alarm.set(trouble.clone());
        if is_last && wanted != written {
            print_shelter(file.shelter(&written, &wanted));
        }
        trouble.map(|_| RETRY_INTERVAL)
    })
}

fn pass_on(news: News, mailbox: &Mailbox) {
    match news {
        News::Notice(notice) => mailbox.warn(notice.into()),
        News::Trouble(trouble) => {
            trouble.iter().for_each(|it| print_warning(&it.to_string()));
            mailbox.post(Done::Trouble(Stored::Games, trouble.map(Failure::from)));
        }
        News::Rewritten { old, new } => mailbox.post(FileDone::Rewritten(old, new)),
        News::Sheltered(path) => print_shelter(Some(path)),
    }
}
