//! The user's PGN files: loading a game, and the one way in which such a file is changed.

mod document;
mod edits;
mod home;
mod load;
mod save;
#[cfg(test)]
mod tests;

pub use self::document::{Document, read_whole};
pub use self::edits::{Edits, SaveError, change};
pub use self::home::{Home, OpenGame};
pub use self::load::{Loaded, load};
pub use self::save::{Consent, Kept, is_at_home, keep, save};
pub(super) use self::{document::looks_like_a_game, save::keep_in};
