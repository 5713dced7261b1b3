//! Typed lines, made from the usage of each verb, so that a new verb is tried with no change here.

use fastrand::Rng;
use shakmaty::{Move, Position, Square};

use super::sandbox::Sandbox;
use crate::controller::parse::verbs;
use crate::controller::reply::Hint;
use crate::controller::session::Session;
use crate::model::notation;

#[rustfmt::skip]
const ODD_WORDS: &[&str] = &[
    "", "0", "-1", "65536", "99999999999999999999", "1e9+NaN", "0+0", "0.01+0", "600+600", "i9", "e8Q", "O-O",
    "--", "\"", "'x", "“é”", "}", "{", "]", "\\", "%", ";", "=", "[%clk 9:99]", "[%eval #0]", "1-0", "İß", "陈",
    "\u{1b}[2J", "\0", "\u{202e}", "a\nb", "anyway", "utf8", "none", "Ada",
];

pub const FENS: [&str; 6] = [
    "4k3/P6P/8/8/8/8/p6p/4K3 w - - 0 1",
    "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 98 4294967295",
    "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
    "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 149 90",
    "1rk3r1/8/8/8/8/8/8/1RK3R1 b GBgb - 0 1",
    "8/8/8/8/8/8/8/KK6 w - - 0 1",
];

/// They lead to where a uniform choice of verbs would seldom get.
#[rustfmt::skip]
const SHORT_CUTS: &[&str] = &[
    "new white level 1", "new black 1+1", "new random engine Stockfish", "review", "next", "next", "show", "retry", "mine white",
    "repertoire keep", "drill", "card", "hint", "hint", "find", "select 1", "select also 2", "library delete", "open", "play", "back", "undo", "set queen on", "set turn on", "set words on", "set zoom 200", "me Ada",
];

pub fn any(session: &Session, sandbox: &Sandbox, luck: &mut Rng) -> String {
    let position = session.on_board().position();
    match (luck.u8(..10), likely_move(session, luck)) {
        (0..3, _) if session.boards().setup.is_some() => pick(&["play", "cancel"], luck),
        (0..3, Some(m)) => notation::san_of(position, m),
        (3..5, _) => pick(SHORT_CUTS, luck),
        (5, _) => {
            let mut words = from_usage(sandbox, luck);
            words.truncate(luck.usize(1..=words.len() + 1));
            words.insert(luck.usize(1..=words.len()), odd_word(luck));
            words[luck.usize(..8) / 7..].join(" ")
        }
        _ => from_usage(sandbox, luck).join(" "),
    }
}

/// The hinted move, or else any that is legal.
pub fn likely_move(session: &Session, luck: &mut Rng) -> Option<Move> {
    match session
        .training()
        .shown(session.context())
        .and_then(|it| it.hint(session.on_board()))
    {
        Some(Hint { advice, .. }) => Some(advice.best),
        None => luck.choice(session.on_board().position().legal_moves()),
    }
}

pub fn odd_word(luck: &mut Rng) -> String {
    pick(ODD_WORDS, luck)
}

pub fn square(luck: &mut Rng) -> Square {
    Square::new(luck.u32(..64))
}

pub fn pick(words: &[&str], luck: &mut Rng) -> String {
    words[luck.usize(..words.len())].to_owned()
}

fn from_usage(sandbox: &Sandbox, luck: &mut Rng) -> Vec<String> {
    let verb = &Vec::from_iter(verbs())[luck.usize(..Vec::from_iter(verbs()).len())];
    let rest = &verb.usage[verb.word().len()..];
    let mut words = vec![verb.word().to_owned()];
    for group in rest.split(['[', ']']).filter(|it| !it.trim().is_empty()) {
        if rest.contains(&format!("[{group}]")) && luck.bool() {
            continue;
        }
        let mut choice = pick(&group.split('|').collect::<Vec<_>>(), luck);
        // In `add|forget FILE`, the file is for each of them.
        if group.ends_with(" FILE") && !choice.ends_with("FILE") {
            choice.push_str(" FILE");
        }
        words.extend(
            choice
                .split_whitespace()
                .map(|word| fill(word, sandbox, luck)),
        );
    }
    words
}

fn fill(word: &str, sandbox: &Sandbox, luck: &mut Rng) -> String {
    match word {
        "FILE" | "PATH" => sandbox.any_file(luck).display().to_string(),
        "FEN" => pick(&FENS, luck),
        "N" | "1" | "2" => luck.u8(1..5).to_string(),
        "TEXT" => format!("{} {}", odd_word(luck), odd_word(luck)),
        "NAME" | "NAME;" => pick(&["Ada", "Ada;", "Stockfish", "Fake"], luck),
        "THEME" => pick(&["fork", "mate in 1", "promotion"], luck),
        "OPTION=VALUE" => format!("Hash={}", odd_word(luck)),
        "G1" | "F3" | "C1" | "D5" => square(luck).to_string(),
        "black" if luck.bool() => "white".to_owned(),
        "queen" => pick(&["pawn", "knight", "rook", "queen", "king"], luck),
        "White" => pick(&["White", "Black", "Date", "WhiteElo", "Annotator"], luck),
        _ => word.to_owned(),
    }
}
