//! The words that fetch games.

use super::messages::{OnlineCommand, OnlineRefusal, Source};
use crate::controller::shared::syntax::{Parsed, Verb, is, read_as, verb};
use crate::model::account::{Account, Site};
use crate::online::{FIRST_YEAR, Reach};
use crate::storage::token::Token;

pub const VERBS: &[Verb] = &[
    verb(
        "account [add lichess NAME|add chesscom NAME|watch lichess NAME|more lichess NAME|update|stop|forget NAME|token TOKEN]",
        account,
    ),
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
