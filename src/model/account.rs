//! The sites that people play on, and their names there.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Lichess,
    Chesscom,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::Lichess, Self::Chesscom];

    /// From its key or its address, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        let is_it = |site: &Self| {
            [site.key(), site.domain()]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word))
        };
        Self::ALL.into_iter().find(is_it)
    }

    /// From the value of a game's `Site` tag.
    pub fn in_tag(value: &str) -> Option<Self> {
        let value = value.to_ascii_lowercase();
        Self::ALL.into_iter().find(|it| value.contains(it.domain()))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Lichess => "lichess",
            Self::Chesscom => "chesscom",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lichess => "Lichess",
            Self::Chesscom => "Chess.com",
        }
    }

    fn domain(self) -> &'static str {
        match self {
            Self::Lichess => "lichess.org",
            Self::Chesscom => "chess.com",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub site: Site,
    pub name: UserName,
}

/// In lower case, and of signs that mean nothing in an address or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct UserName(String);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} is not a user's name, which has only letters, digits, - and _", quoted(.0))]
pub struct NotAUserName(String);

impl UserName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Also takes `@name`, and the address of the user's page.
impl TryFrom<String> for UserName {
    type Error = NotAUserName;

    fn try_from(typed: String) -> Result<Self, NotAUserName> {
        const LONGEST: usize = 50;
        let mut pages = ["lichess.org/@/", "chess.com/member/"].into_iter();
        let name = match pages.find_map(|page| typed.split_once(page)) {
            Some((_, rest)) => rest.split(['/', '?', '#']).next().unwrap_or_default(),
            None => &typed,
        };
        let name = name.trim().trim_start_matches('@');
        let is_allowed = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
        if (1..=LONGEST).contains(&name.len()) && name.chars().all(is_allowed) {
            Ok(Self(name.to_ascii_lowercase()))
        } else {
            Err(NotAUserName(typed))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_taken_as_people_paste_it_and_never_as_part_of_an_address() {
        let read = |text: &str| UserName::try_from(text.to_owned()).ok().map(|it| it.0);
        for typed in [" Ada_9 ", "@ada_9", "https://lichess.org/@/Ada_9/all"] {
            assert_eq!(read(typed).as_deref(), Some("ada_9"));
        }
        for typed in ["", "..", "a/b", "a?max=1", "a b", "é", "a\r\nb"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
