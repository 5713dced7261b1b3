//! The session as one line of JSON.

use serde_json::{Map, Value, json};
use shakmaty::Position;

use crate::controller::session::Session;
use crate::model::{fen, notation, words};

pub fn state(session: &Session) -> Value {
    let (game, screen) = (session.game(), session.screen());
    let pieces = game.position().board().iter();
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
        "fen": fen::write(game.position()),
        "turn": words::color(game.position().turn()),
        "status": game.status().name(),
        "result": game.result(),
        "moves": notation::line_to(game.tree(), game.cursor()),
        "squares": squares,
        "selected": session.hand().selected().map(|square| square.to_string()),
        "flipped": screen.flipped,
        "window": window,
    })
}
