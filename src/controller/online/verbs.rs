//! The words that fetch games.

use super::messages::{OnlineCommand, OnlineRefusal, Source};
use crate::controller::shared::syntax::{Parsed, Verb, file, is, read_as, verb};
use crate::model::account::{Account, Site};
use crate::online::{FIRST_YEAR, Reach};
use crate::storage::token::Token;

pub const VERBS: &[Verb] = &[
    verb(
        "account [add lichess NAME|add chesscom NAME|watch lichess NAME|more lichess NAME|update|stop|forget NAME|token TOKEN]",
        account,
    ),
    verb("maia 1500 [FILE]", |words, text| {
        let Some(maia) = words
            .first()
            .and_then(|it| it.parse::<u16>().ok()?.try_into().ok())
        else {
            return Ok(None);
        };
        read_as(match file(text[words[0].len()..].trim())? {
            Some(path) => OnlineCommand::Adopt(path, Some(maia)),
            None => OnlineCommand::Fetch(Source::Maia(maia)),
        })
    }),
    verb("tables 4|5", |_, text| {
        Ok(text
            .parse()
            .ok()
            .filter(|it| (4..=5).contains(it))
            .map(|it| OnlineCommand::Fetch(Source::Tables(it)).into()))
    }),
    verb("tournaments 2024", |words, _| match words {
        [word] if let Ok(year @ FIRST_YEAR..) = word.parse() => {
            read_as(OnlineCommand::Fetch(Source::Tournaments(year)))
        }
        [word] => Err(OnlineRefusal::NotAYear((*word).to_owned()).into()),
        _ => Ok(None),
    }),
];

fn account(words: &[&str], _: &str) -> Parsed {
    let Some((action, rest)) = words.split_first() else {
        return read_as(OnlineCommand::List);
    };
    read_as(match (action.to_lowercase().as_str(), rest) {
        ("update", []) => OnlineCommand::Update,
        ("stop", []) => OnlineCommand::Stop,
        ("forget", [name]) => OnlineCommand::Forget((*name).to_owned()),
        ("token", [word]) if is(word, "none") => OnlineCommand::Token(None),
        ("token", [word]) => {
            OnlineCommand::Token(Some(Token::new(word).ok_or(OnlineRefusal::NotAToken)?))
        }
        (action @ ("add" | "watch" | "more" | "forget"), [site, name])
            if let Some(site) = Site::named(site) =>
        {
            let name = (*name).to_owned().try_into();
            let account = Account {
                name: name.map_err(OnlineRefusal::NotAUserName)?,
                site,
            };
            match action {
                "more" => OnlineCommand::Fetch(Source::Account(account, Reach::Further)),
                "forget" => OnlineCommand::Drop(account),
                _ => OnlineCommand::Add(account, action == "add"),
            }
        }
        _ => return Ok(None),
    })
}
