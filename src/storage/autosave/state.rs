//! What one window's autosave holds. Nothing here touches the disk.

use super::format::{Filed, GameRecord, Record, Surroundings, VERSION};
use super::kept_game::KeptGame;
use crate::model::game::GameId;
use crate::model::setup::Draft;
use crate::storage::game_file::{OpenGame, read_whole};

/// All that the next launch comes back to.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub open: OpenGame,
    /// False for a game that is just as its home has it, or that holds no work.
    pub is_unsaved: bool,
    pub surroundings: Surroundings,
}

#[derive(Debug, Default)]
pub struct State {
    /// `None` until there has been a workspace.
    open: Option<KeptGame>,
    surroundings: Surroundings,
    /// Games that have left the board and are not yet known to be stored, oldest first.
    waiting: Vec<KeptGame>,
    /// Waiting games that cannot be read. They stay in the file as they are, to be mended.
    damaged: Vec<GameRecord>,
    /// The names of the unusable autosaves, and the ids of the damaged games, that the user has
    /// been told of.
    pub reported: Vec<String>,
}

impl State {
    pub fn workspace(&self) -> Option<Workspace> {
        let KeptGame {
            open, is_unsaved, ..
        } = self.open.clone()?;
        Some(Workspace {
            open,
            is_unsaved,
            surroundings: self.surroundings.clone(),
        })
    }

    pub fn set_workspace(&mut self, workspace: Workspace) {
        match &mut self.open {
            Some(kept) if kept.open.id == workspace.open.id => {
                (kept.open, kept.is_unsaved) = (workspace.open, workspace.is_unsaved);
            }
            _ => {
                self.clear_board();
                self.open = Some(KeptGame::new(workspace.open, workspace.is_unsaved));
            }
        }
        self.surroundings = workspace.surroundings;
    }

    /// Lets go of the open game, and of a position that was being set up in front of it.
    pub fn clear_board(&mut self) {
        let Some(kept) = self.open.take() else {
            return;
        };
        let shown = Draft::of(kept.open.game.position()).fen();
        let setup = self
            .surroundings
            .setup
            .take()
            .filter(|fen| *fen != shown && !self.surroundings.setup_stored);
        let position =
            setup.and_then(|fen| read_whole(&format!("[Event \"Position\"]\n[FEN \"{fen}\"]\n*")));
        // Its id follows from the game's, so that letting go twice stores it once.
        let position = position.map(|game| OpenGame {
            id: GameId(!kept.open.id.0),
            game,
            home: None,
        });
        if kept.is_unsaved || kept.open.home.is_some() {
            self.waiting.push(kept);
        }
        self.waiting
            .extend(position.map(|open| KeptGame::new(open, true)));
    }

    /// Takes over the games and recent files of a window that closed earlier.
    pub fn absorb(&mut self, mut other: Self) {
        // A game that both have is from one window, and this is its later state.
        let is_here = |other: &KeptGame| self.games().any(|it| it.open.id == other.open.id);
        other.open.take_if(|it| is_here(it));
        other.clear_board();
        other.waiting.retain(|it| !is_here(it));
        self.waiting.append(&mut other.waiting);
        self.damaged.append(&mut other.damaged);
        self.reported.append(&mut other.reported);
        for path in other.surroundings.recent {
            if !self.surroundings.recent.contains(&path) {
                self.surroundings.recent.push(path);
            }
        }
    }

    /// The games that are to be filed.
    pub fn due(&self) -> Vec<KeptGame> {
        let finished = self.open.iter().filter(|open| open.is_due());
        self.waiting.iter().chain(finished).cloned().collect()
    }

    pub fn damaged_ids(&self) -> Vec<String> {
        self.damaged
            .iter()
            .map(|game| game.id.to_string())
            .collect()
    }

    /// The game may have changed since `sent` set out, in which case it is still due.
    pub fn mark_filed(&mut self, sent: &KeptGame, filed: Option<Filed>) {
        let is_it = |kept: &KeptGame| kept.open.id == sent.open.id;
        self.waiting
            .retain(|kept| !is_it(kept) || kept.version() != sent.version());
        for kept in self
            .waiting
            .iter_mut()
            .chain(&mut self.open)
            .filter(|it| is_it(it))
        {
            kept.filed = filed.clone().or(kept.filed.take());
        }
    }

    pub fn to_record(&self) -> Option<Record> {
        let waiting = self.waiting.iter().map(KeptGame::to_record);
        Some(Record {
            version: VERSION,
            reported: self.reported.clone(),
            workspace: self.surroundings.clone(),
            game: self.open.as_ref()?.to_record(),
            waiting: waiting.chain(self.damaged.iter().cloned()).collect(),
        })
    }

    /// `None` if the open game cannot be read.
    pub fn from_record(record: Record) -> Option<Self> {
        let (mut waiting, mut damaged) = (Vec::new(), Vec::new());
        for game in record.waiting {
            match KeptGame::from_record(game.clone()) {
                Some(game) => waiting.push(game),
                None => damaged.push(game),
            }
        }
        Some(Self {
            open: Some(KeptGame::from_record(record.game)?),
            surroundings: record.workspace,
            waiting,
            damaged,
            reported: record.reported,
        })
    }

    fn games(&self) -> impl Iterator<Item = &KeptGame> {
        self.open.iter().chain(&self.waiting)
    }
}
