//! The words of the commands for the library and the explorer.

use shakmaty::Color;

use super::{ParseError, Parsed, file_and_options};
use crate::controller::command::{Command, Query};
use crate::controller::explorer::{ExplorerCommand, Games};
use crate::controller::library::{LibraryCommand, Pick, Refinement};
use crate::index::{Ending, Sort};
use crate::storage::full_path;

pub fn library(words: &[&str], text: &str) -> Parsed {
    let action = words.first().copied().unwrap_or_default();
    let (path, options) = file_and_options(text[action.len()..].trim(), |_| false)?;
    let command = match (action.to_lowercase().as_str(), path) {
        _ if !options.is_empty() => return Ok(None),
        ("", None) => return Ok(Some(Query::Collections.into())),
        ("show", path) => LibraryCommand::Show(path),
        ("add", Some(path)) => LibraryCommand::Add(path),
        ("forget", Some(path)) => LibraryCommand::Forget(path),
        ("import", Some(path)) => LibraryCommand::Import(path),
        ("export", Some(path)) => LibraryCommand::Export(path),
        ("keep", None) => LibraryCommand::AddOpenGame,
        ("delete", None) => LibraryCommand::Delete,
        ("restore", None) => LibraryCommand::Restore,
        ("review", None) => LibraryCommand::Review,
        ("stop", None) => LibraryCommand::Stop,
        _ => return Ok(None),
    };
    Ok(Some(command.into()))
}

pub fn find(_: &[&str], text: &str) -> Parsed {
    Ok(Some(
        LibraryCommand::Refine(Refinement::Text(text.to_owned())).into(),
    ))
}

pub fn filter(_: &[&str], text: &str) -> Parsed {
    let refinement = match text.to_lowercase().as_str() {
        "position" => return Ok(Some(LibraryCommand::TogglePosition.into())),
        "1-0" => Refinement::Result(Some(Ending::WhiteWon)),
        "draw" | "1/2-1/2" => Refinement::Result(Some(Ending::Draw)),
        "0-1" => Refinement::Result(Some(Ending::BlackWon)),
        "white" => Refinement::Color(Some(Color::White)),
        "black" => Refinement::Color(Some(Color::Black)),
        "mine" => Refinement::OnlyOwn(true),
        "faulty" => Refinement::OnlyFaulty(true),
        "none" => Refinement::NoFilters,
        other => match other.trim_end_matches('+').parse() {
            Ok(rating) => Refinement::LeastRating(Some(rating)),
            Err(_) => return Ok(None),
        },
    };
    Ok(Some(LibraryCommand::Refine(refinement).into()))
}

pub fn sort(_: &[&str], text: &str) -> Parsed {
    let sort = Sort::ALL
        .into_iter()
        .find(|sort| sort.name().eq_ignore_ascii_case(text));
    Ok(sort.map(|sort| LibraryCommand::Refine(Refinement::Sort(sort)).into()))
}

pub fn select(words: &[&str], text: &str) -> Parsed {
    let row = |word: &str| {
        let row = word
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        row.ok_or_else(|| ParseError::NotA(word.to_owned(), "a row of the list, counted from 1"))
    };
    let pick = match (text.to_lowercase().as_str(), words) {
        ("all", _) => Pick::All,
        ("none", _) => Pick::None,
        (_, [word]) => Pick::Only(row(word)?),
        (_, [also, word]) if also.eq_ignore_ascii_case("also") => Pick::Toggle(row(word)?),
        _ => return Ok(None),
    };
    Ok(Some(LibraryCommand::Pick(pick).into()))
}

pub fn me(_: &[&str], text: &str) -> Parsed {
    Ok(Some(match text.to_lowercase().as_str() {
        "" => Query::OwnNames.into(),
        "none" => LibraryCommand::OwnNames(Vec::new()).into(),
        _ => LibraryCommand::OwnNames(names_in(text)).into(),
    }))
}

/// Semicolons part them, since a name may hold a comma.
pub fn names_in(text: &str) -> Vec<String> {
    text.split(';')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

pub fn explore(_: &[&str], text: &str) -> Parsed {
    let games = match text.to_lowercase().as_str() {
        "" => None,
        "masters" => Some(Games::Masters),
        "white" => Some(Games::Own(Color::White)),
        "black" => Some(Games::Own(Color::Black)),
        _ => file_and_options(text, |_| false)?
            .0
            .map(|path| Games::Collection(full_path(&path))),
    };
    Ok(Some(Command::from(ExplorerCommand::Report(games))))
}
