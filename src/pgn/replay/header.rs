//! A game's tags, and the start position that they give.

use std::borrow::Cow;

use shakmaty::{CastlingMode, Chess, Setup};

use crate::model::fen::{self, FenError, epd};
use crate::model::tags::Tags;
use crate::pgn::error::{Cause, Fault};
use crate::pgn::lex::typography::{is_quote, with_plain_dashes};
use crate::pgn::lex::{Kind, Token, tag};
use crate::pgn::limits::{Limit, TAGS};
use crate::pgn::{tag_names, variant};

/// Fills `tags` with all that can be read, even after a fault: they tell which game it is in.
pub fn read(tokens: &[Token], tags: &mut Tags) -> Result<Chess, Fault> {
    let mut fault = None;
    let mut others = 0;
    for token in tokens.iter().filter(|it| it.is_tag()) {
        let name = tag::name(token.text);
        // Writing adds the standard tags, and must not take a game past the limit.
        others += usize::from(tag_names::standard(name).is_none());
        let cause = match token.kind {
            _ if others > TAGS => Cause::Limit(Limit::Tags),
            Kind::PastLimit(limit) => Cause::Limit(limit),
            Kind::UnreadableTag => Cause::UnreadableTag,
            Kind::Fen => {
                let quoted = token.text.strip_prefix(is_quote);
                let fen = quoted.map_or(token.text, |it| it.trim_end_matches(is_quote));
                tags.set("FEN", fen);
                if let Some(id) = epd::operand(epd::split(fen).1, "id")
                    && tags.get("Event").is_none()
                {
                    tags.set("Event", id);
                }
                continue;
            }
            _ => {
                tags.set(name, tag::value(token.text));
                continue;
            }
        };
        fault.get_or_insert_with(|| Fault::new(token.start, token.text, cause));
    }
    fault.map_or_else(|| start_position(tokens, tags), Err)
}

fn start_position(tokens: &[Token], tags: &Tags) -> Result<Chess, Fault> {
    let fault_in = |name: &str, cause| {
        let is_it = |token: &&Token| token.kind == Kind::Tag && tag::name(token.text) == name;
        let token = tokens.iter().find(is_it).or(tokens.last());
        let value = tags.get(name).unwrap_or_default();
        Fault::new(token.map_or(0, |token| token.start), value, cause)
    };
    let mode = variant::castling_mode(tags.get("Variant").unwrap_or_default())
        .ok_or_else(|| fault_in("Variant", Cause::UnsupportedVariant))?;
    position(fen(tags).as_deref(), mode).map_err(|error| fault_in("FEN", Cause::Fen(error)))
}

pub fn fen(tags: &Tags) -> Option<Cow<'_, str>> {
    let stated = tags.get("FEN").filter(|it| !matches!(it.trim(), "" | "?"));
    stated.map(with_plain_dashes)
}

fn position(fen: Option<&str>, stated: CastlingMode) -> Result<Chess, FenError> {
    let setup = match fen {
        Some(fen) => fen::read_setup(fen)?,
        None if stated.is_standard() => return Ok(Chess::new()),
        None => Setup::initial(),
    };
    let mode = match stated {
        CastlingMode::Standard => fen::castling_mode(&setup),
        CastlingMode::Chess960 => stated,
    };
    Ok(fen::playable(setup, mode)?)
}
