//! A Chess.com account: a list of months, each with the games that ended in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::account::Fetch;
use super::client::Request;
use super::error::OnlineError;

/// The site's cache may add to a month for a while after its end.
const OPEN_MONTHS: usize = 2;
const MOST_BYTES: u64 = 128 << 20;

#[derive(Default, Serialize, Deserialize)]
struct Fetched {
    /// Those that were taken whole, by `2024/05`.
    months: BTreeMap<String, Month>,
    /// When the oldest game that was taken ended.
    floor: Option<i64>,
    /// How many games the file had. With fewer, some were deleted.
    games: usize,
}

#[derive(Clone, Serialize, Deserialize)]
struct Month {
    etag: Option<String>,
    games: usize,
    is_closed: bool,
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Archive {
    games: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    /// Bughouse has none.
    pgn: Option<String>,
    #[serde(default)]
    end_time: i64,
}

pub fn fetch(fetch: &mut Fetch<'_>) -> Result<(), OnlineError> {
    let months = months(fetch)?;
    fetch.store()?;
    let stored = fetch.bookmark.read::<Fetched>();
    let is_intact = |it: &Fetched| fetch.inbox.starts().len() >= it.games;
    let mut fetched = stored.filter(is_intact).unwrap_or_default();
    let walked = walk(fetch, &months, &mut fetched);
    keep(fetch, &mut fetched)?;
    walked
}

/// The newest first. Of each address only the month is used, so no answer can lead elsewhere.
fn months(fetch: &Fetch<'_>) -> Result<Vec<String>, OnlineError> {
    let response = fetch.client.get(request(fetch, "archives", None))?;
    let listed: Archives = match response.status {
        404 if !response.is_web_page() => {
            return Err(OnlineError::NoSuchUser(fetch.account.clone()));
        }
        410 => return Err(OnlineError::Closed(fetch.account.clone())),
        _ => response.accepted()?.json()?,
    };
    let month = |url: &String| {
        let mut numbers = url.rsplit('/').map(str::parse::<u16>);
        let (month, year) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        Some(format!("{year}/{month:02}"))
    };
    let mut months = Vec::from_iter(listed.archives.iter().filter_map(month));
    months.sort_by(|a, b| b.cmp(a));
    months.dedup();
    Ok(months)
}

fn walk(fetch: &mut Fetch<'_>, months: &[String], known: &mut Fetched) -> Result<(), OnlineError> {
    let mut seen = 0;
    for (age, name) in months.iter().enumerate() {
        let (had, is_closed) = (known.months.get(name).cloned(), age >= OPEN_MONTHS);
        let etag = had.as_ref().and_then(|it| it.etag.clone());
        let response = match &had {
            Some(month) if month.is_closed => None,
            _ => Some(fetch.client.get(request(fetch, name, etag))?),
        };
        let month = match (response, had) {
            (Some(response), had) if response.status != 304 || had.is_none() => {
                let mut response = response.accepted()?;
                let mut games = response.json::<Archive>()?.games;
                games.sort_by_key(|it| Reverse(it.end_time));
                let mut month = Month {
                    etag: response.header("etag").map(str::to_owned),
                    games: 0,
                    is_closed,
                };
                for (text, end) in games
                    .into_iter()
                    .flat_map(|it| Some((it.pgn?, it.end_time)))
                {
                    if seen + month.games >= fetch.wanted && known.floor.is_none_or(|it| end < it) {
                        return Ok(());
                    }
                    fetch.inbox.offer(text);
                    known.floor = Some(known.floor.map_or(end, |it| it.min(end)));
                    month.games += 1;
                }
                month
            }
            (_, had) => had.expect("only a known month is passed over"),
        };
        seen += month.games;
        known
            .months
            .insert(name.clone(), Month { is_closed, ..month });
        fetch.report();
        if fetch.inbox.is_due() {
            keep(fetch, known)?;
        }
    }
    Ok(())
}

/// The bookmark follows the games, so that a kill between the two only costs time.
fn keep(fetch: &mut Fetch<'_>, fetched: &mut Fetched) -> Result<(), OnlineError> {
    fetch.store()?;
    fetched.games = fetch.inbox.starts().len();
    fetch.bookmark.write(fetched);
    Ok(())
}

fn request(fetch: &Fetch<'_>, what: &str, etag: Option<String>) -> Request {
    let (host, name) = (&fetch.client.chesscom, fetch.account.name.as_str());
    Request {
        url: format!("{host}/pub/player/{name}/games/{what}"),
        headers: Vec::from_iter(etag.map(|it| ("if-none-match", it))),
        token: None,
        most_bytes: MOST_BYTES,
    }
}
