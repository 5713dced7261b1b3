//! Why something could not be fetched.

use std::io;
use std::path::PathBuf;

use thiserror::Error;

use crate::model::account::Account;
use crate::storage::collection::changes::ChangeError;
use crate::storage::game_file::SaveError;
use crate::storage::reason::reason;

#[derive(Debug, Error)]
pub enum OnlineError {
    /// With the host.
    #[error("{0} {1}")]
    Site(String, Fault),
    #[error("{} has no user called {}", .0.site.name(), .0.name.as_str())]
    NoSuchUser(Account),
    #[error("{} says that the account {} is closed", .0.site.name(), .0.name.as_str())]
    Closed(Account),
    #[error("Lichess knows that user, but refused the games; a token of yours may help")]
    WantsToken,
    #[error("Lichess refused the token; give a new one, or none")]
    BadToken,
    #[error("Lichess has no such game or study, or it is private")]
    NoSuchLink,
    #[error("Lichess has no tournament games of {0} yet")]
    NoSuchYear(i16),
    #[error("cannot write {}: {}", .0.display(), reason(.1))]
    Unwritable(PathBuf, io::Error),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Change(#[from] ChangeError),
    #[error("it was stopped")]
    Stopped,
}

/// Written to follow the host's name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("cannot be reached; check the connection")]
    Unreachable,
    #[error("could not prove who it is, so nothing was sent ({0})")]
    Unverified(String),
    #[error("has stopped answering; try again later")]
    Stalled,
    #[error("broke off its answer; try again for the rest")]
    Cut,
    #[error("has had too many requests; try again in a minute")]
    Busy,
    #[error("sent a web page in place of the data; a network that wants a login can cause that")]
    WebPage,
    #[error("sent something that Tabiya cannot read")]
    Unreadable,
    #[error("sent more than Tabiya takes in one answer")]
    TooLong,
    #[error("sent a file with the wrong checksum, which was thrown away")]
    WrongChecksum,
    #[error("points to another site, which Tabiya does not follow")]
    Elsewhere,
    #[error("answered with the error {0}; try again later")]
    Status(u16),
}
