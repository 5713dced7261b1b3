//! From a typed line to a [`Command`]: one parser for the terminal, `--console` and the command box.

use super::command::Command;
use super::files::messages::FileCommand;
use super::insights;
use super::online;
use super::repertoire;
use super::reply::Refusal;
use super::shared::places::Tab;
use super::shared::shown::{MoveCommand, MoveInput};
use super::shared::syntax::{Verb, alone, is, move_text, verb};
use super::{analysis, board, editor, files, library, play, review, settings, training};
use crate::online::Link;

/// In bytes.
pub const LONGEST_LINE: usize = 65_536;

const GENERAL: &[Verb] = &[
    verb("tab play|analyse|train|library|you", |_, text| {
        let tab = Tab::ALL.into_iter().find(|tab| is(text, tab.key()));
        Ok(tab.map(Command::Tab))
    }),
    verb("help", |words, _| alone(words, Command::Help)),
    verb("quit", |words, _| alone(words, Command::Quit)),
];

/// In the order of the help.
pub fn verbs() -> impl Iterator<Item = &'static Verb> {
    let groups = [
        board::verbs::VERBS,
        play::verbs::VERBS,
        settings::verbs::VERBS,
        analysis::verbs::VERBS,
        review::verbs::VERBS,
        training::verbs::VERBS,
        library::verbs::VERBS,
        online::verbs::VERBS,
        insights::verbs::VERBS,
        repertoire::verbs::VERBS,
        editor::verbs::VERBS,
        files::verbs::VERBS,
        GENERAL,
    ];
    groups.into_iter().flatten()
}

pub fn verb_named(word: &str) -> Option<&'static Verb> {
    verbs().find(|verb| is(word, verb.word()))
}

/// `None` for a blank line. A line that starts with no command word is taken for a move.
pub fn parse(line: &str) -> Result<Option<Command>, Refusal> {
    if line.len() > LONGEST_LINE {
        return Err(Refusal::LineTooLong);
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((first, rest)) = words.split_first() else {
        return Ok(None);
    };
    Ok(Some(match verb_named(first) {
        Some(verb) => verb.read(rest, line[first.len()..].trim())?,
        None if let Some(link) = Link::read(line) => FileCommand::Fetch(link).into(),
        None if rest.first().is_some_and(|second| !is(second, "to")) => {
            MoveCommand::Play(MoveInput::Words(move_text(&words))).into()
        }
        None => MoveCommand::typed(move_text(&words)).into(),
    }))
}

pub fn is_move(line: &str) -> bool {
    matches!(parse(line), Ok(Some(Command::Move(MoveCommand::Play(_)))))
}
