//! One finished game, from one player's side.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::{Chess, Color, Move, Position};

use crate::coach::review::{Digest, Digests, Review, Subject, SubjectKey};
use crate::model::account::Site;
use crate::model::game::Game;
use crate::model::outcome::Reason;
use crate::model::speed::Speed;
use crate::model::tree::Tree;
use crate::model::{clock, date, opening};

/// What the first move is worth, in points of rating.
const FIRST_MOVE: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Opening,
    Middlegame,
    Ending,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Ending];

    fn of(position: &Chess) -> Self {
        let board = position.board();
        match (board.occupied() & !board.pawns() & !board.kings()).count() {
            ..=6 => Self::Ending,
            11.. if position.fullmoves().get() <= 12 => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Played {
    /// By which a figure leads back to it.
    pub number: u32,
    pub color: Color,
    pub(super) half_points: u8,
    pub(super) reason: Reason,
    /// Neither is given for a game against a computer, or in a variant, which have scales of their own.
    pub(super) rating: Option<u16>,
    pub(super) opponents_rating: Option<u16>,
    pub(super) site: Option<Site>,
    pub(super) speed: Option<Speed>,
    /// In seconds since 1970.
    pub(super) start: Option<i64>,
    /// Each name that the game went through, after so many plies, and the moves to the last.
    pub(super) names: Vec<(usize, &'static str)>,
    pub(super) first_moves: Vec<Move>,
    /// For each move: its phase, and the time that its player had before it.
    pub(super) moments: Vec<(Phase, Option<Duration>)>,
    pub(super) key: SubjectKey,
    /// Of a review in the game's own notes.
    pub(super) noted: Option<Arc<Digest>>,
}

impl Played {
    /// The same only for the same game. `None` unless it says when it began.
    pub fn identity(&self) -> Option<(SubjectKey, i64, Color)> {
        Some((self.key, self.start?, self.color))
    }

    /// `None` for a game that has no result.
    pub fn of(game: &Game, color: Color, number: u32) -> Option<Self> {
        let (outcome, tags, tree) = (game.outcome()?, game.tags(), game.tree());
        let site = tags.get("Site").and_then(Site::in_tag);
        let is_usual = *tree[Tree::ROOT].position() == Chess::new();
        let rating = |side| {
            let rating = tags.rating(side)?.trim_end_matches('?').parse().ok();
            rating.filter(|&it| it > 0 && is_usual && !is_against_computer(game))
        };
        let nodes = Vec::from_iter(tree.line_after(Tree::ROOT));
        let name = |(ply, &node)| Some((ply, opening::of(tree[node].position())?.name));
        let names = Vec::from_iter((1..).zip(&nodes).filter(|_| is_usual).filter_map(name));
        let named = &nodes[..names.last().map_or(0, |it| it.0)];
        let moment = |(index, &node): (usize, &_)| {
            let before = tree[tree[node].parent()?].position();
            let own_last = index.checked_sub(2).map(|it| nodes[it]);
            Some((
                Phase::of(before),
                own_last.and_then(|it| clock::left_after(tree, it)),
            ))
        };
        let noted = Review::stored_in(game).filter(Review::is_complete);
        Some(Self {
            number,
            color,
            half_points: outcome.winner.map_or(1, |it| 2 * u8::from(it == color)),
            reason: outcome.reason,
            rating: rating(color),
            opponents_rating: rating(!color),
            site,
            speed: (tags.get("TimeControl")).and_then(|it| Speed::of_control(it, site)),
            start: date::start_of(tags),
            first_moves: named.iter().map_while(|&it| tree[it].played()).collect(),
            names,
            moments: nodes.iter().enumerate().filter_map(moment).collect(),
            key: Subject::of(game).key(),
            noted: noted.map(|it| Digest::of(&it).into()),
        })
    }

    pub fn key(&self) -> SubjectKey {
        self.key
    }

    pub fn digest<'a>(&'a self, kept: &'a Digests) -> Option<&'a Digest> {
        self.noted.as_ref().or(kept.get(&self.key)).map(|it| &**it)
    }

    /// From 0 to 1.
    pub(super) fn score(&self) -> f64 {
        f64::from(self.half_points) / 2.0
    }

    /// The score that the ratings and the colour predict.
    pub(super) fn par(&self) -> Option<f64> {
        let lead = f64::from(self.rating?) - f64::from(self.opponents_rating?);
        let lead = lead + self.color.fold_wb(FIRST_MOVE, -FIRST_MOVE);
        Some(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)))
    }
}

/// As the two sites name such games.
fn is_against_computer(game: &Game) -> bool {
    let event = game.tags().get("Event").unwrap_or_default();
    let mut names = Color::ALL
        .into_iter()
        .filter_map(|it| game.tags().player(it));
    event.starts_with("Play vs ")
        || event.contains("vs Computer")
        || names.any(|it| it.starts_with("lichess AI"))
}
