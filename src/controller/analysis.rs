//! The engine's view of the position on the board.

use shakmaty::{Chess, Position};

use super::aside::{Aside, BoardId};
use super::job::Ticket;
use super::screen::Tab;
use crate::coach::evaluation::Evaluation;
use crate::engine::search::{Line, Report};
use crate::model::tree::NodeId;

pub const LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    Open(Pane),
    /// Answers with the lines once the search is deep enough.
    Report,
    /// Answers with what the other side would do if it could move again.
    Threat,
    ToggleThreat,
    /// Between the built-in engine and Stockfish.
    SwitchEngine,
    /// Adds the start of a line to the game.
    PlayLine {
        index: usize,
        plies: usize,
    },
    CloseScratch,
}

/// What the Analyse tab shows above the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    Review,
    #[default]
    Engine,
    Explorer,
}

/// A board to try things on, which leaves the open game as it is.
#[derive(Clone, Debug)]
pub struct Scratch {
    pub aside: Aside,
    pub title: String,
    pub caption: String,
    /// Where closing it leads.
    pub origin: Tab,
}

/// One search, running or done.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) ticket: Ticket,
    pub(super) spot: (BoardId, NodeId),
    /// For a threat, with the other side to move.
    pub position: Chess,
    pub is_threat: bool,
    pub report: Report,
    pub is_final: bool,
    pub failure: Option<String>,
}

impl Search {
    pub fn evaluation(&self, line: &Line) -> Evaluation {
        Evaluation::of(line.score, self.position.turn())
    }

    pub fn best(&self) -> Option<&Line> {
        self.report.lines.first()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub pane: Pane,
    pub search: Option<Search>,
    pub scratch: Option<Scratch>,
    /// The position whose threat was asked for.
    pub(super) threat_at: Option<(BoardId, NodeId)>,
    /// Whether a typed command waits for the end of the search.
    pub(super) is_awaited: bool,
    /// Stands until there is a newer one, so that the bar does not jump between two moves.
    pub(super) latest: Option<Evaluation>,
}

impl Analysis {
    pub fn shows_threat(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_threat)
    }
}
