//! The words that set up a position.

use super::messages::{EditorCommand, EditorRefusal};
use crate::controller::shared::syntax::{
    Parsed, Verb, alone, color, is, read_as, role, square, verb,
};

pub const VERBS: &[Verb] = &[
    verb("place black queen D5", place),
    verb("remove D5", |words, _| match words {
        [word] => read_as(EditorCommand::Set(square(word)?, None)),
        _ => Ok(None),
    }),
    verb("clear", |words, _| alone(words, EditorCommand::Clear)),
    verb("turn black", |words, _| match words {
        [word] => read_as(EditorCommand::Turn(color(word)?)),
        _ => Ok(None),
    }),
    verb("play", |words, _| alone(words, EditorCommand::Finish)),
    verb("cancel", |words, _| alone(words, EditorCommand::Close)),
];

fn place(words: &[&str], _: &str) -> Parsed {
    let (side, kind, target) = match *words {
        [side, kind, target] => (side, kind, target),
        [side, kind, on, target] if is(on, "on") || is(on, "at") => (side, kind, target),
        _ => return Ok(None),
    };
    let color = color(side)?;
    let role = role(kind).ok_or_else(|| EditorRefusal::NotARole(kind.to_owned()))?;
    read_as(EditorCommand::Set(square(target)?, Some(role.of(color))))
}
