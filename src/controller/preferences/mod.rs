//! The user's settings.

mod engines;

use std::path::PathBuf;
use std::sync::Arc;

use super::job::{DiskJob, Job, Ticket};
use super::reply::{Answer, Refusal, Reply};
use super::setting::{Setting, zoomed};

use crate::engine::uci::client::{Description, Invocation, Spec};

use crate::settings::{NewGame, Settings};
use crate::storage::piece_set::PieceSet;

const STOCKFISH: &str = "Stockfish";

#[derive(Clone, Debug, PartialEq)]
pub enum PreferenceCommand {
    Choose(NewGame),
    ToggleMute,
    ToggleCoach,
    Set(Setting),
    /// Starts the program to learn its name and options, and adds it if it is new.
    Examine(Invocation),
    RemoveEngine(String),
    /// For the engine examined last. An empty value is the engine's own default.
    SetOption {
        name: String,
        value: String,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Preferences {
    pub settings: Settings,
    /// The engine whose options are open.
    pub examined: Option<(Spec, Description)>,
    /// The user's own, once they have been read.
    pub pieces: Option<Arc<PieceSet>>,
    found_stockfish: Option<PathBuf>,
    reading_pieces: Option<Ticket>,
    examining: Option<Ticket>,
    last_ticket: Ticket,
}

impl Preferences {
    /// `stockfish` is where that engine was found, if it was.
    pub fn new(settings: Settings, stockfish: Option<PathBuf>) -> Self {
        let mut preferences = Self {
            settings,
            found_stockfish: stockfish.clone(),
            ..Self::default()
        };
        if let Some(path) = stockfish.filter(|_| !preferences.settings.stockfish_removed) {
            preferences.add_engine(STOCKFISH, Spec::at(&path));
        }
        preferences
    }

    pub fn is_busy(&self) -> bool {
        self.examining.is_some() || self.reading_pieces.is_some()
    }

    pub(super) fn run(&mut self, command: PreferenceCommand, jobs: &mut Vec<Job>) -> Answer {
        match command {
            PreferenceCommand::Choose(choices) => self.settings.new_game = choices,
            PreferenceCommand::ToggleMute => {
                self.settings.muted = !self.settings.muted;
                return Ok(Reply::Muted(self.settings.muted));
            }
            PreferenceCommand::ToggleCoach => {
                self.settings.coach = !self.settings.coach;
                return Ok(Reply::CoachMode(self.settings.coach));
            }
            PreferenceCommand::Set(setting) => return Ok(self.set(setting, jobs)),
            PreferenceCommand::Examine(engine) => {
                self.last_ticket += 1;
                self.examining = Some(self.last_ticket);
                jobs.push(Job::Examine(self.last_ticket, engine));
                return Ok(Reply::Quiet);
            }
            PreferenceCommand::RemoveEngine(name) => self.remove_engine(&name)?,
            PreferenceCommand::SetOption { name, value } => self.set_option(&name, value.trim())?,
        }
        Ok(Reply::Noted)
    }

    pub(super) fn set(&mut self, setting: Setting, jobs: &mut Vec<Job>) -> Reply {
        let settings = &mut self.settings;
        let zoom = settings.appearance.zoom;
        match setting {
            Setting::Turn(switch, is_on) => switch.turn(settings, is_on),
            Setting::Toggle(switch) => switch.turn(settings, !switch.is_on(settings)),
            Setting::Board(theme) => settings.appearance.board = theme,
            Setting::Zoom(percent) => settings.appearance.zoom = percent,
            Setting::ZoomIn => settings.appearance.zoom = zoomed(zoom, true),
            Setting::ZoomOut => settings.appearance.zoom = zoomed(zoom, false),
            Setting::Pieces(None) => {
                (settings.appearance.pieces, self.pieces, self.reading_pieces) = (None, None, None)
            }
            Setting::Pieces(Some(path)) => {
                self.last_ticket += 1;
                self.reading_pieces = Some(self.last_ticket);
                jobs.push(Job::Disk(DiskJob::Pieces(self.last_ticket, path)));
                return Reply::Quiet;
            }
        }
        Reply::Noted
    }

    /// A set that cannot be used changes nothing.
    pub(super) fn take_pieces(
        &mut self,
        ticket: Ticket,
        result: Result<Arc<PieceSet>, String>,
    ) -> Answer {
        if self
            .reading_pieces
            .take_if(|awaited| *awaited == ticket)
            .is_none()
        {
            return Ok(Reply::Quiet);
        }
        let set = result.map_err(Refusal::Failed)?;
        // The settings file can hold only a path that is text.
        self.settings.appearance.pieces = set.folder.to_str().map(PathBuf::from);
        self.pieces = Some(set);
        Ok(Reply::Noted)
    }
}
