//! The words that review a game, and go through its mistakes.

use super::messages::ReviewCommand;
use crate::controller::shared::syntax::{Verb, alone, color, is, read_as, verb};

pub const VERBS: &[Verb] = &[
    verb("review [again|stop]", |words, text| match text {
        _ if is(text, "again") => read_as(ReviewCommand::Again),
        _ if is(text, "stop") => read_as(ReviewCommand::Stop),
        _ => alone(words, ReviewCommand::Open),
    }),
    verb("next", |words, _| alone(words, ReviewCommand::NextMistake)),
    verb("previous", |words, _| {
        alone(words, ReviewCommand::PreviousMistake)
    }),
    verb("why", |words, _| alone(words, ReviewCommand::Why)),
    verb("story", |words, _| alone(words, ReviewCommand::Story)),
    verb("show", |words, _| alone(words, ReviewCommand::ShowLine)),
    verb("retry", |words, _| alone(words, ReviewCommand::TryAgain)),
    verb("mine white|black|none", |words, _| match words {
        [word] if is(word, "none") => read_as(ReviewCommand::Claim(None)),
        [word] => read_as(ReviewCommand::Claim(Some(color(word)?))),
        _ => Ok(None),
    }),
];
