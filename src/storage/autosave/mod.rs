//! Never losing a game: what is open is always on disk, and what was open is let go only once
//! its stored copy is known to be there.
//!
//! A change goes to this window's [`slot`] first, and from there to My games. Every step can be
//! done twice with no harm, so the program may be killed between any two.

mod format;
mod kept_game;
mod news;
mod recovery;
mod slot;
mod state;
#[cfg(test)]
mod tests;
mod version_1;
mod writer;

use std::mem;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

pub use self::format::{Computer, Sitting, Surroundings};
pub use self::news::{AutosaveError, News};
pub use self::state::Workspace;
use self::writer::{Message, Writer};
use super::refuge::Refuge;

/// Writes workspaces on a thread of its own. Dropping it finishes the writing.
pub struct Autosave {
    messages: Sender<Message>,
    worker: Option<JoinHandle<()>>,
    notices: Vec<AutosaveError>,
}

impl Autosave {
    /// Also returns the workspace that was left last.
    pub fn start(data_dir: &Path) -> (Self, Option<Workspace>) {
        Self::with_refuge(data_dir, Refuge::of(data_dir))
    }

    fn with_refuge(data_dir: &Path, refuge: Refuge) -> (Self, Option<Workspace>) {
        let (messages, inbox) = mpsc::channel();
        let mut recovered = recovery::recover(data_dir, &refuge);
        let (workspace, notices) = (
            recovered.state.workspace(),
            mem::take(&mut recovered.notices),
        );
        let writer = Writer::new(data_dir.to_owned(), refuge, recovered, messages.clone());
        let worker = Some(thread::spawn(move || writer.run(&inbox)));
        (
            Self {
                messages,
                worker,
                notices,
            },
            workspace,
        )
    }

    /// Returns at once.
    pub fn keep(&self, workspace: Workspace) {
        self.send(Message::Keep(Box::new(workspace)));
    }

    pub fn report_to(&mut self, listener: impl Fn(News) + Send + 'static) {
        self.notices.drain(..).map(News::Notice).for_each(&listener);
        self.send(Message::Listen(Box::new(listener)));
    }

    fn send(&self, message: Message) {
        // Only a worker that has panicked is gone, and it has said so.
        let _ = self.messages.send(message);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.send(Message::Stop);
        self.worker.take().map(JoinHandle::join);
    }
}
