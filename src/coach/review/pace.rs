//! Where the clock had a part in an error.

use std::time::Duration;

use shakmaty::Position;

use crate::model::clock;
use crate::model::game::Game;
use crate::model::notation::position_before;
use crate::model::tree::NodeId;

/// With less, any move is made in a hurry. With `PLENTY`, none has to be.
const PRESSED: Duration = Duration::from_secs(15);
const PLENTY: Duration = Duration::from_secs(90);
const AT_ONCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Hasty { spent: Duration, left: Duration },
    Pressed { left: Duration },
}

impl Pace {
    /// Of the move to `node`, if it was made at once or with little time.
    pub fn of(game: &Game, node: NodeId) -> Option<Self> {
        let (tree, spent) = (game.tree(), clock::spent(game, node)?);
        let left = clock::recorded(
            tree,
            tree[node].parent()?,
            position_before(tree, node).turn(),
        )?;
        match left {
            _ if left <= PRESSED => Some(Self::Pressed { left }),
            _ if left >= PLENTY && spent <= AT_ONCE => Some(Self::Hasty { spent, left }),
            _ => None,
        }
    }
}
