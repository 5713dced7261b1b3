//! An opening repertoire: chapters of PGN, read as one map of positions. `docs/openings.md` gives the rules.

mod chapter;
mod course;
pub mod edit;
mod gaps;
mod habits;
mod map;
mod starter;
#[cfg(test)]
mod tests;

pub use self::chapter::{CHOICE_TAG, Chapter, Kind};
pub use self::course::{Course, Due, Line, Mode, Pacing, Scope};
pub use self::gaps::{Gap, gaps};
pub use self::habits::Habits;
pub use self::map::{Conflict, Departure, Leaver, Repertoire};
pub use self::starter::starter;
