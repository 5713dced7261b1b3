//! From games to a segment.

use std::collections::HashMap;

use shakmaty::{Chess, Color, Position};
use zerocopy::IntoBytes;
use zerocopy::little_endian::{U16, U32};

use super::ply::Ply;
use super::segment::{Header, Line, Record};
use super::strings::{StringId, StringsBuilder};
use crate::index::fold::fold;
use crate::index::query::Ending;
use crate::model::account::Site;
use crate::model::date::{self, Date, Order};
use crate::model::fen;
use crate::model::speed::Speed;
use crate::model::tags::Tags;
use crate::pgn::{Outline, Run};

#[derive(Default)]
pub struct SegmentBuilder {
    records: Vec<Record>,
    lines: Vec<Line>,
    plies: Vec<Ply>,
    starts: Vec<Chess>,
    strings: StringsBuilder,
    folded: StringsBuilder,
    string_ids: HashMap<String, StringId>,
}

impl SegmentBuilder {
    /// The segment's bytes.
    pub(super) fn finish(run: Run<Self>) -> Vec<u8> {
        let Self {
            records,
            lines,
            plies,
            starts,
            strings,
            folded,
            ..
        } = run.games;
        let count = |count: usize| U32::new(count as u32);
        let header = Header {
            games: count(records.len()),
            plies: count(plies.len()),
            strings: count(strings.ends.len()),
            text: count(strings.text.len()),
            folded_text: count(folded.text.len()),
            resume_offset: run.resume_at.map_or(0, |it| it.offset).into(),
            resume_line: run.resume_at.map_or(0, |it| it.line).into(),
        };
        let start = |it: &Chess| {
            let mode = if it.castles().mode().is_chess960() {
                "960 "
            } else {
                ""
            };
            format!("{mode}{}\n", fen::write(it))
        };
        let starts: String = starts.iter().map(start).collect();
        let parts = [
            header.as_bytes(),
            records.as_bytes(),
            lines.as_bytes(),
            plies.as_bytes(),
            strings.text.as_bytes(),
            strings.ends.as_bytes(),
            folded.text.as_bytes(),
            folded.ends.as_bytes(),
            starts.as_bytes(),
        ];
        parts.concat()
    }

    fn add(&mut self, outline: Outline) {
        let game = outline.main_line;
        let tag = |name| game.tags.known(name).map(str::trim);
        let rating = |name| tag(name).and_then(|it| it.parse().ok()).unwrap_or(0);
        let error = outline.error.map(|error| error.to_string());
        // In the order of `Field`.
        let texts = [
            tag("White"),
            tag("Black"),
            tag("Event"),
            tag("Date").or_else(|| tag("UTCDate")),
            tag("Round"),
            tag("UTCTime").or_else(|| tag("EndTime")),
            game.tags.chapter(),
            tag("ECO").or(game.opening.map(|it| it.code)),
            tag("Opening").or(game.opening.map(|it| it.name)),
            error.as_deref(),
            Some(outline.encoding.name()),
        ];
        let speed = tag("TimeControl")
            .and_then(|it| Speed::of_control(it, tag("Site").and_then(Site::in_tag)));
        let record = Record {
            texts: texts.map(|text| self.string_id(text.unwrap_or_default()).into()),
            ratings: ["WhiteElo", "BlackElo"].map(|name| U16::new(rating(name))),
            time: time(&game.tags).unwrap_or(0).into(),
            span: [outline.span.start, outline.span.end].map(Into::into),
            line: outline.line.into(),
            checksum: outline.checksum.into(),
            speed: speed.map_or(0, |it| it as u8 + 1),
            is_from_blacks_side: (game.tags.orientation() == Some(Color::Black)).into(),
        };
        self.records.push(record);
        let start = self.start_id(game.start).into();
        let captures = game
            .moves
            .iter()
            .flatten()
            .filter(|m| m.is_capture())
            .count() as u8;
        let first = self.plies.len();
        self.plies.extend(game.moves.into_iter().map(Ply::of));
        self.lines.push(Line {
            start,
            plies: [first, self.plies.len()].map(|it| U32::new(it as u32)),
            captures,
            ending: game.outcome.map_or(0, |it| Ending::of(it) as u8 + 1),
        });
    }

    fn string_id(&mut self, string: &str) -> StringId {
        if let Some(&id) = self.string_ids.get(string) {
            return id;
        }
        let id = self.strings.push(string);
        self.folded.push(&fold(string));
        self.string_ids.insert(string.to_owned(), id);
        id
    }

    /// Games in a row nearly always share their start, and set-up positions seldom come back.
    fn start_id(&mut self, start: Chess) -> u32 {
        let details = |it: &Chess| (it.castles().mode(), it.halfmoves(), it.fullmoves());
        let starts = &mut self.starts;
        if !starts
            .last()
            .is_some_and(|last| *last == start && details(last) == details(&start))
        {
            starts.push(start);
        }
        starts.len() as u32 - 1
    }
}

/// Seconds since the start of the day before the game's date, since UTC may be a day behind.
fn time(tags: &Tags) -> Option<u32> {
    const DAY: u32 = 24 * 60 * 60;
    let time = |name| date::time_of_day(tags.get(name)?.trim());
    let date = |name| Date::read(tags.get(name)?, Order::DayFirst);
    let Some(utc) = time("UTCTime") else {
        return Some(
            DAY + ["Time", "StartTime", "EndTime"]
                .into_iter()
                .find_map(time)?,
        );
    };
    let is_same_day = tags.get("UTCDate") == tags.get("Date");
    let dates = (!is_same_day).then(|| date("UTCDate").zip(date("Date")));
    Some(match dates.flatten() {
        Some((utc_date, date)) if utc_date < date => utc,
        Some((utc_date, date)) if utc_date > date => 2 * DAY + utc,
        _ => DAY + utc,
    })
}

impl Extend<Outline> for SegmentBuilder {
    fn extend<I: IntoIterator<Item = Outline>>(&mut self, games: I) {
        games.into_iter().for_each(|game| self.add(game));
    }
}
