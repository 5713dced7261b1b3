//! How much one game may hold. Each limit is far above real use, and bounds time and memory.

use thiserror::Error;

pub const GAME_BYTES: usize = 16 << 20;
pub const TOKENS: usize = 1_000_000;
/// Side lines included.
pub const MOVES: usize = 100_000;
pub const NESTING: usize = 1_000;
pub const WORD_BYTES: usize = 255;
pub const COMMENT_BYTES: usize = 1 << 20;
/// Beside the standard ones.
pub const TAGS: usize = 1_000;
pub const TAG_VALUE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Limit {
    #[error("a game may be at most {} MiB long", GAME_BYTES >> 20)]
    GameBytes,
    #[error("a game may have at most {TOKENS} tokens")]
    Tokens,
    #[error("a game may have at most {MOVES} moves")]
    Moves,
    #[error("side lines may be nested at most {NESTING} deep")]
    Nesting,
    #[error("a word may be at most {WORD_BYTES} bytes long")]
    WordBytes,
    #[error("a comment may be at most {} MiB long", COMMENT_BYTES >> 20)]
    CommentBytes,
    #[error("a game may have at most {TAGS} tags")]
    Tags,
    #[error("a tag's value may be at most {} KiB long", TAG_VALUE_BYTES >> 10)]
    TagValueBytes,
}
