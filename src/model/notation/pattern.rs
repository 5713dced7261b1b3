//! What a written move says, before any position is consulted.

use shakmaty::{CastlingSide, File, Rank, Role, Square};
use smallvec::SmallVec;

/// A move's characters with typography, check signs and marks removed.
pub type Letters = SmallVec<[u8; 16]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Castle(CastlingSide),
    Step(Step),
}

/// The parts of a move that were written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Step {
    pub fn from(self) -> Option<Square> {
        Some(Square::from_coords(self.from_file?, self.from_rank?))
    }
}

/// `None` if `text` holds a character that no move has.
pub fn letters(text: &str) -> Option<Letters> {
    let mut letters = Letters::new();
    for character in text.chars() {
        letters.push(match character {
            '♔' | '♚' => b'K',
            '♕' | '♛' => b'Q',
            '♖' | '♜' => b'R',
            '♗' | '♝' => b'B',
            '♘' | '♞' => b'N',
            '♙' | '♟' => b'P',
            '\u{2010}'..='\u{2015}' | '−' | '→' => b'-',
            '×' | ':' => b'x',
            // Castling, typed on a Cyrillic or a Greek keyboard.
            '\u{41e}' | '\u{43e}' | '\u{39f}' | '\u{3bf}' => b'O',
            // Files and the capture sign, typed on a Cyrillic keyboard.
            '\u{430}' => b'a',
            '\u{441}' => b'c',
            '\u{435}' => b'e',
            '\u{445}' => b'x',
            '†' | '‡' => b'+',
            // Asks for the text or emoji form of the figurine before it.
            '\u{fe0e}' | '\u{fe0f}' => continue,
            _ if character.is_ascii() => character as u8,
            _ => return None,
        });
    }
    while let Some(length) = ending_length(&letters) {
        letters.truncate(letters.len() - length);
    }
    Some(letters)
}

/// Whether `text` is no more than what may follow a move, such as `+`, `ch` or `e.p.`.
pub fn is_only_an_ending(text: &str) -> bool {
    !text.contains(['x', '×', ':', '\u{445}'])
        && letters(text).is_some_and(|letters| letters.is_empty())
}

/// Whether `text` is a move in some position, or looks like a try at one, as `Qxf9` and `Sf3` do.
pub fn is_shaped_like_a_move(text: &str) -> bool {
    let ends_with_square = match text.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9'] => true,
        [.., b'a'..=b'h', b'0'..=b'9'] => text.chars().count() <= "Nbxd2".len(),
        _ => false,
    };
    ends_with_square || has_reading(text)
}

/// Whether `text` is a move in some position.
pub fn has_reading(text: &str) -> bool {
    letters(text).is_some_and(|it| {
        Pattern::as_written(&it).is_some() || Pattern::in_any_case(&it).next().is_some()
    })
}

/// The length of a last part that adds nothing to the move, such as `+`, `!` or `e.p.`.
fn ending_length(letters: &[u8]) -> Option<usize> {
    const WORDS: [&[u8]; 8] = [
        b"checkmate",
        b"check",
        b"mate",
        b"ch",
        b"dbl",
        b"dis",
        b"e.p",
        b"ep",
    ];
    match letters {
        [] | [.., b'1'..=b'8'] => None,
        [.., b'+' | b'#' | b'!' | b'?' | b'.' | b' ' | b'x'] => Some(1),
        _ => WORDS
            .into_iter()
            .find(|word| {
                let start = letters.len().checked_sub(word.len());
                start.is_some_and(|start| letters[start..].eq_ignore_ascii_case(word))
            })
            .map(<[u8]>::len),
    }
}

impl Pattern {
    /// The reading in which capitals are pieces and small letters are files.
    pub fn as_written(letters: &[u8]) -> Option<Self> {
        match letters {
            [b'O' | b'o' | b'0', ..] => castling(letters).map(Self::Castle),
            [first @ b'A'..=b'Z', rest @ ..] => step(Some(role(*first)?), rest),
            _ => step(None, letters),
        }
    }

    /// The readings when case means nothing: a leading `b` is a file or a bishop, except that
    /// two whole squares are always from and to.
    pub fn in_any_case(letters: &[u8]) -> impl Iterator<Item = Self> {
        let small: Letters = letters.iter().map(u8::to_ascii_lowercase).collect();
        let as_file = step(None, &small);
        let is_two_squares = matches!(as_file, Some(Self::Step(step)) if step.from().is_some());
        let as_piece = small
            .split_first()
            .and_then(|(first, rest)| step(Some(role(*first)?), rest));
        as_file
            .into_iter()
            .chain(as_piece.filter(|_| !is_two_squares))
    }
}

fn role(letter: u8) -> Option<Role> {
    Role::from_char(letter.into())
}

fn castling(letters: &[u8]) -> Option<CastlingSide> {
    let circles = letters
        .iter()
        .filter(|letter| b"Oo0".contains(letter))
        .count();
    let dashes = letters.iter().filter(|&&letter| letter == b'-').count();
    let is_castling = circles + dashes == letters.len() && dashes < circles;
    match circles {
        2 if is_castling => Some(CastlingSide::KingSide),
        3 if is_castling => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Reads from the end, where the target square is the one part that is always there.
fn step(role: Option<Role>, letters: &[u8]) -> Option<Pattern> {
    let (letters, promotion) = match letters {
        [rest @ .., b'(', letter, b')']
        | [rest @ .., b'=' | b'/' | b' ', letter]
        | [rest @ .., letter @ (b'A'..=b'Z' | b'a'..=b'z')] => (rest, Some(self::role(*letter)?)),
        _ => (letters, None),
    };
    let (letters, to) = letters.split_last_chunk::<2>()?;
    let (letters, captures) = match letters {
        [rest @ .., b' ', link @ (b'x' | b'-'), b' ']
        | [rest @ .., link @ (b'x' | b'-' | b' ')] => (rest, *link == b'x'),
        _ => (letters, false),
    };
    let file = |letter: &u8| File::from_char((*letter).into());
    let rank = |digit: &u8| Rank::from_char((*digit).into());
    let (from_file, from_rank) = match letters {
        [] => (None, None),
        [digit @ b'1'..=b'8'] if role.is_some() => (None, rank(digit)),
        [letter] => (Some(file(letter)?), None),
        [letter, digit] => (Some(file(letter)?), Some(rank(digit)?)),
        _ => return None,
    };
    let to = Square::from_ascii(to).ok()?;
    Some(Pattern::Step(Step {
        role,
        from_file,
        from_rank,
        captures,
        to,
        promotion,
    }))
}
