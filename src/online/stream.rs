//! Games as they come in, each only once it is whole.

use super::client::Response;
use super::error::{Fault, OnlineError};

const MOST_GAME_BYTES: usize = 1 << 20;
const RESULTS: [&[u8]; 4] = [b"1-0", b"0-1", b"1/2-1/2", b"*"];

pub struct GameStream<'a> {
    response: Response<'a>,
    /// What has come and was not handed out, and how much of it is lines that end no game.
    text: Vec<u8>,
    scanned: usize,
    has_ended: bool,
}

impl<'a> GameStream<'a> {
    pub fn new(response: Response<'a>) -> Self {
        Self {
            response,
            text: Vec::new(),
            scanned: 0,
            has_ended: false,
        }
    }

    pub fn next_game(&mut self) -> Result<Option<String>, OnlineError> {
        loop {
            match self.text.trim_ascii_start().first() {
                None if self.has_ended => return Ok(None),
                None | Some(b'[') => {}
                Some(b'<') => return Err(self.response.fault(Fault::WebPage)),
                Some(_) => return Err(self.response.fault(Fault::Unreadable)),
            }
            if let Some(game) = self.take_whole_game() {
                return Ok(Some(game));
            } else if self.has_ended {
                return Err(self.response.fault(Fault::Cut));
            } else if self.text.len() > MOST_GAME_BYTES {
                return Err(self.response.fault(Fault::TooLong));
            }
            let bytes = self.response.next_bytes()?;
            self.has_ended = bytes.is_none();
            self.text.extend(bytes.unwrap_or(b"\n".into()));
        }
    }

    fn take_whole_game(&mut self) -> Option<String> {
        while let Some(length) = memchr::memchr(b'\n', &self.text[self.scanned..]) {
            let line = self.text[self.scanned..][..length].trim_ascii();
            self.scanned += length + 1;
            if !line.starts_with(b"[") && RESULTS.iter().any(|it| line.ends_with(it)) {
                let game = Vec::from_iter(self.text.drain(..std::mem::take(&mut self.scanned)));
                return Some(String::from_utf8_lossy(game.trim_ascii()).into_owned());
            }
        }
        None
    }
}
