//! The marks that print sets beside a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// PGN's number for it.
    Glyph(u8),
    /// A symbol that has no number.
    Symbol(char),
    DrawOffer,
}

/// As a scoresheet has it.
pub const DRAW_OFFER: &str = "(=)";

/// Signs with their glyph numbers. A sign comes before any that it ends with.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7), ("◻", 7), ("[]", 7),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("-/+", 17), ("+--", 20), ("--+", 21),
    ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19),
    ("=/∞", 44), ("=∞", 44), ("∞/=", 44), ("=/~", 44), ("~/=", 44), ("=/&", 44), ("⯹", 44), ("©", 44),
    (">=", 142), ("<=", 143), ("=", 10), ("∞", 13), ("~~", 13), ("~", 13),
    ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17),
    ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↻", 32), ("↑", 36), ("→", 40), ("->", 40),
    ("⇆", 132), ("⇄", 132), ("<=>", 132), ("⨁", 138), ("⊕", 138),
    ("∆", 140), ("Δ", 140), ("△", 140), ("∇", 141), ("▽", 141), ("⌓", 142), ("≥", 142), ("≤", 143),
    ("[#]", DIAGRAM), ("[D]", DIAGRAM),
];

/// Scid's number: the standard has none.
const DIAGRAM: u8 = 201;

/// These could be piece letters too, so they are marks only where they are nothing else.
const LETTERS: [(&str, u8); 4] = [("TN", 146), ("N", 146), ("RR", 145), ("D", DIAGRAM)];

/// What stands in front of the move that it is about, such as "better is".
const LEADING: [&str; 11] = ["∆", "Δ", "△", "∇", "▽", "⌓", "≥", "≤", ">=", "<=", "RR"];

/// Splits `Nf3+!?` into the move and its marks. The move is empty if there are only signs.
/// Dashes must be plain.
pub fn split_signs(word: &str) -> (&str, Vec<Mark>) {
    if let Some(glyph) = word.strip_prefix('$').and_then(|it| it.parse().ok()) {
        return ("", vec![Mark::Glyph(glyph)]);
    }
    let (mut rest, mut marks) = (word, Vec::new());
    while let Some((shorter, mark)) = last_sign(rest) {
        rest = shorter;
        marks.extend(mark);
    }
    marks.reverse();
    (rest, marks)
}

/// The text before the sign that `word` ends with. A check sign is no mark.
fn last_sign(word: &str) -> Option<(&str, Option<Mark>)> {
    let mut characters = word.chars();
    let last = characters.next_back()?;
    match word.as_bytes() {
        _ if last.is_ascii_alphanumeric() => return None,
        // Spares nearly every check the search among the signs.
        [.., b'1'..=b'8', b'+' | b'#'] => return Some((characters.as_str(), None)),
        _ => {}
    }
    let signed =
        |&(sign, glyph): &(&str, u8)| Some((word.strip_suffix(sign)?, Some(Mark::Glyph(glyph))));
    SIGNS.iter().find_map(signed).or(match last {
        '+' | '#' => Some((characters.as_str(), None)),
        _ if is_symbol(last) => Some((characters.as_str(), Some(Mark::Symbol(last)))),
        _ => None,
    })
}

/// Unicode's arrows, operators, shapes and dingbats, where the Informator's signs are.
fn is_symbol(character: char) -> bool {
    let is_figurine = matches!(character, '♔'..='♟');
    matches!(character, '\u{2190}'..='\u{2bff}' | '«' | '»' | '°' | '&') && !is_figurine
}

/// Splits `a3!N` into `a3!` and the mark of a novelty.
pub fn split_letters(word: &str) -> Option<(&str, Mark)> {
    (LETTERS.iter())
        .find_map(|&(letters, glyph)| Some((word.strip_suffix(letters)?, Mark::Glyph(glyph))))
}

/// The length of the sign that `text` starts with, if it is about the move after it.
pub fn leading_length(text: &str) -> Option<usize> {
    if !matches!(
        text.as_bytes(),
        [b'<' | b'>' | 0x80.., ..] | [b'R', b'R', ..]
    ) {
        return None;
    }
    let sign = LEADING.into_iter().find(|sign| text.starts_with(sign))?;
    (!text[sign.len()..].starts_with('>')).then_some(sign.len())
}
