//! Answers as the console words them.

use shakmaty::{Position, Square};

use super::json;
use super::text_board::{self, Style};
use crate::controller::command::Query;
use crate::controller::files::file_name;
use crate::controller::parse::VERBS;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::model::game::Game;
use crate::model::legality::Illegal;
use crate::model::notation::{self, MoveError};
use crate::model::words::{self, printable};
use crate::pgn;

/// What to print for `answer`, given the session as the command left it.
pub fn text(session: &Session, answer: &Answer, style: Style) -> Option<String> {
    let game = session.game();
    Some(match answer {
        Err(refusal) => error(refusal),
        Ok(Reply::Quiet | Reply::Quit) => return None,
        Ok(Reply::Moved(node)) => {
            let played = notation::numbered_san(game.tree(), *node);
            ending(game).map_or(played.clone(), |ending| format!("{played} ({ending})"))
        }
        Ok(Reply::Position) => standing(game),
        Ok(Reply::NewGame) => format!("New game. {}", standing(game)),
        Ok(Reply::Annotated | Reply::Edited) => "ok".to_owned(),
        Ok(Reply::Flipped) => format!(
            "{} is at the bottom",
            words::side(session.screen().bottom())
        ),
        Ok(Reply::Opened {
            name,
            number,
            has_others,
        }) => {
            let which = if *has_others {
                format!("game {number} of ")
            } else {
                String::new()
            };
            format!("Opened {which}{name}. {}", standing(game))
        }
        Ok(Reply::OpenedInPart(fault)) => {
            format!("Opened only up to an error: {}", printable(fault))
        }
        Ok(Reply::Saved { path, number: 1 } | Reply::PictureSaved(path)) => {
            format!("Saved {}", file_name(path))
        }
        Ok(Reply::Saved { path, number }) => {
            format!("Saved as game {number} of {}", file_name(path))
        }
        Ok(Reply::Copied) => "Copied".to_owned(),
        Ok(Reply::Show(query)) => shown(session, query, style),
    })
}

pub fn shown(session: &Session, query: &Query, style: Style) -> String {
    match query {
        Query::Board => text_board::diagram(session.board(), session.screen().bottom(), style),
        Query::Grid => text_board::grid(session.board()),
        Query::Fen => session.fen(),
        Query::Pgn => session.game_shown().map_or_else(error, |game| {
            pgn::write(&game)
                .lines()
                .map(printable)
                .collect::<Vec<_>>()
                .join("\n")
        }),
        Query::Json => json::state(session).to_string(),
        Query::Help => help(),
        Query::At(square) => session
            .board()
            .piece_at(*square)
            .map_or("empty".to_owned(), |piece| {
                format!("{} {}", words::color(piece.color), words::role(piece.role))
            }),
        Query::Valid(text) => validity(session, text),
        Query::Moves(from) => legal_moves(session, *from),
    }
}

fn error(message: impl ToString) -> String {
    format!("error: {}", printable(&message.to_string()))
}

fn help() -> String {
    let width = VERBS.iter().map(|verb| verb.usage.len()).max().unwrap_or(0);
    let lines = VERBS
        .iter()
        .map(|verb| format!("{:width$}  {}", verb.usage, verb.meaning));
    lines.collect::<Vec<_>>().join("\n")
}

fn validity(session: &Session, text: &str) -> String {
    let position = match session.position_to_play() {
        Ok(position) => position,
        Err(refusal) => return format!("no: {refusal}"),
    };
    let promoted = || notation::read_move(&position, &format!("{text}Q")).is_ok();
    match notation::read_move(&position, text) {
        Ok(_) => "yes".to_owned(),
        Err(MoveError::Ambiguous(_) | MoveError::Illegal(Illegal::PromotionNeeded))
            if promoted() =>
        {
            "yes".to_owned()
        }
        Err(MoveError::Illegal(reason)) => format!("no: {reason}"),
        Err(fault @ MoveError::Unreadable) => error(format!("{} {fault}", words::quoted(text))),
        Err(fault) => format!("no: {} {fault}", words::quoted(text)),
    }
}

fn legal_moves(session: &Session, from: Option<Square>) -> String {
    let position = match session.position_to_play() {
        Ok(position) => position,
        Err(refusal) => return format!("none: {refusal}"),
    };
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|m| from.is_none() || m.from() == from);
    let mut names: Vec<String> = moves.map(|m| notation::san_of(&position, m)).collect();
    names.sort();
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(" ")
    }
}

fn standing(game: &Game) -> String {
    ending(game).unwrap_or_else(|| format!("{} to move", words::side(game.position().turn())))
}

pub fn ending(game: &Game) -> Option<String> {
    let outcome = game.outcome().filter(|_| game.cursor() == game.end())?;
    Some(format!("{outcome}, {}", outcome.result()))
}
