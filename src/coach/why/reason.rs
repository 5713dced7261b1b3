//! The most that one line is confirmed to achieve.

use super::confirm::{self, Stakes, Win};
use super::find;
use super::finding::{Draw, DrawKind, Finding, Mate};
use super::future::Future;
use crate::coach::motif::Motif;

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
    pub fn shown_by(play: &Future, mate_in: Option<i32>, stakes: Stakes) -> Option<Self> {
        confirm::mate(play, mate_in)
            .map(Self::Mate)
            .or_else(|| Self::material_in(play, stakes))
    }

    /// The simplest tactic that wins more than a pawn. One that wins just a pawn will do if the
    /// line holds little else.
    fn material_in(play: &Future, stakes: Stakes) -> Option<Self> {
        let biggest = confirm::biggest_win(play, stakes);
        let most = biggest.as_ref().map_or(0, |win| win.haul.net());
        let findings = find::findings(play, stakes.paid).into_iter();
        let confirmed = findings.filter_map(|it| Some((confirm::tactic(play, &it, stakes)?, it)));
        let tactic = confirmed
            .filter(|(win, _)| win.haul.net() >= 2 || most <= 3)
            .min_by_key(|(win, _)| win.haul.net() < 2)
            .map(|(win, finding)| Self::Tactic(finding, win));
        tactic.or(biggest.map(Self::Material))
    }

    pub fn motif(&self) -> Option<Motif> {
        Some(match self {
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
            Self::Material(_) => return None,
        })
    }

    /// Whether the line's very first move collects the prize.
    pub fn is_direct_capture(&self) -> bool {
        matches!(self, Self::Tactic(finding, _) if finding.prize == 0 && finding.tactic.motif() != Motif::Promotion)
    }

    /// Whether it is material, and far too little to account for `gap` centipawns.
    pub fn is_dwarfed_by(&self, gap: i32) -> bool {
        matches!(self, Self::Tactic(_, win) | Self::Material(win) if win.is_dwarfed_by(gap))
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
