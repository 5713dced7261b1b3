//! The session as one line of JSON.

use serde_json::{Map, Value, json};
use shakmaty::Position;

use crate::controller::session::Session;
use crate::model::outcome::Status;
use crate::model::{notation, words};

pub fn state(session: &Session) -> Value {
    let (game, screen) = (session.game(), session.screen());
    // A position being set up is not part of a game yet.
    let (turn, status, result, moves) = match session.editor() {
        Some(editor) => {
            let status = session
                .game_shown()
                .map_or(Status::Ongoing, |game| game.status());
            (editor.draft().turn(), status, "*", Vec::new())
        }
        None => (
            game.position().turn(),
            game.status(),
            game.result(),
            notation::line_to(game.tree(), game.cursor()),
        ),
    };
    let pieces = session.board().iter();
    let squares: Map<String, Value> = pieces
        .map(|(square, piece)| (square.to_string(), words::piece_code(piece).into()))
        .collect();
    let board = screen.geometry().bounds();
    let window = screen.layout.map(|layout| {
        json!({
            "width": layout.width,
            "height": layout.height,
            "board": {"x": board.x, "y": board.y, "size": board.width},
        })
    });
    json!({
        "fen": session.fen(),
        "turn": words::color(turn),
        "status": status.name(),
        "result": result,
        "moves": moves,
        "squares": squares,
        "selected": session.hand().selected().map(|square| square.to_string()),
        "flipped": screen.flipped,
        "window": window,
        "warning": session.warning(),
    })
}
