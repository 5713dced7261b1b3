//! A whole game in two or three sentences.

use shakmaty::Color;

use super::lesson::{deed, lesson};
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
    let Some(standing) = story.after_opening else {
        return story.opening.map(|_| format!("The opening was {name}."));
    };
    Some(match standing {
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
        return match story.is_over {
            true => format!("No one move decided the game{flag}."),
            false => "No move has turned the game so far.".to_owned(),
        };
    };
    let kind = motif
        .and_then(|it| deed(it, *is_missed))
        .map(|it| format!(", which {it}"));
    let result = match *leaves {
        Standing::Level => "the position was level".to_owned(),
        Standing::Better(color) | Standing::Winning(color) if color == *mover => {
            format!("{}'s lead was smaller", side(color))
        }
        Standing::Better(color) => format!("{} stood better", side(color)),
        Standing::Winning(color) => format!("{} was winning", side(color)),
    };
    format!(
        "The game turned at {played}{}: after it {result}{flag}.",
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
