//! Lessons, each a few steps in annotated PGN. `docs/lessons.md` gives the form.

mod defence;
mod goal;
mod read;
mod sitting;
mod solo;
#[cfg(test)]
mod tests;
mod vary;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use shakmaty::{Chess, Move};

pub use self::defence::{Defence, defend};
pub use self::goal::Goal;
pub use self::read::{CourseError, read};
pub use self::sitting::{Aside, Fault, Ruling, Sitting};
pub use self::solo::answer as solo_reply;
use self::vary::Vary;
use super::motif::Motif;
use super::train::{Theme, letters};
use crate::model::notes::Drawing;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

/// In the order of their files' names.
pub static BUNDLED: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let lessons = FILES.files().map(|file| read(file.contents(), None));
    lessons
        .flat_map(|it| it.expect("a test reads each"))
        .collect()
});

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Progress is kept under it.
    pub key: String,
    pub title: String,
    pub section: String,
    /// Of the puzzles that follow it.
    pub theme: Option<Theme>,
    /// The errors that it is the cure for.
    pub motifs: Vec<Motif>,
    /// There is at least one.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub start: Chess,
    pub goal: Goal,
    vary: Vary,
    pub opening: Note,
    /// What is said once the goal is reached.
    pub closing: String,
    /// The author's moves for both sides.
    line: Vec<Ply>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    pub drawings: Vec<Drawing>,
}

#[derive(Clone, Debug, PartialEq)]
struct Ply {
    played: Move,
    note: Note,
    others: Vec<Other>,
}

/// A move that the author has foreseen in place of the main one.
#[derive(Clone, Debug, PartialEq)]
struct Other {
    /// With what follows it.
    moves: Vec<Move>,
    is_wrong: bool,
    text: String,
}

/// By its title, whatever the case, spaces and article; or else the first whose title holds the words.
pub fn named<'a>(
    mut lessons: impl Iterator<Item = &'a Arc<Lesson>> + Clone,
    name: &str,
) -> Option<&'a Arc<Lesson>> {
    let wanted = String::from_iter(letters(name));
    let title = |it: &Lesson| String::from_iter(letters(&it.title));
    let is_whole =
        |it: &&Arc<Lesson>| [wanted.clone(), format!("the{wanted}")].contains(&title(it));
    let whole = lessons.clone().find(is_whole);
    whole.or_else(|| lessons.find(|it| !wanted.is_empty() && title(it).contains(&wanted)))
}

pub fn for_motif(motif: Motif) -> Option<&'static Arc<Lesson>> {
    BUNDLED.iter().find(|it| it.motifs.contains(&motif))
}
