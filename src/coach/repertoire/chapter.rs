//! One entry of a repertoire's file, and whether it is there to be learnt.

use shakmaty::{Chess, Color};

use super::edit::{ROLE_TAG, TAKEN_OUT};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::pgn::{Entry, ReadError};

/// `yes` or `no`: the user's own choice of whether a chapter counts.
pub const CHOICE_TAG: &str = "TabiyaDrill";

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Empty if it has none.
    pub name: String,
    pub kind: Kind,
    pub is_used: bool,
    pub error: Option<ReadError>,
    pub(super) start: Chess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lines,
    ModelGame,
    /// It says so, or starts from a position that no line leads to.
    Exercise,
    /// Words with no move.
    Text,
    /// The moves that the user has taken out of the other chapters.
    TakenOut,
    Faulty,
}

impl Chapter {
    /// Whether one that starts from a position is an exercise shows only once the others are read.
    pub(super) fn of(entry: &Entry) -> Self {
        let (tags, root) = (entry.game.tags(), &entry.game.tree()[Tree::ROOT]);
        let content = tags.get("ContentType").unwrap_or_default();
        let has_players = Color::ALL.iter().all(|&it| tags.player(it).is_some());
        let is_played = has_players && tags.get("Result").is_some_and(|it| it != "*");
        let kind = match () {
            () if entry.error.as_ref().is_some_and(ReadError::cuts_game_short) => Kind::Faulty,
            () if tags.get(ROLE_TAG) == Some(TAKEN_OUT) => Kind::TakenOut,
            () if root.next().is_none() => Kind::Text,
            () if content == "Exercise" => Kind::Exercise,
            () if is_played || content == "Model Game" => Kind::ModelGame,
            () => Kind::Lines,
        };
        let can_be_used = matches!(kind, Kind::Lines | Kind::ModelGame | Kind::Exercise);
        Self {
            number: entry.number,
            name: name_in(tags),
            is_used: can_be_used && choice_in(tags).unwrap_or(kind == Kind::Lines),
            error: entry.error.clone(),
            start: root.position().clone(),
            kind,
        }
    }
}

pub(super) fn choice_in(tags: &Tags) -> Option<bool> {
    Some(tags.get(CHOICE_TAG)? == "yes")
}

/// Courses name a chapter where the players would be.
fn name_in(tags: &Tags) -> String {
    let players = Vec::from_iter(Color::ALL.iter().filter_map(|&it| tags.player(it)));
    match tags.chapter().or(tags.known("ChapterTitle")) {
        Some(name) => name.to_owned(),
        None if players.is_empty() => tags.known("Event").unwrap_or_default().to_owned(),
        None => players.join(" – "),
    }
}
