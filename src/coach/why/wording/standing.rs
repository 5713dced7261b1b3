//! What to say when the evaluation changes by more than any material does.

use shakmaty::{Color, Rank};

use super::phrases::{numbered, piece};
use crate::coach::why::future::Future;
use crate::coach::why::sign::Sign;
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

/// How the game would stand after the best move, and how it stands now.
fn standings(story: &Story) -> [Standing; 2] {
    [story.best_score, story.score].map(|it| Standing::of(it, story.mover))
}

fn harm(story: &Story) -> String {
    let (mover, opponent) = (side(story.mover), side(!story.mover));
    let [was, is] = standings(story);
    let [led, leads] = [was, is].map(|it| it.leader() == Some(story.mover));
    match (led, leads) {
        (true, true) => format!("This gives up part of {mover}'s advantage"),
        (true, false) => format!("This lets {mover}'s advantage go"),
        _ if is == Standing::Level => format!("This makes things easier for {opponent}"),
        _ if was == Standing::Level => format!("This hands {opponent} the advantage"),
        _ => format!("This adds to {opponent}'s advantage"),
    }
}

/// `This lets White's advantage go: after 12… Nd4, the game is about level.`
pub fn change(story: &Story, sign: Option<Sign>) -> String {
    let (harm, [was, is]) = (harm(story), standings(story));
    let leads = is.leader() == Some(story.mover);
    if story.reply.get(0).is_none() {
        return format!("{harm}.");
    }
    let still = if was == is || leads { "still " } else { "" };
    let state = match is {
        Standing::Level => format!("the game is {still}about level"),
        Standing::Better(leader) => format!("{} {still}stands better", side(leader)),
        Standing::Winning(leader) => format!("{} is {still}winning", side(leader)),
    };
    match sign {
        Some(sign) if leads => format!("{harm}: {}, though {state}.", clause(&story.reply, sign)),
        Some(sign) => format!("{harm}: {}, and {state}.", clause(&story.reply, sign)),
        None => format!("{harm}: after {}, {state}.", numbered(&story.reply, 0)),
    }
}

/// Puts what is really at stake ahead of `detail`, a sentence about a pawn or two.
pub fn swing(story: &Story, detail: &str, sign: Option<Sign>) -> String {
    let headline = match standings(story) {
        [_, is] if is == Standing::Winning(!story.mover) => {
            format!("This leaves {} with a winning position", side(!story.mover))
        }
        _ => harm(story),
    };
    let (first, rest) = detail.split_once(' ').unwrap_or_default();
    let first = match first {
        "This" => "it".to_owned(),
        word => word.to_lowercase(),
    };
    let run = match sign {
        Some(Sign::Runs { pawn, to, .. }) => format!(", and {} runs to {to}", piece(pawn)),
        _ => String::new(),
    };
    format!("{headline}: {first} {}{run}.", rest.trim_end_matches('.'))
}

/// What the best move would have done for the game, after `could have`.
pub fn chance(story: &Story) -> &'static str {
    let [was, is] = standings(story);
    match was {
        Standing::Level if is.leader() == Some(!story.mover) => "saved the game",
        Standing::Level => "kept the game level",
        _ if was.leader() != Some(story.mover) => "put up a far better fight",
        Standing::Better(_) => "had the better game",
        Standing::Winning(_) if was == is => "won far more easily",
        Standing::Winning(_) => "had a winning position",
    }
}

/// `14… Qxb2 takes the pawn on b2`.
fn clause(play: &Future, sign: Sign) -> String {
    let reply = numbered(play, 0);
    match sign {
        Sign::ThreatensMate => format!("{reply} threatens mate"),
        Sign::Runs { to, ply: 0, .. } => {
            let steps = match play.attacker().relative_rank(to.rank()) {
                Rank::Seventh => "one step",
                _ => "two steps",
            };
            format!("{reply} puts a passed pawn {steps} from queening")
        }
        Sign::Runs { pawn, to, .. } => format!(
            "after {reply}, {} runs to {to} as a passed pawn",
            piece(pawn)
        ),
        Sign::TakesPawn(pawn) => format!("{reply} takes {}", piece(pawn)),
        Sign::DrivesKing { to, .. } => {
            format!("{reply} starts a series of checks that drives the king to {to}")
        }
        Sign::TradesQueens => format!("{reply} trades queens"),
        Sign::Attacks(target) => format!("{reply} threatens to take {}", piece(target)),
    }
}
