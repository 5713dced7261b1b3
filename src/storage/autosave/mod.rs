//! Never losing a game: what is open is always on disk, and what was open is in "My games".
//!
//! A change goes to this window's [`slot`] first, and from there to [`my_games`]. Every step can
//! be done twice with no harm, so the program may be killed between any two.

mod format;
mod keeper;
mod kept_game;
pub mod my_games;
mod recovery;
mod slot;
mod state;
#[cfg(test)]
mod tests;
mod warnings;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use self::keeper::{Keeper, Message};
use super::game_file::Source;
use super::sitting::Sitting;
use crate::model::game::Game;

/// All that the next launch comes back to.
#[derive(Clone, Debug, Default)]
pub struct Desk {
    pub game: Game,
    /// Changes when the open game is replaced. A restored game has 0.
    pub game_id: u64,
    /// False for a game that is just as its file has it, or is blank.
    pub is_unsaved: bool,
    pub source: Option<Source>,
    /// The FEN in the position editor.
    pub setup: Option<String>,
    pub flipped: bool,
    pub size: Option<(i32, i32)>,
    pub recent: Vec<PathBuf>,
    pub sitting: Sitting,
}

/// Writes desks on a thread of its own. Dropping it finishes the writing.
pub struct Autosave {
    messages: Sender<Message>,
    /// This and `my_games` are `None` on a system that has no data folder.
    worker: Option<JoinHandle<()>>,
    my_games: Option<PathBuf>,
}

impl Autosave {
    /// Also returns the desk that was left last. With no `data_dir`, the user's own is used.
    pub fn start(data_dir: Option<PathBuf>) -> (Self, Option<Desk>) {
        let (messages, inbox) = mpsc::channel();
        let mut autosave = Self {
            messages,
            worker: None,
            my_games: None,
        };
        let Some(data_dir) = super::data_dir(data_dir) else {
            return (autosave, None);
        };
        let recovered = recovery::recover(&data_dir);
        let desk = recovered.state.desk();
        autosave.my_games = Some(my_games::path(&data_dir));
        let keeper = Keeper::new(data_dir, recovered, autosave.messages.clone());
        autosave.worker = Some(thread::spawn(move || keeper.run(&inbox)));
        (autosave, desk)
    }

    /// Returns at once.
    pub fn keep(&self, desk: Desk) {
        self.send(Message::Keep(Box::new(desk)));
    }

    /// `listener` hears what the user needs to know, and `None` when saving works again.
    pub fn on_warning(&self, listener: impl Fn(Option<String>) + Send + 'static) {
        if self.worker.is_some() {
            self.send(Message::Listen(Box::new(listener)));
        } else {
            let warning = "games are not being kept: there is no data folder (see --data-dir)";
            listener(Some(warning.to_owned()));
        }
    }

    /// The file does not exist until a game goes there.
    pub fn my_games(&self) -> Option<PathBuf> {
        self.my_games.clone()
    }

    fn send(&self, message: Message) {
        // This fails only where there is no worker, of which the user has been warned.
        let _ = self.messages.send(message);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.send(Message::Stop);
        if let Some(worker) = self.worker.take() {
            // A worker that panicked has said so already.
            let _ = worker.join();
        }
    }
}
