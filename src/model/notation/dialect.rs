//! Notations that are not read, but known well enough to be named in a refusal.

use shakmaty::Chess;

use super::pattern::{Pattern, letters};
use super::read::{MoveError, read_move};

const ENGLISH: [&str; 5] = ["K", "Q", "R", "B", "N"];

/// Each language's letters for the pieces of [`ENGLISH`]. Shared letters go to the first.
const LANGUAGES: [(&str, [&str; 5]); 6] = [
    ("German", ["K", "D", "T", "L", "S"]),
    ("French or Spanish", ["R", "D", "T", "F", "C"]),
    ("Spanish or Italian", ["R", "D", "T", "A", "C"]),
    ("Polish", ["K", "H", "W", "G", "S"]),
    ("Czech", ["K", "D", "V", "S", "J"]),
    ("Russian", ["Кр", "Ф", "Л", "С", "К"]),
];

/// Whether `text` could be read as an English move, though it is more likely something else:
/// it starts with a capital that is a file here and a piece abroad, or has a bishop's file.
pub fn may_mislead(text: &str) -> bool {
    match text.as_bytes() {
        [b'A' | b'C' | b'D' | b'F' | b'G' | b'H', ..] => text.contains(char::is_lowercase),
        [_, b'-', b'B', ..] => true,
        _ => false,
    }
}

/// The language in whose piece letters `text` has the form of a move.
pub fn language(text: &str) -> Option<&'static str> {
    let is_move = |text: &str| letters(text).is_some_and(|it| Pattern::as_written(&it).is_some());
    translations(text).find(|it| is_move(&it.1)).map(|it| it.0)
}

/// The language in whose piece letters `text` is a legal move.
pub fn language_if_legal(position: &Chess, text: &str) -> Option<&'static str> {
    let is_legal = |text| {
        matches!(
            read_move(position, text),
            Ok(_) | Err(MoveError::Ambiguous(_))
        )
    };
    let translations: Vec<_> = translations(text).collect();
    translations
        .iter()
        .find(|it| is_legal(&it.1))
        .map(|it| it.0)
}

/// `text` with a foreign letter made English, at its start or as the piece of a promotion.
fn translations(text: &str) -> impl Iterator<Item = (&'static str, String)> {
    LANGUAGES.iter().flat_map(move |(language, pieces)| {
        let pairs = pieces
            .iter()
            .zip(ENGLISH)
            .filter(|pair| !ENGLISH.contains(pair.0));
        pairs.filter_map(move |(foreign, english)| {
            Some((*language, translated(text, foreign, english)?))
        })
    })
}

fn translated(text: &str, foreign: &str, english: &str) -> Option<String> {
    let small = || {
        let is_file = text.starts_with(|first| matches!(first, 'a'..='h'));
        text.strip_prefix(&foreign.to_lowercase())
            .filter(|_| !is_file)
    };
    match text.strip_prefix(foreign).or_else(small) {
        Some(rest) => Some(format!("{english}{rest}")),
        None => Some(format!("{}{english}", text.strip_suffix(foreign)?)),
    }
}

/// Whether `text` is a move as in `P-K4`, `Kt-KB3`, `QxP` or `P-K8=Q`.
pub fn is_descriptive(text: &str) -> bool {
    let Some(letters) = letters(text) else {
        return false;
    };
    let text = String::from_utf8_lossy(&letters).into_owned();
    // `N-b3` and `Bxb4` are algebraic: a small letter among capitals is a file.
    let is_mixed = text.contains('b') && text.contains(char::is_uppercase);
    let capitals = text.to_uppercase().replace("KT", "N");
    let Some((piece, target)) = capitals.split_once(['-', 'X']) else {
        return false;
    };
    let target = target.split(['=', '/', '(']).next().unwrap_or(target);
    let is_name =
        |name: &str| (1..=3).contains(&name.len()) && name.chars().all(|it| "KQRBNP".contains(it));
    let is_target = match target.strip_suffix(|rank| matches!(rank, '1'..='8')) {
        Some(file) => capitals.contains('-') && is_name(file),
        None => capitals.contains('X') && is_name(target),
    };
    !is_mixed && is_name(piece) && is_target
}
