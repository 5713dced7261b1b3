//! The words that ask the engine.

use super::messages::AnalysisCommand;
use crate::coach::consultant::Effort;
use crate::controller::shared::syntax::{Parsed, Verb, alone, is, read_as, verb};
use crate::settings::LineCount;

pub const VERBS: &[Verb] = &[
    verb(
        "analyse [deeper|infinite|stop|switch]",
        |words, text| match text {
            _ if is(text, "deeper") => read_as(AnalysisCommand::Extend(Effort::Deeper)),
            _ if is(text, "infinite") => read_as(AnalysisCommand::Extend(Effort::Endless)),
            _ if is(text, "stop") => read_as(AnalysisCommand::Stop),
            _ if is(text, "switch") => read_as(AnalysisCommand::SwitchEngine),
            _ => alone(words, AnalysisCommand::Report),
        },
    ),
    verb("threat", |words, _| alone(words, AnalysisCommand::Threat)),
    verb("line 1 [try]", line),
    verb("keep", |words, _| alone(words, AnalysisCommand::KeepTrial)),
];

fn line(words: &[&str], _: &str) -> Parsed {
    let Some(Ok(number @ 1..=LineCount::MOST)) = words.first().map(|it| it.parse()) else {
        return Ok(None);
    };
    let (index, plies) = (number - 1, usize::MAX);
    match words[1..] {
        [word] if is(word, "try") => read_as(AnalysisCommand::TryLine { index, plies }),
        _ => alone(&words[1..], AnalysisCommand::PlayLine { index, plies }),
    }
}
