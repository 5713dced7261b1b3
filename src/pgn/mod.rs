//! Text to games and back.
//!
//! Reading has four stages: `decode` turns bytes into text, `lex` cuts it into tokens, `split`
//! finds the tokens of one game, and `replay` plays them. Only the last knows the rules, so a
//! bad move never shifts the games after it.

mod batches;
mod decode;
pub mod encode;
mod error;
pub mod foreign;
mod lex;
mod limits;
mod reader;
mod replay;
mod split;
mod tag_names;
#[cfg(test)]
mod tests;
mod variant;
mod write;

pub use self::batches::{Batches, Run};
pub use self::decode::recoded::Recoded;
pub use self::decode::{Place, decode, lines, text_of, without_utf16};
pub use self::error::{Cause, ReadError};
pub use self::reader::{Entry, GameBytes, Outline, Reader};
pub use self::write::write;

/// PGN has no way to escape `}` in a comment, so this look-alike stands for it in a file.
const CLOSING_BRACE_STAND_IN: &str = "\u{ff5d}";
