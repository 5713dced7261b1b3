//! A whole game in two or three sentences.

use shakmaty::Color;

use super::lesson::{lesson, noun};
use crate::coach::review::{Lesson, Standing, Story, Turn};
use crate::model::words::side;

pub fn story(story: &Story) -> String {
    let sentences = [opening(story), Some(course(story)), story.lesson.map(moral)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn opening(story: &Story) -> Option<String> {
    let name = story
        .opening
        .map(|it| format!("the {}", it.strip_prefix("The ").unwrap_or(it)));
    let name = name.unwrap_or("the opening".to_owned());
    Some(match story.after_opening? {
        Standing::Level => format!("Both sides came out of {name} about level."),
        Standing::Better(color) => format!("{} came out of {name} better.", side(color)),
        Standing::Winning(color) => format!("{} was already winning in {name}.", side(color)),
    })
}

fn course(story: &Story) -> String {
    let flag = |loser: Color| format!(", but {} lost on time", side(loser));
    let flag = story.lost_on_time.map(flag).unwrap_or_default();
    let Some(Turn {
        played,
        mover,
        motif,
        is_missed,
        leaves,
    }) = &story.turn
    else {
        return format!("No one move decided the game{flag}.");
    };
    let kind = motif.map(|it| {
        format!(
            ", which {} {}",
            if *is_missed { "missed" } else { "allowed" },
            noun(it, *is_missed)
        )
    });
    let result = match *leaves {
        Standing::Level => "the game was level".to_owned(),
        Standing::Better(color) | Standing::Winning(color) if color == *mover => {
            format!("{}'s lead was smaller", side(color))
        }
        Standing::Better(color) => format!("{} stood better", side(color)),
        Standing::Winning(color) => format!("{} was winning", side(color)),
    };
    format!(
        "It turned at {played}{}: after it {result}{flag}.",
        kind.unwrap_or_default()
    )
}

fn moral((player, it): (Color, Lesson)) -> String {
    let advice = match it {
        Lesson::Motif(motif, is_missed) => lesson(motif, is_missed),
        Lesson::SlowDown => "most errors were played at once, so use the time on the clock",
        Lesson::KeepTime => "the clock cost most, so keep some time for the end",
    };
    format!("For {} to remember: {advice}.", side(player))
}
