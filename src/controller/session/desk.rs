//! The session as the autosave keeps it.

use std::path::PathBuf;

use shakmaty::Chess;

use super::Session;
use crate::controller::contest::Contest;
use crate::controller::editor::Editor;
use crate::controller::play::Play;
use crate::model::setup::Draft;
use crate::model::tree::NodeId;
use crate::storage::autosave::Desk;
use crate::storage::sitting::Sitting;

impl Session {
    /// Picks up where an earlier run left off. The window's size is for the caller to restore.
    pub fn restore(&mut self, desk: Option<Desk>, my_games: Option<PathBuf>) {
        self.files.my_games = my_games;
        let Some(desk) = desk else { return };
        // An untouched new game stays new, so that it carries today's date.
        if desk.is_unsaved
            || desk.sitting != Sitting::default()
            || !desk.game.is_blank()
            || desk.game.position() != self.game().position()
        {
            self.contest = Contest::resumed(desk.sitting, &desk.game);
            self.play = Play::resumed(desk.game, desk.is_unsaved);
            self.files.source = desk.source;
        }
        self.editor = desk
            .setup
            .as_deref()
            .and_then(Draft::from_fen)
            .map(Editor::new);
        desk.recent
            .iter()
            .rev()
            .for_each(|path| self.files.remember(path));
        (self.screen.flipped, self.screen.windowed_size) = (desk.flipped, desk.size);
    }

    /// The games that were replaced since the last call, each as it was left.
    pub fn take_replaced(&mut self) -> Vec<Desk> {
        std::mem::take(&mut self.replaced)
    }

    /// Cheap to compare, and different whenever [`Self::desk`] would be.
    pub fn desk_stamp(&self) -> DeskStamp {
        // A running clock is written down once a second.
        let sitting = self.contest.sitting(self.world.now);
        DeskStamp {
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

    pub fn desk(&self) -> Desk {
        Desk {
            game: self.game().snapshot(),
            game_id: self.play.game_id(),
            is_unsaved: self.play.is_unsaved()
                && !(self.game().is_blank() && *self.game().position() == Chess::new()),
            source: self.files.source.clone(),
            setup: self.editor().map(|editor| editor.draft().fen()),
            flipped: self.screen.is_game_flipped(),
            size: self.screen.windowed_size,
            recent: self.files.recent.clone(),
            sitting: self.contest.sitting(self.world.now),
        }
    }
}

#[derive(PartialEq)]
pub struct DeskStamp {
    game: (u64, bool, NodeId),
    draft: Option<Draft>,
    window: (bool, Option<(i32, i32)>),
    files: (Vec<PathBuf>, u64),
    sitting: Sitting,
}
