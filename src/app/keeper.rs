//! Feeds the autosave with each change of the session.

use std::path::PathBuf;

use super::workers::Mailbox;
use crate::controller::job::Done;
use crate::controller::session::{DeskStamp, Session};
use crate::storage::autosave::Autosave;

pub struct Keeper {
    autosave: Autosave,
    kept: Option<DeskStamp>,
}

impl Keeper {
    /// Puts `session` back as it was left, and returns the size that the window had.
    pub fn restore(data_dir: Option<PathBuf>, session: &mut Session) -> (Self, Option<(i32, i32)>) {
        let (autosave, desk) = Autosave::start(data_dir);
        let size = desk.as_ref().and_then(|desk| desk.size);
        session.restore(desk, autosave.my_games());
        (
            Self {
                autosave,
                kept: None,
            },
            size,
        )
    }

    pub(super) fn report_to(&self, mailbox: Mailbox) {
        self.autosave.on_warning(move |warning| {
            warning
                .iter()
                .for_each(|warning| eprintln!("warning: {warning}"));
            mailbox.post(Done::Warning(warning));
        });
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
    }
}
