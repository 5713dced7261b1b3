//! The words that set exercises.

use super::messages::{TrainCommand, TrainRefusal};
use crate::coach::train::{Difficulty, Theme};
use crate::controller::shared::syntax::{Parsed, Verb, alone, file, is, read_as, verb};

pub const VERBS: &[Verb] = &[
    verb("puzzle [THEME|easier|normal|harder]", puzzle),
    verb("card [drop]", |words, text| match text {
        _ if is(text, "drop") => read_as(TrainCommand::DropCard),
        _ => alone(words, TrainCommand::Card),
    }),
    verb("lesson [NAME|again|add FILE]", |words, text| match words {
        [] => read_as(TrainCommand::ListLessons),
        [again] if is(again, "again") => read_as(TrainCommand::Again),
        [add, _, ..] if is(add, "add") => {
            Ok(file(text[add.len()..].trim())?.map(|path| TrainCommand::AddCourse(path).into()))
        }
        _ => read_as(TrainCommand::LessonNamed(text.to_owned())),
    }),
    verb("continue", |words, _| alone(words, TrainCommand::PlayOn)),
    verb("solution", |words, _| alone(words, TrainCommand::Reveal)),
    verb("progress", |words, _| alone(words, TrainCommand::Report)),
    verb("import FILE", |_, text| {
        Ok(file(text)?.map(|path| TrainCommand::Import(path).into()))
    }),
];

fn puzzle(_: &[&str], text: &str) -> Parsed {
    read_as(match text.to_lowercase().as_str() {
        "" => TrainCommand::Puzzle(None),
        "easier" => TrainCommand::Choose(Difficulty::Easier),
        "normal" => TrainCommand::Choose(Difficulty::Normal),
        "harder" => TrainCommand::Choose(Difficulty::Harder),
        name if let Some(theme) = Theme::named(name) => TrainCommand::Puzzle(Some(theme)),
        _ => return Err(TrainRefusal::NotATheme(text.to_owned()).into()),
    })
}
