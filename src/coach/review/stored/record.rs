//! The value of `[%tabiya]`: a version, then words and `name=value` fields in any order.
//!
//! A field that is not known is passed over, so a later release can add one within the version.

use shakmaty::{CastlingMode, Chess, Move, Position};

use super::eval;
use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::coach::review::{Class, Verdict};
use crate::coach::why::{Ease, Explanation};
use crate::model::notes::Drawing;
use crate::model::position::uci_line;
use crate::model::words::printable;

const VERSION: &str = "1";
/// It comes last and takes the rest, since a name may have spaces.
const ENGINE: &str = "engine=";

/// What stands before the first move.
pub struct Header {
    pub engine: String,
    pub opening: Option<Evaluation>,
}

impl Header {
    pub fn write(&self) -> String {
        let opening = self.opening.map(|it| format!("eval={} ", eval::write(it)));
        let engine = printable(&self.engine).replace('[', "(").replace(']', ")");
        format!("{VERSION} {}{ENGINE}{engine}", opening.unwrap_or_default())
    }

    pub fn read(value: &str) -> Option<Self> {
        let (fields, engine) = value.split_once(ENGINE)?;
        Some(Self {
            engine: engine.to_owned(),
            opening: Record::read(fields)?.field("eval").and_then(eval::read),
        })
    }
}

/// What stands after a move. `glyph` is the one that the review added to it.
pub fn write(played: Move, verdict: &Verdict, glyph: Option<u8>) -> String {
    let why = &verdict.explanation;
    let arrows: Vec<String> = why.arrows.iter().map(|it| it.code()).collect();
    let fields = [
        (
            "drop",
            Some(verdict.drop)
                .filter(|&it| it > 0.0)
                .map(|it| it.to_string()),
        ),
        ("best", verdict.best.filter(|&it| it != played).map(uci)),
        ("nag", glyph.map(|it| it.to_string())),
        ("motif", why.motif.map(|it| it.key().to_owned())),
        (
            "ease",
            why.ease.map(|it| format!("{},{}", it.rating, it.percent)),
        ),
        ("arrows", Some(arrows.join(","))),
        ("line", Some(write_line(&why.line))),
        ("best_line", Some(write_line(&why.best_line))),
    ];
    let mut words = vec![
        VERSION.to_owned(),
        uci(played),
        verdict.class.key().to_owned(),
    ];
    words.extend(why.is_missed.then(|| "missed".to_owned()));
    words.extend(fields.into_iter().filter_map(|(name, value)| {
        let value = value.filter(|it| !it.is_empty())?;
        Some(format!("{name}={value}"))
    }));
    words.join(" ")
}

pub struct Record<'a>(Vec<&'a str>);

impl<'a> Record<'a> {
    /// `None` for another version.
    pub fn read(value: &'a str) -> Option<Self> {
        let mut words = value.split_whitespace();
        (words.next()? == VERSION).then(|| Self(words.collect()))
    }

    pub fn glyph(&self) -> Option<u8> {
        self.field("nag")?.parse().ok()
    }

    /// The verdict without its text. `None` if it is damaged, or was written for another move.
    pub fn verdict(&self, before: &Chess, played: Move, evaluation: Evaluation) -> Option<Verdict> {
        if !self.0.contains(&uci(played).as_str()) {
            return None;
        }
        let after = before.clone().play(played).ok()?;
        let drop = self.field("drop").map_or(Ok(0.0), str::parse).ok();
        Some(Verdict {
            class: self.0.iter().find_map(|word| Class::from_key(word))?,
            evaluation,
            drop: drop.filter(|it| (0.0..=100.0).contains(it))?,
            best: Some(*self.line("best", before)?.first().unwrap_or(&played)),
            explanation: Explanation {
                motif: self.field("motif").and_then(Motif::from_key),
                is_missed: self.0.contains(&"missed"),
                text: String::new(),
                best_text: String::new(),
                arrows: self.list("arrows").filter_map(Drawing::from_code).collect(),
                line: self.line("line", &after)?,
                best_line: self.line("best_line", before)?,
                ease: self.ease(),
            },
        })
    }

    fn ease(&self) -> Option<Ease> {
        let (rating, percent) = self.field("ease")?.split_once(',')?;
        Some(Ease {
            rating: rating.parse().ok()?,
            percent: percent.parse().ok()?,
        })
    }

    fn field(&self, name: &str) -> Option<&'a str> {
        let mut words = self.0.iter();
        words.find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
    }

    fn list(&self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.field(name).into_iter().flat_map(|it| it.split(','))
    }

    fn line(&self, name: &str, start: &Chess) -> Option<Vec<Move>> {
        uci_line(start, self.list(name)).ok()
    }
}

fn write_line(moves: &[Move]) -> String {
    let words: Vec<String> = moves.iter().copied().map(uci).collect();
    words.join(",")
}

/// Castling is the king taking its rook, which is clear in Chess960 too.
fn uci(m: Move) -> String {
    m.to_uci(CastlingMode::Chess960).to_string()
}

pub fn is_newer(command: &str) -> bool {
    let number = |text: &str| text.split(' ').next()?.parse::<u32>().ok();
    number(command) > number(VERSION)
}
