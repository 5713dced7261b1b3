//! Picks, from all that the two lines confirm, the one thing to tell the player.

use shakmaty::Move;

use super::confirm::{self, Stakes, Win};
use super::find;
use super::finding::Finding;
use super::play::Play;
use super::settle::gain_of;
use super::story::Story;
use crate::coach::motif::Motif;
use crate::engine::score::Score;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Mate {
        moves: usize,
    },
    Tactic(Finding, Win),
    /// Material changes hands, by no motif that has a name.
    Material(Win),
    /// Only the evaluation changes.
    Position,
}

impl Reason {
    pub fn motif(&self) -> Option<Motif> {
        match self {
            Self::Mate { .. } => Some(Motif::Mate),
            Self::Tactic(finding, _) => Some(finding.tactic.motif()),
            Self::Material(_) | Self::Position => None,
        }
    }

    fn weight(&self) -> i32 {
        match self {
            Self::Mate { .. } => i32::MAX,
            Self::Tactic(_, win) | Self::Material(win) => win.haul.net(),
            Self::Position => 0,
        }
    }
}

pub struct Diagnosis {
    pub reason: Reason,
    pub is_missed: bool,
}

impl Diagnosis {
    /// As much of the play after the move, and of the play in its place, as is worth showing.
    pub fn evidence(&self, story: &Story) -> (Vec<Move>, Vec<Move>) {
        let shown = |play: &Play, is_the_point: bool| {
            let plies = match &self.reason {
                Reason::Mate { .. } if is_the_point => play.len(),
                Reason::Tactic(_, win) | Reason::Material(win) if is_the_point => win.plies,
                _ => play.pauses(3).next().unwrap_or(0),
            };
            play.moves()[..plies].to_vec()
        };
        (
            shown(&story.reply, !self.is_missed),
            shown(&story.best, self.is_missed),
        )
    }
}

pub fn diagnose(story: &Story) -> Diagnosis {
    let captured = gain_of(story.played);
    let against = Stakes {
        paid: (!story.takes_back(story.played)).then_some(story.played),
        anyway: captured - confirm::outcome(&story.best),
    };
    let instead = Stakes {
        paid: None,
        anyway: captured - confirm::outcome(&story.reply),
    };
    let reply_score = story
        .score
        .mate_in()
        .map_or(Score::default(), |it| Score::from_mate_in(-it));
    let allowed = strongest(&story.reply, reply_score, against).map(|it| (it, false));
    let missed = strongest(&story.best, story.best_score, instead).map(|it| (it, true));
    let chosen = missed
        .into_iter()
        .chain(allowed)
        .max_by_key(|it| it.0.weight());
    let (reason, is_missed) = chosen.unwrap_or((Reason::Position, false));
    Diagnosis { reason, is_missed }
}

/// The most that the attacker achieves in `play`. `score` is from the attacker's side.
pub fn strongest(play: &Play, score: Score, stakes: Stakes) -> Option<Reason> {
    if let Some(moves) = confirm::mate_in(play).filter(|_| score.mate_in() > Some(0)) {
        return Some(Reason::Mate { moves });
    }
    let tactic = find::findings(play).into_iter().find_map(|finding| {
        let win = confirm::win_at(play, finding.prize, stakes)?;
        Some(Reason::Tactic(finding, win))
    });
    tactic.or_else(|| confirm::biggest_win(play, stakes).map(Reason::Material))
}
