//! Answers as the console words them.

use shakmaty::{Color, Position, Square};

use super::text_board::{self, Style};
use super::{games, json, lesson};
use crate::controller::command::Query;
use crate::controller::contest::Hint;
use crate::controller::files::file_name;
use crate::controller::parse::{VERBS, Verb};
use crate::controller::reply::{Answer, Lesson, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::setting::Switch;
use crate::model::game::Game;
use crate::model::legality::Illegal;
use crate::model::notation::{self, MoveError};
use crate::model::tree::NodeId;
use crate::model::words::{self, printable};
use crate::model::{clock, opening, speech};
use crate::pgn;

/// What to print for `answer`, given the session as the command left it.
pub fn text(session: &Session, answer: &Answer, style: Style) -> Option<String> {
    let game = session.on_board();
    Some(match answer {
        Err(
            refusal @ Refusal::TypedMove {
                error: MoveError::Ambiguous(_),
                ..
            },
        ) => spoken(session, error(refusal)),
        Err(refusal) => error(refusal),
        Ok(Reply::Quiet | Reply::Quit) => return None,
        Ok(Reply::Moved(node) | Reply::Replayed(node)) => {
            let played = spoken_move(session, *node)
                .unwrap_or_else(|| notation::numbered_san(game.tree(), *node));
            ending(game).map_or(played.clone(), |ending| format!("{played} ({ending})"))
        }
        Ok(Reply::Position) => match spoken_move(session, game.cursor()) {
            Some(last) => format!("After {last}: {}", standing(game)),
            None => standing(game),
        },
        Ok(Reply::NewGame) => match &session.contest().computer {
            Some(computer) => format!(
                "New game: you have {} against {}. {}",
                words::side(!computer.color()),
                printable(&computer.name()),
                standing(game)
            ),
            None => format!("New game. {}", standing(game)),
        },
        Ok(Reply::Premoved) => {
            "That move will follow the computer's, if it is legal then".to_owned()
        }
        Ok(Reply::Hint(Hint::Move(m))) if session.preferences().settings.words => {
            format!("Hint: {}", speech::of_move(game.position(), *m))
        }
        Ok(Reply::Hint(hint)) => hint_text(game, *hint),
        Ok(Reply::DrawOffered) => "The computer will take the draw, or move".to_owned(),
        Ok(Reply::DrawClaimAnnounced) => {
            "The computer declines, but the draw is claimed if your next move allows it".to_owned()
        }
        Ok(Reply::DrawDeclined) => "The computer declines the draw".to_owned(),
        Ok(Reply::Paused(true)) => "Paused".to_owned(),
        Ok(Reply::Paused(false)) => format!("Going on. {}", standing(game)),
        Ok(Reply::Muted(is_muted)) => format!("Sound is {}", if *is_muted { "off" } else { "on" }),
        Ok(Reply::CoachMode(is_on)) => {
            format!("Coach mode is {}", if *is_on { "on" } else { "off" })
        }
        Ok(Reply::Lesson(lesson @ Lesson::Exercise)) if session.preferences().settings.words => {
            let last = spoken_move(session, game.cursor()).map(|last| last + ".");
            let lines = [
                last,
                Some(speech::of_board(session.board())),
                lesson::text(session, *lesson).map(|text| speech::of_text(&text)),
            ];
            lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
        }
        Ok(Reply::Lesson(lesson)) => spoken(session, lesson::text(session, *lesson)?),
        Ok(Reply::Summary(summary) | Reply::Deleted(summary)) => printable(summary),
        Ok(Reply::Games) => games::listing(session),
        Ok(Reply::Branches) => spoken(session, games::branches(session)),
        Ok(Reply::Chosen(count)) => format!("{} chosen", words::counted(*count, "game")),
        Ok(Reply::EngineReady(name)) => format!("{} is ready", printable(name)),
        Ok(Reply::Noted | Reply::Edited) => "ok".to_owned(),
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
        Ok(Reply::OpenedWithFault(fault)) => format!(
            "Opened with an error, which is kept as a comment: {}",
            printable(fault)
        ),
        Ok(Reply::OpenedDiagram) => {
            let editor = session.editor()?;
            let reason = editor.draft().position().err()?;
            let first = format!("Opened a diagram that cannot be played: {reason}");
            let lines = std::iter::once(&first).chain(editor.caption());
            Vec::from_iter(lines.map(|line| printable(line))).join("\n")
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
        Query::Words => speech::of_board(session.board()),
        Query::Board if session.preferences().settings.words => speech::of_board(session.board()),
        Query::Settings => settings(session),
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
        Query::Json => json::line(&json::state(session)),
        Query::Help => help(),
        Query::Collections => games::collections(session),
        Query::OwnNames => Some(printable(
            &session.preferences().settings.own_names.join("; "),
        ))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| "none".to_owned()),
        Query::Engines => engines(session),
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

fn spoken(session: &Session, text: String) -> String {
    if session.preferences().settings.words {
        speech::of_text(&text)
    } else {
        text
    }
}

/// The move to `node`, if moves are to be said in words.
fn spoken_move(session: &Session, node: NodeId) -> Option<String> {
    let tree = session.on_board().tree();
    let m = tree[node]
        .played()
        .filter(|_| session.preferences().settings.words)?;
    let before = notation::position_before(tree, node);
    Some(format!(
        "{} {}",
        words::side(before.turn()),
        speech::of_move(before, m)
    ))
}

fn error(message: impl ToString) -> String {
    format!("error: {}", printable(&message.to_string()))
}

/// The opening and the clocks, to go under a board.
pub fn caption(session: &Session) -> Option<String> {
    let opening = opening::at(session.on_board().tree(), session.on_board().cursor());
    let opening = opening.map(|opening| format!("{} {}", opening.code, opening.name));
    let clocks = Color::ALL.map(|color| {
        Some(format!(
            "{} {}",
            words::side(color),
            clock::face(session.clock(color)?)
        ))
    });
    let parts: Vec<String> = std::iter::once(opening).chain(clocks).flatten().collect();
    (!parts.is_empty() && session.editor().is_none() && session.aside().is_none())
        .then(|| parts.join(" · "))
}

pub fn hint_text(game: &Game, hint: Hint) -> String {
    match hint {
        Hint::Piece(m) => format!(
            "Hint: move the {} on {}",
            words::role(m.role()),
            m.from().unwrap_or(m.to())
        ),
        Hint::Move(m) => format!("Hint: play {}", notation::san_of(game.position(), m)),
    }
}

fn help() -> String {
    const WIDTH: usize = 22;
    let line = |verb: &Verb| match verb.usage.len() {
        0..WIDTH => format!("{:WIDTH$}{}", verb.usage, verb.meaning),
        _ => format!("{}\n{:WIDTH$}{}", verb.usage, "", verb.meaning),
    };
    VERBS.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Each line could be typed after `set`.
fn settings(session: &Session) -> String {
    let settings = &session.preferences().settings;
    let look = &settings.appearance;
    let pieces = look
        .pieces
        .as_ref()
        .map_or("builtin".into(), |it| it.to_string_lossy());
    let switches = Switch::ALL.map(|it| {
        format!(
            "\n{} {}",
            it.word(),
            if it.is_on(settings) { "on" } else { "off" }
        )
    });
    format!(
        "board {}\npieces {}\nzoom {}{}",
        look.board.name(),
        printable(&pieces),
        look.zoom,
        switches.concat()
    )
}

fn engines(session: &Session) -> String {
    let lines = session.preferences().settings.engines.iter().map(|engine| {
        let options: String = engine
            .options
            .iter()
            .map(|(name, value)| format!(", {name}={value}"))
            .collect();
        printable(&format!(
            "{}: {}{options}",
            engine.name,
            engine.command_line()
        ))
    });
    lines
        .reduce(|text, line| text + "\n" + &line)
        .unwrap_or_else(|| "none".to_owned())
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
    } else if session.preferences().settings.words {
        speech::of_text(&names.join(", "))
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
