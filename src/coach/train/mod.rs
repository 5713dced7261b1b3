//! Puzzles, and cards made of the user's own mistakes.

mod card;
mod from_review;
mod progress;
mod puzzle;
mod puzzles;
mod rating;
mod schedule;
pub mod table;
mod theme;

pub use card::{Card, Mistake};
pub use progress::{Progress, ProgressEvent};
pub use puzzle::{Puzzle, read_line, write_line};
pub use puzzles::{Difficulty, Puzzles};
pub use rating::Rating;
pub use schedule::{Day, Grade, Memory, Schedule, Standing};
pub use theme::{Theme, letters};
