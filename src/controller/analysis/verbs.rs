//! The words that ask the engine.

use super::messages::{AnalysisCommand, LINES};
use crate::controller::shared::syntax::{Verb, alone, is, read_as, verb};

pub const VERBS: &[Verb] = &[
    verb("analyse [switch]", |words, text| match text {
        _ if is(text, "switch") => read_as(AnalysisCommand::SwitchEngine),
        _ => alone(words, AnalysisCommand::Report),
    }),
    verb("threat", |words, _| alone(words, AnalysisCommand::Threat)),
    verb("line 1", |_, text| match text.parse() {
        Ok(number @ 1..=LINES) => read_as(AnalysisCommand::PlayLine {
            index: number - 1,
            plies: usize::MAX,
        }),
        _ => Ok(None),
    }),
];
