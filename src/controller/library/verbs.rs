//! The words for the library and the explorer.

use shakmaty::Color;

use super::messages::{
    ChangeCommand, ExplorerCommand, Games, LibraryCommand, LibraryRefusal, Refinement,
};
use super::selection::Pick;
use crate::controller::shared::syntax::{
    Parsed, Verb, alone, file, file_and_options, is, read_as, verb,
};
use crate::index::{Ending, Sort, Speed};
use crate::model::date::Date;
use crate::storage::full_path;

pub const VERBS: &[Verb] = &[
    verb(
        "library [show|add|forget|import|export FILE] [drafts|keep|delete|restore|review|stop]",
        library,
    ),
    verb("find [TEXT]", |_, text| {
        read_as(LibraryCommand::Refine(Refinement::Text(text.to_owned())))
    }),
    verb(
        "filter position|1-0|draw|0-1|won|lost|white|black|2000|blitz|since DATE|until DATE|player NAME|event NAME|mine|faulty|none",
        filter,
    ),
    verb(
        "sort file|date|white|black|rating|length|result|opening|round",
        |_, text| {
            let sort = Sort::ALL.into_iter().find(|sort| is(text, sort.key()));
            Ok(sort.map(|sort| LibraryCommand::Refine(Refinement::Sort(sort)).into()))
        },
    ),
    verb("select 1|also 2|all|none", select),
    verb("open [next|previous]", |words, text| match text {
        _ if is(text, "next") => read_as(LibraryCommand::OpenNeighbour(1)),
        _ if is(text, "previous") => read_as(LibraryCommand::OpenNeighbour(-1)),
        _ => alone(words, LibraryCommand::Open),
    }),
    verb("crosstable", |words, _| {
        alone(words, LibraryCommand::ToggleCrosstable)
    }),
    verb("explore [masters|white|black|search|FILE]", explore),
];

fn library(words: &[&str], text: &str) -> Parsed {
    let action = words.first().copied().unwrap_or_default();
    let (path, options) = file_and_options(text[action.len()..].trim(), |_| false)?;
    read_as(match (action.to_lowercase().as_str(), path) {
        _ if !options.is_empty() => return Ok(None),
        ("", None) => LibraryCommand::List,
        ("show", path) => LibraryCommand::Show(path),
        ("add", Some(path)) => LibraryCommand::Add(path),
        ("forget", Some(path)) => LibraryCommand::Forget(path),
        ("import", Some(path)) => LibraryCommand::Change(ChangeCommand::Import(path)),
        ("export", Some(path)) => LibraryCommand::Change(ChangeCommand::Export(path)),
        ("drafts", None) => LibraryCommand::ShowDrafts,
        ("keep", None) => LibraryCommand::Change(ChangeCommand::AddOpenGame),
        ("delete", None) => LibraryCommand::Change(ChangeCommand::Delete),
        ("restore", None) => LibraryCommand::Change(ChangeCommand::Restore),
        ("review", None) => LibraryCommand::Review,
        ("stop", None) => LibraryCommand::Stop,
        _ => return Ok(None),
    })
}

fn filter(words: &[&str], text: &str) -> Parsed {
    let first = words.first().copied().unwrap_or_default();
    let value = Some(text[first.len()..].trim()).filter(|it| !it.is_empty());
    let date = || {
        value
            .map(Date::typed)
            .transpose()
            .map_err(LibraryRefusal::Date)
    };
    let speed = Speed::ALL.into_iter().find(|it| is(text, it.key()));
    let rating = text.trim_end_matches('+').parse().ok();
    read_as(LibraryCommand::Refine(match text.to_lowercase().as_str() {
        "position" => return read_as(LibraryCommand::TogglePosition),
        "1-0" => Refinement::Result(Some(Ending::WhiteWon)),
        "draw" | "1/2-1/2" => Refinement::Result(Some(Ending::Draw)),
        "0-1" => Refinement::Result(Some(Ending::BlackWon)),
        "white" => Refinement::Color(Some(Color::White)),
        "black" => Refinement::Color(Some(Color::Black)),
        "won" => Refinement::HasWon(Some(true)),
        "lost" => Refinement::HasWon(Some(false)),
        _ if is(first, "player") => Refinement::WholeName(value.map(str::to_owned)),
        _ if is(first, "event") => Refinement::Event(value.map(str::to_owned)),
        _ if is(first, "since") => Refinement::Since(date()?),
        _ if is(first, "until") => Refinement::Until(date()?),
        _ if speed.is_some() => Refinement::Speed(speed),
        "mine" => Refinement::OnlyOwn(true),
        "faulty" => Refinement::OnlyFaulty(true),
        "none" => Refinement::NoFilters,
        _ if rating.is_some() => Refinement::LeastRating(rating),
        _ => return Ok(None),
    }))
}

fn select(words: &[&str], _: &str) -> Parsed {
    let row = |word: &str| match word.parse::<usize>() {
        Ok(number @ 1..) => Ok(number - 1),
        _ => Err(LibraryRefusal::NotARow(word.to_owned())),
    };
    read_as(LibraryCommand::Pick(match words {
        [word] if is(word, "all") => Pick::All,
        [word] if is(word, "none") => Pick::None,
        [word] => Pick::Only(row(word)?),
        [also, word] if is(also, "also") => Pick::Toggle(row(word)?),
        _ => return Ok(None),
    }))
}

fn explore(_: &[&str], text: &str) -> Parsed {
    read_as(ExplorerCommand::Report(
        match text.to_lowercase().as_str() {
            "" => None,
            "search" => Some(Games::Search),
            "masters" => Some(Games::Masters),
            "white" => Some(Games::Own(Color::White)),
            "black" => Some(Games::Own(Color::Black)),
            _ if let Some(path) = file(text)? => Some(Games::File(full_path(&path))),
            _ => return Ok(None),
        },
    ))
}
