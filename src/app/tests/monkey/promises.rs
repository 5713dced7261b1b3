//! What has to hold after every step.

use shakmaty::{Chess, EnPassantMode, Move, Position};

use crate::controller::library::messages::LibraryRefusal;
use crate::controller::reply::{Answer, Refusal};
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::controller::shared::trial;
use crate::controller::workspace::{self, WorkspaceStamp};
use crate::model::game::{Game, GameId};
use crate::model::notes::Notes;
use crate::model::setup::Draft;
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree, Visit};
use crate::pgn;
use crate::settings::Settings;
use crate::storage::autosave::Workspace;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    User,
    /// Time, or a worker.
    World,
}

/// The session as the last step left it.
pub struct Standing {
    game_id: GameId,
    contents: Contents,
    is_unsaved: bool,
    /// Which is the one aside that can be kept.
    is_trial: bool,
    is_busy: bool,
    stamp: WorkspaceStamp,
    sight: Sight,
}

/// A game, read without relying on the counters that the product keeps of its changes.
#[derive(Debug, PartialEq)]
struct Contents {
    tags: Tags,
    nodes: Vec<(Option<NodeId>, Option<Move>, Notes)>,
}

/// What else a user would notice.
#[derive(Debug, PartialEq)]
struct Sight {
    tab: Tab,
    board: GameId,
    position: Chess,
    cursor: NodeId,
    draft: Option<Draft>,
    is_flipped: bool,
    is_paused: bool,
    settings: Settings,
}

impl Standing {
    pub fn of(session: &Session) -> Self {
        Self {
            game_id: session.boards().open.id(),
            contents: Contents::of(session.game()),
            is_trial: trial::is_shown(session.boards()),
            is_unsaved: session.boards().open.is_unsaved(),
            is_busy: session.is_busy(),
            stamp: workspace::stamp(session),
            sight: Sight {
                tab: session.boards().tab(),
                board: session.boards().current().id(),
                position: session.on_board().position().clone(),
                cursor: session.game().cursor(),
                draft: session
                    .boards()
                    .setup
                    .as_ref()
                    .map(|setup| setup.draft().clone()),
                is_flipped: session.boards().current().flipped,
                is_paused: session.play().is_paused(),
                settings: session.settings().clone(),
            },
        }
    }

    /// Checks the step that `answer` is for, and moves on to where it left the session.
    pub fn follow(&mut self, session: &mut Session, cause: Cause, answer: &Answer) {
        let before = std::mem::replace(self, Self::of(session));
        let is_same_game = self.game_id == before.game_id;
        let has_changed = !is_same_game || self.contents != before.contents;
        // What an earlier line waits for comes with whichever step brings it about.
        let is_for_earlier = before.is_busy
            && matches!(
                answer,
                Err(Refusal::Failed(_)
                    | Refusal::Library(LibraryRefusal::Missing(_) | LibraryRefusal::NoCollection))
            );
        if cause == Cause::User && answer.is_err() && !is_for_earlier {
            assert!(!has_changed, "{answer:?} changed the game");
            assert_eq!(self.sight, before.sight, "{answer:?} changed something");
        }
        let replaced = workspace::take_replaced(session);
        if !is_same_game {
            before.check_handed_over(replaced.first().expect("the game was handed over"));
        } else if has_changed {
            let was_aside = before.sight.board != before.game_id && !before.is_trial;
            assert!(
                !was_aside || cause == Cause::World,
                "an aside changed the open game"
            );
            assert!(self.is_unsaved, "a changed game counts as saved");
        }
        if has_changed {
            assert!(self.stamp != before.stamp, "the autosave misses a change");
            check_legal(session.game(), session.game().end());
        }
        if self.sight.position != before.sight.position {
            check_legal(session.on_board(), session.on_board().cursor());
        }
    }

    fn check_handed_over(&self, workspace: &Workspace) {
        assert_eq!(
            (workspace.open.id, &Contents::of(&workspace.open.game)),
            (self.game_id, &self.contents)
        );
        assert!(
            workspace.is_unsaved || !self.is_unsaved || workspace.open.game.is_blank(),
            "an only copy is dropped"
        );
        let text = pgn::write(&workspace.open.game);
        let read = pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert!(read.error.is_none(), "cannot be read back: {text}");
        assert!(
            moves(&read.game).eq(moves(&workspace.open.game)),
            "other moves are read back: {text}"
        );
    }
}

impl Contents {
    fn of(game: &Game) -> Self {
        let node = |id| {
            let node = &game.tree()[id];
            (node.parent(), node.played(), node.notes().clone())
        };
        Self {
            tags: game.tags().clone(),
            nodes: nodes(game).map(node).collect(),
        }
    }
}

fn nodes(game: &Game) -> impl Iterator<Item = NodeId> {
    let moves = game.tree().walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        Visit::EnterSideLine | Visit::LeaveSideLine => None,
    });
    [Tree::ROOT].into_iter().chain(moves)
}

fn moves(game: &Game) -> impl Iterator<Item = Option<Move>> {
    nodes(game).map(|node| game.tree()[node].played())
}

/// Each move on the way to `node` is part of the game and legal, and so is the position.
fn check_legal(game: &Game, node: NodeId) {
    let tree = game.tree();
    for id in tree.ancestry(node) {
        let Some(parent) = tree[id].parent().map(|parent| &tree[parent]) else {
            continue;
        };
        assert!(
            parent.children().contains(&id),
            "the board shows a deleted move"
        );
        let is_legal = tree[id]
            .played()
            .is_none_or(|m| parent.position().is_legal(m));
        assert!(is_legal, "{:?} is illegal", tree[id].played());
    }
    let position = tree[node].position();
    let setup = position.to_setup(EnPassantMode::Legal);
    let checked = setup.position::<Chess>(position.castles().mode());
    // The editor allows any number of each piece.
    let is_legal = checked
        .err()
        .is_none_or(|error| error.ignore_too_much_material().is_ok());
    assert!(is_legal, "{position:?} is illegal");
}
