//! From games to a segment.

use std::collections::HashMap;

use shakmaty::{ByColor, Chess, Position};

use super::ply::Ply;
use super::segment::{Line, Record, Segment};
use super::strings::StringId;
use crate::index::query::Ending;
use crate::model::date::{self, Date, Order};
use crate::model::tags::Tags;
use crate::pgn::{Outline, Run};

#[derive(Default)]
pub struct SegmentBuilder {
    segment: Segment,
    string_ids: HashMap<String, StringId>,
}

impl SegmentBuilder {
    pub(super) fn finish(run: Run<Self>) -> Segment {
        let mut segment = run.games.segment;
        segment.resume_at = run.resume_at;
        segment.records.shrink_to_fit();
        segment.lines.shrink_to_fit();
        segment.plies.shrink_to_fit();
        segment
    }

    fn add(&mut self, outline: Outline) {
        let game = outline.main_line;
        let tag = |name| game.tags.known(name).map(str::trim);
        let rating = |name| tag(name).and_then(|it| it.parse().ok()).unwrap_or(0);
        let error = outline.error.map(|error| error.to_string());
        let occasion = [tag("Round"), tag("UTCTime").or_else(|| tag("EndTime"))]
            .map(Option::unwrap_or_default)
            .concat();
        // In the order of `Field`.
        let texts = [
            tag("White"),
            tag("Black"),
            tag("Event"),
            tag("Date").or_else(|| tag("UTCDate")),
            Some(occasion.as_str()),
            tag("ECO").or(game.opening.map(|it| it.code)),
            tag("Opening").or(game.opening.map(|it| it.name)),
            error.as_deref(),
            Some(outline.encoding.name()),
        ];
        let record = Record {
            texts: texts.map(|text| self.string_id(text.unwrap_or_default())),
            ratings: ByColor {
                white: rating("WhiteElo"),
                black: rating("BlackElo"),
            },
            time: time(&game.tags).unwrap_or(0),
            span: outline.span,
            line: outline.line,
            checksum: outline.checksum,
        };
        let start = self.start_id(game.start);
        let Segment {
            records,
            lines,
            plies,
            ..
        } = &mut self.segment;
        let captures = game
            .moves
            .iter()
            .flatten()
            .filter(|m| m.is_capture())
            .count() as u8;
        let first = plies.len() as u32;
        plies.extend(game.moves.into_iter().map(Ply::of));
        lines.push(Line {
            start,
            plies: first..plies.len() as u32,
            captures,
            ending: game.outcome.map(Ending::of),
        });
        records.push(record);
    }

    fn string_id(&mut self, string: &str) -> StringId {
        if let Some(&id) = self.string_ids.get(string) {
            return id;
        }
        let id = self.segment.strings.push(string);
        self.string_ids.insert(string.to_owned(), id);
        id
    }

    /// Games in a row nearly always share their start, and set-up positions seldom come back.
    fn start_id(&mut self, start: Chess) -> u32 {
        let details = |it: &Chess| (it.castles().mode(), it.halfmoves(), it.fullmoves());
        let starts = &mut self.segment.starts;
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
