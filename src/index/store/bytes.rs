//! An index as bytes, and back. Reading trusts none of them.

use std::sync::{Arc, OnceLock};

use shakmaty::{ByColor, CastlingMode, Chess, Position};

use super::Index;
use super::ply::Ply;
use super::segment::{Field, Line, Record, Segment};
use crate::index::query::Ending;
use crate::model::fen;
use crate::pgn::Place;

impl Index {
    /// Appends the index to `bytes`.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let mut out = Output(bytes);
        out.list(self.parts().iter(), |out, part| out.segment(&part.segment));
    }

    /// `None` unless `bytes` are an index on which every method is safe to call.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut input = Input(bytes);
        let mut index = Self::default();
        for segment in input.list(Input::segment)? {
            index.push(Arc::new(segment));
        }
        input.0.is_empty().then_some(index)
    }
}

struct Output<'a>(&'a mut Vec<u8>);

impl Output<'_> {
    /// Seven bits a byte, the low ones first. The top bit says that more follow.
    fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    fn string(&mut self, string: &str) {
        self.number(string.len() as u64);
        self.0.extend(string.as_bytes());
    }

    fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.number(items.len() as u64);
        items.for_each(|item| write(self, item));
    }

    fn segment(&mut self, segment: &Segment) {
        self.list(segment.resume_at.iter(), |out, place| {
            out.number(place.offset);
            out.number(place.line);
        });
        self.list(segment.strings.iter(), Self::string);
        self.list(segment.starts.iter(), |out, start| {
            out.number(start.castles().mode().is_chess960());
            out.string(&fen::write(start));
        });
        self.list(segment.records.iter(), Self::record);
        self.list(segment.lines.iter(), |out, line| {
            out.number(line.start);
            out.number(line.plies.len() as u64);
            out.number(line.ending.map_or(0, |ending| ending as u8 + 1));
            out.number(line.captures);
        });
        self.0
            .extend(segment.plies.iter().flat_map(|ply| ply.0.to_le_bytes()));
    }

    fn record(&mut self, record: &Record) {
        record.texts.iter().for_each(|&id| self.number(id));
        self.number(record.ratings.white);
        self.number(record.ratings.black);
        self.number(record.time);
        self.number(record.span.start);
        self.number(record.span.end - record.span.start);
        self.number(record.line);
        self.0.extend(record.checksum.to_le_bytes());
    }
}

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        // At most 63 bits, so that the sum of two numbers fits.
        for shift in (0..63).step_by(7) {
            let byte = self.0.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return number.try_into().ok();
            }
        }
        None
    }

    fn number_below(&mut self, count: usize) -> Option<u32> {
        self.number().filter(|&id| (id as usize) < count)
    }

    fn string(&mut self) -> Option<&'a str> {
        let length = self.number()?;
        str::from_utf8(self.0.split_off(..length)?).ok()
    }

    /// The count reserves nothing: a false one only runs out of bytes.
    fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count: usize = self.number()?;
        let mut items: Vec<T> = (0..count).map(|_| read(self)).collect::<Option<_>>()?;
        items.shrink_to_fit();
        Some(items)
    }

    fn segment(&mut self) -> Option<Segment> {
        let resume_at = self.list(Self::place)?.pop();
        let strings = self.list(Self::string)?;
        let starts = self.list(Self::start)?;
        let records = self.list(|input| input.record(strings.len()))?;
        let mut ply_count = 0;
        let lines = self.list(|input| input.line(starts.len(), &mut ply_count))?;
        let (plies, _) = self
            .0
            .split_off(..(ply_count as usize).checked_mul(2)?)?
            .as_chunks();
        (lines.len() == records.len()).then(|| Segment {
            records,
            lines,
            plies: plies
                .iter()
                .map(|&it| Ply(u16::from_le_bytes(it)))
                .collect(),
            starts,
            strings: strings.into_iter().collect(),
            resume_at,
            folded: OnceLock::new(),
        })
    }

    fn place(&mut self) -> Option<Place> {
        Some(Place {
            offset: self.number()?,
            line: self.number()?,
        })
    }

    fn start(&mut self) -> Option<Chess> {
        let mode = CastlingMode::from_chess960(self.number_below(2)? == 1);
        fen::playable(fen::read_setup(self.string()?).ok()?, mode).ok()
    }

    fn record(&mut self, strings: usize) -> Option<Record> {
        let mut texts = [0; Field::COUNT];
        for id in &mut texts {
            *id = self.number_below(strings)?;
        }
        let ratings = ByColor {
            white: self.number()?,
            black: self.number()?,
        };
        let time = self.number()?;
        let start: u64 = self.number()?;
        let span = start..start + self.number::<u64>()?;
        Some(Record {
            texts,
            ratings,
            time,
            span,
            line: self.number()?,
            checksum: u64::from_le_bytes(self.0.split_off(..size_of::<u64>())?.try_into().ok()?),
        })
    }

    fn line(&mut self, starts: usize, ply_count: &mut u32) -> Option<Line> {
        let (start, first) = (self.number_below(starts)?, *ply_count);
        *ply_count = first.checked_add(self.number()?)?;
        let ending = self.number_below(Ending::ALL.len() + 1)?.checked_sub(1);
        Some(Line {
            start,
            plies: first..*ply_count,
            ending: ending.map(|ending| Ending::ALL[ending as usize]),
            captures: self.number()?,
        })
    }
}
