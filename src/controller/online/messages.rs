//! What fetching from the sites takes and answers.

use std::path::PathBuf;

use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::maia::Maia;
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
    /// Takes a network from a file. One that is not known by its checksum stands for this Maia, or the one chosen last.
    Adopt(PathBuf, Option<Maia>),
    /// `None` deletes it.
    Token(Option<Token>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Account(Account, Reach),
    /// Those of a year.
    Tournaments(i16),
    Maia(Maia),
    /// Those for up to so many pieces.
    Tables(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineReply {
    Accounts,
    /// Each source, with how many games it brought.
    Fetched(Vec<(Source, usize)>),
    TokenKept(bool),
    /// What is being downloaded.
    Downloading(Source),
    Adopted(Maia),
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
    Adopt(PathBuf, Maia),
    Fetch(Source),
    Token(Option<Token>),
}

#[derive(Clone, Debug)]
pub enum OnlineDone {
    /// The first says that the source is there.
    Headway(Headway),
    Ended(JobResult<()>),
    TokenKept(JobResult<bool>),
    Adopted(JobResult<Maia>),
}
