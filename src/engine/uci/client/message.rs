//! The lines that an engine sends.

use shakmaty::uci::UciMove;

use super::option::OptionInfo;
use crate::engine::score::Score;
use crate::model::words::printable;

#[derive(Debug, PartialEq)]
pub enum Message {
    Name(String),
    Option(OptionInfo),
    UciOk,
    ReadyOk,
    Info(Info),
    BestMove(String),
}

/// An `info` that has a score.
#[derive(Debug, PartialEq)]
pub struct Info {
    /// 1 for the best line.
    pub rank: usize,
    pub depth: u8,
    pub nodes: u64,
    /// For the side to move.
    pub score: Score,
    /// Whether the true score is only known to lie above or below this one.
    pub is_bound: bool,
    pub line: Vec<UciMove>,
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
                ["info", rest @ ..] => Info::parse(rest).map(Self::Info),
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

impl Info {
    fn parse(words: &[&str]) -> Option<Self> {
        // All that follows `string` is free text.
        let words = words.split(|&word| word == "string").next()?;
        let after = |key| Some(&words[words.iter().position(|&word| word == key)? + 1..]);
        let number = |key| after(key)?.first()?.parse::<u64>().ok();
        let score = match after("score")? {
            ["cp", value, ..] => Score::from_centipawns(value.parse().ok()?),
            ["mate", moves, ..] => Score::from_mate_in(moves.parse().ok()?),
            _ => return None,
        };
        let line = after("pv").unwrap_or_default().iter();
        Some(Self {
            rank: number("multipv").unwrap_or(1).try_into().ok()?,
            depth: number("depth").unwrap_or(0).try_into().unwrap_or(u8::MAX),
            nodes: number("nodes").unwrap_or(0),
            score,
            is_bound: after("lowerbound").or(after("upperbound")).is_some(),
            line: line
                .map_while(|word| word.to_ascii_lowercase().parse().ok())
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::uci::client::OptionKind;
    use crate::model::testing::seeded;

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
    fn an_info_gives_its_rank_score_and_line() {
        let text = "info depth 300 multipv 2 score mate -3 upperbound pv e2e4 e7e5 nodes 12";
        let expected = Info {
            rank: 2,
            depth: u8::MAX,
            nodes: 12,
            score: Score::from_mate_in(-3),
            is_bound: true,
            line: vec!["e2e4".parse().unwrap(), "e7e5".parse().unwrap()],
        };
        assert_eq!(Message::parse(text), Some(Message::Info(expected)));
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
        #![proptest_config(seeded())]

        #[test]
        fn any_line_reads_the_same_after_an_unknown_word(
            line in "((option|info|id|name|type|spin|combo|string|default|var|min|score|mate|cp|multipv|pv|depth|bestmove|-2147483648|\\PC{1,3}) ){0,9}"
        ) {
            prop_assert_eq!(Message::parse(&format!("joho {line}")), Message::parse(&line));
        }
    }
}
