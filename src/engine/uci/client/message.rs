//! The lines that an engine sends.

use super::option::OptionInfo;
use crate::engine::score::Score;
use crate::model::words::printable;

#[derive(Debug, PartialEq)]
pub enum Message {
    Name(String),
    Option(OptionInfo),
    UciOk,
    ReadyOk,
    /// Of the best line, for the side to move.
    Score(Score),
    BestMove(String),
}

impl Message {
    /// `None` for a line that is of no use here.
    pub fn parse(line: &str) -> Option<Self> {
        let line = printable(&line.replace(['\t', '\r', '\n'], " "));
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut words = &words[..];
        loop {
            return match words {
                ["id", "name", name @ ..] if !name.is_empty() => Some(Self::Name(name.join(" "))),
                ["option", rest @ ..] => OptionInfo::parse(rest).map(Self::Option),
                ["uciok", ..] => Some(Self::UciOk),
                ["readyok", ..] => Some(Self::ReadyOk),
                ["info", rest @ ..] => score(rest).map(Self::Score),
                ["bestmove", rest @ ..] => {
                    Some(Self::BestMove(rest.first().unwrap_or(&"").to_string()))
                }
                [] | ["id", ..] => None,
                // UCI asks that an unknown word be skipped, and the rest of the line read.
                [_, rest @ ..] => {
                    words = rest;
                    continue;
                }
            };
        }
    }
}

fn score(info: &[&str]) -> Option<Score> {
    // All that follows `string` is free text.
    let info = info.split(|&word| word == "string").next()?;
    let after = |key| Some(&info[info.iter().position(|&word| word == key)? + 1..]);
    if after("multipv").is_some_and(|rest| rest.first() != Some(&"1")) {
        return None;
    }
    match after("score")? {
        ["cp", value, ..] => value.parse().ok().map(Score::from_centipawns),
        ["mate", moves, ..] => moves.parse().ok().map(Score::from_mate_in),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::uci::client::OptionKind;

    #[test]
    fn white_space_is_free_and_unknown_words_are_skipped() {
        let expected = Some(Message::BestMove("e2e4".to_owned()));
        assert_eq!(
            Message::parse(" joho\tbestmove  e2e4 ponder e7e5\r\n"),
            expected
        );
        assert_eq!(Message::parse("id author uciok"), None);
    }

    #[test]
    fn only_the_best_line_gives_the_score() {
        let mated = Some(Message::Score(Score::from_mate_in(-3)));
        assert_eq!(
            Message::parse("info multipv 1 score mate -3 upperbound"),
            mated
        );
        assert_eq!(Message::parse("info multipv 2 score cp 5"), None);
        assert_eq!(Message::parse("info string score cp 5 bestmove e2e4"), None);
    }

    #[test]
    fn names_defaults_and_choices_may_have_spaces() {
        let read = |line| match Message::parse(line) {
            Some(Message::Option(option)) => (option.name, option.default, option.kind),
            other => panic!("{other:?}"),
        };
        let choices = OptionKind::Combo(vec!["Very solid".into(), "Risky".into()]);
        assert_eq!(
            read("option name Play type type combo default Very solid var Very solid var Risky"),
            ("Play type".into(), "Very solid".into(), choices)
        );
        assert_eq!(
            read("option name Note type string default any type or max"),
            ("Note".into(), "any type or max".into(), OptionKind::Text)
        );
        assert_eq!(read("option name Path type string default <empty>").1, "");
        assert_eq!(read("option name Path type string").1, "");
    }

    proptest! {
        #[test]
        fn no_line_causes_a_panic(
            line in "((option|info|id|name|type|spin|combo|string|default|var|min|score|mate|cp|multipv|bestmove|-2147483648|\\PC{1,3}) ){0,9}"
        ) {
            Message::parse(&line);
        }
    }
}
