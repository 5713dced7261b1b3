//! The session as the autosave keeps it.

use std::time::Duration;

use super::files::Files;
use super::play::Play;
use super::session::Session;
use super::shared::boards::Boards;
use super::shared::context::Context;
use super::shared::seats::Terms;
use super::shared::setup::Setup;
use super::shared::working_game::WorkingGame;
use super::shared::world::World;
use crate::model::game::GameId;
use crate::model::setup::Draft;
use crate::model::tree::NodeId;
use crate::settings::Settings;
use crate::storage::autosave::{Sitting, Surroundings, Workspace};
use crate::storage::game_file::Home;

/// Cheap to compare, and different whenever the workspace would be.
#[derive(PartialEq)]
pub struct WorkspaceStamp {
    game: (GameId, u64, bool, NodeId),
    home: Option<Home>,
    surroundings: Surroundings,
}

pub fn current(session: &Session) -> Workspace {
    let boards = session.boards();
    of_game(session, &boards.open, boards.setup.as_ref())
}

/// The games that were replaced since the last call, each as it was left.
pub fn take_replaced(session: &mut Session) -> Vec<Workspace> {
    let replaced = session.take_replaced();
    let workspace = |(open, setup): &(_, Option<_>)| of_game(session, open, setup.as_ref());
    replaced.iter().map(workspace).collect()
}

pub fn stamp(session: &Session) -> WorkspaceStamp {
    let (Boards { open, setup, .. }, cursor) = (session.boards(), session.game().cursor());
    let mut surroundings = surroundings(session, open, setup.as_ref());
    // A running clock is written down once a second.
    surroundings.sitting.spent_ms /= 1000;
    WorkspaceStamp {
        game: (open.id(), open.revision(), open.is_unsaved(), cursor),
        home: open.home.clone(),
        surroundings,
    }
}

/// Picks up where an earlier run left off. The window's size is for the caller to restore.
pub fn restored(world: World, settings: Settings, workspace: Workspace) -> Session {
    let Workspace {
        mut open,
        is_unsaved,
        surroundings,
    } = workspace;
    let (mut cx, sitting) = (Context::new(world, settings), &surroundings.sitting);
    let is_bare = open.game.is_blank() && open.game.position() == cx.game().position();
    // An untouched new game stays new, so that it carries today's date.
    if is_bare && !is_unsaved && open.home.is_none() && *sitting == Sitting::default() {
        open.game = cx.game().clone();
    }
    cx.boards.open = WorkingGame::new(open, is_unsaved);
    cx.boards.open.terms = Terms::of_sitting(sitting);
    cx.boards.open.flipped = surroundings.flipped;
    cx.screen.windowed_size = surroundings.size;
    if let Some(draft) = surroundings.setup.as_deref().and_then(Draft::from_fen) {
        let mut setup = Setup::new(Draft::of(cx.game().position()));
        setup.stored = surroundings.setup_stored.then(|| (draft.clone(), None));
        setup.edit(|it| *it = draft);
        cx.boards.setup = Some(setup);
    }
    let play = Play::resumed(Duration::from_millis(sitting.spent_ms), &cx);
    let files = Files::with_recent(&surroundings.recent, &cx);
    Session::of_parts(cx, play, files)
}

fn of_game(session: &Session, open: &WorkingGame, setup: Option<&Setup>) -> Workspace {
    Workspace {
        open: open.snapshot(),
        is_unsaved: open.holds_work(),
        surroundings: surroundings(session, open, setup),
    }
}

fn surroundings(session: &Session, open: &WorkingGame, setup: Option<&Setup>) -> Surroundings {
    let spent = session.play().spent(session.context().world.now);
    Surroundings {
        setup: setup.map(|setup| setup.draft().fen()),
        setup_stored: setup.is_some_and(Setup::is_stored),
        flipped: open.flipped,
        size: session.screen().windowed_size,
        recent: session.files().recent().to_vec(),
        sitting: open.terms.sitting(spent),
    }
}
