//! The review of the open game.

use shakmaty::{ByColor, Color};

use super::job::Ticket;
use crate::coach::review::{Class, Review, Verdict};
use crate::model::game::GameId;
use crate::model::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Shows the review, and makes one if the game has none that is whole.
    Open,
    Again,
    Stop,
    /// In the Train tab, the next exercise.
    NextMistake,
    PreviousMistake,
    /// Answers with the verdict on the move shown.
    Why,
    ShowLine,
    TryAgain,
    /// Says which side, if any, is the user's. Its mistakes then become cards.
    Claim(Option<Color>),
}

#[derive(Clone, Debug, Default)]
pub struct Reviewing {
    pub review: Option<Review>,
    /// The node that each move of the main line leads to.
    pub(super) nodes: Vec<NodeId>,
    pub(super) running: Option<Ticket>,
    /// Whether a typed command waits for the end of it.
    pub(super) is_awaited: bool,
    /// The id and revision of the game that the fields above are for.
    pub(super) read_at: Option<(GameId, u64)>,
    pub(super) claimed: ByColor<bool>,
}

impl Reviewing {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The position after `ply` moves of the main line.
    pub fn node_at(&self, ply: usize) -> NodeId {
        self.nodes
            .iter()
            .take(ply)
            .next_back()
            .copied()
            .unwrap_or(Tree::ROOT)
    }

    /// How many moves lead to `node`, if it is on the main line.
    pub fn ply_of(&self, node: NodeId) -> Option<usize> {
        let index = self.nodes.iter().position(|&id| id == node);
        index
            .map(|index| index + 1)
            .or((node == Tree::ROOT).then_some(0))
    }

    /// On the move that leads to `node`.
    pub fn verdict(&self, node: NodeId) -> Option<&Verdict> {
        let index = self.ply_of(node)?.checked_sub(1)?;
        self.review.as_ref()?.verdicts.get(index)?.as_ref()
    }

    /// The plies of the mistakes and blunders: the user's own if there are any, else everyone's.
    pub fn mistakes(&self, own: ByColor<bool>) -> Vec<usize> {
        let Some(review) = &self.review else {
            return Vec::new();
        };
        let is_mistake = |&ply: &usize| {
            review.verdicts[ply - 1]
                .as_ref()
                .is_some_and(|it| it.class >= Class::Mistake)
        };
        let all = (1..=review.verdicts.len()).filter(is_mistake);
        let owned: Vec<usize> = all
            .clone()
            .filter(|ply| own[review.mover(ply - 1)])
            .collect();
        if owned.is_empty() {
            all.collect()
        } else {
            owned
        }
    }
}
