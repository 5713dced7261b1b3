//! The words that move, look, ask about the position and write notes.

use super::messages::{Annotation, BoardCommand, BoardRefusal, Browse, Readout, ReplayCommand};
use crate::controller::shared::shown::MoveCommand;
use crate::controller::shared::syntax::{
    Parsed, Verb, alone, is, move_text, read_as, square, verb,
};
use crate::model::date::Date;
use crate::model::fen;
use crate::model::notes::{Drawing, Ink, MOVE_GLYPHS, POSITION_GLYPHS};

/// The start position follows from the game, so it is not set as a tag.
pub const TAGS: &str = "White Black Event Site Date Round Result WhiteElo BlackElo Annotator";

pub const VERBS: &[Verb] = &[
    verb("from G1 to F3", |words, _| {
        Ok(from_to(words).map(|text| MoveCommand::typed(text).into()))
    }),
    verb("valid G1 F3", valid),
    verb("moves [G1]", |words, _| match words {
        [word] => read_as(Readout::Moves(Some(square(word)?))),
        _ => alone(words, Readout::Moves(None)),
    }),
    verb("at C1", |words, _| match words {
        [word] => read_as(Readout::At(square(word)?)),
        _ => Ok(None),
    }),
    verb("board [grid|words]", |words, text| match text {
        _ if is(text, "words") => read_as(Readout::Words),
        _ if is(text, "grid") => read_as(Readout::Grid),
        _ => alone(words, Readout::Board),
    }),
    verb("clocks", |words, _| alone(words, Readout::Clocks)),
    verb("fen [FEN]", |_, text| {
        match text.trim_matches(['"', '\'']) {
            "" => read_as(Readout::Fen),
            text => read_as(BoardCommand::StartFrom(fen::read(text)?.into())),
        }
    }),
    verb("pgn", |words, _| alone(words, Readout::Pgn)),
    verb("json", |words, _| alone(words, Readout::Json)),
    verb("undo", |words, _| alone(words, MoveCommand::Undo)),
    verb("redo", |words, _| alone(words, MoveCommand::Redo)),
    verb("hint", |words, _| alone(words, MoveCommand::Hint)),
    verb("start", |words, _| alone(words, Browse::First)),
    verb("back", |words, _| alone(words, Browse::Back)),
    verb("forward", |words, _| alone(words, Browse::Forward)),
    verb("other", |words, _| alone(words, Browse::OtherLine)),
    verb("end", |words, _| alone(words, Browse::Last)),
    verb("replay", |words, _| alone(words, ReplayCommand::FromStart)),
    verb("flip", |words, _| alone(words, BoardCommand::Flip)),
    verb("comment [TEXT]", |_, text| {
        read_as(Annotation::Comment(text.to_owned()))
    }),
    verb("mark !?", mark),
    verb("arrow G1 [F3] [red|blue|yellow]", arrow),
    verb("tag White TEXT", tag),
    verb("replace [Nf3]", |words, _| {
        let input = (!words.is_empty()).then(|| move_text(words));
        read_as(BoardCommand::Replace(input))
    }),
    verb("promote", |words, _| alone(words, Annotation::PromoteLine)),
    verb("delete", |words, _| {
        alone(words, Annotation::DeleteFromHere)
    }),
];

fn from_to(words: &[&str]) -> Option<String> {
    matches!(words, [_, to, _] | [_, to, _, _] if is(to, "to")).then(|| move_text(words))
}

fn valid(words: &[&str], _: &str) -> Parsed {
    let text = match words {
        [] => None,
        [from, rest @ ..] if is(from, "from") => from_to(rest),
        _ => Some(move_text(words)),
    };
    Ok(text.map(|text| Readout::Valid(text).into()))
}

fn arrow(words: &[&str], _: &str) -> Parsed {
    let (squares, ink) = match words {
        [rest @ .., last] if is(last, "red") => (rest, Ink::Red),
        [rest @ .., last] if is(last, "blue") => (rest, Ink::Blue),
        [rest @ .., last] if is(last, "yellow") => (rest, Ink::Yellow),
        [rest @ .., last] if is(last, "green") => (rest, Ink::Green),
        _ => (words, Ink::Green),
    };
    let (from, to) = match squares {
        [only] => (square(only)?, square(only)?),
        [from, to] => (square(from)?, square(to)?),
        _ => return Ok(None),
    };
    read_as(Annotation::ToggleDrawing(Drawing { from, to, ink }))
}

fn mark(_: &[&str], text: &str) -> Parsed {
    let mut glyphs = MOVE_GLYPHS.iter().chain(&POSITION_GLYPHS);
    let glyph = glyphs.find(|glyph| glyph.1 == text.replace('-', "−"));
    Ok(glyph.map(|glyph| Annotation::ToggleGlyph(glyph.0).into()))
}

fn tag(_: &[&str], text: &str) -> Parsed {
    let Some((name, value)) = text.split_once(char::is_whitespace) else {
        return Ok(None);
    };
    let known = TAGS.split(' ').find(|known| is(name, known));
    let name = known.ok_or_else(|| BoardRefusal::NotATag(name.to_owned()))?;
    let value = value.trim();
    match name {
        "Date" => drop(Date::typed(value).map_err(BoardRefusal::Date)?),
        "Result" if value == "*" => return read_as(Annotation::Result(None)),
        "Result" => {
            let result = value.replace('½', "1/2").replace('–', "-").parse();
            let result = result.map_err(|_| BoardRefusal::NotAResult(value.to_owned()))?;
            return read_as(Annotation::Result(Some(result)));
        }
        _ => {}
    }
    read_as(Annotation::Tag(name.to_owned(), value.to_owned()))
}
