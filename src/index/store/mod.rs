//! What is kept of each game of a file: enough to list it, to find it and to show its moves.

mod builder;
pub(super) mod ply;
pub(super) mod segment;
pub(super) mod strings;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use bytes::{Buf, Bytes};
use encoding_rs::{Encoding, UTF_8};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use self::builder::SegmentBuilder;
use self::ply::Kind;
use self::segment::{Field, Segment, Stored};
use super::query::Ending;
use crate::model::date::{Date, Order};
use crate::model::game::{Game, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::pgn::{Batches, Place, without_utf16};

/// Games are counted from 0. A clone is cheap, and does not change when the original grows.
#[derive(Clone, Debug, Default)]
pub struct Index {
    parts: Arc<Vec<Part>>,
    len: usize,
    faulty: usize,
    /// Counting the players takes longer than a search, so it is done once.
    commonest_player: Arc<OnceLock<Option<String>>>,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    /// The number of the segment's first game.
    pub first: usize,
    stored: Arc<Stored>,
}

impl Part {
    pub fn segment(&self) -> &Segment<'_> {
        self.stored.borrow_dependent()
    }
}

/// A game as a list shows it. What the file does not say is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub white: &'a str,
    pub black: &'a str,
    pub event: &'a str,
    pub date: &'a str,
    pub round: &'a str,
    /// Of a study's chapter.
    pub title: &'a str,
    pub is_from_blacks_side: bool,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    pub white_elo: Option<u16>,
    pub black_elo: Option<u16>,
    /// The tag, or else the code of the last named position.
    pub eco: &'a str,
    /// The tag, or else the name of the last named position.
    pub opening: &'a str,
    pub plies: usize,
    /// Why the game could not be read whole, with the line.
    pub error: Option<&'a str>,
}

/// What it takes to read one game from its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub span: Range<u64>,
    pub line: u64,
    pub encoding: &'static Encoding,
    /// Of the span, by which the game is found again once the file has changed.
    pub checksum: u64,
}

impl Row<'_> {
    pub fn year(&self) -> Option<u16> {
        Date::read(self.date, Order::DayFirst)?.year()
    }
}

impl Extent {
    pub fn place(&self) -> Place {
        Place {
            offset: self.span.start,
            line: self.line,
        }
    }
}

impl Index {
    /// Of a text that is all in memory.
    pub fn of(text: &[u8]) -> io::Result<Self> {
        let mut batches = Batches::new(without_utf16(text), Place::START);
        let mut index = Self::default();
        while index.grow(&mut batches, Bytes::from)? {}
        Ok(index)
    }

    /// Adds the next games of `batches`. False if there are no more. `keep` finds each new segment a place.
    pub fn grow(
        &mut self,
        batches: &mut Batches<impl Read>,
        keep: impl FnMut(Vec<u8>) -> Bytes,
    ) -> io::Result<bool> {
        let Some(runs) = batches.next()? else {
            return Ok(false);
        };
        let made: Vec<_> = runs.into_par_iter().map(SegmentBuilder::finish).collect();
        let kept = Vec::from_iter(made.into_iter().map(keep));
        self.push_all(kept).ok_or(io::ErrorKind::InvalidData)?;
        Ok(true)
    }

    /// The games that stay as they are when the file is appended to, and where they end.
    pub fn settled(&self) -> (Self, Place) {
        let (mut index, mut place) = (Self::default(), Place::START);
        for part in self.parts() {
            let Some(resume_at) = part.segment().resume_at else {
                break;
            };
            index.push(Arc::clone(&part.stored));
            place = resume_at;
        }
        (index, place)
    }

    /// The count of segments, and then each after its length.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&(self.parts.len() as u64).to_le_bytes())?;
        self.parts
            .iter()
            .map(|it| it.stored.borrow_owner())
            .try_for_each(|bytes| {
                out.write_all(&(bytes.len() as u64).to_le_bytes())?;
                out.write_all(bytes)
            })
    }

    /// `None` unless `bytes` are an index on which every method is safe to call. Nothing is copied.
    pub fn from_bytes(mut bytes: Bytes) -> Option<Self> {
        let mut segments = Vec::new();
        for _ in 0..bytes.try_get_u64_le().ok()? {
            let length = usize::try_from(bytes.try_get_u64_le().ok()?).ok();
            segments.push(bytes.split_to(length.filter(|&it| it <= bytes.len())?));
        }
        let mut index = Self::default();
        index.push_all(segments)?;
        bytes.is_empty().then_some(index)
    }

    /// Of all that [`Self::write`] writes.
    pub fn checksum(&self) -> u64 {
        let hash = |part: &Part| xxh3_64_with_seed(part.stored.borrow_owner(), part.first as u64);
        self.parts
            .par_iter()
            .map(hash)
            .reduce(|| 0, u64::wrapping_add)
    }

    fn push_all(&mut self, segments: Vec<Bytes>) -> Option<()> {
        let segments: Option<Vec<_>> = segments.into_par_iter().map(Stored::checked).collect();
        segments?.into_iter().for_each(|it| self.push(Arc::new(it)));
        Some(())
    }

    fn push(&mut self, stored: Arc<Stored>) {
        let part = Part {
            first: self.len,
            stored,
        };
        if !part.segment().records.is_empty() {
            self.len += part.segment().records.len();
            self.faulty += part.segment().faulty;
            self.commonest_player = Arc::default();
            Arc::make_mut(&mut self.parts).push(part);
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many games could not be read whole.
    pub fn faulty(&self) -> usize {
        self.faulty
    }

    pub fn row(&self, game: usize) -> Row<'_> {
        let (segment, game) = self.locate(game);
        let text = |field| segment.text(game, field);
        let ratings = segment.records[game]
            .ratings()
            .map(|it| (it > 0).then_some(it));
        Row {
            white: text(Field::White),
            black: text(Field::Black),
            event: text(Field::Event),
            date: text(Field::Date),
            round: text(Field::Round),
            title: text(Field::Title),
            is_from_blacks_side: segment.records[game].is_from_blacks_side != 0,
            result: segment.lines[game].ending().map_or("*", Ending::as_str),
            white_elo: ratings.white,
            black_elo: ratings.black,
            eco: text(Field::Eco),
            opening: text(Field::Opening),
            plies: segment.plies_of(game).len(),
            error: Some(text(Field::Error)).filter(|error| !error.is_empty()),
        }
    }

    /// The game's own bytes, as in [`crate::pgn::Entry`]: after unpacking, and UTF-16 as UTF-8.
    pub fn span(&self, game: usize) -> Range<u64> {
        let (segment, game) = self.locate(game);
        segment.records[game].span()
    }

    pub fn extent(&self, game: usize) -> Extent {
        let span = self.span(game);
        let (segment, game) = self.locate(game);
        let label = segment.text(game, Field::Encoding).as_bytes();
        Extent {
            span,
            line: segment.records[game].line.get(),
            checksum: segment.records[game].checksum.get(),
            encoding: Encoding::for_label(label).unwrap_or(UTF_8),
        }
    }

    /// The start position and the main line, with the players, event, date and result.
    pub fn main_line(&self, game: usize) -> Game {
        let row = self.row(game);
        let mut tags = Tags::default();
        for (name, value) in [
            ("Event", row.event),
            ("Date", row.date),
            ("White", row.white),
            ("Black", row.black),
            ("Result", row.result),
        ] {
            if !value.is_empty() {
                tags.set(name, value);
            }
        }
        let (segment, game) = self.locate(game);
        let plies = segment.plies_of(game);
        let mut tree = Tree::with_capacity(segment.start_of(game).clone(), plies.len());
        plies
            .iter()
            .try_fold(Tree::ROOT, |node, ply| match ply.kind() {
                Kind::Pass => tree.add_null(node),
                _ => ply
                    .legal_in(tree[node].position())
                    .map(|m| tree.add(node, m)),
            });
        Game::from_parts(tree, tags, Origin::Opened)
    }

    /// Equal for two copies of a game, in any two indexes, whatever their notes and other tags.
    pub fn same_game_key(&self, game: usize) -> impl Hash + Eq + '_ {
        let (segment, game) = self.locate(game);
        let texts = [
            Field::White,
            Field::Black,
            Field::Date,
            Field::Round,
            Field::TimeOfDay,
        ];
        (
            texts.map(|field| segment.folded_text(game, field)),
            segment.lines[game].ending().map(Ending::as_str),
            segment.start_of(game),
            segment.plies_of(game),
        )
    }

    /// The name with the most games.
    pub fn commonest_player(&self) -> Option<&str> {
        let count = || {
            let mut counts = HashMap::<&str, usize>::new();
            for segment in self.parts().iter().map(Part::segment) {
                for game in 0..segment.records.len() {
                    let [white, black] =
                        [Field::White, Field::Black].map(|it| segment.text(game, it));
                    *counts.entry(white).or_default() += 1;
                    *counts.entry(black).or_default() += usize::from(black != white);
                }
            }
            counts.remove("");
            let commonest = counts
                .into_iter()
                .min_by_key(|&(name, count)| (Reverse(count), name));
            commonest.map(|(name, _)| name.to_owned())
        };
        self.commonest_player.get_or_init(count).as_deref()
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The game's segment, and its number there.
    pub(super) fn locate(&self, game: usize) -> (&Segment<'_>, usize) {
        let part = &self.parts[self.parts.partition_point(|part| part.first <= game) - 1];
        (part.segment(), game - part.first)
    }
}
