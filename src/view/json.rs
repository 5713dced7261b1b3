//! The session as one line of JSON.

use serde_json::{Map, Value, json};
use shakmaty::{CastlingMode, Color, Position};

use super::failure;
use crate::coach::review::Review;
use crate::controller::session::Session;
use crate::controller::shared::seats::Seat;
use crate::controller::training::exercise::{Exercise, Stage, Task};
use crate::model::outcome::Status;
use crate::model::{keys, notation, opening, words};

/// JSON lets the control characters from U+007F on stand as they are, and terminals obey some.
pub fn line(value: &Value) -> String {
    let text = value.to_string();
    if !text.contains(char::is_control) {
        return text;
    }
    let escape = |it: char| {
        if it.is_control() {
            format!("\\u{:04x}", u32::from(it))
        } else {
            it.to_string()
        }
    };
    text.chars().map(escape).collect()
}

pub fn state(session: &Session) -> Value {
    let (game, screen) = (session.on_board(), session.screen());
    // A position being set up is not part of a game yet.
    let (turn, status, result, moves) = match &session.boards().setup {
        Some(setup) => {
            let status = session
                .context()
                .game_shown()
                .map_or(Status::Ongoing, |game| game.status());
            (setup.draft().turn(), status, "*", Vec::new())
        }
        None => (
            game.position().turn(),
            game.status(),
            game.result(),
            notation::line_to(game.tree(), game.cursor()),
        ),
    };
    let pieces = session.boards().shown().pieces.iter();
    let squares: Map<String, Value> = pieces
        .map(|(square, piece)| (square.to_string(), words::piece_code(piece).into()))
        .collect();
    let board = session.geometry().bounds();
    let window = screen.layout.map(|layout| {
        json!({
            "width": layout.width,
            "height": layout.height,
            "board": {"x": board.x, "y": board.y, "size": board.width},
        })
    });
    let (play, terms) = (session.play(), &session.boards().open.terms);
    let clocks = terms.time.map(|time| {
        let seconds = |color| {
            session
                .play()
                .clock(color, session.context())
                .map(|left| left.as_millis() as f64 / 1000.0)
        };
        json!({
            "white": seconds(Color::White),
            "black": seconds(Color::Black),
            "increment": time.increment,
            "running": play.is_clock_running(),
        })
    });
    let computer = terms.computer().map(|color| {
        let (level, engine) = match &terms.seats[color] {
            Seat::Level(level) => (level.number(), None),
            other => (None, other.name()),
        };
        json!({
            "color": keys::color(color),
            "level": level,
            "rating": terms.seats[color].rating(),
            "engine": engine,
            "thinking": play.is_thinking(),
        })
    });
    let opening =
        opening::at(game.tree(), game.cursor()).filter(|_| session.boards().setup.is_none());
    json!({
        "fen": session.boards().fen(),
        "turn": keys::color(turn),
        "status": status.name(),
        "result": result,
        "moves": moves,
        "squares": squares,
        "selected": session.board().hand().selected().map(|square| square.to_string()),
        "flipped": session.boards().current().flipped,
        "window": window,
        "warning": failure::warnings(session),
        "opening": opening.map(|opening| json!({"eco": opening.code, "name": opening.name})),
        "computer": computer,
        "clocks": clocks,
        "paused": play.is_paused(),
        "tab": session.boards().tab().key(),
        "review": review(session),
        "library": session.library().listing().found.as_ref().map(|found| json!({
            "games": found.collection.index.len(),
            "found": found.hits.len(),
            "chosen": session.library().listing().selection.count(),
        })),
        "tablebase": session.analysis().exact().and_then(Result::ok).map(|exact| json!({
            "result": exact.fate.key(),
            "best": Vec::from_iter(exact.best().map(|it| it.to_uci(CastlingMode::Standard).to_string())),
        })),
        "fetching": session.online().fetch().is_some(),
        "reviewing": !session.settings().reviewing.is_empty(),
        "exercise": session.training().shown(session.context()).map(exercise),
        "premove": session.board().premove().map(|attempt| format!("{}{}", attempt.from, attempt.to)),
    })
}

fn review(session: &Session) -> Option<Value> {
    let review = session.review().current()?;
    let verdict = session.review().verdict(session.game().cursor());
    Some(json!({
        "running": session.review().is_running(),
        "accuracy": accuracy(review),
        "class": verdict.map(|verdict| verdict.class.key()),
    }))
}

/// Each side's, to one decimal.
pub fn accuracy(review: &Review) -> Value {
    let of = |color| review.accuracy(color).map(|it| (it * 10.0).round() / 10.0);
    json!({"white": of(Color::White), "black": of(Color::Black)})
}

fn exercise(exercise: &Exercise) -> Value {
    let kind = match exercise.task {
        Task::Puzzle(_) => "puzzle",
        Task::Card(_) => "card",
        Task::Retry(..) => "retry",
        Task::Line(_) => "line",
        Task::Lesson(_) => "lesson",
    };
    let state = match exercise.stage {
        Stage::Asking => "asking",
        Stage::Solved => "solved",
        Stage::Revealed => "revealed",
        Stage::Answering(_) | Stage::Judging | Stage::Refusing(_) => "waiting",
    };
    json!({"kind": kind, "state": state})
}
