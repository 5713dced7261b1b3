//! The words that start, pause and end a game.

use super::messages::{Against, PlayCommand, PlayRefusal, Start};
use crate::controller::shared::syntax::{Parsed, Verb, alone, is, read_as, role, verb};
use crate::engine::levels::Level;
use crate::model::clock::TimeControl;
use crate::settings::{Odds, OwnSide};

pub const VERBS: &[Verb] = &[
    verb(
        "new [white|black|random] [level N|rating 1500|maia 1500] [match] [odds queen] [5+3] [960|here] [engine NAME]",
        new,
    ),
    verb("enter", |words, _| alone(words, PlayCommand::Enter)),
    verb("rematch", |words, _| alone(words, PlayCommand::Rematch)),
    verb("pause", |words, _| alone(words, PlayCommand::Pause)),
    verb("resume [builtin]", |words, text| match text {
        _ if is(text, "builtin") => read_as(PlayCommand::UseBuiltin),
        _ => alone(words, PlayCommand::Resume),
    }),
    verb("resign", |words, _| alone(words, PlayCommand::Resign)),
    verb("draw", |words, _| alone(words, PlayCommand::Draw)),
];

/// The words may come in any order, but an engine's name is the rest of the line.
fn new(words: &[&str], _: &str) -> Parsed {
    let (mut start, mut against, mut time) = (Start::Standard, None::<Against>, None);
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        match word.to_lowercase().as_str() {
            "white" => against.get_or_insert_default().side = OwnSide::White,
            "black" => against.get_or_insert_default().side = OwnSide::Black,
            "random" => against.get_or_insert_default().side = OwnSide::Random,
            "match" => against.get_or_insert_default().match_me = true,
            "level" => against.get_or_insert_default().level = Some(level(words.next())?),
            "rating" => {
                let word = words.next().unwrap_or_default();
                let level = word.parse().ok().and_then(Level::rated);
                against.get_or_insert_default().level =
                    Some(level.ok_or(PlayRefusal::NotARating(word.into()))?);
            }
            "maia" => {
                let word = words.next().unwrap_or_default();
                let maia = word.parse::<u16>().ok().and_then(|it| it.try_into().ok());
                against.get_or_insert_default().maia =
                    Some(maia.ok_or(PlayRefusal::NotAMaia(word.into()))?);
            }
            "odds" => {
                let piece = words.next().and_then(role);
                let Some(odds) = Odds::ALL.into_iter().find(|it| Some(it.role()) == piece) else {
                    return Ok(None);
                };
                against.get_or_insert_default().odds = Some(odds);
            }
            "engine" => {
                let name = Vec::from_iter(words.by_ref()).join(" ");
                against.get_or_insert_default().engine = Some(name);
            }
            "960" => start = Start::Chess960,
            "here" => start = Start::Here,
            clock if clock.contains('+') => {
                time = Some(TimeControl::read(clock).ok_or(PlayRefusal::NotAClock(word.into()))?);
            }
            _ => return Ok(None),
        }
    }
    read_as(PlayCommand::New(start, against, time))
}

fn level(word: Option<&str>) -> Result<Level, PlayRefusal> {
    let word = word.unwrap_or_default();
    let level = word.parse().ok().and_then(Level::new);
    level.ok_or_else(|| PlayRefusal::NotALevel(word.to_owned()))
}
