//! Dates and times of day, in the forms that people and programs write.

use std::fmt;

use smallvec::SmallVec;
use thiserror::Error;

use super::tags::Tags;
use super::words::quoted;

/// A part that is not known is 0. It prints as PGN has it: `2024.03.??`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u16,
    day: u16,
}

/// How to take a date that could be either, such as `03/04/2024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum DateError {
    #[error("{} is not a date: write year.month.day, such as 2024.03.09", quoted(.0))]
    Unreadable(String),
    #[error("there is no such date as {}", quoted(.0))]
    Impossible(String),
    #[error("that date could be {0} or {1}: write one of these")]
    Ambiguous(Date, Date),
}

/// How each month's name starts in English, German, Dutch, French, Spanish, Italian and Portuguese.
const MONTHS: [&[&str]; 12] = [
    &["jan", "jän", "ene", "gen"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "maa", "mrt"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mei", "mag"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aoû", "aou", "ago"],
    &["sep", "set"],
    &["oct", "okt", "ott", "out"],
    &["nov"],
    &["dec", "déc", "dez", "dic"],
];

#[derive(Clone, Copy)]
enum Part {
    Year(u16),
    Month(u16),
    /// Of one or two digits.
    Number(u16),
}

impl Date {
    pub fn year(self) -> Option<u16> {
        Some(self.year).filter(|&it| it > 0)
    }

    /// For certain: `2024.??.??` is not before `2024.06.01`, nor after it.
    pub fn is_before(self, other: Self) -> bool {
        let parts = [
            (self.year, other.year),
            (self.month, other.month),
            (self.day, other.day),
        ];
        let mut known = parts
            .into_iter()
            .take_while(|&(own, other)| own > 0 && other > 0);
        known
            .find(|(own, other)| own != other)
            .is_some_and(|(own, other)| own < other)
    }

    /// The date that `text` most likely means, if it names a year.
    pub fn read(text: &str, order: Order) -> Option<Self> {
        let mut parts = parts(text)?;
        if let [
            Part::Number(_) | Part::Month(_),
            _,
            Part::Number(year @ 1..),
        ] = parts[..]
        {
            parts[2] = Part::Year(year + if year < 50 { 2000 } else { 1900 });
        }
        Self::of(&parts, order.unless_dotted(text)).filter(|date| date.year > 0)
    }

    /// The one date that `text` can mean.
    pub fn typed(text: &str) -> Result<Self, DateError> {
        if text.chars().all(|it| matches!(it, '?' | '.' | ' ')) {
            return Ok(Self::default());
        }
        let read = |order: Order| Self::of(&parts(text)?, order.unless_dotted(text));
        match read(Order::DayFirst).zip(read(Order::MonthFirst)) {
            None => Err(DateError::Unreadable(text.to_owned())),
            Some((date, _)) if !date.exists() => Err(DateError::Impossible(text.to_owned())),
            Some((one, other)) if one != other => Err(DateError::Ambiguous(one, other)),
            Some((date, _)) => Ok(date),
        }
    }

    fn of(parts: &[Part], order: Order) -> Option<Self> {
        use Part::{Month, Number, Year};
        let (year, month, day) = match *parts {
            [Year(year)] => (year, 0, 0),
            [Year(year), Number(month) | Month(month)]
            | [Number(month) | Month(month), Year(year)] => (year, month, 0),
            [Year(year), Number(month) | Month(month), Number(day)]
            | [Number(day), Month(month), Year(year)]
            | [Month(month), Number(day), Year(year)] => (year, month, day),
            [Number(first), Number(second), Year(year)] => {
                if first <= 12 && (second > 12 || order == Order::MonthFirst) {
                    (year, first, second)
                } else {
                    (year, second, first)
                }
            }
            _ => return None,
        };
        Some(Self { year, month, day })
    }

    fn exists(self) -> bool {
        let [month, day] = [self.month, self.day].map(|part| part.max(1) as i8);
        jiff::civil::Date::new(self.year as i16, month, day).is_ok()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |number, width| match number {
            0 => "?".repeat(width),
            _ => format!("{number:0width$}"),
        };
        let (year, month, day) = (part(self.year, 4), part(self.month, 2), part(self.day, 2));
        write!(f, "{year}.{month}.{day}")
    }
}

impl Order {
    /// The order of a date that can be read in one only, such as `12/25/2024`.
    pub fn shown_by(text: &str) -> Option<Self> {
        match parts(text)?[..] {
            _ if text.contains('.') => None,
            [Part::Number(13..), Part::Number(..=12), _] => Some(Self::DayFirst),
            [Part::Number(..=12), Part::Number(13..), _] => Some(Self::MonthFirst),
            _ => None,
        }
    }

    /// Those who write dots put the day first.
    fn unless_dotted(self, text: &str) -> Self {
        if text.contains('.') {
            Self::DayFirst
        } else {
            self
        }
    }
}

/// The numbers and month names before any time of day. Other words, such as `th`, say nothing.
fn parts(text: &str) -> Option<SmallVec<[Part; 3]>> {
    let is_digit = |it: char| it.is_ascii_digit() || it == '?';
    let mut rest = text.split_once(':').map_or(text, |(before, _)| {
        before.trim_end_matches(|it: char| it.is_ascii_digit())
    });
    let mut parts = SmallVec::new();
    while let Some(start) = rest.find(|it: char| is_digit(it) || it.is_alphabetic()) {
        rest = &rest[start..];
        let is_number = rest.starts_with(is_digit);
        let end = rest.find(|it: char| {
            if is_number {
                !is_digit(it)
            } else {
                !it.is_alphabetic()
            }
        });
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        let number = |digits: &str| digits.parse().unwrap_or(0);
        match word.len() {
            _ if !is_number => parts.extend(month(word).map(Part::Month)),
            1 | 2 => parts.push(Part::Number(number(word))),
            // `19??` is more than nothing, but no year that could be stored.
            4 if word == "????" || !word.contains('?') => parts.push(Part::Year(number(word))),
            8 => parts.extend([
                Part::Year(number(&word[..4])),
                Part::Number(number(&word[4..6])),
                Part::Number(number(&word[6..])),
            ]),
            _ => return None,
        }
        rest = after;
    }
    Some(parts)
}

fn month(word: &str) -> Option<u16> {
    let word = word.to_lowercase();
    let is_it = |starts: &&[&str]| starts.iter().any(|start| word.starts_with(start));
    Some(MONTHS.iter().position(is_it)? as u16 + 1)
}

/// When a game began, in seconds since 1970. With no time it is midnight, and with no day the first.
pub fn start_of(tags: &Tags) -> Option<i64> {
    let Date { year, month, day } = Date::read(
        tags.known("UTCDate").or(tags.known("Date"))?,
        Order::DayFirst,
    )?;
    let date = jiff::civil::Date::new(year.try_into().ok()?, month.max(1) as i8, day.max(1) as i8);
    let midnight = date
        .ok()?
        .duration_since(jiff::civil::date(1970, 1, 1))
        .as_secs();
    let time = tags
        .known("UTCTime")
        .or(tags.known("Time"))
        .and_then(time_of_day);
    Some(midnight + i64::from(time.unwrap_or(0)))
}

/// The seconds since midnight of `14:05`, `14:05:09 GMT` or `2:05:09 p.m.`.
pub fn time_of_day(text: &str) -> Option<u32> {
    let (clock, rest) = text.split_at(
        text.find(|it: char| !it.is_ascii_digit() && it != ':')
            .unwrap_or(text.len()),
    );
    let mut numbers = clock.split(':').map(|it| it.parse::<u8>().ok());
    let (hour, minute) = (numbers.next()??, numbers.next()??);
    let second = numbers.next().flatten().unwrap_or(0);
    let hour = match rest.trim_start().as_bytes() {
        [b'a' | b'A', b'm' | b'M' | b'.', ..] => hour % 12,
        [b'p' | b'P', b'm' | b'M' | b'.', ..] => hour % 12 + 12,
        _ => hour,
    };
    (hour < 24).then(|| (u32::from(hour) * 60 + u32::from(minute)) * 60 + u32::from(second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_date_is_stored_as_pgn_has_it() {
        for text in [
            "2026.12.25",
            "2026-12-25",
            "2026/12/25 18:30",
            "2026-12-25T18:30:00Z",
            "20261225",
            "25.12.2026",
            "25. 12. 2026",
            "25/12/2026",
            "12/25/2026",
            "25-Dec-2026",
            "Friday, December 25th, 2026",
            "25 de diciembre de 2026",
            "2026年12月25日",
        ] {
            let stored = Date::typed(text).map(|date| date.to_string());
            assert_eq!(stored.as_deref(), Ok("2026.12.25"), "{text}");
        }
        for (text, stored) in [
            ("3.4.2026", "2026.04.03"),
            ("4/4/2026", "2026.04.04"),
            ("März 2026", "2026.03.??"),
            ("??.03.2026", "2026.03.??"),
            ("1851", "1851.??.??"),
            ("29.2.2024", "2024.02.29"),
            ("", "????.??.??"),
        ] {
            assert_eq!(Date::typed(text).unwrap().to_string(), stored);
        }
    }

    #[test]
    fn an_impossible_or_ambiguous_date_is_refused() {
        for (text, message) in [
            ("29.02.2026", "no such date"),
            ("2026.13.01", "no such date"),
            ("13/13/2026", "no such date"),
            ("03/04/2026", "could be 2026.04.03 or 2026.03.04"),
            ("25.12.26", "is not a date"),
            ("tomorrow", "is not a date"),
        ] {
            let error = Date::typed(text).unwrap_err().to_string();
            assert!(error.contains(message), "{text}: {error}");
        }
    }

    #[test]
    fn a_date_in_a_file_is_taken_as_it_is_most_likely_meant() {
        let read = |text| Date::read(text, Order::MonthFirst).map(|date| date.to_string());
        assert_eq!(read("17.09.22").unwrap(), "2022.09.17");
        assert_eq!(read("3/4/98").unwrap(), "1998.03.04");
        assert_eq!(read("????.03.04"), None);
    }

    #[test]
    fn times_of_day() {
        let times = ["0:01", "12:01:00 AM", "12:00:01 p.m.", "13:00:00 PDT", "?"];
        let seconds = [Some(60), Some(60), Some(43_201), Some(46_800), None];
        assert_eq!(times.map(time_of_day), seconds);
    }
}
