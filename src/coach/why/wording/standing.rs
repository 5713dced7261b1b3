//! What to say when nothing changes but the evaluation.

use shakmaty::Color;

use super::phrases::numbered;
use crate::coach::why::story::Story;
use crate::engine::score::Score;
use crate::model::words::side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Level,
    Better(Color),
    Winning(Color),
}

impl Standing {
    fn of(score: Score, mover: Color) -> Self {
        let leader = if score.centipawns() > 0 {
            mover
        } else {
            !mover
        };
        match score.centipawns().abs() {
            ..70 => Self::Level,
            70..300 => Self::Better(leader),
            _ => Self::Winning(leader),
        }
    }

    fn leader(self) -> Option<Color> {
        match self {
            Self::Level => None,
            Self::Better(leader) | Self::Winning(leader) => Some(leader),
        }
    }
}

/// `This lets White's advantage go: after 12… Nd4 the game is about level.`
pub fn change(story: &Story) -> String {
    let (mover, opponent) = (side(story.mover), side(!story.mover));
    let was = Standing::of(story.best_score, story.mover);
    let is = Standing::of(story.score, story.mover);
    let [led, leads] = [was, is].map(|it| it.leader() == Some(story.mover));
    let harm = match (led, leads) {
        (true, true) => format!("This gives up part of {mover}'s advantage"),
        (true, false) => format!("This lets {mover}'s advantage go"),
        _ if is == Standing::Level => format!("This makes things easier for {opponent}"),
        _ if was == Standing::Level => format!("This hands {opponent} the advantage"),
        _ => format!("This adds to {opponent}'s advantage"),
    };
    if story.reply.get(0).is_none() {
        return format!("{harm}.");
    }
    let still = if was == is || leads { "still " } else { "" };
    let state = match is {
        Standing::Level => format!("the game is {still}about level"),
        Standing::Better(leader) => format!("{} {still}stands better", side(leader)),
        Standing::Winning(leader) => format!("{} is {still}winning", side(leader)),
    };
    format!("{harm}: after {}, {state}.", numbered(&story.reply, 0))
}
