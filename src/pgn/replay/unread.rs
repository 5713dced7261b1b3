//! Moves that cannot be played, kept as a comment.

use crate::pgn::lex::{Kind, Token, comment};

/// Whether all of `token` was read, so that its text can be kept.
pub fn is_intact(token: &Token) -> bool {
    !matches!(token.kind, Kind::PastLimit(_) | Kind::UnclosedComment)
}

/// How many of `tokens` come before the bracket that closes the side line that they are in.
pub fn rest_of_side_line(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0_usize;
    let mut intact = tokens.iter().take_while(|token| is_intact(token));
    intact.position(|token| {
        let is_end = token.kind == Kind::Close && depth == 0;
        depth += usize::from(token.kind == Kind::Open);
        depth = depth.saturating_sub(usize::from(token.kind == Kind::Close));
        is_end
    })
}

pub fn as_comment(tokens: &[Token]) -> String {
    let (mut text, mut end) = (String::from("Not read:"), None);
    for token in tokens {
        if end != Some(token.start) {
            text.push(' ');
        }
        match token.kind {
            Kind::Comment => text.extend(["\"", &comment::content(token.text), "\""]),
            _ => text.push_str(token.text),
        }
        end = Some(token.end());
    }
    // A clock or an arrow in there is not about the move that gets this comment.
    text.replace("[%", "[ %")
}
