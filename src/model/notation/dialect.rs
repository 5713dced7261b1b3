//! Telling that a move is not in English algebraic notation, and what it is in.

use shakmaty::Chess;

use super::language::LANGUAGES;
use super::pattern::letters;
use super::read::MoveError;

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
    let language = LANGUAGES.iter().find(|it| it.shows_in(text))?;
    Some(language.name)
}

/// The language in whose piece letters `text` is a legal move.
pub fn language_if_legal(position: &Chess, text: &str) -> Option<&'static str> {
    let language = LANGUAGES.iter().find(|it| {
        let read = || it.read_move(position, text);
        it.shows_in(text) && matches!(read(), Ok(_) | Err(MoveError::Ambiguous(_)))
    })?;
    Some(language.name)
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
