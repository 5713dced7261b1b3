//! The spellings of a result.

use shakmaty::Color;

use super::typography::{is_blank, is_dash, is_dot, with_plain_dashes};
use super::word::ends_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Color),
    Draw,
    /// With the side that came to play, if one did.
    Forfeit(Option<Color>),
    /// The side to move gives up.
    Resigns,
    Unfinished,
}

/// A phrase comes before any that it starts with.
const PHRASES: [(&str, Verdict); 13] = [
    ("white wins", Verdict::Win(Color::White)),
    ("white won", Verdict::Win(Color::White)),
    ("white resigns", Verdict::Win(Color::Black)),
    ("white resigned", Verdict::Win(Color::Black)),
    ("black wins", Verdict::Win(Color::Black)),
    ("black won", Verdict::Win(Color::Black)),
    ("black resigns", Verdict::Win(Color::White)),
    ("black resigned", Verdict::Win(Color::White)),
    ("resigns", Verdict::Resigns),
    ("draw agreed", Verdict::Draw),
    ("drawn", Verdict::Draw),
    ("draw", Verdict::Draw),
    ("stalemate", Verdict::Draw),
];

/// The result that is the whole of `text`.
pub fn read(text: &str) -> Option<Verdict> {
    let (verdict, length) = measure(text)?;
    (length == text.len()).then_some(verdict)
}

/// As [`read`], for a text that can only be a result. Among moves, `0-0` and `+/-` mean more.
pub fn read_tag(text: &str) -> Option<Verdict> {
    read(text).or_else(|| match &*with_plain_dashes(text).replace(is_blank, "") {
        "+/-" | "+-" | "+--" => Some(Verdict::Forfeit(Some(Color::White))),
        "-/+" | "-+" | "--+" => Some(Verdict::Forfeit(Some(Color::Black))),
        "0-0" => Some(Verdict::Forfeit(None)),
        "=" | "=-=" | "=:=" | "=/=" => Some(Verdict::Draw),
        packed => read(packed),
    })
}

/// The result at the start of `text`, and its length.
pub fn measure(text: &str) -> Option<(Verdict, usize)> {
    let (verdict, rest) = match text.as_bytes() {
        [b'*', ..] => (Verdict::Unfinished, &text[1..]),
        [b'0' | b'1' | b'+' | b'-' | 0x80.., ..] => score(text).or_else(|| forfeit(text))?,
        // Spares nearly every move the search among the phrases.
        [
            _,
            b'a'..=b'z' | b'A'..=b'Z',
            b'a'..=b'z' | b'A'..=b'Z',
            b'a'..=b'z' | b'A'..=b'Z',
            ..,
        ] => phrase(text)?,
        _ => return None,
    };
    let rest = rest.strip_prefix(is_dot).unwrap_or(rest);
    let stands_alone = rest.chars().next().is_none_or(ends_word);
    stands_alone.then_some((verdict, text.len() - rest.len()))
}

/// `1-0`, `0:1`, `½ – ½`, `0.5-0.5`, or one half alone.
fn score(text: &str) -> Option<(Verdict, &str)> {
    let (white, rest) = half_points(text)?;
    let second = (rest.trim_start_matches(is_blank))
        .strip_prefix(|link| link == ':' || is_dash(link))
        .and_then(|rest| {
            half_points(
                rest.trim_start_matches(is_dash)
                    .trim_start_matches(is_blank),
            )
        });
    match (white, second) {
        (2, Some((0, rest))) => Some(win(Color::White, rest)),
        (0, Some((2, rest))) => Some(win(Color::Black, rest)),
        (1, Some((1, rest))) => Some((Verdict::Draw, rest)),
        (1, None) => Some((Verdict::Draw, rest)),
        _ => None,
    }
}

/// `rest` follows the score, and may say that the game was not played.
fn win(winner: Color, rest: &str) -> (Verdict, &str) {
    const FORFEIT: [&str; 7] = ["ff", "FF", "F", "(ff)", "(forfeit)", "forfeit", "kampflos"];
    let after_note = |note: &&str| {
        let rest = rest.trim_start_matches(is_blank).strip_prefix(note)?;
        rest.chars().next().is_none_or(ends_word).then_some(rest)
    };
    match FORFEIT.iter().find_map(after_note) {
        Some(rest) => (Verdict::Forfeit(Some(winner)), rest),
        None => (Verdict::Win(winner), rest),
    }
}

/// The forfeits that can be nothing else: `+:-`, `-/-`, `0:0`, `1F-0F`.
fn forfeit(text: &str) -> Option<(Verdict, &str)> {
    const FORFEITS: [(&str, Option<Color>); 8] = [
        ("+:-", Some(Color::White)),
        ("-:+", Some(Color::Black)),
        ("-:-", None),
        ("-/-", None),
        ("0:0", None),
        ("1F-0F", Some(Color::White)),
        ("0F-1F", Some(Color::Black)),
        ("0F-0F", None),
    ];
    FORFEITS.iter().find_map(|&(spelling, winner)| {
        let mut rest = text.chars();
        let is_next =
            |wanted| (rest.next()).is_some_and(|it| it == wanted || wanted == '-' && is_dash(it));
        (spelling.chars().all(is_next)).then_some((Verdict::Forfeit(winner), rest.as_str()))
    })
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    const SCORES: [(&str, u8); 7] = [
        ("1/2", 1),
        ("1⁄2", 1),
        ("½", 1),
        ("0.5", 1),
        ("0,5", 1),
        ("1", 2),
        ("0", 0),
    ];
    (SCORES.iter()).find_map(|&(score, halves)| Some((halves, text.strip_prefix(score)?)))
}

/// Words are a result only where no more words follow: `draw offered` is none.
fn phrase(text: &str) -> Option<(Verdict, &str)> {
    PHRASES.iter().find_map(|&(phrase, verdict)| {
        let (start, rest) = text.split_at_checked(phrase.len())?;
        let goes_on = || (rest.trim_start_matches(is_blank)).starts_with(char::is_alphabetic);
        (start.eq_ignore_ascii_case(phrase) && !goes_on()).then_some((verdict, rest))
    })
}
