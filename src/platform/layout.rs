//! Which shortcut key a key of the keyboard is, in the user's layout.

use egui::{Key, Modifiers};

/// The rows of a US keyboard, each after the scan code of its first key.
const US_ROWS: [(u8, &str); 4] = [
    (2, "1234567890-="),
    (16, "qwertyuiop"),
    (30, "asdfghjkl"),
    (44, "zxcvbnm,"),
];
/// Those that shortcuts use, beside letters and digits.
const SHORTCUT_SIGNS: &str = "+-=,";

/// A key that went down.
#[derive(Default)]
pub struct Stroke {
    /// `None` for a key with a name, such as Enter.
    pub cap: Option<Cap>,
    pub text: Option<String>,
}

/// What is printed on a key.
#[derive(Clone, Copy)]
pub struct Cap {
    pub plain: char,
    pub shifted: Option<char>,
}

impl Cap {
    /// `typed` says what the key of a scan code types, without Shift or with it. A layout with no
    /// Latin letters gets the caps of a US keyboard.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    pub fn at(place: u8, typed: impl Fn(u8, bool) -> Option<char>) -> Option<Self> {
        let is_latin = us_keys()
            .filter(|(_, sign)| sign.is_ascii_alphabetic())
            .any(|(place, _)| typed(place, false).is_some_and(|it| it.is_ascii_alphabetic()));
        let borrowed = us_keys().find(|key| !is_latin && key.0 == place);
        let plain = borrowed.map(|(_, sign)| sign).or(typed(place, false));
        Some(Self {
            plain: plain.filter(|&sign| is_visible(sign))?,
            shifted: typed(place, true),
        })
    }

    /// The key, and the modifiers without a Shift that only served to reach its sign. A sign that
    /// needs Shift, as the digits of a French keyboard do, also counts without it.
    pub fn key(self, held: Modifiers) -> Option<(Key, Modifiers)> {
        let (plain, shifted) = (key_of(self.plain), self.shifted.and_then(key_of));
        match shifted {
            Some(key) if held.shift && shifted != plain => {
                let shift = false;
                Some((key, Modifiers { shift, ..held }))
            }
            _ => Some((plain.or(shifted)?, held)),
        }
    }
}

/// macOS sends its arrows and function keys as private characters.
pub fn is_text(sign: char) -> bool {
    !sign.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&sign)
}

pub fn is_visible(sign: char) -> bool {
    is_text(sign) && sign != ' '
}

fn us_keys() -> impl Iterator<Item = (u8, char)> {
    (US_ROWS.into_iter()).flat_map(|(first, signs)| (first..).zip(signs.chars()))
}

fn key_of(sign: char) -> Option<Key> {
    let is_used = sign.is_ascii_alphanumeric() || SHORTCUT_SIGNS.contains(sign);
    Key::from_name(&sign.to_string()).filter(|_| is_used)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: Modifiers = Modifiers::CTRL;
    const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
    const Q_PLACE: u8 = 16;

    /// On a keyboard that has only the upper row of letters.
    fn first_key(row: &str) -> Option<Key> {
        let typed = |place: u8, _| row.chars().nth(place.checked_sub(Q_PLACE)?.into());
        Some(Cap::at(Q_PLACE, typed)?.key(CTRL)?.0)
    }

    #[test]
    fn a_key_is_its_letter_and_only_without_latin_letters_its_place() {
        assert_eq!(first_key("azertyuiop"), Some(Key::A));
        assert_eq!(first_key("йцукенгшщз"), Some(Key::Q));
        assert_eq!(first_key(";ςερτυθιοπ"), Some(Key::Q));
        // Dvorak's apostrophe must not quit.
        assert_eq!(first_key("',.pyfgcrl"), None);
    }

    #[test]
    fn shift_counts_unless_it_is_needed_for_the_sign() {
        let key = |plain, shifted, held| {
            let shifted = Some(shifted);
            Cap { plain, shifted }.key(held).unwrap()
        };
        assert_eq!(key('z', 'Z', CTRL_SHIFT), (Key::Z, CTRL_SHIFT));
        assert_eq!(key('é', '2', CTRL_SHIFT), (Key::Num2, CTRL));
        assert_eq!(key('é', '2', CTRL), (Key::Num2, CTRL));
        assert_eq!(key('=', '+', CTRL_SHIFT), (Key::Plus, CTRL));
        assert_eq!(key('-', '6', CTRL), (Key::Minus, CTRL));
    }
}
