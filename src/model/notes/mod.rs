//! What is written about a move: comments, marks such as `!?`, arrows and circles.
//!
//! Comments are kept as a file had them, with their `[%name value]` commands in place, so a
//! command that Tabiya does not know survives a save.

mod remark;

use std::iter::once;
use std::ops::Range;

use shakmaty::Square;

pub(super) use self::remark::checksum;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Comments in front of the move, as at the start of a side line.
    pub before: Vec<String>,
    /// Comments after the move. The root's are about the whole game.
    pub after: Vec<String>,
    /// PGN's numeric annotation glyphs: 1 is `!`.
    pub glyphs: Vec<u8>,
}

/// An arrow, or a circle if both squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

const INKS: [(char, Ink); 4] = [
    ('G', Ink::Green),
    ('R', Ink::Red),
    ('B', Ink::Blue),
    ('Y', Ink::Yellow),
];

/// The glyphs that judge a move, with their signs.
pub const MOVE_GLYPHS: [(u8, &str); 6] = [
    (3, "!!"),
    (1, "!"),
    (5, "!?"),
    (6, "?!"),
    (2, "?"),
    (4, "??"),
];

/// The glyphs that judge a position, with their signs.
pub const POSITION_GLYPHS: [(u8, &str); 8] = [
    (18, "+−"),
    (16, "+/−"),
    (14, "+="),
    (10, "="),
    (13, "∞"),
    (15, "=+"),
    (17, "−/+"),
    (19, "−+"),
];

impl Notes {
    /// The user's words after the move, without the commands and the remark.
    pub fn text(&self) -> String {
        words_of(&self.after)
    }

    /// Replaces the user's words after the move, and keeps the commands and the remark.
    pub fn set_text(&mut self, text: &str) {
        let remark = self.remark();
        self.set_remark("");
        let mut parts: Vec<&str> = self
            .after
            .iter()
            .flat_map(|it| commands(it).map(|span| &it[span]))
            .collect();
        let words: Vec<&str> = text.split_whitespace().collect();
        // Words that looked like a command would vanish from sight, and could not be deleted.
        let text = words.join(" ").replace("[%", "[ %");
        parts.extend((!text.is_empty()).then_some(text.as_str()));
        self.after = Vec::from_iter((!parts.is_empty()).then(|| parts.join(" ")));
        self.set_remark(&remark);
    }

    /// The value of each `[%name value]` after the move.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.after
            .iter()
            .flat_map(move |it| commands(it).filter_map(move |span| value_of(&it[span], name)))
    }

    /// Replaces the command `name`, or removes it if `value` is empty.
    pub fn set_value(&mut self, name: &str, value: &str) {
        for comment in &mut self.after {
            let old: Vec<_> = commands(comment)
                .filter(|span| value_of(&comment[span.clone()], name).is_some())
                .collect();
            cut(comment, &old);
        }
        self.after.retain(|comment| !comment.is_empty());
        match self.after.first_mut() {
            _ if value.is_empty() => {}
            Some(comment) => comment.insert_str(0, &format!("[%{name} {value}] ")),
            None => self.after.push(format!("[%{name} {value}]")),
        }
    }

    pub fn drawings(&self) -> Vec<Drawing> {
        self.codes("csl")
            .chain(self.codes("cal"))
            .filter_map(Drawing::from_code)
            .collect()
    }

    /// Adds `drawing` in place of any between the same squares, or removes it if it is there.
    pub fn toggle_drawing(&mut self, drawing: Drawing) {
        let name = if drawing.from == drawing.to {
            "csl"
        } else {
            "cal"
        };
        let is_new = !self.drawings().contains(&drawing);
        let is_elsewhere = |code: &&str| {
            Drawing::from_code(code).is_none_or(|it| (it.from, it.to) != (drawing.from, drawing.to))
        };
        let mut codes: Vec<String> = self
            .codes(name)
            .filter(is_elsewhere)
            .map(str::to_owned)
            .collect();
        codes.extend(is_new.then(|| drawing.code()));
        self.set_value(name, &codes.join(","));
    }

    /// Adds `glyph` in place of any that judges the same thing, or removes it if it is there.
    pub fn toggle_glyph(&mut self, glyph: u8) {
        let is_new = !self.glyphs.contains(&glyph);
        let kind = |glyph| {
            (
                sign_in(&MOVE_GLYPHS, glyph).is_some(),
                sign_in(&POSITION_GLYPHS, glyph).is_some(),
            )
        };
        self.glyphs.retain(|&other| kind(other) != kind(glyph));
        self.glyphs.extend(is_new.then_some(glyph));
        self.glyphs.sort_unstable();
    }

    /// The glyphs as they are printed after a move, such as `!? +=`. Rare ones have no sign.
    pub fn signs(&self) -> String {
        let on_move = self
            .glyphs
            .iter()
            .filter_map(|&glyph| sign_in(&MOVE_GLYPHS, glyph));
        let on_position = self
            .glyphs
            .iter()
            .filter_map(|&glyph| sign_in(&POSITION_GLYPHS, glyph));
        on_move
            .take(1)
            .chain(on_position.take(1).flat_map(|sign| [" ", sign]))
            .collect()
    }

    fn codes(&self, name: &str) -> impl Iterator<Item = &str> {
        self.values(name)
            .flat_map(|list| list.split(','))
            .map(str::trim)
            .filter(|code| !code.is_empty())
    }
}

impl Drawing {
    /// Reads `Ge2e4` or `Rd5`.
    pub fn from_code(code: &str) -> Option<Self> {
        let (_, ink) = INKS
            .into_iter()
            .find(|&(letter, _)| code.starts_with(letter))?;
        let from = code.get(1..3)?.parse().ok()?;
        let to = if code.len() == 3 {
            from
        } else {
            code.get(3..)?.parse().ok()?
        };
        Some(Self { from, to, ink })
    }

    pub fn code(self) -> String {
        let letter: String = INKS
            .iter()
            .filter(|it| it.1 == self.ink)
            .map(|it| it.0)
            .collect();
        let to = (self.to != self.from).then(|| self.to.to_string());
        format!("{letter}{}{}", self.from, to.unwrap_or_default())
    }
}

/// The user's words in `comments`, on one line.
pub fn words_of(comments: &[String]) -> String {
    let mut words = words(comments);
    words.drain(remark::find(comments, &words).unwrap_or_default());
    let parts = words.iter().flat_map(|word| word.text.split_whitespace());
    parts.collect::<Vec<_>>().join(" ")
}

/// Each `[%name value]` in `comments`.
pub fn commands_of(comments: &[String]) -> impl Iterator<Item = &str> {
    comments
        .iter()
        .flat_map(|comment| commands(comment).map(|span| &comment[span]))
}

/// A word outside the commands, and where it is.
struct Word<'a> {
    text: &'a str,
    comment: usize,
    span: Range<usize>,
}

fn words(comments: &[String]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (index, comment) in comments.iter().enumerate() {
        let mut start = 0;
        for command in commands(comment).chain(once(comment.len()..comment.len())) {
            for text in comment[start..command.start].split(|it: char| it.is_ascii_whitespace()) {
                words.extend((!text.is_empty()).then(|| Word {
                    text,
                    comment: index,
                    span: start..start + text.len(),
                }));
                start += text.len() + 1;
            }
            start = command.end;
        }
    }
    words
}

/// Removes `spans`, which are in order, and leaves one space between what was on their two sides.
fn cut(comment: &mut String, spans: &[Range<usize>]) {
    if spans.is_empty() {
        return;
    }
    let starts = once(0).chain(spans.iter().map(|span| span.end));
    let ends = spans.iter().map(|span| span.start).chain([comment.len()]);
    let parts = starts
        .zip(ends)
        .map(|(start, end)| comment[start..end].trim());
    *comment = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
}

fn sign_in(glyphs: &[(u8, &'static str)], glyph: u8) -> Option<&'static str> {
    glyphs.iter().find(|it| it.0 == glyph).map(|it| it.1)
}

/// Where each `[%name value]` is.
fn commands(comment: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + comment[end..].find("[%")?;
        end = start + comment[start..].find(']')? + 1;
        Some(start..end)
    })
}

fn value_of<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    let (found, value) = command[2..command.len() - 1].split_once(char::is_whitespace)?;
    (found == name).then_some(value.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(comment: &str) -> Notes {
        Notes {
            after: vec![comment.to_owned()],
            ..Notes::default()
        }
    }

    #[test]
    fn every_copy_of_a_command_is_replaced() {
        let mut notes = notes(&format!("a [%eval 1] b {} c", "[%eval 2]".repeat(100_000)));
        notes.set_value("eval", "3");
        assert_eq!(notes.after, ["[%eval 3] a b c"]);
    }

    #[test]
    fn editing_the_words_keeps_every_command() {
        let mut notes = notes("A [%clk 0:01:00] fine\nmove [%odd 1,2]");
        assert_eq!(notes.text(), "A fine move");
        notes.set_text(" Risky ");
        assert_eq!(notes.after, ["[%clk 0:01:00] [%odd 1,2] Risky"]);
    }

    #[test]
    fn a_drawing_is_added_recoloured_and_removed() {
        let mut notes = notes("Plan [%cal Xa1a2]");
        let arrow = |ink| Drawing {
            from: Square::E2,
            to: Square::E4,
            ink,
        };
        notes.toggle_drawing(arrow(Ink::Green));
        notes.toggle_drawing(arrow(Ink::Red));
        notes.toggle_drawing(Drawing {
            to: Square::E2,
            ..arrow(Ink::Blue)
        });
        assert_eq!(notes.after, ["[%csl Be2] [%cal Xa1a2,Re2e4] Plan"]);
        notes.toggle_drawing(arrow(Ink::Red));
        assert_eq!(notes.drawings().len(), 1);
    }

    #[test]
    fn a_glyph_replaces_only_its_own_kind() {
        let mut notes = Notes {
            glyphs: vec![1, 14, 146],
            ..Notes::default()
        };
        notes.toggle_glyph(4);
        assert_eq!(
            (notes.signs().as_str(), &notes.glyphs[..]),
            ("?? +=", &[4, 14, 146][..])
        );
    }
}
