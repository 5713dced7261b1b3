//! The user's Lichess token, in a file of its own that only they can read.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::{fmt, fs};

use tempfile::NamedTempFile;

use super::atomic::create_folder;

const FILE: &str = "lichess-token";
const LONGEST: usize = 512;

/// It has no `Display`, and `Debug` hides it, so that no message or log can print it.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    /// `None` unless it is safe in a header.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_sound = text.bytes().all(|it| it.is_ascii_graphic());
        (is_sound && (1..=LONGEST).contains(&text.len())).then(|| Self(text.to_owned()))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

pub fn read(data_dir: &Path) -> Option<Token> {
    Token::new(&fs::read_to_string(data_dir.join(FILE)).ok()?)
}

/// `None` deletes it.
pub fn write(data_dir: &Path, token: Option<&Token>) -> io::Result<()> {
    let Some(token) = token else {
        return match fs::remove_file(data_dir.join(FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        };
    };
    create_folder(data_dir)?;
    // Such a file is private from its first byte on.
    let mut file = NamedTempFile::new_in(data_dir)?;
    file.write_all(token.reveal().as_bytes())?;
    file.persist(data_dir.join(FILE))?;
    Ok(())
}
