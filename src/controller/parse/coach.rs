//! The words of the commands that analyse, review and train.

use super::{ParseError, Parsed, alone, color, file_and_options, is};
use crate::coach::train::{Difficulty, Theme};
use crate::controller::analysis::{AnalysisCommand, LINES};
use crate::controller::command::Command;
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::Tab;
use crate::controller::training::TrainCommand;

pub fn tab(_: &[&str], text: &str) -> Parsed {
    Ok(Tab::ALL
        .into_iter()
        .find(|tab| is(text, tab.name()))
        .map(Command::Tab))
}

pub fn analyse(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] if is(word, "switch") => Ok(Some(AnalysisCommand::SwitchEngine.into())),
        _ => alone(words, AnalysisCommand::Report),
    }
}

pub fn line(_: &[&str], text: &str) -> Parsed {
    let number = text
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=LINES).contains(number));
    Ok(number.map(|number| {
        AnalysisCommand::PlayLine {
            index: number - 1,
            plies: usize::MAX,
        }
        .into()
    }))
}

pub fn review(words: &[&str], _: &str) -> Parsed {
    Ok(match words {
        [] => Some(ReviewCommand::Open),
        [word] if is(word, "again") => Some(ReviewCommand::Again),
        [word] if is(word, "stop") => Some(ReviewCommand::Stop),
        _ => None,
    }
    .map(Command::from))
}

pub fn mine(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] if is(word, "none") => Ok(Some(ReviewCommand::Claim(None).into())),
        [word] => Ok(Some(ReviewCommand::Claim(Some(color(word)?)).into())),
        _ => Ok(None),
    }
}

pub fn puzzle(_: &[&str], text: &str) -> Parsed {
    let command = match text.to_lowercase().as_str() {
        "" => TrainCommand::Puzzle(None),
        "easier" => TrainCommand::Choose(Difficulty::Easier),
        "normal" => TrainCommand::Choose(Difficulty::Normal),
        "harder" => TrainCommand::Choose(Difficulty::Harder),
        name => {
            let unknown = || {
                ParseError::NotA(
                    text.to_owned(),
                    "a theme such as fork; type progress for the list",
                )
            };
            TrainCommand::Puzzle(Some(Theme::named(name).ok_or_else(unknown)?))
        }
    };
    Ok(Some(command.into()))
}

pub fn card(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] if is(word, "drop") => Ok(Some(TrainCommand::DropCard.into())),
        _ => alone(words, TrainCommand::Card),
    }
}

pub fn import(_: &[&str], text: &str) -> Parsed {
    let (path, options) = file_and_options(text, |_| false)?;
    Ok(path
        .filter(|_| options.is_empty())
        .map(|path| TrainCommand::Import(path).into()))
}
