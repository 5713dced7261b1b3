//! From a PGN file to its lessons.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use thiserror::Error;

use super::vary::Vary;
use super::{Goal, Lesson, Note, Other, Ply, Sitting, Step};
use crate::coach::motif::Motif;
use crate::coach::review::Class;
use crate::coach::train::{Theme, letters};
use crate::model::notes::{Notes, words_of};
use crate::model::tree::{NodeId, Tree};
use crate::model::words::quoted;
use crate::pgn::{Entry, ReadError, Reader};

/// It is all held in memory. A file with more is a database.
const MOST_STEPS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum CourseError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("it has no chapter with a move or a Goal tag")]
    Empty,
    #[error("it has more than {MOST_STEPS} chapters")]
    TooLarge,
    #[error("chapter {0} cannot be read: {1}")]
    Faulty(usize, ReadError),
    #[error("chapter {chapter} has {} for its {tag} tag, which means nothing there", quoted(.value))]
    Tag {
        chapter: usize,
        tag: &'static str,
        value: String,
    },
    #[error("the goal of chapter {0} cannot be reached")]
    OutOfReach(usize),
}

/// A chapter with a `Lesson` tag starts a lesson, and the others go on with it. `course` names a
/// user's own file, in which a chapter with no such tag before it is a lesson by itself.
pub fn read(input: impl io::Read, course: Option<&str>) -> Result<Vec<Arc<Lesson>>, CourseError> {
    let (mut lessons, mut is_grouped) = (Vec::<Lesson>::new(), false);
    let mut keys = HashSet::new();
    for entry in Reader::new(input) {
        let entry = entry.map_err(|it| CourseError::Unreadable(it.kind()))?;
        if entry.number > MOST_STEPS {
            return Err(CourseError::TooLarge);
        }
        let title = entry.game.tags().known("Lesson");
        let Some(step) = step(&entry)? else { continue };
        match lessons.last_mut() {
            Some(last) if is_grouped && title.is_none_or(|it| it == last.title) => {
                last.steps.push(step)
            }
            _ => {
                let mut lesson = lesson(&entry, course, step)?;
                if !keys.insert(lesson.key.clone()) {
                    lesson.key += &format!("/{}", entry.number);
                }
                lessons.push(lesson);
            }
        }
        is_grouped |= title.is_some();
    }
    match lessons.is_empty() {
        true => Err(CourseError::Empty),
        false => Ok(lessons.into_iter().map(Arc::new).collect()),
    }
}

fn lesson(entry: &Entry, course: Option<&str>, first: Step) -> Result<Lesson, CourseError> {
    let tags = entry.game.tags();
    let title = tags.known("Lesson").or(tags.chapter());
    let title = title.map_or_else(|| format!("Chapter {}", entry.number), str::to_owned);
    let name = String::from_iter(letters(&title));
    let motifs = |text: &str| text.split_whitespace().map(Motif::from_key).collect();
    Ok(Lesson {
        key: course.map_or(name.clone(), |it| format!("{it}/{name}")),
        section: course
            .or(tags.known("Section"))
            .unwrap_or_default()
            .to_owned(),
        theme: tag(entry, "Puzzles", |it| Theme::named(it).map(Some))?,
        motifs: tag(entry, "Motifs", motifs)?,
        steps: vec![first],
        title,
    })
}

/// `None` for a chapter of words alone.
fn step(entry: &Entry) -> Result<Option<Step>, CourseError> {
    if let Some(error) = entry.error.clone().filter(ReadError::cuts_game_short) {
        return Err(CourseError::Faulty(entry.number, error));
    }
    let (tree, goal) = (entry.game.tree(), tag(entry, "Goal", Goal::read)?);
    let mut line = Vec::from_iter(tree.line_after(Tree::ROOT).map_while(|it| ply(tree, it)));
    // The side that falls into a trap is not asked to.
    let turn = shakmaty::Position::turn(tree[Tree::ROOT].position());
    let learner = entry.game.tags().orientation().unwrap_or(turn);
    let is_blunder = |it: NodeId| {
        let is_marked = Class::marked_by(&tree[it].notes().glyphs) >= Some(Class::Mistake);
        is_marked && shakmaty::Position::turn(tree[it].position()) != learner
    };
    if let Some(place) = tree.line_after(Tree::ROOT).position(is_blunder) {
        line.truncate(place.saturating_sub(1));
    }
    if line.is_empty() && goal == Goal::Best {
        return Ok(None);
    }
    // A study may open with the other side's move, and its Orientation tag then says so.
    let (mut start, mut opening) = (Tree::ROOT, note(tree[Tree::ROOT].notes()));
    if learner != turn && line.len() > 1 {
        let Note { text, drawings } = line.remove(0).note;
        let text = format!("{} {text}", opening.text).trim().to_owned();
        (start, opening) = (tree[start].next().unwrap_or(start), Note { text, drawings });
    }
    let closing = entry.game.tags().known("Done").map(str::to_owned);
    let last = line.last().map(|it| it.note.text.clone());
    let step = Step {
        start: tree[start].position().clone(),
        closing: closing.or(last).unwrap_or_default(),
        vary: tag(entry, "Vary", Vary::read)?,
        goal,
        opening,
        line,
    };
    match Sitting::can_start(&step) {
        true => Ok(Some(step)),
        false => Err(CourseError::OutOfReach(entry.number)),
    }
}

fn ply(tree: &Tree, node: NodeId) -> Option<Ply> {
    let other = |&first: &NodeId| {
        let nodes = std::iter::once(first).chain(tree.line_after(first));
        let texts = nodes.map(|it| words_of(&tree[it].notes().after));
        let nodes = std::iter::once(first).chain(tree.line_after(first));
        Other {
            moves: nodes.map_while(|it| tree[it].played()).collect(),
            is_wrong: Class::marked_by(&tree[first].notes().glyphs).is_some(),
            text: Vec::from_iter(texts.filter(|it| !it.is_empty())).join(" "),
        }
    };
    Some(Ply {
        played: tree[node].played()?,
        note: note(tree[node].notes()),
        others: tree[tree[node].parent()?].children()[1..]
            .iter()
            .map(other)
            .collect(),
    })
}

fn note(notes: &Notes) -> Note {
    Note {
        text: words_of(&notes.after),
        drawings: notes.drawings(),
    }
}

fn tag<T: Default>(
    entry: &Entry,
    tag: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, CourseError> {
    let Some(value) = entry.game.tags().known(tag) else {
        return Ok(T::default());
    };
    read(value).ok_or_else(|| CourseError::Tag {
        chapter: entry.number,
        tag,
        value: value.to_owned(),
    })
}
