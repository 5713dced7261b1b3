//! What every feature is handed, and the words in which they speak to each other.

pub mod boards;
pub mod context;
pub mod event;
pub mod geometry;
pub mod input;
pub mod layout;
pub mod places;
pub mod purpose;
pub mod screen;
pub mod seats;
pub mod setup;
pub mod shown;
pub mod syntax;
pub mod trial;
pub mod warnings;
pub mod work;
pub mod working_game;
pub mod world;

/// Lets the value in each of these variants stand for the enum.
macro_rules! wraps {
    ($outer:ty: $($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}
pub(super) use wraps;
