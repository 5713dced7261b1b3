//! The session as the autosave keeps it.

use std::path::PathBuf;

use super::Session;
use crate::controller::contest::Contest;
use crate::controller::editor::Editor;
use crate::controller::play::Play;
use crate::model::setup::Draft;
use crate::model::tree::NodeId;
use crate::storage::autosave::{Surroundings, Workspace};
use crate::storage::game_file::OpenGame;
use crate::storage::sitting::Sitting;

impl Session {
    /// Picks up where an earlier run left off. The window's size is for the caller to restore.
    pub fn restore(&mut self, workspace: Option<Workspace>, my_games: Option<PathBuf>) {
        self.files.my_games = my_games;
        let Some(Workspace {
            open,
            is_unsaved,
            surroundings,
        }) = workspace
        else {
            return;
        };
        // An untouched new game stays new, so that it carries today's date.
        if is_unsaved
            || surroundings.sitting != Sitting::default()
            || open.home.is_some()
            || !open.game.is_blank()
            || open.game.position() != self.game().position()
        {
            self.contest = Contest::resumed(surroundings.sitting, &open.game);
            self.play = Play::resumed(open.id, open.game, is_unsaved);
            self.files.home = open.home;
        } else {
            self.play = Play::resumed(open.id, self.game().clone(), false);
        }
        let draft = surroundings.setup.as_deref().and_then(Draft::from_fen);
        self.editor = draft.map(|draft| Editor::resumed(Draft::of(self.game().position()), draft));
        if let Some(editor) = self.editor.as_mut().filter(|_| surroundings.setup_stored) {
            editor.stored = Some((editor.draft().clone(), None));
        }
        surroundings
            .recent
            .iter()
            .rev()
            .for_each(|path| self.files.remember(path));
        (self.screen.flipped, self.screen.windowed_size) =
            (surroundings.flipped, surroundings.size);
    }

    /// The games that were replaced since the last call, each as it was left.
    pub fn take_replaced(&mut self) -> Vec<Workspace> {
        std::mem::take(&mut self.replaced)
    }

    /// Cheap to compare, and different whenever [`Self::workspace`] would be.
    pub fn workspace_stamp(&self) -> WorkspaceStamp {
        // A running clock is written down once a second.
        let sitting = self.contest.sitting(self.world.now);
        WorkspaceStamp {
            game: (
                self.play.revision(),
                self.play.is_unsaved(),
                self.game().cursor(),
            ),
            draft: self.editor().map(|editor| editor.draft().clone()),
            window: (self.screen.is_game_flipped(), self.screen.windowed_size),
            files: (self.files.recent.clone(), self.files.saves),
            sitting: Sitting {
                spent_ms: sitting.spent_ms / 1000,
                ..sitting
            },
        }
    }

    pub fn workspace(&self) -> Workspace {
        let surroundings = Surroundings {
            setup: self.editor().map(|editor| editor.draft().fen()),
            setup_stored: self.editor().is_some_and(Editor::is_stored),
            flipped: self.screen.is_game_flipped(),
            size: self.screen.windowed_size,
            recent: self.files.recent.clone(),
            sitting: self.contest.sitting(self.world.now),
        };
        Workspace {
            open: self.open_game(),
            is_unsaved: self.play.holds_work(),
            surroundings,
        }
    }

    pub(super) fn open_game(&self) -> OpenGame {
        OpenGame {
            id: self.play.game_id(),
            game: self.game().snapshot(),
            home: self.files.home.clone(),
        }
    }
}

#[derive(PartialEq)]
pub struct WorkspaceStamp {
    game: (u64, bool, NodeId),
    draft: Option<Draft>,
    window: (bool, Option<(i32, i32)>),
    files: (Vec<PathBuf>, u64),
    sitting: Sitting,
}
