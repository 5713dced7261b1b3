//! What fetching says.

use crate::controller::online::messages::{OnlineRefusal, OnlineReply, Source};
use crate::controller::session::Session;
use crate::model::words::{counted, quoted};
use crate::online::FIRST_YEAR;
use crate::view::failure;
use crate::view::phrases::account_name;
use crate::view::phrases::source_name;
use crate::view::wording::{Help, Said, is_not};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("account", "lists your accounts, or fetches games from Lichess or Chess.com"),
    ("maia", "downloads one of Maia's networks, or takes it from a file"),
    ("tables", "downloads the endgame tables for four pieces (4.3 MB) or five (984 MB)"),
    ("tournaments", "fetches a year's tournament games, or those that are new"),
];

pub fn reply(session: &Session, reply: &OnlineReply) -> Option<Said> {
    Some(match reply {
        OnlineReply::Accounts => {
            let names = session.settings().accounts.iter().map(account_name);
            let list = names.reduce(|text, line| text + "\n" + &line);
            Said::sheet("Accounts", list.unwrap_or("none".to_owned()))
        }
        OnlineReply::Fetched(sources) => {
            let line = |(source, games): &(Source, usize)| match games {
                0 => format!("No new games of {}.", source_name(source)),
                _ => format!(
                    "Fetched {} of {}.",
                    counted(*games, "game"),
                    source_name(source)
                ),
            };
            Said::notice(Vec::from_iter(sources.iter().map(line)).join(" "))
        }
        OnlineReply::Downloading(source) => {
            Said::plain(format!("Downloading {}", source_name(source)))
        }
        OnlineReply::Adopted(maia) => Said::notice(format!("Maia {} is ready.", maia.rating())),
        OnlineReply::TokenKept(true) => Said::notice("The token is kept, for your eyes only."),
        OnlineReply::TokenKept(false) => Said::notice("No token is kept."),
    })
}

pub fn refusal(refusal: &OnlineRefusal) -> String {
    match refusal {
        OnlineRefusal::NotAUserName(reason) => reason.to_string(),
        OnlineRefusal::NotAYear(word) => is_not(word, &format!("a year from {FIRST_YEAR} on")),
        OnlineRefusal::NotAToken => "a token has up to 512 plain letters, digits and signs".into(),
        OnlineRefusal::NoSuchAccount(name) => {
            format!("there is no account {} on the list", quoted(name))
        }
        OnlineRefusal::NoAccount => "there is no account yet; type account add lichess NAME".into(),
        OnlineRefusal::FetchingAlready => {
            "something is being fetched already; wait for that, or stop it".into()
        }
        OnlineRefusal::NothingToStop => "nothing is being fetched".into(),
        OnlineRefusal::Failed(it, 0) => failure::text(it),
        OnlineRefusal::Failed(it, games) => {
            format!("{} (kept: {})", failure::text(it), counted(*games, "game"))
        }
    }
}
