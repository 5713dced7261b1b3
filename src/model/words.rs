//! The English names of sides and pieces.

use shakmaty::{Color, Piece, Role};

/// The marks that may open and close a typed name.
pub const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The player: `White` or `Black`.
pub fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// The colour as an adjective: `white` or `black`.
pub fn color(color: Color) -> &'static str {
    color.fold_wb("white", "black")
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// The two-letter code of a piece, such as `WP`.
pub fn piece_code(piece: Piece) -> String {
    format!(
        "{}{}",
        piece.color.fold_wb('W', 'B'),
        piece.role.upper_char()
    )
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

/// Such as `1 card` or `2 inaccuracies`.
pub fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{} {stem}ies", grouped(count)),
        None => format!("{} {noun}s", grouped(count)),
    }
}

/// Such as `6,605`.
pub fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// A message, written to follow `error:`, as a sentence of its own.
pub fn sentence(message: &str) -> String {
    capitalised(message) + "."
}

const TOKEN_START: &str = "lip_";

/// Whether a typed line has to stay out of the history.
pub fn may_hold_token(line: &str) -> bool {
    line.contains(TOKEN_START) || line.to_lowercase().contains("account token")
}

/// Someone's text, quoted for a message: short, on one line and with no escape codes. It ends where a
/// Lichess token starts, which a mistyped command may hold.
pub fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 40;
    let public = text.split(TOKEN_START).next().unwrap_or(text);
    let shown: String = public.chars().take(MOST_CHARS).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", printable(&shown))
}

/// `text` with its control characters replaced, so that a terminal only ever prints it.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J\nb"), "\"a\u{fffd}[2J\u{fffd}b\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(40)));
    }
}
