//! The piece letters of languages other than English.

use shakmaty::{Chess, Move, Role};

use super::pattern::has_reading;
use super::read::{MoveError, read_move};

const ROLES: [Role; 5] = [
    Role::King,
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
];

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    /// For the pieces of [`ROLES`].
    letters: [&'static str; 5],
}

const fn language(name: &'static str, letters: [&'static str; 5]) -> Language {
    Language { name, letters }
}

/// A letter that several share is named after the first. The Scandinavian and South Slavic
/// languages have the German letters, and Slovak has the Czech ones.
pub static LANGUAGES: [Language; 14] = [
    language("German", ["K", "D", "T", "L", "S"]),
    language("French or Spanish", ["R", "D", "T", "F", "C"]),
    language("Spanish or Italian", ["R", "D", "T", "A", "C"]),
    language("Portuguese", ["R", "D", "T", "B", "C"]),
    language("Romanian", ["R", "D", "T", "N", "C"]),
    language("Dutch", ["K", "D", "T", "L", "P"]),
    language("Finnish", ["K", "D", "T", "L", "R"]),
    language("Polish", ["K", "H", "W", "G", "S"]),
    language("Czech", ["K", "D", "V", "S", "J"]),
    language("Hungarian", ["K", "V", "B", "F", "H"]),
    language("Turkish", ["Ş", "V", "K", "F", "A"]),
    language("Russian", ["Кр", "Ф", "Л", "С", "К"]),
    language("Ukrainian", ["Кр", "Ф", "Т", "С", "К"]),
    language("Greek", ["Ρ", "Β", "Π", "Α", "Ι"]),
];

/// Russian texts often have the Latin letters that look the same.
const LOOK_ALIKES: [(&str, &str); 5] = [
    ("Kp", "Кр"),
    ("Kр", "Кр"),
    ("Кp", "Кр"),
    ("K", "К"),
    ("C", "С"),
];

impl Language {
    /// Whether `text` has the form of a move, with a letter of this language that English lacks.
    pub fn shows_in(&self, text: &str) -> bool {
        let pieces = || self.pieces().filter(|piece| !is_english(piece.0));
        let has_letter = piece(text, pieces()).is_some() || promotion(text, pieces()).is_some();
        has_letter && self.in_english(text).is_some_and(|it| has_reading(&it.0))
    }

    /// Whether `letter` is one of this language that English lacks.
    pub fn has_own(&self, letter: &str) -> bool {
        self.letters.contains(&letter) && !is_english(letter)
    }

    /// As [`read_move`] does with English letters.
    pub fn read_move(&self, position: &Chess, text: &str) -> Result<Move, MoveError> {
        let (english, role) = self.in_english(text).ok_or(MoveError::Unreadable)?;
        let m = read_move(position, &english)?;
        match role {
            // In English, `Bxc6` can be the b-pawn's move.
            Some(role) if role != m.role() => Err(MoveError::NoSuchPiece(role, m.to())),
            _ => Ok(m),
        }
    }

    /// With the piece that it names. `None` if that has a letter of another language.
    fn in_english(&self, text: &str) -> Option<(String, Option<Role>)> {
        let look_alikes = LOOK_ALIKES.into_iter().filter_map(|(latin, own)| {
            Some((latin, self.pieces().find(|piece| piece.0 == own)?.1))
        });
        let moved = piece(text, self.pieces().chain(look_alikes));
        let rest = moved.map_or(text, |(rest, _)| rest);
        if rest.starts_with(char::is_uppercase) && rest.contains(char::is_lowercase) {
            return None;
        }
        let role = moved.map(|(_, role)| role);
        let mut english = String::from_iter(role.map(Role::upper_char));
        match promotion(rest, self.pieces()) {
            Some((step, role)) => english.extend(step.chars().chain([role.upper_char()])),
            None => english.push_str(rest),
        }
        Some((english, role))
    }

    fn pieces(&self) -> impl Iterator<Item = (&'static str, Role)> {
        self.letters.into_iter().zip(ROLES)
    }
}

fn is_english(letter: &str) -> bool {
    matches!(letter, "K" | "Q" | "R" | "B" | "N")
}

/// The piece that `text` starts with, and the text after its letter.
fn piece(text: &str, pieces: impl Iterator<Item = (&'static str, Role)>) -> Option<(&str, Role)> {
    let starts_with_file = match text.as_bytes() {
        [b'A'..=b'H', b'1'..=b'8', ..] => !text.contains(char::is_lowercase),
        _ => text.starts_with(|first| matches!(first, 'a'..='h' | 'а' | 'с' | 'е')),
    };
    let after = |letter: &str| {
        let (start, rest) = text.split_at_checked(letter.len())?;
        let small = letter.chars().flat_map(char::to_lowercase);
        (start == letter || start.chars().eq(small)).then_some(rest)
    };
    let fitting = pieces.filter_map(|(letter, role)| Some((after(letter)?, role)));
    // `Кр` starts with `К`.
    (fitting.min_by_key(|(rest, _)| rest.len())).filter(|_| !starts_with_file)
}

/// The piece that `text` ends with, and the text before its letter.
fn promotion(
    text: &str,
    mut pieces: impl Iterator<Item = (&'static str, Role)>,
) -> Option<(&str, Role)> {
    let text = text.strip_suffix(')').unwrap_or(text);
    pieces.find_map(|(letter, role)| {
        let step = text.strip_suffix(letter)?.trim_end_matches(['=', '/', '(']);
        step.ends_with(['1', '8']).then_some((step, role))
    })
}
