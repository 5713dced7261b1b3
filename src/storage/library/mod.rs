//! Changing collections. Each change blocks, and is made whole or not at all.

mod adding;
mod deleting;
mod duplicates;
mod export;
mod replacing;
mod target;
#[cfg(test)]
mod tests;
mod texts;

pub use self::adding::{add_game, import};
pub use self::deleting::{Deletion, delete, restore};
pub use self::export::export;
pub use self::replacing::replace_game;
