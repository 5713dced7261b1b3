//! A Lichess account: one stream of games, the newest first.
//!
//! What has been fetched is one unbroken stretch of time. It grows at its old end game by game,
//! and at its new end only once the stream has come down to it, so no cut can leave a hole.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::account::Fetch;
use super::client::{Request, Response};
use super::error::OnlineError;
use super::stream::GameStream;
use crate::storage::inbox::Arrival;

/// In seconds since 1970, as all times here. Lichess refuses an earlier one.
const EARLIEST: i64 = 1_356_998_401;
/// For a game that had begun, but was not yet listed as going on.
const OVERLAP: i64 = 14 * 24 * 60 * 60;
const PAGE_GAMES: usize = 5000;
/// A page starts again at the second in which the last one ended.
const REPEATED_GAMES: usize = 50;
const PAGE_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Stretch {
    oldest: i64,
    newest: i64,
    /// The start of the earliest game that was still going on.
    unfinished: Option<i64>,
    /// How many games the file had from it. With fewer, some were deleted.
    games: usize,
}

#[derive(Deserialize)]
struct User {
    #[serde(default)]
    disabled: bool,
}

pub fn fetch(fetch: &mut Fetch<'_>) -> Result<(), OnlineError> {
    check_user(fetch)?;
    fetch.store()?;
    let stored = fetch.bookmark.read::<Stretch>();
    let mut stretch = stored.filter(|it| it.games_in(fetch) >= it.games);
    let walked = (stretch.as_mut().map_or(Ok(()), |it| newer(fetch, it)))
        .and_then(|()| older(fetch, &mut stretch));
    keep(fetch, stretch)?;
    walked
}

fn check_user(fetch: &Fetch<'_>) -> Result<(), OnlineError> {
    let mut response = fetch.client.get(Request {
        url: format!(
            "{}/api/user/{}",
            fetch.client.lichess,
            fetch.account.name.as_str()
        ),
        headers: vec![("accept", "application/json".into())],
        most_bytes: 1 << 20,
        token: None,
    })?;
    if response.status == 404 {
        return Err(OnlineError::NoSuchUser(fetch.account.clone()));
    }
    response = response.accepted()?;
    match response.json::<User>()?.disabled {
        true => Err(OnlineError::Closed(fetch.account.clone())),
        false => Ok(()),
    }
}

fn newer(fetch: &mut Fetch<'_>, known: &mut Stretch) -> Result<(), OnlineError> {
    let unsettled = known.unfinished.unwrap_or(i64::MAX).min(known.newest);
    let (since, mut seen) = ((unsettled - OVERLAP).max(known.oldest), None);
    walk(fetch, (since, None), PAGE_GAMES, |fetch, game| {
        seen = Stretch::with(seen, game);
        if fetch.inbox.is_due() {
            fetch.store()?;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    if let Some(seen) = seen.filter(|it| it.oldest <= known.newest) {
        known.newest = known.newest.max(seen.newest);
        let not_reached = known.unfinished.filter(|&it| it < seen.oldest);
        known.unfinished = not_reached.or(seen.unfinished);
    }
    Ok(())
}

fn older(fetch: &mut Fetch<'_>, known: &mut Option<Stretch>) -> Result<(), OnlineError> {
    let (until, had) = (
        known.map(|it| it.oldest),
        known.map_or(0, |it| it.games_in(fetch)),
    );
    let mut left = fetch.wanted.saturating_sub(had);
    if left == 0 {
        return Ok(());
    }
    let page = left.saturating_add(REPEATED_GAMES).min(PAGE_GAMES);
    walk(fetch, (EARLIEST, until), page, |fetch, game| {
        let is_further = known.is_none_or(|it| game.start < Some(it.oldest)) || game.is_new;
        left -= usize::from(is_further && !game.is_going_on);
        *known = Stretch::with(*known, game);
        if fetch.inbox.is_due() {
            keep(fetch, *known)?;
        }
        Ok(match left {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        })
    })
}

/// The bookmark follows the games, so that a kill between the two only costs time.
fn keep(fetch: &mut Fetch<'_>, stretch: Option<Stretch>) -> Result<(), OnlineError> {
    fetch.store()?;
    if let Some(stretch) = stretch {
        let games = stretch.games_in(fetch);
        fetch.bookmark.write(&Stretch { games, ..stretch });
    }
    Ok(())
}

/// Offers the inbox each game that began between two times, both included. A stream that is cut
/// between two games can look whole, so it asks again until nothing older comes.
fn walk(
    fetch: &mut Fetch<'_>,
    (since, mut until): (i64, Option<i64>),
    page: usize,
    mut each: impl FnMut(&mut Fetch<'_>, Arrival) -> Result<ControlFlow<()>, OnlineError>,
) -> Result<(), OnlineError> {
    loop {
        let (mut games, before) = (GameStream::new(ask(fetch, since, until, page)?), until);
        while let Some(text) = games.next_game()? {
            let game = fetch.inbox.offer(text);
            until = until.into_iter().chain(game.start).min();
            fetch.report();
            if each(fetch, game)?.is_break() {
                return Ok(());
            }
        }
        if until == before {
            return Ok(());
        }
    }
}

fn ask<'a>(
    fetch: &Fetch<'a>,
    since: i64,
    until: Option<i64>,
    page: usize,
) -> Result<Response<'a>, OnlineError> {
    // A game's tags give its start to the second, and Lichess counts milliseconds.
    let until = until.map(|it| format!("&until={}", (it.max(EARLIEST) + 1) * 1000));
    let since = (since > EARLIEST).then(|| format!("&since={}", since * 1000));
    let response = fetch.client.get(Request {
        url: format!(
            "{}/api/games/user/{}?clocks=true&opening=true&ongoing=true&max={page}{}{}",
            fetch.client.lichess,
            fetch.account.name.as_str(),
            since.unwrap_or_default(),
            until.unwrap_or_default(),
        ),
        headers: vec![("accept", "application/x-chess-pgn".into())],
        token: fetch.client.token.clone(),
        most_bytes: PAGE_BYTES,
    })?;
    match (response.status, &fetch.client.token) {
        (401, Some(_)) => Err(OnlineError::BadToken),
        (401 | 403 | 404, None) => Err(OnlineError::WantsToken),
        _ => response.accepted(),
    }
}

impl Stretch {
    fn with(stretch: Option<Self>, game: Arrival) -> Option<Self> {
        let Some(start) = game.start else {
            return stretch;
        };
        let earlier = stretch.and_then(|it| it.unfinished).into_iter();
        Some(Self {
            oldest: stretch.map_or(start, |it| it.oldest.min(start)),
            newest: stretch.map_or(start, |it| it.newest.max(start)),
            unfinished: earlier.chain(game.is_going_on.then_some(start)).min(),
            games: 0,
        })
    }

    fn games_in(self, fetch: &Fetch<'_>) -> usize {
        let starts = fetch.inbox.starts().iter().flatten();
        starts
            .filter(|&it| (self.oldest..=self.newest).contains(it))
            .count()
    }
}
