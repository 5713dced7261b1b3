//! Bringing an account's games into a file.

use std::path::Path;

use super::client::Client;
use super::error::OnlineError;
use super::{Headway, chesscom, lichess};
use crate::model::account::{Account, Site};
use crate::storage::bookmark::Bookmark;
use crate::storage::inbox::Inbox;

/// What a first fetch in the window takes.
const RECENT_GAMES: usize = 1000;

/// How far back a fetch goes. Each also brings all that is newer than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Recent,
    /// Twice as far as the file does.
    Further,
    All,
}

/// What both sites' walks through an account work with.
pub(super) struct Fetch<'a> {
    pub client: &'a Client<'a>,
    pub account: &'a Account,
    pub inbox: Inbox,
    pub bookmark: Bookmark,
    /// It goes back until it has seen so many games.
    pub wanted: usize,
    on_headway: &'a mut dyn FnMut(Headway),
}

/// Adds the games that `file` lacks. Whatever goes wrong, those that came whole are in it. The first
/// call of `on_headway` says that the account exists. With no `data_dir`, all games are asked for again.
pub fn fetch_account(
    client: &Client<'_>,
    account: &Account,
    (file, data_dir): (&Path, Option<&Path>),
    reach: Reach,
    on_headway: &mut dyn FnMut(Headway),
) -> Result<(), OnlineError> {
    let inbox = Inbox::open(file, account.name.as_str())?;
    let had = inbox.starts().len();
    let mut fetch = Fetch {
        bookmark: Bookmark::of(data_dir, file, &format!("{account:?}")),
        wanted: match reach {
            Reach::Recent => had.max(RECENT_GAMES),
            Reach::Further => 2 * had.max(RECENT_GAMES),
            Reach::All => usize::MAX,
        },
        client,
        account,
        inbox,
        on_headway,
    };
    match account.site {
        Site::Lichess => lichess::fetch(&mut fetch),
        Site::Chesscom => chesscom::fetch(&mut fetch),
    }
}

impl Fetch<'_> {
    /// Writes what has come, and makes the file if there is none.
    pub fn store(&mut self) -> Result<(), OnlineError> {
        self.inbox.write()?;
        self.report();
        Ok(())
    }

    pub fn report(&mut self) {
        (self.on_headway)(Headway {
            stored: self.inbox.stored(),
            received: self.inbox.received(),
            share: None,
        });
    }
}
