//! The address of a game or a study on Lichess.

use super::client::{Client, Request};
use super::error::OnlineError;

const ID_LENGTH: usize = 8;
/// A player's own address for a game has four more signs.
const PLAYERS_ID_LENGTH: usize = 12;
/// Pages whose names look like a game's id.
const PAGES: [&str; 5] = ["analysis", "training", "practice", "streamer", "insights"];
const MOST_BYTES: u64 = 32 << 20;

/// Only ids are taken from the text, so it cannot say where to connect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    path: String,
}

impl Link {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let rest = ["https://", "http://", "www."]
            .into_iter()
            .fold(text, |rest, start| rest.strip_prefix(start).unwrap_or(rest));
        let path = rest
            .strip_prefix("lichess.org/")?
            .split(['?', '#'])
            .next()?;
        let parts = Vec::from_iter(path.split('/').filter(|it| !it.is_empty()));
        let has_only_ids = parts.concat().chars().all(|it| it.is_ascii_alphanumeric());
        let path = match parts[..] {
            _ if !has_only_ids => return None,
            ["study", ref ids @ ..] if matches!(ids.len(), 1 | 2) => {
                let are_ids = ids.iter().all(|it| it.len() == ID_LENGTH);
                are_ids.then(|| format!("api/study/{}.pgn", ids.join("/")))?
            }
            [id] | [id, "white" | "black"]
                if matches!(id.len(), ID_LENGTH | PLAYERS_ID_LENGTH) && !PAGES.contains(&id) =>
            {
                format!("game/export/{}", &id[..ID_LENGTH])
            }
            _ => return None,
        };
        Some(Self { path })
    }

    /// Its games, as PGN.
    pub fn fetch(&self, client: &Client<'_>) -> Result<Vec<u8>, OnlineError> {
        let response = client.get(Request {
            url: format!("{}/{}", client.lichess, self.path),
            headers: vec![("accept", "application/x-chess-pgn".into())],
            token: client.token.clone(),
            most_bytes: MOST_BYTES,
        })?;
        match response.status {
            401 if client.token.is_some() => Err(OnlineError::BadToken),
            401 | 403 | 404 => Err(OnlineError::NoSuchLink),
            _ => response.accepted()?.all_bytes(),
        }
    }
}
