//! What a line seems to show, before it is confirmed.

use shakmaty::{Board, Role, Square};

use crate::coach::motif::Motif;

/// A piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub role: Role,
    pub square: Square,
}

impl Placed {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub tactic: Tactic,
    /// The ply that makes the tactic.
    pub key: usize,
    /// The ply that collects what it wins.
    pub prize: usize,
}

/// A piece that cannot leave a line without exposing a more important one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub pinner: Placed,
    pub pinned: Placed,
    pub shielded: Placed,
}

/// Each piece is placed as it stands when the key move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The key move takes a piece that nothing defends.
    Hanging {
        victim: Placed,
    },
    /// It takes a defended piece with a cheaper one.
    CheapAttacker {
        victim: Placed,
        attacker: Role,
    },
    /// It takes a piece that has too few defenders.
    Outnumbered {
        victim: Placed,
    },
    /// It takes back, after the bad move has captured something cheaper.
    BadTrade {
        victim: Placed,
    },
    /// It takes a piece whose defender is pinned.
    PinnedDefender {
        victim: Placed,
        pin: Pin,
    },
    Fork {
        targets: Vec<Placed>,
    },
    /// It attacks a piece and threatens mate as well.
    MateFork {
        target: Placed,
    },
    Pins(Pin),
    AttacksPinned(Pin),
    Skewer {
        front: Placed,
        back: Placed,
    },
    Discovery {
        slider: Placed,
        target: Placed,
        also: Option<Placed>,
    },
    CapturesDefender {
        defender: Placed,
        ward: Placed,
    },
    DivertsDefender {
        defender: Placed,
        ward: Placed,
    },
    /// It attacks a piece that cannot leave without giving up another.
    AttacksDefender {
        defender: Placed,
        ward: Placed,
    },
    /// It takes a piece whose defender is needed for another.
    Overloaded {
        victim: Placed,
        defender: Placed,
        ward: Placed,
    },
    Traps {
        victim: Placed,
    },
    /// The pawn is placed as it stands when the line starts.
    Promotion {
        pawn: Placed,
    },
    /// The defender gives up a piece to stop the pawn.
    CostlyPawn {
        pawn: Placed,
    },
}

impl Tactic {
    pub fn motif(&self) -> Motif {
        match self {
            Self::Hanging { .. } => Motif::HangingPiece,
            Self::CheapAttacker { .. } | Self::Outnumbered { .. } | Self::BadTrade { .. } => {
                Motif::BadExchange
            }
            Self::Fork { .. } | Self::MateFork { .. } => Motif::Fork,
            Self::PinnedDefender { .. } | Self::Pins(_) | Self::AttacksPinned(_) => Motif::Pin,
            Self::Skewer { .. } => Motif::Skewer,
            Self::Discovery { .. } => Motif::DiscoveredAttack,
            Self::CapturesDefender { .. }
            | Self::DivertsDefender { .. }
            | Self::AttacksDefender { .. }
            | Self::Overloaded { .. } => Motif::RemovedDefender,
            Self::Traps { .. } => Motif::TrappedPiece,
            Self::Promotion { .. } | Self::CostlyPawn { .. } => Motif::Promotion,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mate {
    pub moves: usize,
    /// The king, if it is mated on its back rank behind its own pieces.
    pub shut_in: Option<Placed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub kind: DrawKind,
    /// How much of the line it takes.
    pub plies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawKind {
    Stalemate {
        king: Placed,
    },
    /// The attacker repeats a position by checks alone.
    PerpetualCheck,
    /// A position comes up again, which either side can go on with.
    Repetition,
    ThirdRepetition,
}
