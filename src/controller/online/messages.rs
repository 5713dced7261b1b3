//! What fetching from the sites takes and answers.

use crate::controller::shared::work::{Failure, JobResult};
use crate::model::account::{Account, NotAUserName};
use crate::online::{Headway, Reach};
use crate::storage::token::Token;

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineCommand {
    /// Answers with the accounts.
    List,
    /// With whether it is the user's own.
    Add(Account, bool),
    /// Every account.
    Update,
    Fetch(Source),
    /// Takes an account off the list, by its name. Its file stays.
    Forget(String),
    Drop(Account),
    Stop,
    /// `None` deletes it.
    Token(Option<Token>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Account(Account, Reach),
    /// Those of a year.
    Tournaments(i16),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineReply {
    Accounts,
    /// Each source, with how many games it brought.
    Fetched(Vec<(Source, usize)>),
    TokenKept(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineRefusal {
    NotAUserName(NotAUserName),
    NotAYear(String),
    NotAToken,
    NoSuchAccount(String),
    NoAccount,
    FetchingAlready,
    NothingToStop,
    /// After so many games.
    Failed(Failure, usize),
}

#[derive(Clone, Debug)]
pub enum OnlineJob {
    Fetch(Source),
    Token(Option<Token>),
}

#[derive(Clone, Debug)]
pub enum OnlineDone {
    /// The first says that the source is there.
    Headway(Headway),
    Ended(JobResult<()>),
    TokenKept(JobResult<bool>),
}
