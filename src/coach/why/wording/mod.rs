//! Puts a confirmed reason into words.

mod phrases;

use self::phrases::{bare, material, numbered, piece, sequence};
use super::diagnosis::{Diagnosis, Reason};
use super::finding::Tactic;
use super::play::Play;
use super::story::Story;
use crate::model::words::side;

pub fn explanation(story: &Story, diagnosis: &Diagnosis) -> String {
    if diagnosis.is_missed {
        let (mover, best) = (side(story.mover), numbered(&story.best, 0));
        return format!(
            "{mover} missed {best}, which {}.",
            effect(&diagnosis.reason)
        );
    }
    let (play, opponent) = (&story.reply, side(!story.mover));
    let harm = match &diagnosis.reason {
        Reason::Tactic(finding, _) => {
            let Tactic::Hanging { victim } = finding.tactic;
            let reply = sequence(play, 0..finding.key + 1);
            format!(
                "Nothing defends {}, so {opponent} takes it with {reply}.",
                piece(victim)
            )
        }
        Reason::Position => format!("This makes {}'s position worse.", side(story.mover)),
        reason => format!(
            "This allows {}, which {}.",
            numbered(play, 0),
            effect(reason)
        ),
    };
    match story.better() {
        Some(_) => format!("{harm} Better was {}.", numbered(&story.best, 0)),
        None => harm,
    }
}

pub fn threat(play: &Play, reason: &Reason) -> String {
    format!(
        "{} threatens {}, which {}.",
        side(play.attacker()),
        bare(play, 0),
        effect(reason)
    )
}

fn effect(reason: &Reason) -> String {
    match reason {
        Reason::Mate { moves } => format!("mates in {moves}"),
        Reason::Tactic(_, win) | Reason::Material(win) => format!("wins {}", material(&win.haul)),
        Reason::Position => "is stronger".to_owned(),
    }
}
