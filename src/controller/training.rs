//! What the user is practising, and how far they have come.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::exercise::Exercise;
use crate::coach::train::{Difficulty, Event, Mistake, Progress, Puzzles, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum TrainCommand {
    /// Also starts an exercise of the page's kind, unless one is under way.
    Open(Page),
    /// Starts a puzzle of this theme, or of any.
    Puzzle(Option<Theme>),
    Choose(Difficulty),
    /// Starts a card that is due.
    Card,
    Practise(Box<Mistake>),
    /// Another exercise like the last.
    Next,
    Reveal,
    /// Answers with the progress, and changes nothing.
    Report,
    /// Puts the finished exercise on a scratch board.
    Analyse,
    DropCard,
    Import(PathBuf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Puzzles,
    Cards,
    WeakSpots,
}

/// These are done in order. A record is tried until it is written.
#[derive(Clone, Debug)]
pub enum TrainingJob {
    Load,
    Record(Event),
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub enum TrainingDone {
    Loaded {
        progress: Progress,
        puzzles: Puzzles,
        warning: Option<String>,
    },
    /// So many more events are written. The progress is as stored, with any from another window.
    Recorded(usize, Progress),
    /// With a sentence about what was added.
    Imported(Result<(Puzzles, String), String>),
}

#[derive(Clone, Debug, Default)]
pub struct Training {
    pub page: Page,
    pub theme: Option<Theme>,

    pub exercise: Option<Exercise>,
    pub progress: Progress,
    /// `None` until they are first needed.
    pub puzzles: Option<Puzzles>,
    /// What waits for the puzzles and the progress to be read.
    pub(super) after_loading: Option<TrainCommand>,
    pub(super) is_importing: bool,
    /// Events on their way to the disk, the oldest first.
    pub(super) recording: VecDeque<Event>,
}

impl Training {
    pub fn is_importing(&self) -> bool {
        self.is_importing
    }

    /// Takes the progress as stored, and adds what the file has not got.
    pub(super) fn rebase_on(&mut self, stored: Progress) {
        self.progress = stored;
        for event in &self.recording {
            self.progress.apply(event);
        }
    }

    pub(super) fn is_reading(&self) -> bool {
        self.after_loading.is_some() || self.is_importing
    }
}
