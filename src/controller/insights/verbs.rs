//! The words for the You page.

use super::messages::{InsightCommand, Whose};
use crate::controller::shared::syntax::{Parsed, Verb, is, read_as, verb};

pub const VERBS: &[Verb] = &[verb(
    "insights [me|of NAME|games 1|practise 1|review]",
    insights,
)];

fn insights(words: &[&str], text: &str) -> Parsed {
    let place = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    read_as(match words {
        [] => InsightCommand::Report,
        [me] if is(me, "me") => InsightCommand::Choose(Whose::default()),
        [review] if is(review, "review") => InsightCommand::ReviewAll,
        [of, _, ..] if is(of, "of") => InsightCommand::ReportOn(text[of.len()..].trim().to_owned()),
        [games, word]
            if is(games, "games")
                && let Some(place) = place(word) =>
        {
            InsightCommand::GamesOfFinding(place)
        }
        [practise, word]
            if is(practise, "practise")
                && let Some(place) = place(word) =>
        {
            InsightCommand::PractiseFinding(place)
        }
        _ => return Ok(None),
    })
}
