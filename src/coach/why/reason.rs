//! The most that one line is confirmed to achieve.

use shakmaty::Role;

use super::confirm::{self, Stakes, Win};
use super::find;
use super::finding::{Draw, DrawKind, Finding, Mate, Tactic};
use super::future::Future;
use super::probe::Probe;
use crate::coach::motif::Motif;

/// A mate in so many moves is as plain as any capture.
pub const SHORT_MATE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Mate(Mate),
    Draw(Draw),
    Tactic(Finding, Win),
    /// Material changes hands, by no motif that has a name.
    Material(Win),
}

impl Reason {
    /// `mate_in` is the engine's word on how soon the attacker mates.
    pub fn shown_by(
        play: &Future,
        mate_in: Option<i32>,
        stakes: Stakes,
        probe: &Probe,
    ) -> Option<Self> {
        let mate = confirm::mate(play, mate_in);
        if let Some(mate) = mate.filter(|it| it.moves <= SHORT_MATE) {
            return Some(Self::Mate(mate));
        }
        // A long mate that starts by taking a rook is, first of all, a rook taken.
        let is_plainer = |it: &Self| {
            mate.is_none()
                || it
                    .win()
                    .is_some_and(|win| win.prize == 0 && win.haul.net() >= 2)
        };
        Self::material_in(play, stakes, probe)
            .filter(is_plainer)
            .or(mate.map(Self::Mate))
    }

    /// The simplest tactic that wins more than a pawn. One that wins just a pawn will do if the
    /// line holds little else.
    fn material_in(play: &Future, stakes: Stakes, probe: &Probe) -> Option<Self> {
        let defended = |win| confirm::defended(play, win, stakes, probe);
        let biggest = confirm::biggest_win(play, stakes);
        let most = biggest.as_ref().map_or(0, |win| win.haul.net());
        let findings = find::findings(play, stakes.paid).into_iter();
        let confirmed = findings.filter_map(|it| Some((confirm::tactic(play, &it, stakes)?, it)));
        let (big, small): (Vec<_>, Vec<_>) = confirmed.partition(|(win, _)| win.haul.net() >= 2);
        let tactic = |(win, finding)| {
            Some(Self::Tactic(
                finding,
                defended(win).filter(|it| !it.is_offered)?,
            ))
        };
        let material = || biggest.clone().and_then(defended).map(Self::Material);
        (big.into_iter().find_map(tactic))
            .or_else(|| (most > 3).then(material)?)
            .or_else(|| small.into_iter().find_map(tactic))
            .or_else(material)
    }

    pub fn win(&self) -> Option<&Win> {
        match self {
            Self::Tactic(_, win) | Self::Material(win) => Some(win),
            Self::Mate(_) | Self::Draw(_) => None,
        }
    }

    pub fn motif(&self) -> Motif {
        match self {
            Self::Mate(Mate {
                shut_in: Some(_), ..
            }) => Motif::BackRankMate,
            Self::Mate(_) => Motif::Mate,
            Self::Draw(Draw {
                kind: DrawKind::Stalemate { .. },
                ..
            }) => Motif::Stalemate,
            Self::Draw(_) => Motif::Repetition,
            Self::Tactic(finding, _) => finding.tactic.motif(),
            Self::Material(_) => Motif::Combination,
        }
    }

    /// Whether it is material, and far too little to account for `gap` centipawns.
    pub fn is_dwarfed_by(&self, gap: i32) -> bool {
        self.win().is_some_and(|win| win.is_dwarfed_by(gap))
    }

    /// Whether it is a pawn or two that fall only after several moves.
    pub fn is_remote(&self) -> bool {
        let is_pawns = |win: &Win| {
            win.haul.taken.iter().all(|&it| it == Role::Pawn) && win.haul.promoted.is_empty()
        };
        self.win()
            .is_some_and(|win| is_pawns(win) && win.haul.net() <= 2 && win.prize >= 4)
    }

    /// Whether its words already say why the piece cannot be taken back.
    pub fn names_a_tied_defender(&self) -> bool {
        matches!(
            self,
            Self::Tactic(
                Finding {
                    tactic: Tactic::PinnedDefender { .. } | Tactic::Overloaded { .. },
                    key: 0,
                    ..
                },
                _
            )
        )
    }

    /// How much of the line bears it out.
    pub fn plies(&self) -> usize {
        match self {
            Self::Mate(mate) => 2 * mate.moves - 1,
            Self::Draw(draw) => draw.plies,
            Self::Tactic(_, win) | Self::Material(win) => win.plies,
        }
    }
}
