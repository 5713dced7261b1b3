//! A game's result, from its tag and from what follows its moves.

use std::borrow::Cow;

use shakmaty::{Chess, KnownOutcome, Position};

use crate::model::tags::Tags;
use crate::pgn::error::{Cause, Fault, Loss};
use crate::pgn::lex::result::{self, Verdict};
use crate::pgn::lex::{Kind, Token};

/// Keeps a result that says more than `Result` can, such as a forfeit.
const ORIGINAL: &str = "OriginalResult";

/// `0-0` is castling too, and `+/-` an evaluation. As a game's last word they are its result
/// if its tag has the same forfeit, or if it has no moves and no position of its own.
pub fn with_forfeit<'a, 'text>(tokens: &'a [Token<'text>], tags: &Tags) -> Cow<'a, [Token<'text>]> {
    let mut tokens = Cow::Borrowed(tokens);
    let mut words = (tokens.iter().enumerate().rev())
        .filter(|(_, token)| token.kind != Kind::Comment && !token.is_tag());
    if let Some((index, last)) = words.next()
        && last.kind == Kind::Word
        && let Some(forfeit @ Verdict::Forfeit(_)) = result::read_tag(last.text)
    {
        let is_stated = tags.get("Result").and_then(result::read_tag) == Some(forfeit);
        let is_result = match words.next() {
            Some((_, before)) => is_stated && before.kind != Kind::Number,
            None => is_stated || tags.get("FEN").is_none(),
        };
        if is_result {
            tokens.to_mut()[index].kind = Kind::Result(forfeit);
        }
    }
    tokens
}

/// Where the results and comments start that end `tokens`.
pub fn start(tokens: &[Token]) -> usize {
    let is_before = |token: &Token| !matches!(token.kind, Kind::Result(_) | Kind::Comment);
    tokens
        .iter()
        .rposition(is_before)
        .map_or(0, |last| last + 1)
}

/// Sets the `Result` tag. The first result counts, so the tag's outranks those that end `tokens`.
/// Returns one that contradicts it.
pub fn record(tokens: &[Token], end: &Chess, tags: &mut Tags) -> Option<Fault> {
    let tag = tags.known("Result").map(str::trim);
    let stated = tag.and_then(result::read_tag);
    if let Some(text) = tag.filter(|_| matches!(stated, None | Some(Verdict::Forfeit(_)))) {
        let text = text.to_owned();
        tags.set(ORIGINAL, text);
    }
    let mut settled = stated.and_then(score);
    let (mut is_resigned, mut contradiction) = (false, None);
    for token in &tokens[start(tokens)..] {
        let Kind::Result(verdict) = token.kind else {
            continue;
        };
        is_resigned |= verdict == Verdict::Resigns;
        let Some(own) = score(verdict) else { continue };
        let first = *settled.get_or_insert(own);
        if first != own {
            let fault = Fault::new(token.start, token.text, Cause::OtherResult(first));
            contradiction.get_or_insert(fault.losing(Loss::Nothing));
        } else if matches!(verdict, Verdict::Forfeit(_)) && tags.get(ORIGINAL).is_none() {
            tags.set(ORIGINAL, token.text);
        }
    }
    // Who resigned is only a guess, so it contradicts nothing.
    let resigned = (is_resigned || stated == Some(Verdict::Resigns))
        .then(|| KnownOutcome::from_winner(Some(!end.turn())).as_str());
    if let Some(result) = settled.or(resigned) {
        tags.set("Result", result);
    }
    contradiction
}

fn score(verdict: Verdict) -> Option<&'static str> {
    let winner = match verdict {
        Verdict::Win(winner) | Verdict::Forfeit(Some(winner)) => Some(winner),
        Verdict::Draw => None,
        Verdict::Forfeit(None) => return Some("0-0"),
        Verdict::Resigns | Verdict::Unfinished => return None,
    };
    Some(KnownOutcome::from_winner(winner).as_str())
}
