//! The characters that word processors and web pages put in place of plain ones.

use std::borrow::Cow;

/// White space, invisible marks, a BOM, and the Ctrl-Z that ends a DOS file.
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
        )
}

/// A space that does not end the line.
pub fn is_blank(character: char) -> bool {
    is_space(character) && !matches!(character, '\n' | '\r')
}

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub fn is_dot(character: char) -> bool {
    matches!(character, '.' | '…' | '‥' | '．')
}

pub fn is_quote(character: char) -> bool {
    matches!(
        character,
        '"' | '“' | '”' | '„' | '«' | '»' | '″' | '\'' | '‘' | '’'
    )
}

pub fn with_plain_dashes(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.replace(is_dash, "-").into()
    }
}
