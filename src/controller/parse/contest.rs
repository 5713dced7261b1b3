//! The words of `new`, `resume` and `engine`.

use super::{ParseError, Parsed, alone, is};
use crate::controller::command::{Command, Query, Start};
use crate::controller::contest::{ContestCommand, Terms};
use crate::controller::preferences::PreferenceCommand;
use crate::engine::levels::Level;
use crate::engine::uci::client::Invocation;
use crate::model::clock::TimeControl;
use crate::settings::OwnSide;

/// The words may come in any order, but an engine's name is the rest of the line.
pub fn new(words: &[&str], _: &str) -> Parsed {
    let (mut start, mut terms) = (Start::Standard, Terms::default());
    let mut words = words.iter();
    while let Some(&word) = words.next() {
        match word.to_lowercase().as_str() {
            "white" => terms.against.get_or_insert_default().side = OwnSide::White,
            "black" => terms.against.get_or_insert_default().side = OwnSide::Black,
            "random" => terms.against.get_or_insert_default().side = OwnSide::Random,
            "match" => terms.against.get_or_insert_default().match_me = true,
            "level" => {
                terms.against.get_or_insert_default().level =
                    Some(level(words.next().unwrap_or(&""))?)
            }
            "engine" => {
                terms.against.get_or_insert_default().engine =
                    Some(words.by_ref().copied().collect::<Vec<_>>().join(" "))
            }
            "960" => start = Start::Chess960,
            "here" => start = Start::Here,
            time if time.contains('+') => {
                let expected =
                    "a clock such as 5+3: some minutes, then seconds a move, each at most 600";
                terms.time = Some(
                    TimeControl::read(time)
                        .ok_or_else(|| ParseError::NotA(word.to_owned(), expected))?,
                );
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(Command::New(start, terms)))
}

pub fn resume(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] if is(word, "builtin") => Ok(Some(ContestCommand::UseBuiltin.into())),
        _ => alone(words, ContestCommand::Resume),
    }
}

fn level(word: &str) -> Result<Level, ParseError> {
    let level = word.parse().ok().and_then(Level::new);
    level.ok_or_else(|| ParseError::NotA(word.to_owned(), "a level from 1 to 10"))
}

pub fn engine(words: &[&str], text: &str) -> Parsed {
    let Some(action) = words.first() else {
        return Ok(Some(Query::Engines.into()));
    };
    let rest = text[action.len()..].trim();
    let command = match rest.split_once('=') {
        Some((name, value)) if is(action, "set") => Some(PreferenceCommand::SetOption {
            name: name.trim().to_owned(),
            value: value.to_owned(),
        }),
        _ if is(action, "add") && !rest.is_empty() => Some(PreferenceCommand::Examine(
            Invocation::Typed(rest.to_owned()),
        )),
        _ if is(action, "remove") && !rest.is_empty() => {
            Some(PreferenceCommand::RemoveEngine(rest.to_owned()))
        }
        _ => None,
    };
    Ok(command.map(Command::from))
}
