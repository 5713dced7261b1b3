//! Replies as the console words them.

use shakmaty::Position;

use super::json;
use crate::controller::command::Query;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::model::game::Game;
use crate::model::{fen, notation, words};

/// What to print for `reply`, given the session as the command left it.
pub fn text(session: &Session, reply: Reply) -> Option<String> {
    let game = session.game();
    Some(match reply {
        Reply::Quiet | Reply::Quit => return None,
        Reply::Moved(node) => {
            let played = notation::numbered_san(game.tree(), node);
            ending(game).map_or(played.clone(), |ending| format!("{played} ({ending})"))
        }
        Reply::Position => standing(game),
        Reply::NewGame => format!("New game. {}", standing(game)),
        Reply::Flipped if session.screen().flipped => "Black is at the bottom".to_owned(),
        Reply::Flipped => "White is at the bottom".to_owned(),
        Reply::Show(Query::Fen) => fen::write(game.position()),
        Reply::Show(Query::Json) => json::state(session).to_string(),
    })
}

fn standing(game: &Game) -> String {
    ending(game).unwrap_or_else(|| format!("{} to move", words::side(game.position().turn())))
}

fn ending(game: &Game) -> Option<String> {
    let outcome = game.outcome().filter(|_| game.cursor() == game.end())?;
    Some(format!("{outcome}, {}", outcome.result()))
}
